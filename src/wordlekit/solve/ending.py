"""The end of a game in the helper: its answer, its record, and saving it as a real game."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property, partial

from wordlekit.core.errors import InputError
from wordlekit.core.grading import filter_candidates
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord, WordSource
from wordlekit.core.rules import Rules
from wordlekit.home.failures import StoreError, despite_failure
from wordlekit.journal.journal import Journal
from wordlekit.journal.placing import Purpose
from wordlekit.journal.questions import Question
from wordlekit.journal.undoing import Change
from wordlekit.real.calendar import describe
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import ROUNDS


class Saving(Enum):
    """What became of a finished real puzzle."""

    DONE = auto()
    ASKED = auto()  # the user has to say whether it replaces another game
    REFUSED = auto()


class Ending:
    """How one position of the helper ends. While the game is open, there is nothing to do."""

    def __init__(self, journal: Journal, position: Position, puzzle: int | None) -> None:
        self._journal = journal
        self._position = position
        self._puzzle = puzzle
        self._given_answer: str | None = None  # the answer of a lost game, as typed in
        self._changes: list[Change] = []  # what saving the game did to the journal
        self.saving: Saving | None = None

    @property
    def can_review(self) -> bool:
        """Whether the game is over and its answers are known."""
        return bool(self._answers())

    @property
    def needs_answer(self) -> bool:
        """Whether the game is lost, and only the user can say what its answer was."""
        game = self._position.game
        return game.rules.boards == 1 and game.over and not self._answers()

    def record(self) -> GameRecord:
        """Return the finished game, for its review."""
        if not self.can_review:
            raise InputError("A review needs a finished game, and the answer of each board.")
        return self._make_record(self._answers())

    def give_answer(self, word: str) -> str:
        """Take the answer of a lost game, and return a message."""
        alphabet = self._position.lexicon.alphabet
        for number, row in enumerate(self._position.game.rows, 1):
            if not filter_candidates([word], [row]):
                raise InputError(f"{alphabet.upper(word)} does not fit row {number}. Check both.")
        self._given_answer = word
        self.saving = None  # so that the game is saved again, with its answer
        return self.save() or f"The answer was {alphabet.answer(word)}."

    def save(self, *, may_replace: bool = False) -> str | None:
        """Save a real puzzle that has come to its end. Return what was done, if anything."""
        if self._puzzle is None or not self._is_a_whole_real_game():
            return None
        if self.saving and not may_replace:
            return None
        self.saving = Saving.REFUSED
        try:
            placed = self._place(self._puzzle, may_replace)
        except StoreError as error:
            return f"The game is not saved. {error}"
        except InputError as error:
            return str(error)
        if isinstance(placed, Question):
            self.saving = Saving.ASKED
            return f"{placed.text} Type yes or no."
        self.saving = Saving.DONE
        return f"Your game of {describe(self._puzzle)} is saved."

    def take_back(self) -> None:
        """Withdraw what was saved, so that a game that it replaced returns."""
        for change in reversed(self._changes):
            despite_failure(partial(self._journal.withdraw, change), None)

    def _is_a_whole_real_game(self) -> bool:
        """Return whether the game ended as a real one can, with colours that some answer fits."""
        game = self._position.game
        has_real_length = game.turns_used == ROUNDS or (game.won and game.turns_used < ROUNDS)
        if not (game.over and has_real_length):
            return False
        # If nothing fits, a colour is wrong, or the answer is a word that we lack.
        return bool(filter_candidates(self._answers() or self._position.candidates(), game.rows))

    def _place(self, puzzle: int, may_replace: bool) -> GameRecord | Question:
        """Ask the journal to save the game, and note the change so that it can be taken back."""
        game = self._position.game
        record = self._make_record([]).with_game(replace(game, rules=Rules(game.rules.mode)))
        evidence = Evidence(answer=self._given_answer, may_replace=may_replace)
        with self._journal.change(f"saving your game of {describe(puzzle)}") as change:
            # Entering a saved game again does not make it helped.
            is_helped = may_replace or self._journal.real_game(puzzle) is None
            placed = self._journal.place(replace(record, helped=is_helped), evidence, Purpose.SAVE)
        self._changes.append(change)
        return placed

    def _make_record(self, answers: list[str]) -> GameRecord:
        game = self._position.game
        source = WordSource.of(self._position.lexicon) if self._puzzle is None else WordSource()
        record = GameRecord(
            (), answers, rules=game.rules, source=source, puzzle=self._puzzle, helped=True
        )
        return record.with_game(game)

    def _answers(self) -> list[str]:
        """Return each board's answer, or [] unless the game is over and all are known."""
        game = self._position.game
        if not game.over:
            return []
        answers = []
        for board in range(game.rules.boards):
            answer = self._answer_of_board(board)
            if answer is None:
                return []
            answers.append(answer)
        return answers

    def _answer_of_board(self, board: int) -> str | None:
        """Return the answer of one board of a finished game, or None if it is not known."""
        game = self._position.game
        if board not in game.open_boards:
            return game.boards[board][-1].guess
        if self._given_answer:
            return self._given_answer
        if self._puzzle is not None:
            return self._recorded_answer
        fitting = self._position.candidates(board)
        return next(iter(fitting)) if len(fitting) == 1 else None

    @cached_property
    def _recorded_answer(self) -> str | None:
        """The answer that the journal gives for this game of the real puzzle, if any."""
        with suppress(InputError, StoreError):
            placed = self._journal.preview(self._make_record([]), Evidence(), Purpose.REVIEW)
            if isinstance(placed, GameRecord):
                return placed.answer
        return None
