"""The colours of tiles, and feedback as people type, paste and read it."""

import re
from dataclasses import dataclass

from wordlekit.core.errors import InputError, counted, quoted

GREEN = "g"  # the letter is in this place
YELLOW = "y"  # the letter is in the word, elsewhere
GREY = "b"  # the word has no further copy of the letter
COLOURS = GREY + YELLOW + GREEN  # from the least informative to the most
COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}


_MARKS = GREEN + YELLOW + GREY
_TYPED = {GREEN: "g2", YELLOW: "y1", GREY: "bx.-_0"}
# High contrast shows the right place in orange and the wrong place in blue.
_SQUARES = {GREEN: "🟩🟧", YELLOW: "🟨🟦", GREY: "⬛⬜"}
_SQUARE_NAMES = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARE_NAMES)})_(?:large_)?square:", re.I)
_IGNORED = re.compile(r"[\s\ufe0f\ufe0e]")


@dataclass(frozen=True)
class Notation:
    """A way of writing feedback. `symbols` are the characters for green, yellow and grey.

    The usual characters can still be typed, unless `symbols` gives one of them a new meaning.

    >>> Notation().read("g.y", 3), Notation("y?.").read("y.?", 3), Notation().write("gby")
    ('gby', 'gby', 'G-Y')
    """

    symbols: str = "GY-"

    def __post_init__(self) -> None:
        distinct = {symbol.lower() for symbol in self.symbols}
        usable = self.symbols.isprintable() and not distinct & set(" ,=")
        if not (len(self.symbols) == len(distinct) == 3 and usable):
            raise InputError(
                "`symbols` takes three different characters, for green, yellow and grey, "
                "such as 'GY-' or 'y?.'. Space, comma and = cannot be used."
            )

    def write(self, feedback: str) -> str:
        """Return `feedback`, which is in `g`, `y` and `b`, written in this notation's symbols."""
        return feedback.translate(str.maketrans(_MARKS, self.symbols))

    def read(self, text: str, length: int) -> str:
        """Parse typed or pasted colours into feedback in `g`, `y` and `b`.

        Raise InputError unless `text` holds exactly `length` colours.
        """
        colour_of = self._colours_by_char()
        tiles = _tiles(text)
        for char in tiles:
            if char.lower() not in colour_of:
                raise InputError(self._why_not_a_colour(char))
        if len(tiles) != length:
            raise InputError(
                f"{quoted(text.strip())} has {counted(len(tiles), 'colour')}; "
                f"type one for each of the {length} letters."
            )
        return "".join(colour_of[char.lower()] for char in tiles)

    def spells(self, text: str) -> bool:
        """Return whether `text` holds only colours. Their number is not checked."""
        colour_of = self._colours_by_char()
        return all(char.lower() in colour_of for char in _tiles(text.replace(",", "")))

    def legend(self) -> str:
        """Return what to type for each colour, such as "g green, y yellow, . grey"."""
        green, yellow, grey = self._recommended_symbols()
        return f"{green} green, {yellow} yellow, {grey} grey"

    def example(self, length: int) -> str:
        """Return a sample feedback of `length` tiles, as it would be typed."""
        green, yellow, grey = self._recommended_symbols()
        return (green + grey + yellow + grey * length)[:length]

    def _recommended_symbols(self) -> tuple[str, ...]:
        """Return the characters to recommend for green, yellow and grey."""
        return tuple("gy." if self == Notation() else self.symbols)

    def _colours_by_char(self) -> dict[str, str]:
        """Return the colour of each character that can be typed, keyed in lower case."""
        usual = {char: mark for mark in _MARKS for char in _TYPED[mark] + _SQUARES[mark]}
        return usual | dict(zip(map(str.lower, self.symbols), _MARKS, strict=True))

    def _why_not_a_colour(self, char: str) -> str:
        if char == "?" and self == Notation():
            return "To type ? for yellow and y for green, add --symbols 'y?.' to the command."
        return f"{quoted(char)} is not a colour. Type {self.legend()}."


def _tiles(text: str) -> str:
    """Return `text` with one character for each tile: no spaces and no shortcodes."""
    return _IGNORED.sub("", with_squares(text))


def with_squares(text: str) -> str:
    """Replace shortcodes such as :green_square: with the squares that they name.

    >>> with_squares(":green_square::black_large_square:")
    '🟩⬛'
    """
    return _SHORTCODE.sub(lambda code: _SQUARE_NAMES.get(code[1].lower(), "!"), text)


def squares(feedback: str, *, high_contrast: bool = False, light: bool = False) -> str:
    """Return feedback as emoji, for sharing.

    >>> squares("gyb")
    '🟩🟨⬛'
    """
    square = {
        GREEN: "🟧" if high_contrast else "🟩",
        YELLOW: "🟦" if high_contrast else "🟨",
        GREY: "⬜" if light else "⬛",
    }
    return "".join(square[mark] for mark in feedback)
