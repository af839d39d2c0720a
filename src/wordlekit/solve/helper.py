"""The state of a game that is played elsewhere. The prompt and the full screen both drive it."""

from dataclasses import dataclass, replace
from typing import Any

from wordlekit.analysis.advice import Advice, Status, advise, survey
from wordlekit.analysis.corrections import Correction
from wordlekit.analysis.nudges import HelpStep, Nudge, TriedWord, nudge, try_word
from wordlekit.analysis.review import Review, review_with
from wordlekit.core.errors import InputError
from wordlekit.core.grading import Row, why_impossible
from wordlekit.core.loader import build_lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.journal.games import save_real_game, saved_message
from wordlekit.real.calendar import todays_puzzle
from wordlekit.real.game import ROUNDS, RealGame
from wordlekit.real.weights import RealPuzzle, real_puzzle
from wordlekit.solve.transcript import Turn, corrected, objection, with_turn, with_turn_changed
from wordlekit.store.failures import StoreError
from wordlekit.store.past import answers_for_a_game, remove_answer
from wordlekit.store.real_games import remove_games, stored_game


@dataclass(frozen=True)
class Help:
    """What the user is shown of a position, at the step of help that they chose."""

    advice: Advice
    step: HelpStep
    nudge: Nudge | None = None  # below the last step

    @property
    def suggested(self) -> list[str]:
        if self.nudge:
            return [self.nudge.word] if self.nudge.word else []
        return [pick.word for pick in self.advice.shown]

    def to_json(self) -> dict[str, Any]:
        """At steps 1 to 3, the keys that would give a candidate away are left out."""
        everything = self.advice.to_json()
        if self.step is HelpStep.EVERYTHING:
            return everything
        boards = self.advice.boards
        return {
            **{key: everything[key] for key in ("status", "puzzle", "known_through")},
            "remaining": sum(len(board.candidates) for board in boards),
            "likely": sum(board.likely for board in boards),
            "hint": self.nudge and self.nudge.text,
        }


@dataclass(frozen=True)
class _Saved:
    """What saving a game did, so that a correction can take it back."""

    position: Position
    added_game: bool
    added_answer: bool


