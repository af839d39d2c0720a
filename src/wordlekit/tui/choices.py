"""A screen with a numbered list to choose from."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Container
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.errors import WordleError
from wordlekit.core.grading import Row
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import HUGE, MEDIUM, SMALL, stacked, tile_lines
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.shortcuts import Keys

_LOGO = Row("wordlekit", "gggggg" + "yyy")
_ROOMY, _LARGE = (66, 20), (110, 32)  # columns and lines
_NAME_WIDTH, _VALUE_WIDTH = 14, 13  # of a setting, so that nothing moves when it changes


class Choice(NamedTuple):
    label: str
    detail: str
    action: Callable[[], object]
    key: str = ""  # by default, the number of its place
    step: Callable[[int], None] | None = None  # changes a setting to its next value, or the last
    heading: str = ""  # of the group that starts with this choice

    @classmethod
    def setting(
        cls, name: str, value: object, detail: str, step: Callable[[int], None]
    ) -> "Choice":
        if isinstance(value, bool):
            value = "yes" if value else "no"
        label = f"{name:{_NAME_WIDTH}} {value!s:{_VALUE_WIDTH}.{_VALUE_WIDTH}}"
        return cls(label, detail, partial(step, 1), step=step)


class ChoiceList(OptionList, inherit_bindings=False):
    """It leaves Left and Right to the screen, where they change a setting."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j,tab", "cursor_down", "move", key_display="↑↓"),
        Binding("up,k,shift+tab", "cursor_up"),
        Binding("home,pageup", "first"),
        Binding("end,pagedown", "last"),
        Binding("enter,space", "select", "choose"),
    ]


class ChoiceScreen(BaseScreen):
    """A numbered list. Arrows and Enter, a choice's key or a click choose from it."""

    QUESTION = ""

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def choose(self, choice: Choice) -> None:
        choice.action()

    def highlight(self, key: str) -> bool:
        """Move to the choice with this key. False if there is none."""
        keys = [choice.key or str(place) for place, choice in enumerate(self.choices(), 1)]
        if key in keys:
            options = self.query_one(ChoiceList)
            options.highlighted = options.get_option_index(str(keys.index(key)))
        return key in keys

    @property
    def highlighted(self) -> int:
        """The place of the highlighted choice, which is its option's id."""
        option = self.query_one(ChoiceList).highlighted_option
        return int(option.id or 0) if option else 0

    def _options(self) -> Iterator[Option]:
        for place, choice in enumerate(self.choices()):
            if choice.heading:
                yield Option("", id=choice.heading, disabled=True)
            yield Option("", id=str(place))

    def compose(self) -> ComposeResult:
        with Container(id="menu"):
            yield Static(id="logo")
            if self.QUESTION:
                yield Static(Text(self.QUESTION, "bold"), id="question")
            with Center():
                yield ChoiceList(*self._options(), compact=True)
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_key(self, event: events.Key) -> None:
        if self.is_active and self.highlight(event.key.upper()):
            self.query_one(ChoiceList).action_select()

    def action_step(self, step: int) -> None:
        if change := self.choices()[self.highlighted].step:
            change(step)

    def on_option_list_option_highlighted(self) -> None:
        self.tell("")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_active:  # a second key was waiting behind the one that chose
            return
        try:
            self.choose(self.choices()[int(event.option_id or 0)])
        except WordleError as error:
            self.tell(str(error))

    def redraw(self) -> None:
        width, height = self.app.size
        is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
        choices, options = self.choices(), self.query_one(ChoiceList)
        label_width = max(len(choice.label) for choice in choices)
        lines = []
        for place, choice in enumerate(choices):
            marker = ">" if place == self.highlighted else " "
            line = Text(f"{marker} {choice.key or place + 1}  {choice.label:{label_width}} ")
            if is_roomy:
                line.append(f"  {choice.detail} ", "dim")
            options.replace_option_prompt(str(place), line)
            lines.append(line)
        for heading in filter(None, (choice.heading for choice in choices)):
            rule = "─" * (max(map(len, lines)) - len(heading) - 1)
            options.replace_option_prompt(
                heading, Text.assemble((heading, "bold"), " ", (rule, "dim"))
            )
        detail = "" if is_roomy else choices[self.highlighted].detail
        painter = Painter(self.shell.palette, Alphabet.of(()))
        size = MEDIUM if is_roomy else SMALL
        if width >= _LARGE[0] and height >= _LARGE[1]:
            size = HUGE
        logo = tile_lines(_LOGO.tiles(), painter, size)
        self.show({"logo": stacked(logo), "message": Text(self.message or detail)})
