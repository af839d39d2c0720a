"""What the game and the drills share: a board beside a keyboard, and a guess being typed."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Container, VerticalScroll
from textual.widgets import Static

from wordlekit.tui.base import TypingScreen, title_and_turn
from wordlekit.tui.board import Boards
from wordlekit.tui.shortcuts import Keys


class GuessingScreen(TypingScreen):
    typed = ""

    def compose(self) -> ComposeResult:
        yield title_and_turn()
        with Container(id="table"):
            with Container(id="boards"):
                yield Boards()
            with VerticalScroll(id="panel", can_focus=False):
                yield Static(id="note")
                yield Keys(id="keyboard")
                yield Static(id="left")
                with Center():
                    yield Static(id="result")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_paste(self, event: events.Paste) -> None:
        self._edit(self.typed + event.text[:100])

    def action_erase(self) -> None:
        self._edit(self.typed[:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, text: str) -> None:
        """Take `text` as the guess so far, if a guess can be typed just now."""
        raise NotImplementedError
