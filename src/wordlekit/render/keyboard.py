"""The keyboard, and the letters left."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.style import Style
from rich.text import Text

from wordlekit.core.game import Game
from wordlekit.core.notation import GREY
from wordlekit.render.theme import EMPTY, UNTRIED, Painter
from wordlekit.render.tiles import TileSize, filled, in_a_row, tile

SMALL_KEYS = TileSize(3, 1, 0)
BIG_KEYS = TileSize(3, 3, 1)
WIDE_KEYS = TileSize(5, 3, 1)
KEYS_WITH_BOARDS = TileSize(4, 2, 1)  # the letter, and below it a mark for each board
SHAPES_LEGEND = "[A] right place, (A) in the word, . ruled out"
_COMMAND_KEYS = {"enter": "Enter", "backspace": " Del "}
_MOST_BESIDE_ENTER = 10


def keyboard_lines(
    game: Game,
    painter: Painter,
    size: TileSize = SMALL_KEYS,
    board: int | None = 0,
    *,
    clickable: bool = False,
) -> list[Text]:
    """Return centred rows of keys in the colours of `board`; with None, of every board at once.

    A clickable key carries its name in its style's meta data.
    """
    rows = [list(letters) for letters in painter.alphabet.keyboard()]
    if clickable and len(rows[-1]) <= _MOST_BESIDE_ENTER:
        rows[-1] = ["enter", *rows[-1], "backspace"]
    elif clickable:
        rows.append(list(_COMMAND_KEYS))
    shown = game.open_boards if board is None else [board]
    states = {number: game.key_states(number) for number in shown}
    lines = []
    for row in rows:
        keys = []
        for name in row:
            if board is None and name in "".join(game.guesses) and len(name) == 1:
                key = _key_with_boards(name, game, states, painter)
            else:
                key = _key(name, states.get(board or 0, {}).get(name, UNTRIED), painter, size)
            if clickable:
                for part in key:
                    part.stylize(Style(meta={"key": name}))
            keys.append(key)
        lines += in_a_row(keys, size.gap)
    width = max(line.cell_len for line in lines)
    return [Text.assemble(" " * ((width - line.cell_len) // 2), line) for line in lines]


def _key(name: str, state: str, painter: Painter, size: TileSize) -> list[Text]:
    """Return the lines of one key. In a theme without colours, its shape shows its state."""
    theme = painter.theme
    label = _COMMAND_KEYS.get(name) or painter.upper(name).center(size.width)
    if not theme.faces:
        shape = Text(" . ") if state == GREY else tile(name, state, painter)
        key = Text(label) if name in _COMMAND_KEYS else shape
        key.align("center", len(label))
        blanks = [Text(" " * len(label)) for _ in range(size.height - 1)]
        return [*blanks[:1], key, *blanks[1:]]
    if size == KEYS_WITH_BOARDS:
        return [Text(label, theme.face(state)), Text("▀" * len(label), theme.fill(state))]
    if size.height == 1:
        return [Text(label, theme.face(state))]
    return filled(label, state, painter, size._replace(width=len(label)))


def _key_with_boards(
    letter: str, game: Game, states: dict[int, dict[str, str]], painter: Painter
) -> list[Text]:
    """Return the lines of a key that has a mark for each board below its letter.

    Boards 1 to 4 go from left to right, and 5 to 8 below them. A solved board is left blank.
    """
    theme = painter.theme
    marks = Text()
    width = KEYS_WITH_BOARDS.width

    def fill(board: int) -> str:
        if board in states:
            return theme.fill(states[board][letter])
        return theme.background or "black"

    for cell in range(width):
        top_board = cell // 2 if game.rules.boards == 2 else cell
        below = f" on {fill(top_board + width)}" if game.rules.boards > width else ""
        marks.append("▀", fill(top_board) + below)
    face = theme.face(EMPTY) if EMPTY in theme.faces else "bold"
    return [Text(painter.upper(letter).center(width), face), marks]


@dataclass
class LettersLeft:
    """The letters that have not been tried.

    They are spaced out where a whole alphabet would fit the width. Otherwise they are `packed`
    together, or go on more lines.
    """

    game: Game
    painter: Painter
    packed: bool = False
    centred: bool = False

    def _text(self, width: int) -> Text:
        label = "Letters left: "
        alphabet = self.painter.alphabet.letters
        letters = self.painter.upper(self.game.untried(alphabet))
        if len(label) + 2 * len(alphabet) <= width:
            return Text.assemble((label, "dim"), " ".join(letters) or "none")
        if self.packed:
            label = label if len(label) + len(alphabet) <= width else "Left: "
            return Text.assemble((label, "dim"), letters or "none")
        return Text.assemble((label, "dim"), "\n", " ".join(letters) or "none")

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = self._text(options.max_width)
        text.justify = "center" if self.centred else None
        yield text
