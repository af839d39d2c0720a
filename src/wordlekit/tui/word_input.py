"""A word that is being typed, and the screen that takes its keys."""

import unicodedata
from dataclasses import dataclass

from textual import events

from wordlekit.core.alphabet import Alphabet
from wordlekit.render.tiles import Tile
from wordlekit.tui.base import TypingScreen
from wordlekit.tui.board import typed_row

_LONGEST_PASTE = 1000  # characters


@dataclass
class WordInput:
    """It takes only letters, as the word list writes them, and no more than a word has."""

    alphabet: Alphabet
    length: int
    _letters: str = ""

    @property
    def word(self) -> str:
        """The letters so far."""
        return self._letters

    def tiles(self) -> list[Tile]:
        return typed_row(self._letters, self.length)

    def fits(self, text: str) -> bool:
        """Whether `set` would keep all of `text`."""
        letters = self.alphabet.lower(text)
        return letters.isalpha() and len(letters) <= self.length

    def add(self, text: str) -> None:
        # An accent can arrive after its letter, so the whole word is folded again.
        self.set(self._letters + text)

    def set(self, text: str) -> None:
        letters = filter(str.isalpha, self.alphabet.lower(text))
        self._letters = "".join(letters)[: self.length]

    def erase(self) -> None:
        self._letters = self._letters[:-1]

    def clear(self) -> None:
        self._letters = ""


class WordScreen(TypingScreen):
    """Letters, a paste and the actions `erase` and `clear` edit the word in `typed`."""

    def __init__(self, alphabet: Alphabet, length: int) -> None:
        super().__init__()
        self.typed = WordInput(alphabet, length)

    def can_type(self) -> bool:
        return True

    def word_edited(self) -> None:
        self.tell("")

    def type_character(self, char: str) -> None:
        if char.isalpha() or unicodedata.combining(char):
            self._add(char)

    def on_paste(self, event: events.Paste) -> None:
        # Textual calls the handler of every base class, so a screen overrides `paste` instead.
        self.paste(event.text[:_LONGEST_PASTE])

    def paste(self, text: str) -> None:
        self._add(text)

    def _add(self, text: str) -> None:
        if self.can_type():
            self.typed.add(text)
            self.word_edited()

    def action_erase(self) -> None:
        if self.can_type():
            self.typed.erase()
            self.word_edited()

    def action_clear(self) -> None:
        if self.can_type():
            self.typed.clear()
            self.word_edited()
