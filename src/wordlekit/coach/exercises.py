"""What a drill asks: positions from the user's games or made-up ones, and whether a guess passes.

A guess is measured against the best familiar word, with the plain dictionary's weights. So a drill
asks for no obscure word, and for no knowledge of past answers.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from wordlekit.core.draw import draw_secrets, scramble
from wordlekit.core.game import Game
from wordlekit.core.grading import grade, group_by_feedback
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import analyses_of
from wordlekit.journal.entries import Entry, entries, program_key
from wordlekit.reviews.judging import judge
from wordlekit.reviews.mistakes import Mistake, trap_of
from wordlekit.reviews.reasons import Alternative, explain, familiar_choices
from wordlekit.store.caches import store_results, stored_results
from wordlekit.store.drills import Drill, DrillKind

MARGIN = 0.1  # guesses that a passing word may cost
QUICK_CANDIDATES = 450  # with no more than these, a guess is judged without a wait
_GOOD_CHANCE = 0.4


class Verdict(NamedTuple):
    guess: Alternative | None  # None if the player asked to be shown
    passed: bool
    cost: float  # beside the best familiar word
    remark: str
    better: list[Alternative]  # familiar words, the best first


class Exercise:
    """A drill, and the solver that judges guesses at it."""

    def __init__(self, drill: Drill, lexicon: Lexicon, solver: Solver) -> None:
        self.drill, self.position, self._solver = drill, Position(lexicon, drill.game), solver
        self._choices: list[Alternative] = []

    @property
    def choices(self) -> list[Alternative]:
        # Python 3.11's cached_property holds a lock, for which the solver's thread would wait.
        self._choices = self._choices or self._find_choices()
        return self._choices

    def _find_choices(self) -> list[Alternative]:
        """The best familiar words, or the solver's own if hard mode allows none."""
        solver, position = self._solver, self.position
        if familiar := familiar_choices(solver, position):
            return familiar
        best = solver.choose(position) or position.likely()[0]
        return [Alternative(best, solver.expected_guesses(position, best))]

    def prepare(self) -> None:
        """Do all of the search that does not depend on the guess."""
        judge(self._solver, self.position, self.choices[0].word)

    def verdict_on(self, guess: str) -> Verdict:
        best, judged = self.choices[0], judge(self._solver, self.position, guess)
        # From the figures as they are shown, so that the player can check the verdict.
        cost = max(0.0, round(round(judged.expected, 2) - round(best.expected_guesses, 2), 2))
        judged = judged._replace(best=best.word, ideal=best.expected_guesses, cost=cost)
        lesson = explain(self.position, guess, judged, self.choices)
        passed = cost <= MARGIN or lesson.mistake is None
        better = lesson.alternatives if cost else []
        return Verdict(Alternative(guess, judged.expected), passed, cost, lesson.remark, better)

    def solution(self) -> Verdict:
        best, likely = self.choices[0].word, self.position.likely()
        groups = len(group_by_feedback(best, likely))
        remark = f"Its colours split the {len(likely)} likely words into {groups} groups."
        if groups == len(likely):
            remark = f"Its colours tell all {len(likely)} likely words apart."
        if (chance := self.position.chance_of(best)) >= _GOOD_CHANCE:
            remark = f"It is the answer {min(chance, 0.99):.0%} of the time."
        return Verdict(None, False, 0.0, remark, self.choices)


_PATIENCE = 200  # games in a row without a new position, after which there are taken to be no more
_FEWEST_FOR_A_SECOND_GUESS = 6  # likely words
_ENDGAME = range(3, 9)  # likely words
_TRAP_WORDS, _TRAP_CHANCE = 4, 0.5  # at the least


@dataclass(frozen=True)
class DrillGenerator:
    start: Position
    opener: str
    seed: int
    solver: Solver

    def exercises(self, kind: DrillKind) -> Iterator[Exercise]:
        """Different positions of one kind. The same seed gives the same ones."""
        seen, last_success = set(), 0
        for number in count():
            if number - last_success > _PATIENCE:
                return
            for position in self._game(scramble(self.seed, kind, number)):
                exercise = Exercise(Drill(position.game, kind), position.lexicon, self.solver)
                if position.game not in seen and _SUITS[kind](exercise):
                    seen.add(position.game)
                    last_success = number
                    yield exercise
                    break
                if kind is DrillKind.SECOND:
                    break

    def _game(self, seed: int) -> Iterator[Position]:
        """Its positions, as long as a guess can still be followed by another."""
        (secret,) = draw_secrets(self.start.lexicon, seed)
        position, guess = self.start, self.opener
        while guess != secret and (position.game.turns_left or 0) > 2:
            self.solver.pool.raise_if_stopped()
            position = position.after(guess, grade(guess, secret))
            if len(position.candidates()) <= QUICK_CANDIDATES:
                yield position
            words = _familiar_likely(position) or [secret]
            guess = words[scramble(seed, position.game.turns_used) % len(words)]


