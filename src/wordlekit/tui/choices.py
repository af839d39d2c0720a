"""A screen with a numbered list to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Container
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.grading import Row
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import HUGE, MEDIUM, SMALL, stacked, tile_lines
from wordlekit.tui.base import BaseScreen

_LOGO = Row("wordlekit", "gggggg" + "yyy")
# The sizes of a screen, in columns and lines, from which there is room for more.
_ROOMY = (66, 20)
_LARGE = (110, 32)
# A setting has fixed widths, so that nothing moves when it changes.
_NAME_WIDTH = 14
_VALUE_WIDTH = 13


class Choice(NamedTuple):
    """One line of a list, and what choosing it does."""

    label: str
    detail: str
    action: Callable[[], object]  # if it returns a screen, that is opened
    key: str = ""  # by default, the number of its place
    step: Callable[[int], None] | None = None  # changes a setting to its next or previous value

    @classmethod
    def setting(
        cls, name: str, value: object, detail: str, step: Callable[[int], None]
    ) -> "Choice":
        """Return a choice that shows a setting's value, and changes it with `step`."""
        if isinstance(value, bool):
            value = "yes" if value else "no"
        label = f"{name:{_NAME_WIDTH}} {value!s:{_VALUE_WIDTH}.{_VALUE_WIDTH}}"
        return cls(label, detail, partial(step, 1), step=step)


class ChoiceList(OptionList, inherit_bindings=False):
    """The list of choices. It leaves Left and Right to the screen, where they change a setting."""

    BINDINGS = [
        Binding("down,j,tab", "cursor_down", "move", key_display="↑↓"),
        Binding("up,k,shift+tab", "cursor_up"),
        Binding("home,pageup", "first"),
        Binding("end,pagedown", "last"),
        Binding("enter,space", "select", "choose"),
    ]


class ChoiceScreen(BaseScreen):
    """A question and a numbered list. Arrows and Enter, a choice's key or a click choose."""

    BINDINGS = [Binding("escape,q", "leave", "back")]
    HEADINGS: dict[str, str] = {}  # of groups, by the key of their first choice

    def __init__(self, question: str = "", choices: Sequence[Choice] = ()) -> None:
        super().__init__()
        self._question = question
        self._choices = choices

    def choices(self) -> Sequence[Choice]:
        """Return the choices. A screen whose choices change overrides this."""
        return self._choices

    def choose(self, key: str) -> None:
        """Run the action of the choice with this key, and switch to any screen that it returns."""
        screen = self.by_key[key].action()
        if isinstance(screen, BaseScreen):
            self.app.switch_screen(screen)

    @property
    def by_key(self) -> dict[str, Choice]:
        """The choices by their keys. A key is also the id of its option in the list."""
        return {choice.key or str(n): choice for n, choice in enumerate(self.choices(), 1)}

    def highlight(self, key: str) -> bool:
        """Move to the choice with this key, and return whether there is one."""
        if key not in self.by_key:
            return False
        self._list.highlighted = self._list.get_option_index(key)
        return True

    @property
    def _highlighted_key(self) -> str:
        option = self._list.highlighted_option
        return str(option.id) if option else next(iter(self.by_key))

    def content(self) -> ComposeResult:
        options = []
        for key in self.by_key:
            if key in self.HEADINGS:
                options.append(Option("", id=self.HEADINGS[key], disabled=True))
            options.append(Option("", id=key))
        self._list = ChoiceList(*options, compact=True)
        with Container(id="menu"):
            yield Static(id="logo")
            if self._question:
                yield Static(Text(self._question, "bold"), id="question")
            yield Center(self._list, classes="long" if len(self._choices) > 4 else "")

    def on_key(self, event: events.Key) -> None:
        if self.is_active and self.highlight(event.key.upper()):
            self._list.action_select()

    def action_step(self, step: int) -> None:
        if change := self.by_key[self._highlighted_key].step:
            change(step)

    def on_option_list_option_highlighted(self) -> None:
        self.tell("")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:  # or else a second key was waiting behind the one that chose
            with self.changing():
                self.choose(str(event.option_id))

    def redraw(self) -> None:
        width, height = self.app.size
        choices = self.by_key
        is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
        label_width = max(len(choice.label) for choice in choices.values())
        lines = {}
        for key, choice in choices.items():
            marker = ">" if key == self._highlighted_key else " "
            lines[key] = Text(f"{marker} {key}  {choice.label:{label_width}} ")
            if is_roomy:
                lines[key].append(f"  {choice.detail} ", "dim")
        for heading in self.HEADINGS.values():
            rule = "─" * (max(map(len, lines.values())) - len(heading) - 1)
            lines[heading] = Text.assemble((heading, "bold"), " ", (rule, "dim"))
        for option_id, line in lines.items():
            self._list.replace_option_prompt(option_id, line)
        size = MEDIUM if is_roomy else SMALL
        if width >= _LARGE[0] and height >= _LARGE[1]:
            size = HUGE
        logo = tile_lines(_LOGO.tiles(), Painter(self.shell.palette, Alphabet.of(())), size)
        detail = "" if is_roomy else choices[self._highlighted_key].detail
        self.show(logo=stacked(logo), message=self.message or detail)
