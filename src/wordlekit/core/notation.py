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
_SQUARE_NAMES = dict(green="🟩", orange="🟧", yellow="🟨", blue="🟦", black="⬛", white="⬜")  # noqa: C408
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
        return feedback.translate(str.maketrans(_MARKS, self.symbols))

    def read(self, text: str, length: int) -> str:
        """The feedback in `g`, `y`, `b` that `text` stands for."""
        meaning, tiles = self._meanings(), _tiles(text)
        for char in tiles:
            if char.lower() not in meaning:
                raise InputError(self._explain(char))
        if len(tiles) != length:
            raise InputError(
                f"{quoted(text.strip())} has {counted(len(tiles), 'colour')}; "
                f"type one for each of the {length} letters."
            )
        return "".join(meaning[char.lower()] for char in tiles)

    def spells(self, text: str) -> bool:
        """Whether `text` holds only colours. Their number is not checked."""
        meaning = self._meanings()
        return all(char.lower() in meaning for char in _tiles(text.replace(",", "")))

    def legend(self) -> str:
        green, yellow, grey = self._easiest()
        return f"{green} green, {yellow} yellow, {grey} grey"

    def example(self, length: int) -> str:
        green, yellow, grey = self._easiest()
        return (green + grey + yellow + grey * length)[:length]

    def _easiest(self) -> tuple[str, ...]:
        return tuple("gy." if self == Notation() else self.symbols)

    def _meanings(self) -> dict[str, str]:
        usual = {char: mark for mark in _MARKS for char in _TYPED[mark] + _SQUARES[mark]}
        return usual | dict(zip(map(str.lower, self.symbols), _MARKS, strict=True))

    def _explain(self, char: str) -> str:
        if char == "?" and self == Notation():
            return "To type ? for yellow and y for green, add --symbols 'y?.' to the command."
        return f"{quoted(char)} is not a colour. Type {self.legend()}."


def _tiles(text: str) -> str:
    return _IGNORED.sub("", with_squares(text))


def with_squares(text: str) -> str:
    """Shortcodes such as :green_square: become the squares that they name.

    >>> with_squares(":green_square::black_large_square:")
    '🟩⬛'
    """
    return _SHORTCODE.sub(lambda code: _SQUARE_NAMES.get(code[1].lower(), "!"), text)


def squares(feedback: str, *, high_contrast: bool = False, light: bool = False) -> str:
    """Feedback as emoji, for sharing.

    >>> squares("gyb")
    '🟩🟨⬛'
    """
    variant = {GREEN: high_contrast, YELLOW: high_contrast, GREY: light}
    return "".join(_SQUARES[mark][variant[mark]] for mark in feedback)
