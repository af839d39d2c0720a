"""Type the words of a real game, or drop its picture, and go on to its review."""

from dataclasses import replace

from textual.binding import Binding

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.files.pictures.read_picture import Screenshot
from wordlekit.home.failures import StoreError
from wordlekit.journal.placing import Purpose
from wordlekit.journal.questions import YES, Question, Topic
from wordlekit.play.setup import Setup
from wordlekit.play.variant import stepped
from wordlekit.real.answers import AnswerSource
from wordlekit.real.calendar import date_of, todays_puzzle
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import real_record, with_answer
from wordlekit.render.tiles import Tile
from wordlekit.tui.dropped_files import PASTE_A_PICTURE, PictureScreen
from wordlekit.tui.entry import EntryScreen
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.saved_games import SavedGamesScreen


class ReviewEntryScreen(PictureScreen, EntryScreen):
    """The screen on which a day's real game is typed in, or read from a picture."""

    BINDINGS = [
        Binding("left", "day(-1)", "day", key_display="←→", tooltip="Another day's puzzle."),
        Binding("right", "day(1)"),
        Binding("f4,asterisk", "hard", "hard", key_display="*", tooltip="Hard mode on or off."),
        Binding("tab", "browse", "saved", tooltip="List your saved games."),
        PASTE_A_PICTURE,
        *EntryScreen.BINDINGS,
    ]

    def __init__(
        self, puzzle: int | None = None, *, hard: bool = False, picture: Screenshot | None = None
    ) -> None:
        super().__init__(Setup())
        self._hard = hard or self.shell.settings.hard
        self._saved: GameRecord | None = None  # as long as its words are the ones shown
        self._picture: Screenshot | None = None  # likewise
        self._days: list[int] = []  # that the picture may be of, if that is in question
        self._asked: tuple[GameRecord, Question] | None = None  # awaits a yes or a no
        self._open_day(todays_puzzle(self.shell.home.today) if puzzle is None else puzzle)
        if picture:
            self.take_picture(picture, puzzle)

    def take_picture(self, picture: Screenshot, puzzle: int | None = None) -> None:
        """Show a picture's rows on its day. They are saved once the user has seen both."""
        if not picture.record.over:
            raise InputError("That game is not finished. For help with it, open the helper.")
        self.typed.clear()
        self._picture = picture
        self._days = []
        evidence = replace(picture.evidence, puzzle=puzzle, doubt="")  # Enter asks about a doubt
        try:
            placed = self.shell.journal.preview(picture.record, evidence, Purpose.SAVE)
        except InputError as refusal:
            self._open_day(self._puzzle)
            self.message = str(refusal)
            return
        if isinstance(placed, GameRecord):
            self._open_day(placed.puzzle or 0)
        elif placed.topic is Topic.DAY:
            self._days = list(placed.days)
            offered = [reply.puzzle or 0 for reply in placed.choices.values()]
            self._open_day(offered[0] if offered else self._puzzle)
            day = date_of(self._puzzle)
            self.message = f"{placed.problem} Enter saves it for {day}. The arrows choose the day."
        else:
            self._open_day(placed.evidence.puzzle or 0)

    def _open_day(self, puzzle: int) -> None:
        """Switch to a puzzle, and show the picture's rows or else the game saved for it.

        Words that are not saved yet come along, unless that day has a game.
        """
        saved = self.shell.journal.real_game(puzzle)
        answer = self.shell.journal.answer(puzzle)
        self._puzzle: int = puzzle
        # An answer that only the saved game gives must not decide on a game that replaces it.
        self._recorded_answer = (
            answer.word if answer and answer.source is not AnswerSource.GAME else None
        )
        if picture := self._picture:
            self.change(list(picture.record.guesses), picture.record.answer)
            self._picture = picture  # `change` has dropped it
        elif saved and saved.guesses:
            self.change(list(saved.guesses), saved.answer)
            self._saved = saved
            self._hard = bool(saved.hard)
        else:
            self.change([] if self._saved else self.guesses)

    def change(self, guesses: list[str], answer: str | None = None) -> None:
        """Replace the guesses and the answer, and drop any saved game, picture or question."""
        self.guesses = guesses
        self.answers = [answer or self._recorded_answer]
        self.message = ""
        self._saved = None
        self._picture = None
        self._asked = None

    @property
    def is_complete(self) -> bool:
        return super().is_complete or bool(self._saved and self.answers[0])

    @property
    def last_word_may_have_won(self) -> bool:
        shown = self._picture.record if self._picture else self._saved
        is_lost = shown is not None and shown.won is False
        return super().last_word_may_have_won and not is_lost

    @property
    def has_unsaved_words(self) -> bool:
        return super().has_unsaved_words and not self._saved

    def type_character(self, char: str) -> None:
        """Take a character as the reply to an open question, or else type it."""
        if self._asked:
            record, question = self._asked
            self._asked = None
            if char.lower() == "y":
                self._place(record, question.reply(YES))
            elif question.topic is Topic.REPLACE:
                self.message = "The earlier game stays. Check your words, and the day."
            else:
                self.change([])
        elif char.isalpha():
            if self.is_complete:  # the user types another game over the saved one
                self.change([])
            super().type_character(char)

    def action_enter(self) -> None:
        """Enter the typed word, or with none finish the game.

        Unless the game is complete as it stands, its last word was the answer.
        """
        if self.typed.word:
            self.action_end_word()
        elif self.needs_answer and not self.last_word_may_have_won:
            self.message = "This game was lost. Type its answer."
        elif self.guesses and not self._asked:
            answer = self.answers[0] if self.is_complete else None
            self.finish([answer or self.guesses[-1]])

    def action_day(self, days: int) -> None:
        if self._picture and len(self._days) > 1 and self._puzzle in self._days:
            self._open_day(stepped(self._days, self._puzzle, days))
        else:
            self._open_day(max(0, min(todays_puzzle(self.shell.home.today), self._puzzle + days)))

    def action_hard(self) -> None:
        self._hard = not self._hard
        self._asked = None
        self.message = ""
        self.shell.prefer(hard=self._hard)

    def action_browse(self) -> None:
        self.app.push_screen(SavedGamesScreen())

    def finish(self, answers: list[str]) -> None:
        """Open the saved game's review, or else save the game that is shown."""
        (answer,) = answers
        if self._saved and self._saved.answers:
            self.app.switch_screen(ReviewPage(self._saved))
            return
        record = real_record(self._puzzle, guesses=self.guesses, hard=self._hard)
        evidence = Evidence(answer=answer)
        if self._picture:
            record = replace(record, feedback=self._picture.record.feedback)
            evidence = replace(evidence, doubt=self._picture.evidence.doubt)
        self._place(record, evidence)

    def _place(self, record: GameRecord, evidence: Evidence) -> None:
        """Save the game and open its review, or show the journal's question."""
        try:
            placed = self.shell.journal.place(record, evidence, Purpose.SAVE | Purpose.REVIEW)
        except StoreError as error:
            self.shell.warnings.append(f"The game is not saved. {error}")
            placed = with_answer(record, evidence.answer)
        if isinstance(placed, Question):
            self._asked = record, placed
            self.message = f"{placed.text} Y or N"
        else:
            self.app.switch_screen(ReviewPage(placed))

    def rows_for(self, answer: str | None) -> list[list[Tile]]:
        if self._picture:
            return [row.tiles() for row in self._picture.record.game.rows]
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
