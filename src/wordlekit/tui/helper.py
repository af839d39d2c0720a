"""The helper's screen: the rows of a game played elsewhere, and the advice beside them."""

from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.widgets import Static

from wordlekit.advice.hints import HelpStep, TriedWord
from wordlekit.advice.suggestions import Status
from wordlekit.core.errors import InputError, WordleError, printable
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.meanings import has_meanings
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode
from wordlekit.real.calendar import todays_puzzle
from wordlekit.render.advice import HelpView, candidate_list, commands_help, tried_line
from wordlekit.render.play import turn_label
from wordlekit.render.theme import Painter
from wordlekit.solve.commands import Reply, Request, run_command, switch_puzzle
from wordlekit.solve.helper import Help, Helper, Saving
from wordlekit.solve.rows import Colouring
from wordlekit.tui.base import TypingScreen, title_and_turn
from wordlekit.tui.board import Boards
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.dropped_files import PASTE_A_PICTURE, paste_picture
from wordlekit.tui.helper_rows import HelperRows
from wordlekit.tui.layout import helper_layout
from wordlekit.tui.pages import TextPage, meanings_page
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shortcuts import Keys, key_table

_LONGEST_LINE = 200
_NARROW = 50  # columns
_STEP_NAMES = {
    HelpStep.COUNT: "a count",
    HelpStep.LETTERS: "letters",
    HelpStep.PROBE: "a guess or a clue",
    HelpStep.EVERYTHING: "everything",
}
_ONLY_WHILE_COLOURING = {"move", "cycle"}


