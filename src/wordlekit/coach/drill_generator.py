"""Drills from made-up games, in which a player follows the opener with likely words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from wordlekit.coach.drill_judging import QUICK_CANDIDATES, Exercise
from wordlekit.core.draw import draw_secrets, scramble
from wordlekit.core.grading import grade, group_by_feedback
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.reviews.traps import trap_of
from wordlekit.store.drills import Drill, DrillKind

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
