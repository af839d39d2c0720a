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
    """The verdict on a guess at a drill, or the solution if the player asked for it."""

    judged: Judgement | None  # None if the player asked to be shown
    remark: str
    better: list[Alternative]  # familiar words, the best first

    @property
    def passed(self) -> bool:
        """Whether the player made a guess, and it was no mistake."""
        return bool(self.judged and not self.judged.mistake)


class Exercise:
    """A drill, and the solver that judges guesses at it."""

    def __init__(
        self, drill: Drill, lexicon: Lexicon, solver: Solver, played: str | None = None
    ) -> None:
        self.drill = drill
        self.position = Position(lexicon, drill.game)
        self._solver = solver
        self.played = played  # the user's guess, in the game that the position comes from

    @property
    def choices(self) -> list[Alternative]:
        """The best familiar words, or the solver's own if hard mode allows none."""
        solver = self._solver
        position = self.position
        if familiar := familiar_choices(solver, position):
            return familiar
        best = solver.choose(position) or position.likely()[0]
        return [Alternative(best, solver.expected_guesses(position, best))]

    def prepare(self) -> None:
        """Do all of the search that does not depend on the guess."""
        judge(self._solver, self.position, self.choices[0].word)

    def verdict_on(self, guess: str) -> DrillResult:
        """Judge a guess as a review would, with a remark and any better words."""
        judged = explained(self.position, judge(self._solver, self.position, guess))
        return DrillResult(judged, judged.remark, judged.alternatives)

    def solution(self) -> DrillResult:
        """Return the best words and a remark on the first, for a player who asks to be shown."""
        best = self.choices[0].word
        likely = self.position.likely()
        groups = count_groups(best, likely)
        chance = self.position.chance_of(best)
        if chance >= _CHANCE_WORTH_NAMING:
            remark = f"It is the answer {min(chance, 0.99):.0%} of the time."
        elif groups == len(likely):
            remark = f"Its colours tell the {len(likely)} likely words apart."
        else:
            remark = f"Its colours split the {len(likely)} likely words into {groups} groups."
        limit = self.choices[0].expected_guesses + MARGIN
        good_enough = [choice for choice in self.choices if choice.expected_guesses <= limit]
        return DrillResult(None, remark, good_enough)


_GAMES_BEFORE_GIVING_UP = 200  # in a row, without a new position
_FEWEST_FOR_A_SECOND_GUESS = 6  # likely words
_WORDS_IN_AN_ENDGAME = range(3, 9)  # likely words
_TRAP_WORDS = 4  # of one shape, at the least
_TRAP_CHANCE = 0.5  # that the answer is one of them, at the least


@dataclass(frozen=True)
class DrillGenerator:
    """A source of made-up positions, from random games that begin with `opener`."""

    start: Position
    opener: str
    seed: int
    solver: Solver
    language: str

    def exercises(self, kind: DrillKind) -> Iterator[Exercise]:
        """Yield different positions of one kind. The same seed gives the same ones."""
        seen = set()
        last_success = 0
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
        """Play a random game, and yield its positions that are small enough to judge at once.

        It stops when a guess could no longer be followed by another.
        """
        (secret,) = draw_secrets(self.start.lexicon, seed)
        position = self.start
        guess = self.opener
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
    """Return whether the position is a trap.

    In a trap most of the chance lies with words of one shape, and trying them in turn is a mistake.
    """
    for word in _familiar_likely(exercise.position)[:_TRAP_WORDS]:
        trap = trap_of(exercise.position, word)
        if trap and len(trap.words) >= _TRAP_WORDS and trap.chance >= _TRAP_CHANCE:
            return not exercise.verdict_on(word).passed
    return False


def _is_an_endgame(exercise: Exercise) -> bool:
    """Return whether few words are left, and it matters which of them is played.

    It matters when some tell the others apart better, and the worst is a mistake.
    """
    likely = _familiar_likely(exercise.position)
    if len(likely) not in _WORDS_IN_AN_ENDGAME:
        return False
    groups = {word: count_groups(word, likely) for word in likely}
    worst = min(groups, key=lambda word: groups[word])
    return groups[worst] < max(groups.values()) and not exercise.verdict_on(worst).passed


_IS_OF_KIND: dict[DrillKind, Callable[[Exercise], bool]] = {
    DrillKind.SECOND: _is_a_second_guess,
    DrillKind.TRAPS: _is_a_trap,
    DrillKind.ENDGAMES: _is_an_endgame,
}
