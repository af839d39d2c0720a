"""Screens that only show something."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.align import Align
from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordlekit.core.errors import WordleError
from wordlekit.core.lexicon import Lexicon
from wordlekit.render.meanings import meaning_list
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.shortcuts import Keys


class Page(BaseScreen):
    """A heading, and a column in the middle of the screen that scrolls."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,q,f1,question_mark,ctrl+s,ctrl+e", "leave", "back")
    ]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def body(self) -> RenderableType:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Static(id="heading")
        with VerticalScroll(id="page"):
            yield Static(id="body")
        yield Keys(id="shortcuts")

    def redraw(self) -> None:
        try:
            body = self.body()  # which may change the heading
        except WordleError as error:
            body = Text(str(error))
        self.show({"heading": Text(self.heading, "bold"), "body": body})


class TextPage(Page):
    def __init__(self, heading: str, content: Callable[[], RenderableType]) -> None:
        """`content` is asked for at each redraw, so that it follows the theme."""
        super().__init__(heading)
        self._content = content

    def body(self) -> RenderableType:
        return self._content()


def centred(message: str) -> Align:
    """Textual ignores the `justify` of a bare Text."""
    return Align.center(Text(message, justify="center"))


def meanings_page(words: Sequence[str], lexicon: Lexicon) -> TextPage:
    return TextPage("What the words mean", lambda: meaning_list(words, lexicon))
