"""Screens that take letters as well as commands."""

import unicodedata
from collections.abc import Callable

from rich.console import Group, RenderableType
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll

from wordlekit.core.lexicon import Lexicon
from wordlekit.render.meanings import meaning_list
from wordlekit.render.theme import Painter
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.pages import Page
from wordlekit.tui.shortcuts import key_table
from wordlekit.tui.word_input import WordInput

_LONGEST_PASTE = 5000  # characters


class TypingScreen(BaseScreen):
    """A screen that handles letters, commands and pastes in the order in which they came."""

    AUTO_FOCUS = ""
    BINDINGS = [Binding("backspace,delete", "erase"), Binding("ctrl+u,ctrl+w", "clear")]

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.lexicon = lexicon
        self._to_confirm: str | None = None  # the key that has to be pressed once more

    @property
    def painter(self) -> Painter:
        """The painter for the current theme and this screen's alphabet."""
        return Painter(self.shell.palette, self.lexicon.alphabet)

    def type_character(self, char: str) -> None:
        """Handle a printable character that is not a command."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Handle pasted text."""
        raise NotImplementedError

    def takes_as_text(self, char: str) -> bool:
        """Return whether a character that has a binding is meant as text just now."""
        return False

    async def on_key(self, event: events.Key) -> None:
        # Some terminals report a press of Ctrl or Shift alone as a key.
        if event.key != self._to_confirm and not event.key.startswith(("left_", "right_")):
            self._to_confirm = None
        # Textual would run a binding later, so that Enter could fall behind the next letters.
        active = self.active_bindings.get(event.key)
        char = event.character
        if active and active.node is self and not (char and self.takes_as_text(char)):
            event.stop()
            await self.run_action(active.binding.action)
        elif char and event.is_printable:
            event.stop()
            with self.changing():
                self.type_character(char)

    def on_paste(self, event: events.Paste) -> None:
        # Textual calls the handler of every base class, so a screen overrides `paste` instead.
        with self.changing():
            self.paste(event.text[:_LONGEST_PASTE])

    def is_confirmed(self, key: str, question: str) -> bool:
        """Return whether the key was pressed twice in a row. The first time, show `question`."""
        if self._to_confirm == key:
            self._to_confirm = None
            self.message = ""
            return True
        self._to_confirm = key
        self.message = question
        return False

    def action_page(self, direction: int) -> None:
        for area in self.query(VerticalScroll):
            area.scroll_relative(y=direction * max(1, area.size.height - 1), animate=False)

    def show_help(self, heading: str, text: Callable[[], RenderableType]) -> None:
        """Open a page with this text, and below it the screen's keys."""
        self.app.push_screen(Page(heading, lambda: Group(text(), Text(), key_table(self))))

    def show_meanings(self, words: list[str]) -> None:
        """Open a page that says what these words mean."""
        self.app.push_screen(Page("What the words mean", lambda: meaning_list(words, self.lexicon)))


class WordScreen(TypingScreen):
    """A screen on which one word is typed.

    Letters, a paste and the actions `erase` and `clear` edit the word in `typed`.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.typed = WordInput(lexicon.alphabet, lexicon.length)

    def can_type(self) -> bool:
        """Return whether the word may be edited just now."""
        return True

    def word_edited(self) -> None:
        """React to a change in the typed word. By default, clear the message."""
        self.message = ""

    def edit(self, change: Callable[[], None]) -> None:
        """Apply `change` if typing is allowed, and call `word_edited` if the word changed."""
        before = self.typed.word
        if self.can_type():
            change()
        if self.typed.word != before:  # a quick typist's next letters must not wipe a refusal
            self.word_edited()

    def type_character(self, char: str) -> None:
        if char.isalpha() or unicodedata.combining(char):
            self.edit(lambda: self.typed.add(char))

    def paste(self, text: str) -> None:
        self.edit(lambda: self.typed.add(text))

    def action_erase(self) -> None:
        self.edit(self.typed.erase)

    def action_clear(self) -> None:
        self.edit(self.typed.clear)
