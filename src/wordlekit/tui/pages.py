"""Screens that only show something."""

from collections.abc import Callable

from rich.align import Align
from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordlekit.core.errors import WordleError
from wordlekit.tui.base import BaseScreen


class Page(BaseScreen):
    """A heading, and a column in the middle of the screen that scrolls."""

    BINDINGS = [Binding("escape,enter,q,f1,question_mark,ctrl+s,ctrl+e", "leave", "back")]

    def __init__(self, heading: str, body: Callable[[], RenderableType]) -> None:
        """Make a page. `body` is called at each redraw, so that it follows the theme."""
        super().__init__()
        self.heading = heading
        self._body = body

    def content(self) -> ComposeResult:
        yield VerticalScroll(Static(id="body"), id="page")

    def redraw(self) -> None:
        try:
            body = self._body()  # which may change the heading
        except WordleError as error:
            body = str(error)
        self.query_one("#message").display = bool(self.message)
        self.show(title=self.heading, body=body, message=self.message)


def centred(message: str) -> Align:
    """Return a message centred on the page.

    Textual ignores the `justify` of a bare Text.
    """
    return Align.center(Text(message, justify="center"))
