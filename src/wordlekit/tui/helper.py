"""The helper's screen. It takes the keys and the typed line, for its rows and its advice."""

from functools import partial

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.widgets import Static

from wordlekit.analysis.hints import HelpStep
from wordlekit.analysis.suggestions import Status
from wordlekit.core.errors import printable
from wordlekit.core.meanings import has_meanings
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.files.pictures.read_picture import Screenshot
from wordlekit.render.advice import (
    candidate_list,
    commands_help,
    helper_title,
    input_prompt,
    tried_line,
)
from wordlekit.render.play import turn_label
from wordlekit.render.theme import Painter
from wordlekit.solve.advising import chosen_step
from wordlekit.solve.commands import Reply, run_command, switch_puzzle
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.board import Boards
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.dropped_files import PASTE_A_PICTURE, PictureScreen
from wordlekit.tui.helper_advice import HelperAdvice
from wordlekit.tui.helper_rows import HelperRows
from wordlekit.tui.layout import helper_layout
from wordlekit.tui.pages import Page
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shell import EnterRealGame
from wordlekit.tui.shortcuts import key_table

_LONGEST_LINE = 200
_NARROW = 50  # columns
_POLL_SECONDS = 0.1


class HelperScreen(PictureScreen):
    """The screen that shows the rows of a game played elsewhere, and advice on the next guess."""

    BINDINGS = [
        Binding("enter", "enter", tooltip="Take the word, the colours or the command."),
        Binding("tab", "suggestion", "take", tooltip="Take the suggestion, or the next one."),
        Binding("right", "move(1)", "tile", key_display="←→", tooltip="Choose a tile."),
        Binding("left", "move(-1)"),
        Binding("space", "cycle", "colour", tooltip="Change its colour; so does a click."),
        Binding("up", "row(-1)", "edit", key_display="↑", tooltip="Go to an earlier row."),
        Binding("down", "row(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)", key_display="PgDn", tooltip="Scroll."),
        Binding(
            "f3,greater_than_sign", "step(1)", "more help", key_display=">", tooltip="More help."
        ),
        Binding("f2,less_than_sign", "step(-1)", "less", key_display="<", tooltip="Less help."),
        Binding("ctrl+r", "review", "review", tooltip="Review a finished game."),
        Binding("ctrl+e", "define", "define", tooltip="What the words mean."),
        Binding("f4,asterisk", "hard", "hard", key_display="*", tooltip="Hard mode on or off."),
        Binding("ctrl+p", "switch", tooltip="Today's real puzzle, or another game."),
        PASTE_A_PICTURE,
        Binding("f1,question_mark", "help", "keys", key_display="?"),
        Binding("escape", "back", "back", tooltip="Drop the typing, or leave."),
    ]

    def __init__(self, helper: HelperSession, picture: Screenshot | None = None) -> None:
        super().__init__(helper.position.lexicon)
        self.helper = helper
        settings = self.shell.settings
        rules = helper.position.game.rules
        if settings.hard and rules.mode is Mode.NORMAL and rules.boards == 1:
            helper.choose_mode(Mode.HARD)
        helper.usual_step = helper.usual_step or chosen_step(settings)
        if helper.resume() and not helper.position.game.over:
            self.message = "Your rows are kept from last time. Type new to start again."
        self._first_picture = picture
        self.typed = ""
        self._row_just_ended: Position | None = None  # Backspace then goes back into that row
        self._rows = HelperRows(helper)
        self._advice = HelperAdvice(self, helper)

    def content(self) -> ComposeResult:
        with Container(id="table"):
            yield VerticalScroll(self._rows, id="rows", can_focus=False)
            yield VerticalScroll(Static(id="help"), id="advice", can_focus=False)
        yield Static(id="line")

    def on_mount(self) -> None:
        self._advise()
        if self._first_picture:
            with self.changing():
                self.take_picture(self._first_picture)
        self.helper.adviser.solver.warm_up_meanwhile(self.helper.position)
        self.set_interval(_POLL_SECONDS, self._advice.show_provisional_if_slow)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self.helper.position.game
        is_colouring = self._rows.colouring is not None
        match action:
            case "move" | "cycle":
                return is_colouring
            case "review":
                return self.helper.ending.can_review
            case "suggestion":
                may_change = not self._rows.colouring or self._rows.colouring.is_untouched
                return may_change and bool(self._advice.shown.suggested)
            case "define":
                return has_meanings(self.lexicon) and not is_colouring
            case "hard":
                return game.rules.boards == 1 and not is_colouring
            case "row":
                return game.turns_used > 0
        return True

    def takes_as_text(self, char: str) -> bool:
        return char in self.helper.notation.symbols and bool(self.typed or self._rows.colouring)

    # Typing

    def type_character(self, char: str) -> None:
        if self._rows.colouring:
            self.message = ""
            self.message = self._rows.type_colour(char) or ""
            self._row_just_ended = None if self._rows.colouring else self.helper.position
        else:
            self._set_typed(self.typed + char)

    def paste_text(self, text: str) -> None:
        """Type the pasted text. Several lines, or a line of squares, are also entered."""
        lines = [line.strip() for line in text.splitlines() if line.strip()][:20]
        for line in lines:
            is_squares = not line.isascii() and self.helper.notation.spells(line)
            command = self._command_for_squares(line) if is_squares else self.typed + line
            self._set_typed(printable(" ".join(command.split()), _LONGEST_LINE))
            if len(lines) > 1 or is_squares:
                self.action_enter()
                self._follow_the_helper()

    def _command_for_squares(self, squares: str) -> str:
        """Return the command that gives pasted squares to the open row, or to the typed word."""
        if self._rows.colouring and not self._rows.new_guess:
            return f"edit {self._rows.colouring.turn + 1} {squares}"
        word = self._rows.new_guess or self._typed_word
        return f"{word} {squares}" if word else self.typed + squares

    def take_picture(self, picture: Screenshot) -> None:
        """Take a picture's rows. A finished game may be of any day, so the journal places it."""
        rows = picture.record.game.rows
        entered = self.helper.position.game.rows
        is_same_game = bool(entered) and rows[: len(entered)] == entered
        self._set_typed("")
        if self.helper.puzzle and picture.record.over and not is_same_game:
            self.post_message(EnterRealGame(picture=picture))
        elif picture.evidence.doubt and not is_same_game:
            self._ask_if_whole(picture)
        else:
            self.helper.restart(rows)

    def _ask_if_whole(self, picture: Screenshot) -> None:
        """Ask whether a doubtful picture lacks a guess, and use its rows if it does not."""

        def reply(is_whole: bool) -> None:
            self.app.pop_screen()
            with self.changing():
                if is_whole:
                    self.helper.restart(picture.record.game.rows)

        words = " ".join(picture.record.guesses).upper()
        question = f"The picture shows {words}, but {picture.evidence.doubt}.\nIs a guess missing?"
        whole = Choice("No", "Use these rows", partial(reply, True))
        cropped = Choice("Yes", "I will type them, or take another", partial(reply, False))
        self.app.push_screen(ChoiceScreen(question, [whole, cropped]))

    def action_erase(self) -> None:
        if self._rows.colouring is None and self._row_just_ended is self.helper.position:
            self.message = ""
            self._rows.reopen_last_tile()
        elif self._rows.colouring is None:
            self._set_typed(self.typed[:-1])
        elif self._rows.new_guess and not self._rows.colouring.cursor:
            self.action_back()
        else:
            self.action_move(-1)

    def action_clear(self) -> None:
        self._set_typed("")

    def action_suggestion(self) -> None:
        words = self._advice.shown.suggested
        held = self._rows.new_guess
        following = words.index(held) + 1 if held in words else 0
        self._set_typed("")
        self._rows.start_new_row(words[following % len(words)])

    def _set_typed(self, text: str) -> None:
        """Replace the typed line, stop colouring, and ask for a verdict on any word in it."""
        self.typed = text[:_LONGEST_LINE]
        self.message = ""
        self._row_just_ended = None
        self._rows.colouring = None
        is_open = self._advice.shown.advice.status is Status.OPEN
        self._advice.try_word(self._typed_word if is_open else None)

    @property
    def _typed_word(self) -> str | None:
        """The typed line as a guess, or None if it does not look like one."""
        word = self.lexicon.alphabet.lower(self.typed.strip())
        is_colours = word not in self.lexicon and self.helper.notation.spells(word)
        is_word = len(word) == self.lexicon.length and word.isalpha()
        return word if is_word and not is_colours else None

    def action_enter(self) -> None:
        line = self.typed.strip()
        word = self._typed_word
        if self._rows.colouring and self._rows.colouring.is_untouched:  # it may be from habit
            self._rows.colouring.is_untouched = False
            self.message = "Now type its colours. If all are grey, Enter again will do."
        elif self._rows.colouring:
            self.message = self._rows.confirm() or ""
        elif word and not self.helper.position.game.over:
            self._rows.start_new_row(word)
            self.typed = ""
            self.message = ""
        elif line:
            self._handle_reply(run_command(line, self.helper, self._advice.shown))
        elif self.helper.ending.can_review:
            self.action_review()

    def _handle_reply(self, reply: Reply) -> None:
        """Show a command's notice, and do what it requests of the screen."""
        self._set_typed("")
        self.message = reply.notice or ""
        match reply.request:
            case "list":
                words = candidate_list(self._advice.shown.advice, self.painter, everything=True)
                self.app.push_screen(Page("The words that fit", lambda: words))
            case "try":
                self._advice.try_word(reply.word)
            case "define":
                self.action_define(reply.word)
            case "review":
                self.action_review()
            case "help":
                self.action_help()
            case "quit":
                self.action_leave()

    # Colouring

    def action_move(self, tiles: int) -> None:
        self.message = ""
        self._rows.move_cursor(tiles)

    def action_cycle(self) -> None:
        self.message = ""
        self._rows.cycle_colour()

    def action_row(self, step: int) -> None:
        self.typed = self._rows.new_guess or self.typed
        self.message = ""
        self._rows.change_row(step)

    def on_boards_tile_clicked(self, click: Boards.TileClicked) -> None:
        with self.changing():
            if self._rows.go_to(click, self._typed_word):
                if self._rows.new_guess:
                    self.typed = ""  # the word moves from the line into its row
                self.action_cycle()

    # Other actions

    def action_step(self, change: int) -> None:
        if self.helper.step + change in list(HelpStep):
            self.helper.choose_step(HelpStep(self.helper.step + change))

    def action_switch(self) -> None:
        self._rows.colouring = None
        switch_puzzle(self.helper, "")

    def action_hard(self) -> None:
        is_normal = self.helper.position.game.rules.mode is Mode.NORMAL
        self.helper.choose_mode(Mode.HARD if is_normal else Mode.NORMAL)

    def action_review(self) -> None:
        self.app.push_screen(ReviewPage(self.helper.ending.record()))

    def action_define(self, word: str = "") -> None:
        colouring = self._rows.colouring
        words = self._advice.shown.words
        current = word or (colouring.guess if colouring else self._typed_word)
        self.show_meanings([current, *words] if current else words)

    def action_help(self) -> None:
        commands = commands_help(self.helper.position, self.helper.notation)
        self.app.push_screen(Page("The helper", lambda: Group(key_table(self), "", commands)))

    def action_back(self) -> None:
        if self._rows.colouring:
            self._set_typed(self._rows.new_guess or self.typed)
        elif self.typed:
            self._set_typed("")
        else:
            self.action_leave()

    # After a change

    def _follow_the_helper(self) -> None:
        """If a key or a command has changed the helper, remember the choice and advise anew."""
        helper = self.helper
        shown = self._advice.shown
        if helper.position is shown.advice.position and helper.step is shown.step:
            return
        mode = helper.position.game.rules.mode
        if helper.puzzle is not shown.advice.puzzle:
            self.shell.prefer(real_puzzle=helper.puzzle is not None)
        elif mode is not shown.advice.position.game.rules.mode:
            self.shell.prefer(hard=mode is Mode.HARD)
        self._advise()

    def _advise(self) -> None:
        """Ask for new advice, save the game if it is over, and scroll to the last row."""
        self._advice.ask()
        self.message = self.helper.save_if_finished() or self.message
        self.query_one("#rows").scroll_end(animate=False)

    @property
    def painter(self) -> Painter:
        return Painter(self.shell.palette, self.lexicon.alphabet, self.helper.notation)

    def redraw(self) -> None:
        self._follow_the_helper()
        game = self.helper.position.game
        painter = self.painter
        tried = self._advice.tried
        layout = helper_layout(game.rules, self.lexicon.length, *self.app.size)
        self.update_classes({"beside": layout.beside, "roomy": layout.tiles.gap > 1})
        self._rows.redraw(self.typed, painter, layout)
        self.show(
            title=helper_title(self.helper),
            turn=turn_label(game),
            help=self._advice.view(painter),
            line=self._input_line(),
            message=self.message or (tried_line(tried, self.helper.step, painter) if tried else ""),
        )

    def _input_line(self) -> Text:
        """Return the input line: the colour keys, what is typed, or else a prompt."""
        width = self.app.size.width
        if self._rows.colouring:
            keys = self.helper.notation.legend()
            if not self._rows.new_guess:
                keys += "; Enter"
            return Text(keys if width < _NARROW else f"Type its colours: {keys}", "bold")
        if self.typed:
            line = Text.assemble("> ", (self.typed[3 - width :], "bold"), "▏")
            if self._typed_word and not self.helper.position.game.over:
                line.append(" Enter, then its colours", "dim")
            return line
        suggested = self._advice.shown.suggested
        best = suggested[0] if suggested else None
        return input_prompt(self.helper, best, is_narrow=width < _NARROW)