def _familiar_likely(position: Position) -> list[str]:
    return [word for word in position.likely() if word in position.lexicon.familiar]


def _is_a_second_guess(exercise: Exercise) -> bool:
    position = exercise.position
    return position.game.turns_used == 1 and len(position.likely()) >= _FEWEST_FOR_A_SECOND_GUESS


def _is_a_trap(exercise: Exercise) -> bool:
    """Most of the chance lies with words of one shape, and trying them in turn is a mistake."""
    for word in _familiar_likely(exercise.position)[:_TRAP_WORDS]:
        trap = trap_of(exercise.position, word)
        if trap and len(trap.words) >= _TRAP_WORDS and trap.chance >= _TRAP_CHANCE:
            return not exercise.verdict_on(word).passed
    return False


def _is_an_endgame(exercise: Exercise) -> bool:
    """Few words are left, and it matters which is played: some tell the others apart better."""
    likely = _familiar_likely(exercise.position)
    if len(likely) not in _ENDGAME:
        return False
    groups = {word: len(group_by_feedback(word, likely)) for word in likely}
    worst = min(groups, key=groups.__getitem__)
    return groups[worst] < max(groups.values()) and not exercise.verdict_on(worst).passed


_SUITS: dict[DrillKind, Callable[[Exercise], bool]] = {
    DrillKind.SECOND: _is_a_second_guess,
    DrillKind.TRAPS: _is_a_trap,
    DrillKind.ENDGAMES: _is_an_endgame,
}


_NEVER_DRILLED = None, Mistake.OPENER, Mistake.USED_ANSWER


class Slip(NamedTuple):
    drill: Drill
    guess: str
    cost: float

    @property
    def subject(self) -> str:
        return f"drill {self.drill.key} {self.guess}"


class OwnSlips(NamedTuple):
    slips: Sequence[Slip] = ()  # the dearest first, and among equals the newest
    unanalysed: int = 0  # games that may hold more


def own_games() -> list[Entry]:
    """Those that can be analysed, the newest first."""
    return [entry for entry in entries() if entry.is_standard and entry.guesses and entry.answer]


def own_slips(games: Sequence[Entry], solver: Solver, most_to_analyse: int) -> OwnSlips:
    analyses = analyses_of(games)
    waiting = [game for game in games if game.name not in analyses]
    analyses |= analyses_of(waiting[:most_to_analyse], solver)
    slips = []
    for game in games:
        account = analyses[game.name].account if game.name in analyses else None
        for turn, played in enumerate(account.turns if account else ()):
            if played.cost > MARGIN and not played.forced and played.kind not in _NEVER_DRILLED:
                slips.append(Slip(_drill_before(game, turn), game.guesses[turn], played.cost))
    excused = stored_results({slip.subject: program_key() for slip in slips})
    slips = [slip for slip in slips if slip.subject not in excused]
    slips.sort(key=lambda slip: -round(slip.cost, 1))
    return OwnSlips(slips, len(waiting[most_to_analyse:]))


def _drill_before(entry: Entry, turn: int) -> Drill:
    assert entry.answer is not None
    game = Game(entry.rules)
    for guess in entry.guesses[:turn]:
        game = game.after(guess, grade(guess, entry.answer))
    return Drill(game, DrillKind.MISTAKES, entry.day, entry.puzzle is not None)


def is_worth_asking(slip: Slip, exercise: Exercise) -> bool:
    """Whether the guess fails the drill. One that does not is remembered, to spare the search."""
    position = exercise.position
    is_fair = position.allows(slip.guess) and position.lexicon.familiar & set(position.candidates())
    if is_fair and not exercise.verdict_on(slip.guess).passed:
        return True
    store_results({slip.subject: "excused"}, {slip.subject: program_key()})
    return False