class Helper:
    """Each change either gives a new `position`, or raises InputError and changes nothing."""

    def __init__(
        self,
        start: Position,
        notation: Notation,
        solver: Solver,
        puzzle: RealPuzzle | None = None,
        top: int = 5,
    ) -> None:
        self.notation, self.solver, self.puzzle, self.top = notation, solver, puzzle, top
        self.step = HelpStep.EVERYTHING
        self._best = solver.twin()  # nudges and verdicts come from `best`, whatever advises
        self._states = [start]
        self._saved: _Saved | None = None

    @property
    def position(self) -> Position:
        return self._states[-1]

    # Questions

    def quick_help(self) -> Help:
        """All that needs no search."""
        advice = survey(self.position, self.puzzle)
        if self.step <= HelpStep.LETTERS and advice.status is Status.OPEN:
            return Help(advice, self.step, nudge(self.position, self.step, self.solver))
        return Help(advice, self.step)

    def full_help(self, quick: Help) -> Help:
        position = quick.advice.position
        if not self.needs_search(quick):
            return quick
        if quick.step is HelpStep.PROBE:
            return replace(quick, nudge=nudge(position, quick.step, self._best))
        return replace(quick, advice=advise(quick.advice, self.solver, self.top))

    def needs_search(self, quick: Help) -> bool:
        return quick.advice.status is Status.OPEN and quick.step >= HelpStep.PROBE

    def tried(self, position: Position, word: str, solver: Solver | None = None) -> TriedWord:
        if position.game.over or not all(map(position.candidates, position.game.open_boards)):
            raise InputError("There is no word left to find, so no guess can be tried.")
        return try_word(position, word, solver or self._best)

    @property
    def can_review(self) -> bool:
        game = self.position.game
        return game.rules.boards == 1 and game.over and self._answer() is not None

    def review(self) -> Review:
        if not self.can_review:
            raise InputError("A review needs a finished game on one board, and its answer.")
        game = self.position.game
        return review_with(
            self._best, self.position.lexicon, game.guesses, self._answer(), game.rules
        )

    def _answer(self) -> str | None:
        position = self.position
        if position.game.won:
            return position.game.guesses[-1]
        fitting = position.candidates()
        if self.puzzle and (recorded := answers_for_a_game().get(self.puzzle.number)) in fitting:
            return recorded
        return next(iter(fitting)) if len(fitting) == 1 else None

    # Changes

    def add(self, turn: Turn, *, even_if_impossible: bool = False) -> str | None:
        """Add a row. Returns a warning if our own game would have refused the guess."""
        if not even_if_impossible:
            _refuse_impossible(turn)
        doubt = objection(self.position, turn[0])
        self._change(with_turn(self.position, turn))
        return doubt and f"{doubt} The row is kept as typed."

    def edit(self, row: int, turn: Turn) -> None:
        """`row` counts from 1."""
        _refuse_impossible(turn)
        self._change(with_turn_changed(self.position, row, turn))

    def fix(self, correction: Correction) -> None:
        self._change(corrected(self.position, correction))

    def drop(self, words: set[str]) -> None:
        self._change(replace(self.position, excluded=self.position.excluded | words))

    def restart(self) -> None:
        self._saved = None  # it stays saved
        self._change(replace(self.position, game=self.position.game.rewound(0)))

    def undo(self) -> None:
        if len(self._states) == 1:
            raise InputError("There is nothing to undo.")
        self._states.pop()
        self._take_back_saved()

    def take_as_todays_puzzle(self, is_real: bool) -> None:
        """Keep the rows, but take them for today's real puzzle, or for no real one."""
        puzzle = real_puzzle(todays_puzzle(), answers_for_a_game()) if is_real else None
        lexicon = puzzle.lexicon if puzzle else build_lexicon()
        self._states = [replace(state, lexicon=lexicon) for state in self._states]
        self._take_back_saved()
        self.puzzle = puzzle

    def _change(self, position: Position) -> None:
        self._states.append(position)
        self._take_back_saved()

    # Real games

    def save_if_finished(self, advice: Advice) -> str | None:
        """Save a real puzzle that has come to its end. Says what was done, if anything."""
        game = self.position.game
        is_finished = advice.status in (Status.SOLVED, Status.OUT_OF_TURNS)
        if not self.puzzle or self._saved or not is_finished or game.turns_used > ROUNDS:
            return None
        if not game.won and game.turns_used < ROUNDS:
            return None
        number = self.puzzle.number
        self._saved = _Saved(self.position, added_game=False, added_answer=False)
        try:
            is_new = stored_game(number) is None
            added_answer = save_real_game(RealGame.of(number, game, helped=True))
        except StoreError as error:
            return f"The game is not saved. {error}"
        except InputError as error:
            return str(error)
        self._saved = _Saved(self.position, is_new, added_answer)
        saved = saved_message(number, added_answer)
        if self.can_review:
            return saved
        return f"{saved} Its review needs the answer: wordle past add WORD --puzzle {number}"

    @property
    def has_saved(self) -> bool:
        return self._saved is not None and self._saved.added_game

    def _take_back_saved(self) -> None:
        if self._saved and self.puzzle and self._saved.position != self.position:
            if self._saved.added_game:
                remove_games(self.puzzle.number)
            if self._saved.added_answer:
                remove_answer(self.puzzle.number)
            self._saved = None


def _refuse_impossible(turn: Turn) -> None:
    guess, feedback = turn
    for marks in feedback:
        if reason := why_impossible(Row(guess, marks)):
            raise InputError(f"No word can give these colours: {reason}. Check the row again.")
