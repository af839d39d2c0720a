"""Skill and luck: the two measures of a guess."""

import math
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean

from wordlekit.core.grading import Row, grade
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.reviews.mistakes import Mistake, classify, is_forced, is_too_costly, tells_nothing

_LOSS_IS_NEAR = 4  # turns left
_WORTH_REMEMBERING = 5000  # candidates; so many are left only at the start


@dataclass(frozen=True)
class Alternative:
    word: str
    expected_guesses: float


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The one verdict on a guess, for hints, reviews and drills. It ignores the answer."""

    guess: str
    best: str  # the solver's guess
    ideal: float  # guesses from here on, if the solver plays from here
    expected_guesses: float  # the same, if it plays on after `guess`
    cost: float  # how many more that is
    skill: int
    forced: bool  # there was nothing to do but try a likely word
    kind: Mistake | None  # the main reason for the cost, however small that is
    mistake: Mistake | None  # the same, if the cost is worth a remark

    # `reasons.explain` fills in the rest.
    alternatives: list[Alternative] = field(default_factory=list)  # better, familiar words
    remark: str = ""


def judge(
    solver: Solver, position: Position, guess: str, against: Alternative | None = None
) -> Judgement:
    """Compare `guess` with the solver's word, or with the word `against`."""
    best, ideal, expected = solver.appraise(position, guess)
    cost = max(0.0, round(expected - ideal, 9))
    if against:  # from the figures as they are shown, so that the player can check the verdict
        best, ideal = against.word, against.expected_guesses
        cost = max(0.0, round(round(expected, 2) - round(ideal, 2), 2))
    if tells_nothing(position, guess):
        skill = 0
    elif cost == 0:
        skill = 100
    else:
        waste = _cost_of_a_wasted_turn(solver, position, ideal)
        skill = math.floor(100 * (1 - cost / waste) + 1e-6) if cost < waste else 0
    forced = is_forced(position, guess, best, cost)
    kind = classify(position, guess, best, cost) if cost else None
    return Judgement(
        guess=guess,
        best=best,
        ideal=ideal,
        expected_guesses=expected,
        cost=cost,
        skill=skill,
        forced=forced,
        kind=kind,
        mistake=kind if is_too_costly(position, guess, cost) and not forced else None,
    )


def _cost_of_a_wasted_turn(solver: Solver, position: Position, ideal: float) -> float:
    """One guess; but a loss counts as only one more turn, so it is less when a loss is near."""
    game = position.game
    if game.turns_left is None or game.turns_left > _LOSS_IS_NEAR:
        return 1.0
    if not game.turns_used:
        return min(1.0, game.turns_left + 1 - ideal)
    return solver.expected_guesses(position, game.guesses[-1]) - ideal  # the same word again


def luck(position: Position, guess: str, feedback: Sequence[str]) -> int:
    """The mean over the open boards, each of which has one `feedback`."""
    boards = zip(position.game.open_boards, feedback, strict=True)
    return round(fmean(_luck(Row(guess, marks), position.candidates(b)) for b, marks in boards))


def _luck(row: Row, candidates: Mapping[str, int]) -> float:
    """The chance, in percent, that this guess would have gone worse; ties count half.

    A win is best, and then the less weight a feedback leaves the better. So luck averages 50.
    """
    weights = _weights_by_feedback(row.guess, candidates)

    def left(feedback: str) -> int:
        return -1 if Row(row.guess, feedback).is_win else weights.get(feedback, 0)

    worse = sum(weight for marks, weight in weights.items() if left(marks) > left(row.feedback))
    tied = sum(weight for marks, weight in weights.items() if left(marks) == left(row.feedback))
    return 100 * (worse + tied / 2) / sum(weights.values())


def _weights_by_feedback(guess: str, candidates: Mapping[str, int]) -> dict[str, int]:
    is_start = len(candidates) >= _WORTH_REMEMBERING
    feedbacks = _opener_feedbacks(guess) if is_start else _Feedbacks(guess)
    weights: dict[str, int] = defaultdict(int)
    for word, weight in candidates.items():
        weights[feedbacks[word]] += weight
    return weights


class _Feedbacks(dict[str, str]):
    """The feedback of one guess by answer, graded when it is first asked for."""

    def __init__(self, guess: str) -> None:
        self._guess = guess

    def __missing__(self, answer: str) -> str:
        feedback = self[answer] = sys.intern(grade(self._guess, answer))
        return feedback


_opener_feedbacks = lru_cache(maxsize=32)(_Feedbacks)  # an opener meets the same words daily
