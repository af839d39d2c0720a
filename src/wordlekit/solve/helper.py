"""The state of a game that is played elsewhere. The prompt and the full screen both drive it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Any

from wordlekit.analysis.corrections import Correction
from wordlekit.analysis.hints import HelpStep, Hint, TriedWord, hint, try_word
from wordlekit.analysis.review import Review
from wordlekit.analysis.suggestions import Advice, Status, advise, survey
from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, filter_candidates, why_impossible
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord, WordSource
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.solver import Solver
from wordlekit.home.failures import GARBLED, StoreError, despite_failure
from wordlekit.journal.journal import ConflictError, Journal
from wordlekit.journal.tables.helper_rows import (
    FIRST_FINGERPRINTS,
    HelperPlace,
    store_place,
    stored_place,
)
from wordlekit.real.calendar import describe
from wordlekit.real.game import ROUNDS
from wordlekit.real.weights import RealPuzzle, real_dictionary, real_puzzle
from wordlekit.solve.rows import Turn, corrected, objection, with_rows, with_turn, with_turn_changed


@dataclass(frozen=True)
class Help:
    """What the user is shown of a position, at the step of help that they chose."""

    advice: Advice
    step: HelpStep
    hint: Hint | None = None  # below the last step

    @property
    def suggested(self) -> list[str]:
        if self.hint:
            return [self.hint.word] if self.hint.word else []
        return [pick.word for pick in self.advice.shown]

    @property
    def words(self) -> list[str]:
        """The suggestions, then the guesses so far, the latest first."""
        return [*self.suggested, *reversed(self.advice.position.game.guesses)]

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
            "hint": self.hint and self.hint.text,
        }


class Saving(Enum):
    """What became of a finished real puzzle."""

    DONE = auto()
    ASKED = auto()  # whether it replaces another game
    REFUSED = auto()


class Helper:
    """Each change either gives a new `position`, or raises InputError and changes nothing."""

    def __init__(
        self,
        start: Position,
        notation: Notation,
        solver: Solver,
        puzzle: RealPuzzle | None = None,
        top: int = 5,
        journal: Journal | None = None,
    ) -> None:
        self.journal = journal or Journal()
        self.notation, self.solver, self.puzzle, self.top = notation, solver, puzzle, top
        self.step = HelpStep.EVERYTHING
        self._hides_words = False
        self._best = solver.twin()  # hints and verdicts come from `best`, whatever advises
        self._states = [start]
        self.saving: Saving | None = None  # once a real puzzle is finished
        self._journal_changes: list[int | None] = []  # that saved it
        self._given_answer: str | None = None  # of a lost game
        self._keeps_place = False
        self.first_rows: Sequence[Row] = ()  # of a picture, for the screen to begin with

    @property
    def position(self) -> Position:
        return self._states[-1]

    @property
    def could_be_real(self) -> bool:
        """Whether the words and the rules are those of the real puzzle."""
        rules = self.position.game.rules
        has_its_words = self.puzzle is not None or self.position.lexicon == real_dictionary()
        return has_its_words and rules.boards == 1 and not rules.absurd

    # Questions

    def quick_help(self) -> Help:
        """All that needs no search."""
        advice = survey(self.position, self.puzzle)
        if self.step <= HelpStep.LETTERS and advice.status is Status.OPEN:
            return Help(advice, self.step, hint(self.position, self.step, self.solver))
        return Help(advice, self.step)

    def full_help(self, quick: Help) -> Help:
        position = quick.advice.position
        if not self.needs_search(quick):
            return quick
        if quick.step is HelpStep.PROBE:
            return replace(quick, hint=hint(position, quick.step, self._best))
        return replace(quick, advice=advise(quick.advice, self.solver, self.top))

    def needs_search(self, quick: Help) -> bool:
        return quick.advice.status is Status.OPEN and quick.step >= HelpStep.PROBE

    def tried(self, position: Position, word: str, solver: Solver | None = None) -> TriedWord:
        if position.game.over or not all(map(position.candidates, position.game.open_boards)):
            raise InputError("There is no word left to find, so no guess can be tried.")
        return try_word(position, word, solver or self._best)

    @property
    def can_review(self) -> bool:
        return bool(self._answers())

    @property
    def needs_answer(self) -> bool:
        """Whether the game is lost, and only the user can say what its answer was."""
        game = self.position.game
        return game.rules.boards == 1 and game.over and not self._answers()

    def record(self) -> GameRecord:
        """The game so far, with its answer if that is known."""
        source = WordSource() if self.puzzle else WordSource.of(self.position.lexicon)
        number = self.puzzle.number if self.puzzle else None
        rules, answers = self.position.game.rules, self._answers()
        record = GameRecord((), answers, rules=rules, source=source, puzzle=number, helped=True)
        return record.with_game(self.position.game)

    def review(self) -> Review:
        return self.journal.review(self.finished_record(), self._best)

    def finished_record(self) -> GameRecord:
        if not self.can_review:
            raise InputError("A review needs a finished game, and the answer of each board.")
        return self.record()

    def _answers(self) -> list[str]:
        """One for each board, or none unless the game is over and all are known."""
        game = self.position.game
        answers = list(map(self._answer, range(game.rules.boards))) if game.over else []
        return [] if None in answers else list(filter(None, answers))

    def _answer(self, board: int) -> str | None:
        position = self.position
        if board not in position.game.open_boards:
            return position.game.boards[board][-1].guess
        if self._given_answer:
            return self._given_answer
        if self.puzzle:
            recorded = self.journal.answers_for_a_game().get(self.puzzle.number)
            return (
                recorded if recorded and filter_candidates([recorded], position.game.rows) else None
            )
        fitting = position.candidates(board)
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

    def restart(self, rows: Sequence[Row] = ()) -> None:
        """Begin again, with no rows or with those of a picture."""
        if rows and not self.could_be_real:
            raise InputError("A picture is read only for one board of English five-letter words.")
        game = self.position.game.rewound(0)
        for row in rows:
            game = game.after(*row)
        self._journal_changes = []  # so that a saved game stays saved
        self._change(replace(self.position, game=game))

    def undo(self) -> None:
        if len(self._states) == 1:
            raise InputError("There is nothing to undo.")
        self._states.pop()
        self._after_a_change()

    def choose_step(self, step: HelpStep) -> None:
        self.step = step
        self._keep_place()

    def start_at(self, step: HelpStep, *, hides_words: bool) -> None:
        """With `hides_words`, a new real puzzle shows no word until the user asks for more."""
        self.step, self._hides_words = step, hides_words
        self._hide_words()

    def _hide_words(self) -> None:
        if self._hides_words and self.puzzle:
            self.step = min(self.step, HelpStep.LETTERS)

    def choose_mode(self, mode: Mode) -> None:
        if self.position.game.rules.boards > 1:
            raise InputError("Hard mode is for one board.")
        rules = replace(self.position.game.rules, mode=mode)
        self._states = [replace(at, game=replace(at.game, rules=rules)) for at in self._states]
        self._after_a_change()

    def choose_puzzle(self, number: int | None) -> None:
        """Take the game for that real puzzle, or with None for no real one.

        The rows come along, unless they are a finished real puzzle or the other game has its own.
        """
        puzzle = None if number is None else real_puzzle(number, self.journal.answers_for_a_game())
        lexicon = puzzle.lexicon if puzzle else real_dictionary()
        start = Position(lexicon, self.position.game.rewound(0))
        left = self._where_left(start, puzzle) if self._keeps_place else None
        if left or (self.puzzle and self.position.game.over):
            self._states = [start]
        else:
            self._keep_place(forget=True)  # the rows move, so the game that they leave has none
            self._states = [replace(state, lexicon=lexicon) for state in self._states]
        self.puzzle = puzzle
        self._forget_the_ending()
        if not self.position.game.turns_used:  # with rows that came along, it is not new
            self._hide_words()
        if left:
            self._go_to(*left)
        self._keep_place()

    def resume(self) -> bool:
        """Go to where this game was left, and keep the place from now on. True if it had one."""
        self._keeps_place = True
        if left := self._where_left(self.position, self.puzzle):
            self._go_to(*left)
        return left is not None

    def _change(self, position: Position) -> None:
        self._states.append(position)
        self._after_a_change()

    def _after_a_change(self) -> None:
        """A correction takes back what the game's end had saved, so an earlier game returns."""
        for change in reversed(self._journal_changes):
            despite_failure(partial(self.journal.undo, change), None)
        self._forget_the_ending()
        self._keep_place()

    def _forget_the_ending(self) -> None:
        self.saving, self._journal_changes, self._given_answer = None, [], None

    # The place, which survives leaving the helper, and a kill

    def _keep_place(self, *, forget: bool = False) -> None:
        """A game that is saved, or is over and no real puzzle, needs no place."""
        position, place = self.position, None
        is_done = position.game.over and (not self.puzzle or self.saving is Saving.DONE)
        if (position.game.turns_used or position.excluded) and not (is_done or forget):
            excluded = " ".join(sorted(position.excluded))
            place = HelperPlace(" ".join(position.game.written_rows()), excluded, int(self.step))
        if self._keeps_place:
            name = _place_name(position, self.puzzle)
            despite_failure(lambda: store_place(self.journal.db, name, place), None)

    def _where_left(
        self, start: Position, puzzle: RealPuzzle | None
    ) -> tuple[Position, HelpStep] | None:
        """The kept place, unless the puzzle's saved game goes on from there: then that."""
        journal, name = self.journal, _place_name(start, puzzle)
        with suppress(*GARBLED):
            left = despite_failure(lambda: stored_place(journal.db, name), None)
            saved = (
                despite_failure(lambda: journal.real_game(puzzle.number), None) if puzzle else None
            )
            rows = left.rows.split() if left else []
            whole = saved.game.written_rows() if saved else []
            if saved and whole and whole[: len(rows)] == rows:
                rules = replace(start.game.rules, mode=saved.rules.mode)
                return with_rows(replace(start, game=Game(rules)), whole), self.step
            if left:
                start = replace(start, excluded=start.excluded | set(left.excluded.split()))
                return with_rows(start, rows), HelpStep(left.step)
        return None

    def _go_to(self, position: Position, step: HelpStep) -> None:
        turns = range(position.game.turns_used + 1)  # so that undo takes back one row at a time
        self._states = [replace(position, game=position.game.rewound(turn)) for turn in turns]
        self.step = step

    # The end of a game

    def give_answer(self, word: str) -> str:
        """Say what the answer of a lost game was. Returns a message."""
        alphabet = self.position.lexicon.alphabet
        for number, row in enumerate(self.position.game.rows, 1):
            if not filter_candidates([word], [row]):
                raise InputError(f"{alphabet.upper(word)} does not fit row {number}. Check both.")
        self._given_answer = word
        self.saving = None  # so that the game is saved again, with its answer
        return self.save_if_finished() or f"The answer was {alphabet.answer(word)}."

    def save_if_finished(self, *, overwrite: bool = False) -> str | None:
        """Save a real puzzle that has come to its end. Says what was done, if anything."""
        game = self.position.game
        has_real_length = game.turns_used == ROUNDS or (game.won and game.turns_used < ROUNDS)
        if not self.puzzle or not game.over or not has_real_length:
            return None
        if self.saving and not overwrite:
            return None
        if not filter_candidates(self._answers() or self.position.candidates(), game.rows):
            return None  # a colour is wrong, or the answer is a word that we lack
        self.saving = Saving.REFUSED
        try:
            return self._save(self.puzzle.number, overwrite)
        except ConflictError as conflict:
            self.saving = Saving.ASKED
            return f"{conflict} Replace it with this one? Type yes or no."
        except StoreError as error:
            return f"The game is not saved. {error}"
        except InputError as error:
            return str(error)

    def _save(self, puzzle: int, overwrite: bool) -> str:
        journal, game = self.journal, self.position.game
        with journal.db.transaction(writes=True):
            record = self.record().with_game(replace(game, rules=Rules(game.rules.mode)))
            before = journal.last_change
            # Entering a saved game again does not make it helped.
            record = replace(record, helped=overwrite or journal.real_game(puzzle) is None)
            journal.add(record, replace=overwrite)
            if journal.last_change != before:
                self._journal_changes.append(journal.last_change)
        self.saving = Saving.DONE
        self._keep_place()
        return f"Your game of {describe(puzzle)} is saved."


def _place_name(position: Position, puzzle: RealPuzzle | None) -> str:
    if puzzle:
        return str(puzzle.number)
    lexicon = position.lexicon
    words = FIRST_FINGERPRINTS.get(lexicon.language or "", lexicon.fingerprint)
    return f"{words} {replace(position.game.rules, mode=Mode.NORMAL)}"


def _refuse_impossible(turn: Turn) -> None:
    guess, feedback = turn
    for marks in feedback:
        if reason := why_impossible(Row(guess, marks)):
            raise InputError(f"No word can give these colours: {reason}. Check the row again.")
