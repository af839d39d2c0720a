"""The one judge: what a guess cost, whether it was a mistake, and which words were better."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import wraps
from statistics import fmean
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

from wordlekit.analysis.mistakes import Mistake, avoids, classify, is_forced, tells_nothing
from wordlekit.core.grading import Row
from wordlekit.core.position import Position
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver
from wordlekit.real.weights import real_dictionary

MARGIN = 0.1  # guesses that a word may cost without being a mistake
_ALTERNATIVES = 3
_WORTH_NAMING = 0.05  # guesses that a familiar word must save, to be called better
_LOSS_IS_NEAR = 4  # turns left
_KNOWN_OPENERS = 10  # the opening book has at least so many
_Question = TypeVar("_Question", bound=Callable[..., object])


@dataclass(frozen=True)
class Alternative:
    """A word that could be played, and the guesses that it takes on average, itself included."""

    word: str
    expected_guesses: float


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The verdict on a guess, for hints, reviews, the coach and drills. It ignores the answer."""

    guess: str
    best: str  # the solver's guess
    ideal: float  # guesses from here on, if the solver plays from here
    expected_guesses: float  # the same, if it plays on after `guess`
    cost: float  # how many more that is
    skill: int
    forced: bool  # there was nothing to do but try a likely word
    kind: Mistake | None  # the main reason for the cost, however small that is
    mistake: Mistake | None  # the same, if a word that people know was clearly better
    alternatives: list[Alternative] = field(default_factory=list)  # such words, the best first
    remark: str = ""  # filled in by `reasons.explained`


def _cached_per_solver(function: _Question) -> _Question:
    """Cache a function's results for as long as the solver that it is given lives.

    One player's games share many positions.
    """
    caches: WeakKeyDictionary[Solver, dict[object, object]] = WeakKeyDictionary()

    @wraps(function)
    def cached(solver: Solver, position: Position, *rest: object) -> object:
        cache = caches.setdefault(solver, {})
        lexicon = position.lexicon
        # The key holds no lexicon, since each day of the real puzzle may have one of its own.
        key = lexicon.fingerprint, lexicon.unfit, position.game, position.excluded, rest
        if key not in cache:
            cache[key] = function(solver, position, *rest)
        return cache[key]

    return cast(_Question, cached)


@_cached_per_solver
def judge(solver: Solver, position: Position, guess: str) -> Judgement:
    """Return what a guess costs beside the solver's, and whether it is a mistake."""
    best, ideal, expected = solver.appraise(position, guess)
    cost = max(0.0, round(expected - ideal, 9))
    forced = is_forced(position, guess, best, cost)
    kind = classify(position, guess, best, cost) if cost else None
    better: list[Alternative] = []
    if kind and cost > MARGIN and not forced:
        kind, better = _better_words(solver, position, Alternative(guess, expected), ideal, kind)
    return Judgement(
        guess=guess,
        best=best,
        ideal=ideal,
        expected_guesses=expected,
        cost=cost,
        skill=_skill(solver, position, guess, cost, ideal),
        forced=forced,
        kind=kind,
        mistake=kind if better else None,
        alternatives=better,
    )


def _better_words(
    solver: Solver, position: Position, played: Alternative, ideal: float, kind: Mistake
) -> tuple[Mistake, list[Alternative]]:
    """Return the kind of mistake, and familiar words that avoid it: none if it was no mistake.

    If no better word avoids it, then it was not the reason, and the letters were merely weak.
    """
    familiar = familiar_choices(solver, position)
    if not familiar:
        return kind, []
    # A better word saves enough, and would not be a mistake itself.
    mistake_limit = max(ideal + MARGIN, familiar[0].expected_guesses + _WORTH_NAMING)
    limit = min(mistake_limit, played.expected_guesses - _WORTH_NAMING)
    better = [choice for choice in familiar if choice.expected_guesses < limit]
    if not better:
        return kind, []

    def avoiding_the_mistake(choices: Sequence[Alternative]) -> list[Alternative]:
        return [choice for choice in choices if avoids(kind, position, played.word, choice.word)]

    if examples := avoiding_the_mistake(better):
        return kind, examples
    known = {*position.lexicon.familiar, *(choice.word for choice in familiar)}
    possible = _best_of_pool(solver, position, GuessPool.POSSIBLE, _ALTERNATIVES)
    better_tries = [
        choice for choice in possible if choice.word in known and choice.expected_guesses < limit
    ]
    if examples := avoiding_the_mistake(better_tries):
        return kind, examples
    return Mistake.WEAK_LETTERS, better


