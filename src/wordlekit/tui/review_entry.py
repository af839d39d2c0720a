"""Type the words of a real game, and go on to its review."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.record import GameRecord
from wordlekit.journal.importing import why_no_day
from wordlekit.journal.journal import ConflictError
from wordlekit.real.answers import LENGTH, is_real_word
from wordlekit.real.calendar import date_of, todays_puzzle
from wordlekit.real.game import ROUNDS, fits, real_record
from wordlekit.real.weights import real_dictionary
from wordlekit.store.answers import AnswerSource
from wordlekit.store.failures import StoreError
from wordlekit.tui.dropped_files import PASTE_A_PICTURE, paste_picture
from wordlekit.tui.entry import EntryScreen
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.saved_games import SavedGamesScreen


class ReviewEntryScreen(EntryScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "day(-1)", "day", key_display="←→"),
        Binding("right", "day(1)"),
        Binding("f4,asterisk", "hard", "hard", key_display="*"),
        Binding("tab", "browse", "saved"),
        PASTE_A_PICTURE,
        Binding("escape", "leave", "back"),
    ]

    def __init__(
        self, puzzle: int | None = None, *, hard: bool = False, picture: GameRecord | None = None
    ) -> None:
        super().__init__(Alphabet.of(()), LENGTH)
        self._puzzle, self._hard = 0, hard or self.shell.settings.hard
        self.guesses = []
        self._recorded: str | None = None  # the day's answer, unless only the saved game gives it
        self._given: str | None = None  # the answer that the user gave, now or with the saved game
        self._saved: GameRecord | None = None  # as long as its words are the ones shown
        self._asks_to_replace = False
        self._picture: GameRecord | None = None  # likewise
        self._days: list[int] = []  # that the picture may be of
        self._open_day(todays_puzzle() if puzzle is None else puzzle)
        if picture:
            self._fill(picture, puzzle)

    def _fill(self, picture: GameRecord, puzzle: int | None = None) -> None:
        """Show a picture's rows on its day. They are saved once the user has seen both."""
        if not picture.over:
            raise InputError("That game is not finished. For help with it, open the helper.")
        self._picture = picture
        self._days = self.shell.journal.possible_days(picture) if puzzle is None else [puzzle]
        self._open_day(self._days[-1] if self._days else self._puzzle)
        doubt = "" if len(self._days) == 1 else why_no_day(picture, self._days)
        self.message = doubt and f"{doubt} The arrows choose the day."

    def _open_day(self, puzzle: int) -> None:
        """Words that are not saved yet come along, unless that day has a game."""
        saved, answer = self.shell.journal.real_game(puzzle), self.shell.journal.answer(puzzle)
        self._puzzle = puzzle
        self._recorded = answer.word if answer and answer.source is not AnswerSource.GAME else None
        if picture := self._picture:
            self.change(list(picture.guesses))
            self._picture, self._given = picture, picture.answer
            return
        self.change([] if self._saved else self.guesses)
        if saved and saved.guesses:
            self.guesses, self._given, self._saved = list(saved.guesses), saved.answer, saved
            self._hard = bool(saved.hard)

    def change(self, guesses: list[str]) -> None:
        self.guesses, self._given, self._saved, self._asks_to_replace = guesses, None, None, False
        self._picture = None

    @property
    def _answer(self) -> str | None:
        return self._given or self._recorded

    @property
    def _needs_answer(self) -> bool:
        """After six guesses the last one may be wrong, so only the user knows the answer."""
        return self._answer is None and len(self.guesses) == ROUNDS

    @property
    def _is_complete(self) -> bool:
        is_out_of_turns = len(self.guesses) == ROUNDS or bool(self._saved)
        return self._answer in self.guesses or bool(self._answer and is_out_of_turns)

    @property
    def _is_lost(self) -> bool:
        return any(game and game.won is False for game in (self._saved, self._picture))

    def type_character(self, char: str) -> None:
        if self._asks_to_replace:
            self._asks_to_replace = False
            if char.lower() == "y":
                self._review(overwrite=True)
            else:
                self.tell("The earlier game stays. Check your words, and the day.")
        elif char.isalpha():
            if self._is_complete:  # the user types another game over the saved one
                self.change([])
            super().type_character(char)

    def paste(self, text: str) -> None:
        if not paste_picture(self, text, self._take_picture):
            super().paste(text)

    def takes_a_paste(self) -> bool:
        return not self._is_complete

    def action_picture(self) -> None:
        paste_picture(self, "", self._take_picture)

    def _take_picture(self, picture: GameRecord) -> None:
        self._fill(picture)
        self.typed.clear()
        self.redraw()

    def take(self, word: str) -> None:
        if not is_real_word(word := word.lower()):
            self.tell("A word has five letters, from A to Z.")
            return
        if not self._needs_answer:
            self.change([*self.guesses, word])
        elif word in self.guesses[:-1]:
            self.tell(f"If {word.upper()} was the answer, delete the words after it.")
            return
        else:
            self._given = word
        self.typed.clear()
        if self._is_complete:
            self._review()
        elif word not in real_dictionary():
            self.tell(f"{word.upper()} is not in our dictionary. Backspace corrects it.")
        self.redraw()

    def action_enter(self) -> None:
        if self.typed.word:
            self.action_end_word()
        elif self._is_lost and self._needs_answer:
            self.tell("This game was lost. Type its answer.")
        elif self.guesses and not self._asks_to_replace:
            self._review()

    def action_day(self, days: int) -> None:
        try:
            puzzle = max(0, min(todays_puzzle(), self._puzzle + days))
            if self._picture and len(self._days) > 1:
                puzzle = self._days[(self._days.index(self._puzzle) + days) % len(self._days)]
            self._open_day(puzzle)
            self.tell("")
        except WordleError as error:
            self.tell(str(error))

    def action_hard(self) -> None:
        self._hard = not self._hard
        self.shell.prefer(hard=self._hard)

    def action_browse(self) -> None:
        self.app.push_screen(SavedGamesScreen(ReviewEntryScreen))

    def _review(self, *, overwrite: bool = False) -> None:
        """Unless the game is complete as it stands, its last word was the answer."""
        answer = self._answer if self._is_complete else self.guesses[-1]
        if self._saved and self._saved.answers:
            self.app.switch_screen(ReviewPage(self._saved))
            return
        try:
            record = real_record(
                self._puzzle, guesses=self.guesses, answers=answer, hard=self._hard
            )
            if self._picture and not fits(self._picture, answer or ""):
                raise InputError("The picture does not fit that answer. Check it, and the day.")
            record = self.shell.journal.add(record, replace=overwrite)
        except ConflictError as conflict:
            self._asks_to_replace = True
            self.tell(f"{conflict} Replace it with this one? Y or N")
            return
        except StoreError as error:
            self.shell.warnings.append(f"The game is not saved. {error}")
        except WordleError as error:
            self.tell(str(error))
            return
        self.app.switch_screen(ReviewPage(record))

    def redraw(self) -> None:
        rows = self.rows_for(self._answer)
        if self._picture:
            rows = [row.tiles() for row in self._picture.game.rows]
        if len(rows) < ROUNDS:
            rows.append(self.typed.tiles())
        self.draw([rows], ROUNDS)
        self.show(
            {
                "title": Text(
                    f"Real puzzle {self._puzzle}" + (", hard" if self._hard else ""), "bold"
                ),
                "turn": Text(f"{date_of(self._puzzle):%a %d %b %Y}"),
                "message": Text(self.message or self._instruction()),
            }
        )

    def _instruction(self) -> str:
        if self._needs_answer:
            offer = "" if self._is_lost else f"Enter if it was {self.guesses[-1].upper()}"
            return f"What was the answer? {self.typed.word.upper() or offer}"
        if self._is_complete:
            return (
                "Press Enter to review this game."
                if self._saved
                else "If this is right, Enter saves and reviews it."
            )
        if self.guesses and self._answer is None and not self.typed.word:
            return f"Next word, or Enter if {self.guesses[-1].upper()} won."
        return "Type each word that you played, or drop a screenshot."
