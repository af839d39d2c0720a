"""The helper's screen. It takes the keys and the typed line, for its rows and its advice."""

from contextlib import suppress
from functools import partial

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.widgets import Static

from wordlekit.analysis.hints import HelpStep
from wordlekit.analysis.suggestions import Status
from wordlekit.core.errors import WordleError, printable
from wordlekit.core.meanings import has_meanings
from wordlekit.core.rules import Mode
from wordlekit.files.pictures.read_picture import Screenshot
from wordlekit.real.calendar import todays_puzzle
from wordlekit.render.advice import (
    candidate_list,
    commands_help,
    empty_line,
    helper_title,
    tried_line,
)
from wordlekit.render.play import turn_label
from wordlekit.render.theme import Painter
from wordlekit.solve.commands import Reply, run_command, switch_puzzle
from wordlekit.solve.helper import Helper
from wordlekit.tui.base import BaseScreen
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


class HelperScreen(PictureScreen):
    BINDINGS = [
        Binding("enter", "enter", tooltip="Take the word, the colours or the command."),
        Binding("tab", "suggestion", "take", tooltip="Take the next suggestion."),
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

    def __init__(
        self, helper: Helper, step: HelpStep | None = None, picture: Screenshot | None = None
    ) -> None:
        """Without a `step`, the help starts where the user last had it."""
        super().__init__(helper.position.lexicon)
        self.helper, settings, rules = helper, self.shell.settings, helper.position.game.rules
        if settings.hard and rules.mode is Mode.NORMAL and rules.boards == 1:
            helper.choose_mode(Mode.HARD)
        helper.start_at(HelpStep(settings.help_step), hides_words=not settings.show_words)
        if helper.resume() and not helper.position.game.over:
            self.message = "Your rows are kept from last time. Type new to start again."
        helper.step = step or helper.step
        self._first_picture = picture
        self.typed = ""
        self._is_just_pasted = False
        self._rows, self._advice = HelperRows(helper), HelperAdvice(self, helper)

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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game, is_colouring = self.helper.position.game, self._rows.colouring is not None
        match action:
            case "move" | "cycle":
                return is_colouring
            case "review":
                return self.helper.ending.can_review
            case "suggestion":
                return not is_colouring and bool(self._advice.shown.suggested)
            case "define":
                return has_meanings(self.lexicon)
            case "row":
                return game.turns_used > 0
        return action != "hard" or game.rules.boards == 1

    def takes_as_text(self, char: str) -> bool:
        return char in self.helper.notation.symbols and bool(self.typed or self._rows.colouring)

    # Typing

    def type_character(self, char: str) -> None:
        if self._rows.colouring:
            self.message = ""
            self._rows.type_colour(char)
        else:
            self._set_typed(self.typed + char)

    def paste_text(self, text: str) -> None:
        """Several lines, or a line of squares, count as typed and entered."""
        lines = [line.strip() for line in text.splitlines() if line.strip()][:20]
        for line in lines:
            is_squares = not line.isascii() and self.helper.notation.spells(line)
            command = self._command_for_squares(line) if is_squares else self.typed + line
            self._set_typed(printable(" ".join(command.split()), _LONGEST_LINE))
            if len(lines) > 1 or is_squares:
                self.action_enter()
                self._follow_the_helper()
                self._is_just_pasted = True

    def _command_for_squares(self, squares: str) -> str:
        """Pasted squares go to the row that is being coloured, or else to the typed word."""
        if self._rows.colouring and not self._rows.new_guess:
            return f"edit {self._rows.colouring.turn + 1} {squares}"
        word = self._rows.new_guess or self._typed_word
        return f"{word} {squares}" if word else self.typed + squares

    def take_picture(self, picture: Screenshot) -> None:
        """Take a picture's rows. A finished game may be of any day, so the journal places it."""
        rows = picture.record.game.rows
        own = self.helper.position.game.rows
        goes_on = bool(own) and rows[: len(own)] == own
        self._set_typed("")
        if self.helper.puzzle and picture.record.over and not goes_on:
            self.post_message(EnterRealGame(picture=picture))
        elif picture.evidence.doubt and not goes_on:
            self._ask_about(picture)
        else:
            self.helper.restart(rows)

    def _ask_about(self, picture: Screenshot) -> None:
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
        if self._rows.colouring is None:
            self._set_typed(self.typed[:-1])
        elif self._rows.new_guess and not self._rows.colouring.cursor:
            self.action_back()
        else:
            self.action_move(-1)

    def action_clear(self) -> None:
        self._set_typed("")

    def action_suggestion(self) -> None:
        words = self._advice.shown.suggested
        following = words.index(self._typed_word) + 1 if self._typed_word in words else 0
        self._set_typed(words[following % len(words)])

    def _set_typed(self, text: str) -> None:
        self.typed, self.message, self._is_just_pasted = text[:_LONGEST_LINE], "", False
        self._rows.colouring = None
        is_open = self._advice.shown.advice.status is Status.OPEN
        self._advice.try_word(self._typed_word if is_open else None)

    @property
    def _typed_word(self) -> str | None:
        word = self.lexicon.alphabet.lower(self.typed.strip())
        is_colours = word not in self.lexicon and self.helper.notation.spells(word)
        is_word = len(word) == self.lexicon.length and word.isalpha()
        return word if is_word and not is_colours else None

    def action_enter(self) -> None:
        line, shown = self.typed.strip(), self._advice.shown
        word = self._typed_word if line else next(iter(shown.suggested), None)
        follows_a_paste, self._is_just_pasted = self._is_just_pasted, False
        if self._rows.colouring:
            self.message = self._rows.confirm() or ""
        elif follows_a_paste and not line:
            return  # a paste enters itself, so this Enter was not meant to take a suggestion
        elif word and not self.helper.position.game.over:
            self._rows.start_new_row(word)
            self.typed = self.message = ""
        elif line:
            self._carry_out(run_command(line, self.helper, shown))
        elif self.helper.ending.can_review:
            self.action_review()

    def _carry_out(self, reply: Reply) -> None:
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
        self.typed, self.message = self._rows.new_guess or self.typed, ""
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
        colouring, words = self._rows.colouring, self._advice.shown.words
        in_hand = word or (colouring.guess if colouring else self._typed_word)
        self.show_meanings([in_hand, *words] if in_hand else words)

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
        helper, shown = self.helper, self._advice.shown
        if helper.position is shown.advice.position and helper.step is shown.step:
            return
        mode = helper.position.game.rules.mode
        if helper.puzzle is not shown.advice.puzzle:
            self.shell.prefer(real_puzzle=helper.puzzle is not None)
        elif helper.step is not shown.step:
            self.shell.prefer(help_step=int(helper.step))
        elif mode is not shown.advice.position.game.rules.mode:
            self.shell.prefer(hard=mode is Mode.HARD)
        self._advise()

    def _advise(self) -> None:
        self._advice.ask()
        self.message = self.helper.save_if_finished() or self.message
        self.query_one("#rows").scroll_end(animate=False)

    @property
    def painter(self) -> Painter:
        return Painter(self.shell.palette, self.lexicon.alphabet, self.helper.notation)

    def redraw(self) -> None:
        self._follow_the_helper()
        game, painter, tried = self.helper.position.game, self.painter, self._advice.tried
        layout = helper_layout(game.rules, self.lexicon.length, *self.app.size)
        self.update_classes({"beside": layout.beside, "roomy": layout.tiles.gap > 1})
        self._rows.redraw(self.typed, painter, layout)
        self.show(
            title=helper_title(self.helper),
            turn=turn_label(game),
            help=self._advice.view(painter),
            line=self._line(),
            message=self.message or (tried_line(tried, self.helper.step, painter) if tried else ""),
        )

    def _line(self) -> Text:
        width = self.app.size.width
        if self._rows.colouring:
            keys = f"{self.helper.notation.legend()}; Enter"
            return Text(keys if width < _NARROW else f"Colours: {keys}", "bold")
        if self.typed:
            return Text.assemble("> ", (self.typed[3 - width :], "bold"), "▏")
        return empty_line(self.helper, is_narrow=width < _NARROW)


def helper_screen(
    helper: Helper,
    is_real: bool | None,
    step: HelpStep | None = None,
    picture: Screenshot | None = None,
) -> BaseScreen:
    """`is_real` says whether the game is today's real puzzle. With None, the user is asked."""

    def reply(is_real: bool) -> HelperScreen:
        if is_real:
            helper.choose_puzzle(todays_puzzle(helper.journal.home.today))
        screen = HelperScreen(helper, step, picture)
        screen.shell.prefer(real_puzzle=is_real)
        return screen

    if is_real:
        with suppress(WordleError):  # the clock is wrong, which choosing today's puzzle will say
            helper.choose_puzzle(todays_puzzle(helper.journal.home.today))
    if is_real is False or helper.puzzle:
        return HelperScreen(helper, step, picture)
    real = Choice("Today's real puzzle", "Knows which answers are used up", partial(reply, True))
    other = Choice("Another game", "Any word may be the answer", partial(reply, False))
    return ChoiceScreen("Which game are you playing?", [real, other])
