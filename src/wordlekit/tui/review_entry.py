"""Type the words of a real game, and go on to its review."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.errors import WordleError
from wordlekit.core.grading import Row, grade
from wordlekit.journal.games import ConflictError, save_real_game
from wordlekit.journal.typed_game import TypedGame
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import date_of, todays_puzzle
from wordlekit.real.game import ROUNDS
from wordlekit.real.weights import real_dictionary, real_puzzle
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import HUGE, LARGE, MEDIUM, SMALL
from wordlekit.reviews.played import PlayedGame
from wordlekit.store.answers import answers_for_a_game
from wordlekit.store.failures import StoreError
from wordlekit.tui.base import title_and_turn
from wordlekit.tui.board import BoardRows, Boards, typed_row
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.saved_games import SavedGamesScreen
from wordlekit.tui.shortcuts import Keys
from wordlekit.tui.word_input import WordScreen

_OTHER_LINES = 6  # besides the board


class ReviewEntryScreen(WordScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("space,comma", "end_word"),
        Binding("backspace,delete", "erase"),
        Binding("left", "day(-1)", "day", key_display="←→"),
        Binding("right", "day(1)"),
        Binding("f4,asterisk", "hard", "hard", key_display="*"),
        Binding("tab", "browse", "saved"),
        Binding("escape", "leave", "back"),
    ]

    def __init__(self, puzzle: int | None = None, *, hard: bool = False) -> None:
        super().__init__(Alphabet.of(()), LENGTH)
        puzzle = todays_puzzle() if puzzle is None else puzzle
        self._game = TypedGame.begin(puzzle, hard=hard or self.shell.settings.hard)
        self._is_saved = bool(self._game.guesses)
        self._asks_to_replace = False

    def compose(self) -> ComposeResult:
        yield title_and_turn()
        with Container(id="table"), Container(id="boards"):
            yield Boards()
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def type_character(self, char: str) -> None:
        if self._asks_to_replace:
            self._asks_to_replace = False
            if char.lower() == "y":
                self._review(overwrite=True)
            else:
                self.tell("The earlier game stays. Check your words, and the day.")
        elif char.isalpha():
            if self._game.is_complete:  # the user types another game over the saved one
                self._change(replace(self._game, guesses=(), given_answer=None, is_lost=False))
            super().type_character(char)

    def paste(self, text: str) -> None:
        screen = self.app.screen
        for word in text.replace(",", " ").split():
            if self.app.screen is screen and not self._game.is_complete:
                self.typed.set(word)
                self._take(word)  # as pasted, so that a word too long is refused and not cut

    def action_end_word(self) -> None:
        if self.typed.word:
            self._take(self.typed.word)

    def _take(self, word: str) -> None:
        try:
            self._change(self._game.with_word(word))
        except WordleError as error:
            self.tell(str(error))
            return
        self.typed.clear()
        if self._game.is_complete:
            self._review()
        elif word not in real_dictionary():
            self.tell(f"{word.upper()} is not in our dictionary. Backspace corrects it.")
        self.redraw()

    def action_enter(self) -> None:
        if self.typed.word:
            self.action_end_word()
        elif self._game.is_lost and self._game.needs_answer:
            self.tell("This game is saved as lost. Type its answer.")
        elif self._game.guesses and not self._asks_to_replace:
            self._review()

    def action_erase(self) -> None:
        if not self.typed.word and self._game.guesses:
            self.typed.set(self._game.guesses[-1])
            self._change(self._game.without_last_word())
        super().action_erase()

    def action_day(self, days: int) -> None:
        """Words that are not saved yet come along, unless that day has a game."""
        try:
            puzzle = max(0, min(todays_puzzle(), self._game.puzzle + days))
            other = TypedGame.begin(puzzle, hard=self._game.hard)
        except WordleError as error:
            self.tell(str(error))
            return
        carried = () if self._is_saved else self._game.guesses
        self._change(other if other.guesses else replace(other, guesses=carried))
        self._is_saved = bool(other.guesses)
        self.tell("")

    def action_hard(self) -> None:
        self._game = replace(self._game, hard=not self._game.hard)
        self.shell.prefer(hard=self._game.hard)

    def action_browse(self) -> None:
        self.app.push_screen(SavedGamesScreen())

    def _change(self, game: TypedGame) -> None:
        self._game, self._is_saved, self._asks_to_replace = game, False, False

    def _review(self, *, overwrite: bool = False) -> None:
        finished = self._game.finished()
        game = finished.as_real_game()
        try:
            save_real_game(game, overwrite=overwrite)
        except ConflictError as conflict:
            self._asks_to_replace = True
            self.tell(f"{conflict} Replace it with this one? Y or N")
            return
        except StoreError as error:
            self.shell.warnings.append(f"The game is not saved. {error}")
        except WordleError as error:
            self.tell(str(error))
            return
        puzzle = real_puzzle(game.puzzle, answers_for_a_game())
        played = PlayedGame(puzzle.lexicon, finished.guesses, finished.answer, game.rules)
        self.app.switch_screen(ReviewPage(played))

    def redraw(self) -> None:
        game, (width, height) = self._game, self.app.size
        rows = [
            Row(word, grade(word, game.answer)).tiles() if game.answer else typed_row(word, LENGTH)
            for word in game.guesses
        ]
        if len(rows) < ROUNDS:
            rows.append(self.typed.tiles())
        rows += [typed_row("", LENGTH)] * (ROUNDS - len(rows))
        fitting = (
            size
            for size in (HUGE, LARGE, MEDIUM)
            if ROUNDS * size.height + _OTHER_LINES <= height and size.row_width(LENGTH) < width
        )
        painter = Painter(self.shell.palette, self.typed.alphabet)
        self.query_one(Boards).draw([BoardRows(0, rows)], painter, next(fitting, SMALL))
        self.show(
            {
                "title": Text(
                    f"Real puzzle {game.puzzle}" + (", hard" if game.hard else ""), "bold"
                ),
                "turn": Text(f"{date_of(game.puzzle):%a %d %b %Y}"),
                "message": Text(self.message or self._instruction()),
            }
        )

    def _instruction(self) -> str:
        game = self._game
        if game.needs_answer:
            offer = "" if game.is_lost else f"Enter if it was {game.guesses[-1].upper()}"
            return f"What was the answer? {self.typed.word.upper() or offer}"
        if game.is_complete:
            return "Press Enter to review this game."
        if game.guesses and game.answer is None and not self.typed.word:
            return f"Next word, or Enter if {game.guesses[-1].upper()} won."
        return "Type each word that you played, then Enter."
