"""A screen's keys, shown and explained from its bindings, so that each is declared once.

A binding's `description` goes in the bar at the bottom, and its `tooltip` on the help page.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Static

from wordlekit.render.tables import PlainTable


class Keys(Static):
    """Text in which a click on a part that names a key presses that key."""

    ALLOW_SELECT = False

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))


@dataclass
class ShortcutBar:
    """The keys that work now, in as few lines as they fit. Esc comes last."""

    bindings: Sequence[Binding]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        roomy = list(self._lines(options.max_width, gap="   "))
        tight = list(self._lines(options.max_width, gap="  "))
        yield from roomy if len(roomy) == 1 else tight

    def _lines(self, width: int, gap: str) -> Iterable[Text]:
        line = Text(justify="center")
        shown: dict[str, Binding] = {}  # the first key of each action
        for binding in self.bindings:
            if binding.show and binding.description:
                shown.setdefault(binding.action, binding)
        for binding in sorted(shown.values(), key=lambda binding: binding.key == "escape"):
            item = Text.assemble((_key_label(binding), "bold"), " ", (binding.description, "dim"))
            item.stylize(Style(meta={"key": binding.key}))
            if line and line.cell_len + len(gap) + item.cell_len > width:
                yield line
                line = Text(justify="center")
            if line:
                line.append(gap)
            line.append(item)
        yield line


def key_table(screen: Screen[None]) -> PlainTable:
    """Return the help page's table of the keys that have a tooltip."""
    rows = [
        (_key_label(binding).replace("^", "Ctrl-"), binding.tooltip)
        for binding in [*screen.BINDINGS, *screen.app.BINDINGS]
        if isinstance(binding, Binding) and binding.tooltip
    ]
    return PlainTable(("Key", "What it does"), rows)


def _key_label(binding: Binding) -> str:
    """Return a binding's key as it is shown, such as "^N" or "Esc"."""
    key = binding.key.partition(",")[0]
    if binding.key_display:
        return binding.key_display
    if key.startswith("ctrl+"):
        return "^" + key.removeprefix("ctrl+").upper()
    return "Esc" if key == "escape" else key.capitalize()


_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_SAME_KEYS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
}
_LATIN = {
    letter: latin
    for keys in _SAME_KEYS.values()
    for letter, latin in zip(keys, _QWERTY, strict=True)
    if letter.isalpha()
}


def latin_key(key: str) -> str:
    """Return the name that a key has on an English keyboard, as our bindings write it."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _LATIN.get(letter.lower(), letter)
