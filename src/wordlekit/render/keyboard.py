"""The keyboard, and the letters left."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.style import Style
from rich.text import Text

from wordlekit.core.colours import GREY
from wordlekit.core.game import Game
from wordlekit.render.theme import UNTRIED, Painter
from wordlekit.render.tiles import TileSize, filled, tile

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
        lines += [Text(" " if big else "").join(parts) for parts in zip(*keys, strict=True)]
    width = max(line.cell_len for line in lines)
    return [Text.assemble(" " * ((width - line.cell_len) // 2), line) for line in lines]


@dataclass
class LettersLeft:
    """Spaced out where a whole alphabet would fit the width; else `packed`, or on more lines."""

    game: Game
    painter: Painter
    packed: bool = False

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        label, alphabet, width = "Letters left: ", self.painter.alphabet.letters, options.max_width
        letters = self.painter.upper(self.game.untried(alphabet))
        if len(label) + 2 * len(alphabet) <= width:
            yield Text.assemble((label, "dim"), " ".join(letters) or "none")
        elif self.packed:
            label = label if len(label) + len(alphabet) <= width else "Left: "
            yield Text.assemble((label, "dim"), letters or "none")
        else:
            yield Text(label, "dim")
            yield Text(" ".join(letters) or "none")


def _key(letter: str, state: str, painter: Painter) -> Text:
    return (
        Text(" . ") if state == GREY and not painter.theme.faces else tile(letter, state, painter)
    )


def _sized(label: Text, state: str, painter: Painter, big: bool) -> list[Text]:
    if not big:
        return [label]
    if painter.theme.faces:
        return filled(label.plain, state, painter, TileSize(label.cell_len, 3, 1))
    return [Text(" " * label.cell_len), label, Text(" " * label.cell_len)]
