"""The keyboard, and the letters left."""

from textwrap import wrap

from rich.style import Style
from rich.text import Text

from wordlekit.core.colours import GREY
from wordlekit.core.game import Game
from wordlekit.render.theme import UNTRIED, Painter
from wordlekit.render.tiles import padded_face, tile

ENTER, BACKSPACE = "enter", "backspace"
_MOST_BESIDE_ENTER = 10
SHAPES_LEGEND = "[A] right place, (A) in the word, . ruled out"


def keyboard_lines(
    game: Game, painter: Painter, *, big: bool = False, clickable: bool = False
) -> list[Text]:
    """Centred rows of keys. A clickable key carries its name in its style's meta data."""
    states = game.key_states()
    rows = [
        [(letter, _key(letter, states.get(letter, UNTRIED), painter)) for letter in letters]
        for letters in painter.alphabet.keyboard()
    ]
    if clickable:
        style = painter.theme.face(UNTRIED)
        enter, erase = [(ENTER, Text("Enter", style))], [(BACKSPACE, Text(" Del ", style))]
        fits = len(rows[-1]) <= _MOST_BESIDE_ENTER
        rows[-1:] = [enter + rows[-1] + erase] if fits else [rows[-1], enter + erase]
    lines = []
    for row in rows:
        keys = [_sized(label, states.get(name, UNTRIED), painter, big) for name, label in row]
        for (name, _), key in zip(row, keys, strict=True):
            for part in key if clickable else ():
                part.stylize(Style(meta={"key": name}))
        lines += [Text(" " * big).join(parts) for parts in zip(*keys, strict=True)]
    width = max(line.cell_len for line in lines)
    return [Text.assemble(" " * ((width - line.cell_len) // 2), line) for line in lines]


def letters_left(game: Game, painter: Painter, width: int, *, packed: bool = False) -> Text:
    """Spaced out where a whole alphabet would fit the width; else `packed`, or on more lines."""
    label, alphabet = "Letters left: ", painter.alphabet.letters
    letters = painter.upper(game.untried(alphabet))
    if len(label) + 2 * len(alphabet) <= width:
        return Text.assemble((label, "dim"), " ".join(letters) or "none")
    if packed:
        label = label if len(label) + len(alphabet) <= width else "Left: "
        return Text.assemble((label, "dim"), letters or "none")
    return Text.assemble((label, "dim"), "\n", "\n".join(wrap(" ".join(letters), width)) or "none")


def _key(letter: str, state: str, painter: Painter) -> Text:
    return (
        Text(" . ") if state == GREY and not painter.theme.faces else tile(letter, state, painter)
    )


def _sized(label: Text, state: str, painter: Painter, big: bool) -> list[Text]:
    if not big:
        return [label]
    if painter.theme.faces:
        return padded_face(label.plain, state, painter)
    return [Text(" " * label.cell_len), label, Text(" " * label.cell_len)]