def familiar_choices(
    solver: Solver, position: Position, top: int = _ALTERNATIVES
) -> list[Alternative]:
    """Return the best few words to play here among those that people know, the best first.

    On the first turn, that is only the familiar opener.
    """
    if position.game.turns_used:
        return _best_of_pool(solver, position, GuessPool.FAMILIAR, top)
    opener = familiar_opener(solver, position)
    return [Alternative(opener, solver.expected_guesses(position, opener))] if opener else []


@_cached_per_solver
def familiar_opener(solver: Solver, position: Position) -> str | None:
    """Return the first guess that every screen advises.

    It is the same on each day of the real puzzle.
    """
    if position.lexicon.opener_lexicon:
        position = Position(real_dictionary(), position.game, position.excluded)
    for pick in solver.suggest(position, _KNOWN_OPENERS):
        if pick.word in position.lexicon.familiar:
            return pick.word
    familiar = solver.suggest_among(position, GuessPool.FAMILIAR)
    return familiar[0].word if familiar else None


@_cached_per_solver
def _best_of_pool(
    solver: Solver, position: Position, pool: GuessPool, top: int
) -> list[Alternative]:
    """Return the `top` words of a pool with their expected guesses, the best first."""
    choices = []
    for pick in solver.suggest_among(position, pool, top, prove=False):
        # A review values guesses against a fixed answer, even in a game against the adversary.
        known = None if position.game.rules.absurd else pick.expected_guesses
        expected = known or solver.expected_guesses(position, pick.word)
        choices.append(Alternative(pick.word, expected))
    return sorted(choices, key=lambda choice: choice.expected_guesses)


def _skill(solver: Solver, position: Position, guess: str, cost: float, ideal: float) -> int:
    """Return a guess's skill, from 0 for a wasted turn to 100 for the solver's word."""
    if tells_nothing(position, guess):
        return 0
    if cost == 0:
        return 100
    waste = _cost_of_a_wasted_turn(solver, position, ideal)
    return math.floor(100 * (1 - cost / waste) + 1e-6) if cost < waste else 0


def _cost_of_a_wasted_turn(solver: Solver, position: Position, ideal: float) -> float:
    """Return the guesses that a turn which tells nothing would cost here.

    That is one guess, or less when a loss is near, since a loss counts as only one more turn.
    """
    game = position.game
    if game.turns_left is None or game.turns_left > _LOSS_IS_NEAR:
        return 1.0
    if not game.turns_used:
        return min(1.0, game.turns_left + 1 - ideal)
    return solver.expected_guesses(position, game.guesses[-1]) - ideal  # the same word again


def luck(position: Position, guess: str, feedback: Sequence[str]) -> int:
    """Return the chance, in percent, that this guess would have gone worse; ties count half.

    A win is best, and then the less weight a feedback leaves the better. So luck averages 50. On
    several boards it is the mean over the open ones, each of which has one `feedback`.
    """
    from wordlekit.engine.node import weights_by_feedback  # hints start without NumPy

    percentiles = []
    for board, marks in zip(position.game.open_boards, feedback, strict=True):
        weights = weights_by_feedback(position, board, guess)
        # The weight that each feedback leaves. A win ranks below them all.
        left = {
            other: -1 if Row(guess, other).is_win else weights.get(other, 0)
            for other in (*weights, marks)
        }
        worse = sum(weight for other, weight in weights.items() if left[other] > left[marks])
        tied = sum(weight for other, weight in weights.items() if left[other] == left[marks])
        percentiles.append(100 * (worse + tied / 2) / sum(weights.values()))
    return round(fmean(percentiles))
