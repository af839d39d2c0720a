"""Type the words of a game that was played elsewhere, and go on to its review."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from wordlekit.core.errors import InputError
from wordlekit.core.grading import Row, grade
from wordlekit.core.record import GameRecord
from wordlekit.core.validator import read_word
from wordlekit.journal.stats import kind_of
from wordlekit.play.setup import Setup
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import HUGE, LARGE, MEDIUM, NARROW, SMALL, TINY, Tile, boards_across
from wordlekit.reviews.review import typed_record
from wordlekit.store.failures import StoreError
from wordlekit.tui.base import title_and_turn
from wordlekit.tui.board import BoardRows, Boards, typed_row
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shortcuts import Keys
from wordlekit.tui.word_input import WordScreen

_OTHER_LINES = 6  # besides the boards


class EntryScreen(WordScreen):
    """Takes one word after another into `guesses`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("space,comma", "end_word"),
        Binding("backspace,delete", "erase"),
        Binding("escape", "leave", "back"),
    ]
    guesses: list[str]

    def take(self, word: str) -> None:
        raise NotImplementedError

    def change(self, guesses: list[str]) -> None:
        self.guesses = guesses

    def compose(self) -> ComposeResult:
        yield title_and_turn()
        with Container(id="table"), Container(id="boards"):
            yield Boards()
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def paste(self, text: str) -> None:
        for word in text.replace(",", " ").split():
            if self.app.screen is self and self.takes_a_paste():
                self.typed.set(word)
                self.take(word)  # as pasted, so that a word too long is refused and not cut
                if self.typed.word:  # it was refused, so the later words would be in the wrong rows
                    break

    def takes_a_paste(self) -> bool:
        return True

    def action_end_word(self) -> None:
        if self.typed.word:
            self.take(self.typed.word)

    def action_erase(self) -> None:
        if not self.typed.word and self.guesses:
            self.typed.set(self.guesses[-1])
            self.change(self.guesses[:-1])
        super().action_erase()

    def rows_for(self, answer: str | None) -> list[list[Tile]]:
        """The guesses on one board, with their colours once its answer is known."""
        if answer is None:
            return [typed_row(word, self.typed.length) for word in self.guesses]
        last = self.guesses.index(answer) + 1 if answer in self.guesses else None
        return [Row(word, grade(word, answer)).tiles() for word in self.guesses[:last]]

    def draw(self, boards: Sequence[list[list[Tile]]], rounds: int) -> None:
        """As large as fits. Where even the smallest tiles do not, the earliest rows go."""
        (width, height), length, count = self.app.size, self.typed.length, len(boards)
        label_lines = 2 if count > 1 else 0  # a label above each board, and a gap below
        for size in HUGE, LARGE, MEDIUM, NARROW, SMALL, TINY:
            across = boards_across(count, size.row_width(length), width - 1, count, size.board_gap)
            down = math.ceil(count / across)
            room = max(1, ((height - _OTHER_LINES + 1) // down - label_lines) // size.height)
            can_gain_rows = size != SMALL or down > 1  # TINY is narrower than SMALL, but no lower
            if size.row_width(length) < width and (room >= rounds or not can_gain_rows):
                break
        shown, empty = min(room, rounds), [typed_row("", length)] * rounds
        drawn = [
            BoardRows(
                board, (rows[-shown:] + empty)[:shown], f"Board {board + 1}" if count > 1 else ""
            )
            for board, rows in enumerate(boards)
        ]
        painter = Painter(self.shell.palette, self.typed.alphabet)
        self.query_one(Boards).draw(drawn, painter, size, across)


class VariantEntryScreen(EntryScreen):
    """Any game but the real puzzle: other words, other rules, or several boards."""

    def __init__(self, setup: Setup) -> None:
        if setup.rules.absurd:
            raise InputError("Only an absurd game that was played here can be reviewed.")
        super().__init__(setup.lexicon.alphabet, setup.lexicon.length)
        self._setup, self.guesses = setup, []
        self._rounds = setup.rules.rounds or 0
        self._answers: list[str | None] = [None] * setup.rules.boards
        self._doubted = ""  # the last word that was not in the list

    @property
    def _asks_for_answers(self) -> bool:
        return len(self.guesses) == self._rounds

    def change(self, guesses: list[str]) -> None:
        self.guesses = guesses
        self._answers = [word if word in guesses else None for word in self._answers]

    def type_character(self, char: str) -> None:
        if char not in map(str, range(1, len(self._answers) + 1)):
            super().type_character(char)
            return
        is_an_answer = self._asks_for_answers and bool(self.typed.word)
        self.action_end_word()
        if self.guesses and not (is_an_answer or self.typed.word):
            self._answer_is(self.guesses[-1], int(char) - 1)

    def take(self, word: str) -> None:
        try:
            word = read_word(word, self._setup.lexicon)
        except InputError as refusal:
            self.tell(str(refusal))
            return
        if word not in self._setup.lexicon and word != self._doubted:
            self._doubted = word
            self.tell(f"{word.upper()} is not in our list. Correct it, or press Enter to keep it.")
            return
        self.typed.clear()
        if self._asks_for_answers:
            self._answer_is(word, self._answers.index(None))
        else:
            self.change([*self.guesses, word])
            self.tell("")

    def action_enter(self) -> None:
        if self.typed.word:
            self.action_end_word()
        elif self._last_word_may_have_won():
            self._answer_is(self.guesses[-1], self._answers.index(None))

    def _last_word_may_have_won(self) -> bool:
        is_free = bool(self.guesses) and self.guesses[-1] not in self._answers
        return is_free and self._answers.count(None) == 1

    def _answer_is(self, word: str, board: int) -> None:
        answers = [None if other == word else other for other in self._answers]
        answers[board] = word
        try:
            if None not in answers:
                self._review(list(filter(None, answers)))
                return
            self._answers = answers
            self.tell("")
        except InputError as refusal:
            self.tell(str(refusal))

    def _review(self, answers: list[str]) -> None:
        setup = self._setup
        record = typed_record(setup.lexicon, self.guesses, answers, setup.rules)
        record = replace(record, source=setup.source)
        try:
            record = self.shell.journal.add(record)
        except StoreError as error:
            self.shell.warnings.append(f"The game is not saved. {error}")
        self.app.switch_screen(ReviewPage(record))

    def redraw(self) -> None:
        boards = [self.rows_for(answer) for answer in self._answers]
        for rows, answer in zip(boards, self._answers, strict=True):
            if answer is None and not self._asks_for_answers:
                rows.append(self.typed.tiles())
        self.draw(boards, self._rounds)
        kind = kind_of(GameRecord(rules=self._setup.rules, source=self._setup.source))
        self.show(
            {
                "title": Text(f"Your game: {kind}", "bold"),
                "turn": Text(f"{len(self.guesses)}/{self._rounds}"),
                "message": Text(self.message or self._instruction()),
            }
        )

    def _instruction(self) -> str:
        is_alone = len(self._answers) == 1
        may_have_won = self._last_word_may_have_won() and not self.typed.word
        won = f"Enter if {self.guesses[-1].upper()} won." if may_have_won else ""
        if self._asks_for_answers:
            board = "" if is_alone else f" of board {self._answers.index(None) + 1}"
            return f"What was the answer{board}? {self.typed.word.upper() or won}"
        if may_have_won:
            return f"Next word, or {won}"
        if is_alone:
            return "Type each word that you played."
        return "Type each word. After one that solved a board, type the board's number."
