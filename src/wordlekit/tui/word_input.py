"""A word that is being typed."""

from dataclasses import dataclass

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.validator import BLANK
from wordlekit.render.theme import EMPTY
from wordlekit.render.tiles import TYPED, Tile


def typed_row(letters: str, length: int) -> list[Tile]:
    """Return a row of uncoloured tiles for these letters, filled up with empty ones."""
    return [
        ("", EMPTY) if char == BLANK else (char, TYPED) for char in letters.ljust(length, BLANK)
    ]


@dataclass
class WordInput:
    """A word that is being typed, with an optional cursor.

    It takes only letters, as the word list writes them, and no more than a word has.

    Letters go to the end of the word, until a screen asks for a cursor with `move_to`, `move` or
    `leave_blank`. From then on the row has fixed places, and `word` has BLANK in the empty ones.
    """

    alphabet: Alphabet
    length: int
    _letters: str = ""
    _cursor: int | None = None  # equal to `length` after typing in the last place
    _has_just_moved: bool = False

    @property
    def word(self) -> str:
        """The letters so far."""
        return self._letters if self._letters.strip(BLANK) else ""

    @property
    def cursor(self) -> int | None:
        """The place to mark, if there is one."""
        return None if self._cursor == self.length else self._cursor

    @property
    def _place(self) -> int:
        return len(self._letters) if self._cursor is None else self._cursor

    def tiles(self) -> list[Tile]:
        """Return the word as a full row of tiles."""
        return typed_row(self._letters, self.length)

    def add(self, text: str) -> None:
        """Type the letters of `text` at the cursor, or else at the end."""
        # An accent can arrive after its letter, so all before the cursor is normalised again.
        lowered = self.alphabet.lower(self._letters[: self._place] + text.replace(BLANK, ""))
        start = "".join(char for char in lowered if char.isalpha() or char == BLANK)
        self._letters = (start + self._letters[len(start) :])[: self.length]
        for letter in start[self.length :]:  # past the end of the row, letters fill its blanks
            self._letters = self._letters.replace(BLANK, letter, 1)
        if self._cursor is not None:
            self._cursor = min(len(start), self.length)
            self._has_just_moved = False

    def set(self, text: str) -> None:
        """Replace the word with the letters of `text`."""
        self.clear()
        self.add(text)

    def clear(self) -> None:
        """Remove the letters and the cursor."""
        self._letters = ""
        self._cursor = None

    def erase(self) -> None:
        """Erase the letter that the cursor was just moved to, or else the one before it."""
        if self._cursor is None:
            self._letters = self._letters[:-1]
        elif self._has_just_moved and self._letters[self._cursor] != BLANK:
            self._blank_out(self._cursor)
        elif self._cursor:
            self._blank_out(self._cursor - 1)

    def delete(self) -> None:
        """Delete the letter at the cursor, or else the last one."""
        if self.cursor is None:
            self.erase()
        else:
            self._blank_out(self.cursor)

    def leave_blank(self) -> None:
        """Empty the current place, and move past it."""
        place = self._place
        if place < self.length:
            self._blank_out(place)
            self._cursor = place + 1

    def move(self, step: int) -> None:
        """Move the cursor `step` places to the right, or to the left if that is negative."""
        self.move_to(self._place + step)

    def move_to(self, place: int) -> None:
        """Put the cursor on this place, or on the nearest one in the row."""
        self._letters = self._letters.ljust(self.length, BLANK)
        self._cursor = max(0, min(place, self.length - 1))
        self._has_just_moved = True

    def _blank_out(self, place: int) -> None:
        self.move_to(place)
        self._letters = self._letters[:place] + BLANK + self._letters[place + 1 :]
        self._has_just_moved = False
