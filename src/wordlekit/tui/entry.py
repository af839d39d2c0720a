"""Type the words of a game that was played elsewhere, and go on to its review."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from wordlekit.analysis.review import typed_record
from wordlekit.core.errors import InputError
from wordlekit.core.grading import Row, grade
from wordlekit.core.validator import read_word
from wordlekit.home.failures import StoreError
from wordlekit.play.setup import Setup
from wordlekit.render.tiles import Tile
from wordlekit.tui.board import BoardRows, Boards
from wordlekit.tui.layout import entry_layout
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.typing_screens import WordScreen
from wordlekit.tui.word_input import typed_row

_HELP = (
    "Type the words that you played, in their order. The colours follow from the answer, which "
    "you are asked for if you lost. The game is then saved, and its review opens."
)


class EntryScreen(WordScreen):
    """The screen on which a game with any words and rules is typed in.

    The real puzzle adds its days and pictures in a subclass.
    """

    BINDINGS = [
        Binding("enter", "enter", tooltip="Take the word. With none typed: the last word won."),
        Binding("space,comma", "end_word", tooltip="Take the word."),
        Binding("backspace", "erase", tooltip="Go back through your letters and words."),
        Binding("f1,question_mark", "help", "help", key_display="?"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, setup: Setup) -> None:
        if setup.rules.absurd:
            raise InputError("Only an absurd game that was played here can be reviewed.")
        super().__init__(setup.lexicon)
        self._setup = setup
        self._rounds = setup.rules.rounds or 0
        self.guesses: list[str] = []
        self.answers: list[str | None] = [None] * setup.rules.boards  # None until it is known
        self._unknown_word = ""  # the last word that was not in the list

    def content(self) -> ComposeResult:
        boards = Boards(self.lexicon.length, len(self.answers))
        yield Container(Container(boards, id="boards"), id="table")

    @property
    def needs_answer(self) -> bool:
        """Whether every round is typed in, and an answer is still unknown.

        After the last round the last word may be wrong, so only the user knows the answer.
        """
        return None in self.answers and len(self.guesses) == self._rounds

    @property
    def is_complete(self) -> bool:
        """Whether the game is over and all its answers are known."""
        is_won = all(answer in self.guesses for answer in self.answers)
        return is_won or (None not in self.answers and len(self.guesses) == self._rounds)

    @property
    def last_word_may_have_won(self) -> bool:
        """Whether just one answer is unknown, and the last guess could be it."""
        is_free = bool(self.guesses) and self.guesses[-1] not in self.answers
        return is_free and self.answers.count(None) == 1

    @property
    def has_unsaved_words(self) -> bool:
        """Whether leaving would lose something that was typed."""
        return bool(self.guesses or self.typed.word)

    def change(self, guesses: list[str]) -> None:
        """Replace the guesses, and forget any answer that is not among them."""
        self.guesses = guesses
        self.answers = [word if word in guesses else None for word in self.answers]

    # Keys

    def type_character(self, char: str) -> None:
        """Type a letter, or take a digit as the board that the last word solved."""
        board_numbers = [str(board + 1) for board in range(len(self.answers))]
        if char not in board_numbers or len(self.answers) == 1:
            super().type_character(char)
            return
        is_an_answer = self.needs_answer and bool(self.typed.word)
        self.action_end_word()
        if self.guesses and not is_an_answer:
            self._set_answer(self.guesses[-1], int(char) - 1)

    def paste(self, text: str) -> None:
        """Enter the pasted words in order, stopping at the first invalid one.

        Otherwise the later ones would be in the wrong rows.
        """
        for word in text.replace(",", " ").split():
            if self.is_active and not self.is_complete:
                self.typed.set(word)
                self._enter_word(word)  # as pasted, so that a word too long is refused and not cut

    def action_end_word(self) -> None:
        if self.typed.word:
            self._enter_word(self.typed.word)

    def action_enter(self) -> None:
        if self.typed.word:
            self._enter_word(self.typed.word)
        elif self.last_word_may_have_won:
            self._set_answer(self.guesses[-1], self.answers.index(None))

    def action_erase(self) -> None:
        if not self.typed.word and self.guesses:
            self.typed.set(self.guesses[-1])
            self.change(self.guesses[:-1])
        super().action_erase()

    def action_help(self) -> None:
        self.show_help("Entering a game", lambda: _HELP)

    def action_back(self) -> None:
        question = "Your words are not saved. Press Esc again to drop them."
        if not self.has_unsaved_words or self.is_confirmed("escape", question):
            self.action_leave()

    # From the words to the review

    def _enter_word(self, text: str) -> None:
        """Enter a word as the next guess, or as an answer if one is needed.

        A word that is not in the list is refused the first time.
        """
        word = read_word(text, self.lexicon)
        if word not in self.lexicon and word not in (self._unknown_word, *self.answers):
            self._unknown_word = word
            shown = self.painter.upper(word)
            raise InputError(f"{shown} is not in our list. Correct it, or press Enter to keep it.")
        self.action_clear()
        if self.needs_answer:
            self._set_answer(word, self.answers.index(None))
        else:
            self.change([*self.guesses, word])
            if self.is_complete:
                self.finish([answer for answer in self.answers if answer])

    def _set_answer(self, word: str, board: int) -> None:
        """Make `word` the answer of this board alone, and finish if all answers are known."""
        answers = [None if other == word else other for other in self.answers]
        answers[board] = word
        if None in answers:
            self.answers = answers
            self.message = ""
        else:
            self.finish([answer for answer in answers if answer])

    def finish(self, answers: list[str]) -> None:
        """Save the game with these answers, and open its review."""
        record = typed_record(self.lexicon, self.guesses, answers, self._setup.rules)
        record = replace(record, source=self._setup.source)
        try:
            record = self.shell.journal.add(record)
        except StoreError as error:
            self.shell.warnings.append(f"The game is not saved. {error}")
        self.app.switch_screen(ReviewPage(record))

    # Drawing

    def redraw(self) -> None:
        boards = []
        for board, answer in enumerate(self.answers):
            rows = self.rows_for(answer)
            if answer not in self.guesses and len(rows) < self._rounds:
                rows.append(self.typed.tiles())
            boards.append(BoardRows(board, rows))
        layout = entry_layout(self._setup.rules, self.lexicon.length, *self.app.size)
        self.query_one(Boards).draw(boards, self.painter, layout, self._rounds)
        title, turn = self.heading()
        self.show(title=title, turn=turn, message=self.message or self.instruction())

    def rows_for(self, answer: str | None) -> list[list[Tile]]:
        """Return the guesses on one board, with their colours once its answer is known."""
        if answer is None:
            return [typed_row(word, self.lexicon.length) for word in self.guesses]
        last = self.guesses.index(answer) + 1 if answer in self.guesses else None
        return [Row(word, grade(word, answer)).tiles() for word in self.guesses[:last]]

    def heading(self) -> tuple[str, str]:
        """Return the left and the right part of the heading."""
        return f"Your game: {self._setup.kind}", f"{len(self.guesses)}/{self._rounds}"

    def instruction(self) -> str:
        """Return the line that tells the user what to type next."""
        is_alone = len(self.answers) == 1
        upper = self.painter.upper
        may_have_won = self.last_word_may_have_won and not self.typed.word
        won = f"Enter if {upper(self.guesses[-1])} won." if may_have_won else ""
        if self.needs_answer:
            board = "" if is_alone else f" of board {self.answers.index(None) + 1}"
            return f"What was the answer{board}? {upper(self.typed.word) or won}"
        if may_have_won:
            return f"Next word, or {won}"
        if is_alone:
            return "Type each word that you played."
        return "Type each word. After one that solved a board, type the board's number."
