"""Type the words of a real game, or drop its picture, and go on to its review."""

from textual.binding import Binding

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.journal.importing import why_no_day
from wordlekit.journal.journal import ConflictError
from wordlekit.journal.tables.answers import AnswerSource
from wordlekit.play.setup import Setup
from wordlekit.play.variant import stepped
from wordlekit.real.calendar import date_of, todays_puzzle
from wordlekit.real.game import fits, real_record
from wordlekit.render.tiles import Tile
from wordlekit.tui.dropped_files import PASTE_A_PICTURE, PictureScreen
from wordlekit.tui.entry import EntryScreen
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.saved_games import SavedGamesScreen


class ReviewEntryScreen(PictureScreen, EntryScreen):
    BINDINGS = [
        Binding("left", "day(-1)", "day", key_display="←→", tooltip="Another day's puzzle."),
        Binding("right", "day(1)"),
        Binding("f4,asterisk", "hard", "hard", key_display="*", tooltip="Hard mode on or off."),
        Binding("tab", "browse", "saved", tooltip="List your saved games."),
        PASTE_A_PICTURE,
        *EntryScreen.BINDINGS,
    ]

    def __init__(
        self, puzzle: int | None = None, *, hard: bool = False, picture: GameRecord | None = None
    ) -> None:
        super().__init__(Setup())
        self._hard = hard or self.shell.settings.hard
        self._saved: GameRecord | None = None  # as long as its words are the ones shown
        self._picture: GameRecord | None = None  # likewise
        self._days: list[int] = []  # that the picture may be of
        self._replacement: GameRecord | None = None  # of the day's saved game, if the user agrees
        self._open_day(todays_puzzle() if puzzle is None else puzzle)
        if picture:
            self.take_picture(picture, puzzle)

    def take_picture(self, picture: GameRecord, puzzle: int | None = None) -> None:
        """Show a picture's rows on its day. They are saved once the user has seen both."""
        if not picture.over:
            raise InputError("That game is not finished. For help with it, open the helper.")
        self.typed.clear()
        self._picture = picture
        self._days = self.shell.journal.possible_days(picture) if puzzle is None else [puzzle]
        self._open_day(self._days[-1] if self._days else self._puzzle)
        if len(self._days) != 1:
            self.message = f"{why_no_day(picture, self._days)} The arrows choose the day."

    def _open_day(self, puzzle: int) -> None:
        """Words that are not saved yet come along, unless that day has a game."""
        saved, answer = self.shell.journal.real_game(puzzle), self.shell.journal.answer(puzzle)
        self._puzzle: int = puzzle
        # An answer that only the saved game gives must not decide on a game that replaces it.
        self._recorded = answer.word if answer and answer.source is not AnswerSource.GAME else None
        if picture := self._picture:
            self.change(list(picture.guesses), picture.answer)
            self._picture = picture
        elif saved and saved.guesses:
            self.change(list(saved.guesses), saved.answer)
            self._saved, self._hard = saved, bool(saved.hard)
        else:
            self.change([] if self._saved else self.guesses)

    def change(self, guesses: list[str], answer: str | None = None) -> None:
        self.guesses, self.answers, self.message = guesses, [answer or self._recorded], ""
        self._saved = self._picture = self._replacement = None

    @property
    def is_complete(self) -> bool:
        return super().is_complete or bool(self._saved and self.answers[0])

    @property
    def last_word_may_have_won(self) -> bool:
        is_lost = any(game and game.won is False for game in (self._saved, self._picture))
        return super().last_word_may_have_won and not is_lost

    @property
    def has_unsaved_words(self) -> bool:
        return super().has_unsaved_words and not self._saved

    def type_character(self, char: str) -> None:
        replacement, self._replacement = self._replacement, None
        if replacement and char.lower() == "y":
            self.save_and_review(replacement, overwrite=True)
        elif replacement:
            self.message = "The earlier game stays. Check your words, and the day."
        elif char.isalpha():
            if self.is_complete:  # the user types another game over the saved one
                self.change([])
            super().type_character(char)

    def action_enter(self) -> None:
        """Unless the game is complete as it stands, its last word was the answer."""
        if self.typed.word:
            self.action_end_word()
        elif self.needs_answer and not self.last_word_may_have_won:
            self.message = "This game was lost. Type its answer."
        elif self.guesses and not self._replacement:
            self.finish([(self.is_complete and self.answers[0]) or self.guesses[-1]])

    def action_day(self, days: int) -> None:
        if self._picture and len(self._days) > 1:
            self._open_day(stepped(self._days, self._puzzle, days))
        else:
            self._open_day(max(0, min(todays_puzzle(), self._puzzle + days)))

    def action_hard(self) -> None:
        self._hard = not self._hard
        self._replacement, self.message = None, ""
        self.shell.prefer(hard=self._hard)

    def action_browse(self) -> None:
        self.app.push_screen(SavedGamesScreen())

    def finish(self, answers: list[str]) -> None:
        (answer,) = answers
        if self._saved and self._saved.answers:
            self.app.switch_screen(ReviewPage(self._saved))
            return
        if answer in self.guesses[:-1]:
            raise InputError(f"If {answer.upper()} was the answer, delete the words after it.")
        if self._picture and not fits(self._picture, answer):
            raise InputError("The picture does not fit that answer. Check it, and the day.")
        record = real_record(self._puzzle, guesses=self.guesses, answers=answer, hard=self._hard)
        try:
            self.save_and_review(record)
        except ConflictError as conflict:
            self._replacement = record
            self.tell(f"{conflict} Replace it with this one? Y or N")

    def rows_for(self, answer: str | None) -> list[list[Tile]]:
        if self._picture:
            return [row.tiles() for row in self._picture.game.rows]
        return super().rows_for(answer)

    def heading(self) -> tuple[str, str]:
        mode = ", hard" if self._hard else ""
        return f"Real puzzle {self._puzzle}{mode}", f"{date_of(self._puzzle):%a %d %b %Y}"

    def instruction(self) -> str:
        if self.is_complete and self._saved:
            return "Press Enter to review this game."
        if self.is_complete:
            return "If this is right, Enter saves and reviews it."
        if self.guesses:
            return super().instruction()
        return "Type each word that you played, or drop a screenshot."
