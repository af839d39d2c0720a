"""Small parts that every screen uses."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import TypeVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.message_pump import MessagePump
from textual.widgets import Static

from wordlekit.core.errors import WordleError

Value = TypeVar("Value")

Shortcut = tuple[str, str, str]  # the key's name in Textual, how it is written, what it does


class Keys(Static):
    """Text in which a click on a part that names a key presses that key."""

    ALLOW_SELECT = False

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))


def shortcut_bar(shortcuts: Sequence[Shortcut], width: int) -> Text:
    """The shortcuts in as few lines as they fit, none of them split."""
    lines = [Text()]
    for key, written, action in shortcuts:
        item = Text.assemble((written, "bold"), " ", (action, "dim"))
        item.stylize(Style(meta={"key": key}))
        gap = "   " if width >= 70 else "  "
        if lines[-1] and lines[-1].cell_len + len(gap) + item.cell_len > width:
            lines.append(Text())
        lines[-1] += Text(gap * bool(lines[-1])) + item
    return Text("\n").join(lines)


def run_in_background(
    screen: MessagePump,
    work: Callable[[], Value],
    on_result: Callable[[Value], None],
    on_error: Callable[[str], None],
) -> None:
    """Work off the screen's thread. Textual's own workers would hold up quitting until done."""

    def run() -> None:
        with suppress(CancelledError, RuntimeError):  # cancelled, or the app has closed
            try:
                screen.call_later(on_result, work())
            except WordleError as error:
                screen.call_later(on_error, str(error))

    threading.Thread(target=run, daemon=True).start()