class HelperScreen(TypingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter", tooltip="Take the word, the colours or the command."),
        Binding("backspace,delete", "erase"),
        Binding("ctrl+u,ctrl+w", "clear"),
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

    def __init__(self, helper: Helper, step: HelpStep | None = None) -> None:
        """Without a `step`, the help starts where the user last had it."""
        super().__init__()
        self.helper, settings = helper, self.shell.settings
        rules = helper.position.game.rules
        if settings.hard and rules.mode is Mode.NORMAL and rules.boards == 1:
            helper.choose_mode(Mode.HARD)
        helper.step = HelpStep(settings.help_step)
        helper.hides_words = not settings.show_words
        helper.hide_words()
        if helper.resume() and not helper.position.game.over:
            self.message = "Your rows are kept from last time. Type new to start again."
        helper.step = step or helper.step
        self.typed = ""
        self._rows = HelperRows(helper)
        self._shown = helper.quick_help()
        self._is_thinking = False
        self._tried: TriedWord | None = None
        self._is_just_pasted = False
        self._judge = helper.solver.twin()  # so that a typed word need not wait for the advice

    def compose(self) -> ComposeResult:
        yield title_and_turn()
        with Container(id="table"):
            with VerticalScroll(id="rows", can_focus=False):
                yield self._rows
            with VerticalScroll(id="advice", can_focus=False):
                yield Static(id="help")
        yield Static(id="line")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_mount(self) -> None:
        self._ask_for_help()
        self.helper.solver.warm_up_meanwhile(self.helper.position)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _ONLY_WHILE_COLOURING:
            return self._colouring is not None
        if action == "review":
            return self.helper.can_review
        if action == "suggestion":
            return self._colouring is None and bool(self._shown.suggested)
        if action == "define":
            return has_meanings(self.helper.position.lexicon)
        if action == "row":
            return self.helper.position.game.turns_used > 0
        return self.helper.position.game.rules.boards == 1 if action == "hard" else True

    def takes_as_text(self, char: str) -> bool:
        return char in self.helper.notation.symbols and bool(self.typed or self._colouring)

    # Typing

    def type_character(self, char: str) -> None:
        if self._colouring is None:
            self._set_typed(self.typed + char)
        elif char in ",\ufe0e\ufe0f":  # these only set colours apart, or style a square
            return
        elif self.helper.notation.spells(char):
            self._colour(self._colouring.coloured(self.helper.notation.read(char, 1)).moved(1))
        else:
            self.tell(f"Type {self.helper.notation.legend()}, then Enter.")

    def on_paste(self, event: events.Paste) -> None:
        """Several lines, or a line of squares, count as typed and entered."""
        if paste_picture(self, event.text, self._take_picture):
            return
        lines = [line.strip() for line in event.text.splitlines() if line.strip()][:20]
        for line in lines:
            is_squares = not line.isascii() and self.helper.notation.spells(line)
            command = self._command_for_squares(line) if is_squares else self.typed + line
            self._rows.stop()
            self._set_typed(printable(" ".join(command.split()), _LONGEST_LINE))
            if len(lines) > 1 or is_squares:
                self.action_enter()
                self._is_just_pasted = True

    def action_picture(self) -> None:
        paste_picture(self, "", self._take_picture)

    def _take_picture(self, record: GameRecord) -> None:
        self.helper.take_rows(record.game.rows)
        self._rows.stop()
        self._set_typed("")
        self._ask_for_help_if_changed()

    def _command_for_squares(self, squares: str) -> str:
        """Pasted squares go to the row that is being coloured, or else to the typed word."""
        if self._colouring and not self._rows.new_guess:
            return f"edit {self._colouring.turn + 1} {squares}"
        word = self._rows.new_guess or self._typed_word
        return f"{word} {squares}" if word else self.typed + squares

    def action_erase(self) -> None:
        if self._colouring is None:
            self._set_typed(self.typed[:-1])
        elif self._rows.new_guess and not self._colouring.cursor:
            self.action_back()
        else:
            self._colour(self._colouring.moved(-1))

    def action_clear(self) -> None:
        self._set_typed("")

    def action_suggestion(self) -> None:
        words = self._shown.suggested
        following = words.index(self._typed_word) + 1 if self._typed_word in words else 0
        self._set_typed(words[following % len(words)])

    def _set_typed(self, text: str) -> None:
        self.typed, self.message, self._tried = text[:_LONGEST_LINE], "", None
        self._is_just_pasted = False
        if self._typed_word and self._shown.advice.status is Status.OPEN:
            self._try(self._typed_word)
        else:
            self.cancel_question(self._judge)
        self.redraw()

    @property
    def _typed_word(self) -> str | None:
        lexicon = self.helper.position.lexicon
        word = lexicon.alphabet.lower(self.typed.strip())
        is_word = len(word) == lexicon.length and word.isalpha()
        return (
            word if is_word and (word in lexicon or not self.helper.notation.spells(word)) else None
        )

    def action_enter(self) -> None:
        game, word = self.helper.position.game, self._typed_word
        follows_a_paste = self._is_just_pasted
        self._is_just_pasted = False
        if follows_a_paste and not (self._colouring or self.typed):
            return  # a paste enters itself, so this Enter was not meant to take a suggestion
        if not self.typed.strip():
            word = next(iter(self._shown.suggested), None)
        try:
            if self._colouring:
                self.message = self._rows.confirm() or ""
            elif word and not game.over:
                self._rows.start_new_row(word)
                self.typed = self.message = ""
            elif self.typed.strip():
                reply = run_command(self.typed.strip(), self.helper, self._shown)
                self.typed, self.message, self._tried = "", reply.notice or "", None
                self._carry_out(reply)
            elif self.helper.can_review:
                self.action_review()
        except WordleError as error:
            self.tell(str(error))
        self._ask_for_help_if_changed()

    def _carry_out(self, reply: Reply) -> None:
        match reply.request:
            case Request.LIST | Request.LIST_ALL:
                words = candidate_list(self._shown.advice, self._painter, everything=True)
                self.app.push_screen(TextPage("The words that fit", lambda: words))
            case Request.TRY:
                self._try(reply.word)
            case Request.DEFINE:
                self.action_define(reply.word)
            case Request.REVIEW:
                self.action_review()
            case Request.HELP:
                self.action_help()
            case Request.QUIT:
                self.action_leave()

    # Colouring

    @property
    def _colouring(self) -> Colouring | None:
        return self._rows.colouring

    def action_move(self, tiles: int) -> None:
        if self._colouring:
            self._colour(self._colouring.moved(tiles))

    def action_cycle(self) -> None:
        if self._colouring:
            self._colour(self._colouring.cycled())

    def action_row(self, step: int) -> None:
        self.typed = self._rows.new_guess or self.typed
        self._rows.move_by(step)
        self.tell("")

    def on_boards_tile_clicked(self, click: Boards.TileClicked) -> None:
        if colouring := self._rows.after_click(click, self._typed_word):
            if not self._rows.new_guess and colouring.turn == self.helper.position.game.turns_used:
                self.typed = ""  # the word moves from the line into its row
            self._colour(colouring)

    def _colour(self, colouring: Colouring) -> None:
        self.message = ""
        try:
            self._rows.colour(colouring)
        except InputError as error:
            self.tell(str(error))
        self._ask_for_help_if_changed()

    # Other actions

    def action_step(self, change: int) -> None:
        if self.helper.step + change in list(HelpStep):
            self.helper.choose_step(HelpStep(self.helper.step + change))
            self._ask_for_help_if_changed()

    def action_switch(self) -> None:
        try:
            switch_puzzle(self.helper, "")
        except InputError as error:
            self.tell(str(error))
        self._rows.stop()
        self._ask_for_help_if_changed()

    def action_hard(self) -> None:
        is_normal = self.helper.position.game.rules.mode is Mode.NORMAL
        self.helper.choose_mode(Mode.HARD if is_normal else Mode.NORMAL)
        self._ask_for_help_if_changed()

    def action_review(self) -> None:
        self.app.push_screen(ReviewPage(self.helper.finished_record()))

    def action_define(self, word: str = "") -> None:
        in_hand = word or (self._colouring.guess if self._colouring else self._typed_word)
        words = [in_hand, *self._shown.words] if in_hand else self._shown.words
        self.app.push_screen(meanings_page(words, self.helper.position.lexicon))

    def action_help(self) -> None:
        commands = commands_help(self.helper.position, self.helper.notation)
        content = Group(key_table(self), Text(), commands)
        self.app.push_screen(TextPage("The helper", lambda: content))

    def action_page(self, direction: int) -> None:
        for area in self.query(VerticalScroll):
            area.scroll_relative(y=direction * max(1, area.size.height - 1), animate=False)

    def action_back(self) -> None:
        if self._colouring:
            self.typed = self._rows.new_guess or self.typed
            self._rows.stop()
            self.tell("")
        elif self.typed:
            self._set_typed("")
        else:
            self.action_leave()

    # The solver

    def _ask_for_help_if_changed(self) -> None:
        helper = self.helper
        self._remember_choices()
        if (
            helper.position is not self._shown.advice.position
            or helper.step is not self._shown.step
        ):
            self._ask_for_help()
        self.redraw()

    def _remember_choices(self) -> None:
        helper, shown = self.helper, self._shown
        mode = helper.position.game.rules.mode
        if helper.puzzle is not shown.advice.puzzle:
            self.shell.prefer(real_puzzle=helper.puzzle is not None)
            guesses = helper.position.game.guesses
            if guesses and guesses == shown.advice.position.game.guesses:
                helper.choose_step(shown.step)  # the rows came along, so the puzzle is not new
        elif helper.step is not shown.step:
            self.shell.prefer(help_step=int(helper.step))
        elif mode is not shown.advice.position.game.rules.mode:
            self.shell.prefer(hard=mode is Mode.HARD)

    def _ask_for_help(self) -> None:
        helper = self.helper
        if helper.position is not self._shown.advice.position:  # a verdict is of one position
            self._tried = None
            self.cancel_question(self._judge)
        self._shown = helper.quick_help()
        self._is_thinking = helper.needs_search(self._shown)
        if self._is_thinking:
            self.ask(helper.solver, partial(helper.full_help, self._shown), self._take_help)
        else:
            self.cancel_question(helper.solver)
        if saved := helper.save_if_finished():
            self.message = saved
        self.query_one("#rows").scroll_end(animate=False)
        self.redraw()

    def _take_help(self, shown: Help) -> None:
        self._shown, self._is_thinking = shown, False
        self.redraw()

    def question_failed(self, message: str) -> None:
        self._is_thinking = False
        self.tell(message)

    def _try(self, word: str) -> None:
        def take(tried: TriedWord) -> None:
            self._tried = tried
            self.redraw()

        self.ask(
            self._judge, partial(self.helper.tried, self.helper.position, word, self._judge), take
        )

    # Drawing

    @property
    def _painter(self) -> Painter:
        helper = self.helper
        return Painter(self.shell.palette, helper.position.lexicon.alphabet, helper.notation)

    def redraw(self) -> None:
        position, painter = self.helper.position, self._painter
        layout = helper_layout(position.game.rules, position.lexicon.length, *self.app.size)
        self.set_class(layout.beside, "beside").set_class(layout.tiles.gap > 1, "roomy")
        self._rows.redraw(self.typed, painter, layout)
        step = self.helper.step
        advice: list[RenderableType] = [
            Text(f"Help {step.value} of {len(HelpStep)}: {_STEP_NAMES[step]}", "dim"),
            HelpView(self._shown, painter, is_compact=True),
        ]
        if self._is_thinking:
            advice.append(Text("Thinking...", "dim"))
        self.show(
            {
                "title": Text(self._title(), "bold"),
                "turn": Text(turn_label(position.game)),
                "help": Group(*advice),
                "line": self._line(),
                "message": self._message(),
            }
        )

    def _title(self) -> str:
        puzzle, mode = self.helper.puzzle, self.helper.position.game.rules.mode
        title = f"Real puzzle {puzzle.number}" if puzzle else "Another game"
        if (language := self.helper.position.lexicon.language) not in (None, ENGLISH):
            title = f"A game in {LANGUAGES[language].name}"
        if mode is not Mode.NORMAL:
            title += f", {mode}"
        return title

    @property
    def _is_narrow(self) -> bool:
        return self.app.size.width < _NARROW

    def _line(self) -> Text:
        if self._colouring:
            keys = f"{self.helper.notation.legend()}; Enter"
            return Text(keys if self._is_narrow else f"Colours: {keys}", "bold")
        if self.typed:
            return Text.assemble("> ", (self.typed[3 - self.app.size.width :], "bold"), "▏")
        if self.helper.saving is Saving.ASKED:
            return Text("> yes or no", "bold")
        if self.helper.needs_answer:
            return Text("> What was the answer? Type it", "bold")
        if self.helper.can_review:
            return Text("> Enter reviews it. Or: new, undo", "bold")
        if self.helper.position.game.over:
            return Text("> new, or undo", "dim")
        is_new = not self.helper.position.game.turns_used
        if is_new and self.helper.could_be_real and not self._is_narrow:
            return Text("> Type your guess, or switch to change the puzzle", "dim")
        return Text("> Type your guess", "dim")

    def _message(self) -> Text:
        if self.message or self._tried is None:
            return Text(self.message)
        return tried_line(self._tried, self.helper.step, self._painter)


class PuzzleChoiceScreen(ChoiceScreen):
    """The helper's first question: today's real puzzle, or another game."""

    QUESTION = "Which game are you playing?"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "leave")]

    def __init__(self, helper: Helper, step: HelpStep | None) -> None:
        super().__init__()
        self._helper, self._step = helper, step

    def choices(self) -> list[Choice]:
        return [
            Choice(
                "Today's real puzzle",
                "Knows which answers are used up",
                partial(self._choose, True),
            ),
            Choice("Another game", "Any word may be the answer", partial(self._choose, False)),
        ]

    def _choose(self, is_real: bool) -> None:
        if is_real:
            self._helper.choose_puzzle(todays_puzzle())
        self.app.switch_screen(HelperScreen(self._helper, self._step))
        self.shell.prefer(real_puzzle=is_real)


def helper_screen(
    helper: Helper, remembered: bool | None, step: HelpStep | None = None
) -> HelperScreen | PuzzleChoiceScreen:
    """For a game that could be today's real puzzle. The user is asked only once."""
    if remembered is None:
        return PuzzleChoiceScreen(helper, step)
    if remembered:
        try:
            helper.choose_puzzle(todays_puzzle())
        except WordleError:  # the clock is wrong, which choosing today's puzzle will say
            return PuzzleChoiceScreen(helper, step)
    return HelperScreen(helper, step)
