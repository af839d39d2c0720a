"""What a drill asks: a position from the user's game or a made-up one, and whether a guess passes.

A guess passes if a review would find no mistake in it. No drill needs knowledge of past answers.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from wordlekit.analysis.judging import MARGIN, Alternative, Judgement, familiar_choices, judge
from wordlekit.analysis.mistakes import trap_of
from wordlekit.analysis.reasons import explained
from wordlekit.core.draw import draw_secrets, scramble
from wordlekit.core.grading import count_groups, grade
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.journal.drills import Drill, DrillKind

MOST_CANDIDATES = 450  # with no more than these, a guess is judged without a wait
_CHANCE_WORTH_NAMING = 0.4


class DrillResult(NamedTuple):
    judged: Judgement | None  # None if the player asked to be shown
    remark: str
    better: list[Alternative]  # familiar words, the best first

    @property
    def passed(self) -> bool:
        return bool(self.judged and not self.judged.mistake)


class Exercise:
    """A drill, and the solver that judges guesses at it."""

    def __init__(
        self, drill: Drill, lexicon: Lexicon, solver: Solver, played: str | None = None
    ) -> None:
        self.drill, self.position, self._solver = drill, Position(lexicon, drill.game), solver
        self.played = played  # the user's guess, in the game that the position comes from

    @property
    def choices(self) -> list[Alternative]:
        """The best familiar words, or the solver's own if hard mode allows none."""
        solver, position = self._solver, self.position
        if familiar := familiar_choices(solver, position):
            return familiar
        best = solver.choose(position) or position.likely()[0]
        return [Alternative(best, solver.expected_guesses(position, best))]

    def prepare(self) -> None:
        """Do all of the search that does not depend on the guess."""
        judge(self._solver, self.position, self.choices[0].word)

    def verdict_on(self, guess: str) -> DrillResult:
        judged = explained(self.position, judge(self._solver, self.position, guess))
        return DrillResult(judged, judged.remark, judged.alternatives)

    def solution(self) -> DrillResult:
        best, likely = self.choices[0].word, self.position.likely()
        groups = count_groups(best, likely)
        remark = f"Its colours split the {len(likely)} likely words into {groups} groups."
        if groups == len(likely):
            remark = f"Its colours tell the {len(likely)} likely words apart."
        if (chance := self.position.chance_of(best)) >= _CHANCE_WORTH_NAMING:
            remark = f"It is the answer {min(chance, 0.99):.0%} of the time."
        limit = self.choices[0].expected_guesses + MARGIN
        return DrillResult(None, remark, [c for c in self.choices if c.expected_guesses <= limit])


_GAMES_BEFORE_GIVING_UP = 200  # in a row, without a new position
_FEWEST_FOR_A_SECOND_GUESS = 6  # likely words
_WORDS_IN_AN_ENDGAME = range(3, 9)  # likely words
_TRAP_WORDS, _TRAP_CHANCE = 4, 0.5  # at the least


@dataclass(frozen=True)
class DrillGenerator:
    start: Position
    opener: str
    seed: int
    solver: Solver
    language: str

    def exercises(self, kind: DrillKind) -> Iterator[Exercise]:
        """Different positions of one kind. The same seed gives the same ones."""
        seen, last_success = set(), 0
        for number in count():
            if number - last_success > _GAMES_BEFORE_GIVING_UP:
                return
            for position in self._positions_of_a_game(scramble(self.seed, kind, number)):
                drill = Drill(position.game, kind, language=self.language)
                exercise = Exercise(drill, position.lexicon, self.solver)
                if position.game not in seen and _IS_OF_KIND[kind](exercise):
                    seen.add(position.game)
                    last_success = number
                    yield exercise
                    break
                if kind is DrillKind.SECOND:
                    break

    def _positions_of_a_game(self, seed: int) -> Iterator[Position]:
        """Its positions, as long as a guess can still be followed by another."""
        (secret,) = draw_secrets(self.start.lexicon, seed)
        position, guess = self.start, self.opener
        while guess != secret and (position.game.turns_left or 0) > 2:
            self.solver.pool.raise_if_stopped()
            position = position.after(guess, grade(guess, secret))
            if len(position.candidates()) <= MOST_CANDIDATES:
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
    if len(likely) not in _WORDS_IN_AN_ENDGAME:
        return False
    groups = {word: count_groups(word, likely) for word in likely}
    worst = min(groups, key=groups.__getitem__)
    return groups[worst] < max(groups.values()) and not exercise.verdict_on(worst).passed


_IS_OF_KIND: dict[DrillKind, Callable[[Exercise], bool]] = {
    DrillKind.SECOND: _is_a_second_guess,
    DrillKind.TRAPS: _is_a_trap,
    DrillKind.ENDGAMES: _is_an_endgame,
}
