"""A screen with a numbered list to choose from."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Container
from textual.widgets import OptionList, Static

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

    QUESTION: ClassVar[str] = ""

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    @property
    def highlighted(self) -> int:
        return self.query_one(ChoiceList).highlighted or 0

    def compose(self) -> ComposeResult:
        with Container(id="menu"):
            yield Static(id="logo")
            if self.QUESTION:
                yield Static(Text(self.QUESTION, "bold"), id="question")
            with Center():
                yield ChoiceList(*("" for _ in self.choices()), compact=True)
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_key(self, event: events.Key) -> None:
        options = self.query_one(ChoiceList)
        keys = [choice.key or str(place) for place, choice in enumerate(self.choices(), 1)]
        if event.key.upper() in keys:
            options.highlighted = keys.index(event.key.upper())
            options.action_select()

    def action_step(self, step: int) -> None:
        if change := self.choices()[self.highlighted].step:
            change(step)

    def on_option_list_option_highlighted(self) -> None:
        self.tell("")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        try:
            self.choices()[event.option_index].action()
        except WordleError as error:
            self.tell(str(error))

    def redraw(self) -> None:
        width, height = self.app.size
        is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
        self.set_class(height < _ROOMY[1], "short")
        choices, options = self.choices(), self.query_one(ChoiceList)
        label_width = max(len(choice.label) for choice in choices)
        for place, choice in enumerate(choices):
            marker = ">" if place == options.highlighted else " "
            line = Text(f"{marker} {choice.key or place + 1}  {choice.label:{label_width}} ")
            if is_roomy:
                line.append(f"  {choice.detail} ", "dim")
            options.replace_option_prompt_at_index(place, line)
        detail = "" if is_roomy else choices[self.highlighted].detail
        painter = Painter(self.shell.palette, Alphabet.of(()))
        size = MEDIUM if is_roomy else SMALL
        if width >= _LARGE[0] and height >= _LARGE[1]:
            size = HUGE
        logo = tile_lines(_LOGO.tiles(), painter, size)
        self.show({"logo": stacked(logo), "message": Text(self.message or detail)})
