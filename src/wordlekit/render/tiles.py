"""Tiles of several sizes, and rows of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text

from wordlekit.core.game import Game
from wordlekit.core.grading import Row
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.render.theme import EMPTY, UNTRIED, Painter

# Further states of a tile that has no colour yet.
TYPED = "typed"
TURNING = "turning"

BOARD_GAP = 3

Tile = tuple[str, str]  # a letter and its state


class TileSize(NamedTuple):
    """The size of a tile, in characters.

    `height` includes the space between two rows, and `gap` is beside a tile.
    """

    width: int
    height: int
    gap: int

    def row_width(self, tiles: int) -> int:
        """Return the width of so many tiles in a row, with the gaps between them."""
        return tiles * (self.width + self.gap) - self.gap

    @property
    def board_gap(self) -> int:
        """The gap between boards: clearly wider than that between tiles, or they would merge."""
        return BOARD_GAP + 2 * self.gap


TINY = TileSize(1, 1, 0)
SMALL = TileSize(3, 1, 0)
NARROW = TileSize(3, 3, 1)
MEDIUM = TileSize(5, 3, 1)
LARGE = TileSize(7, 4, 2)
HUGE = TileSize(9, 5, 2)

_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "  ", UNTRIED: "  "}
# The top, the side and the bottom of a tile without a fill.
_BOXES = {GREEN: "╔═╗ ║ ╚═╝", YELLOW: "╭─╮ │ ╰─╯", GREY: "┌┄┐ ┆ └┄┘"}
_PLAIN_BOX = "┌─┐ │ └─┘"


def tile(letter: str, state: str, painter: Painter) -> Text:
    """Return a tile of one line. In a theme without colours, brackets show its state."""
    theme = painter.theme
    if state in (EMPTY, TURNING):
        return Text(" · " if state == EMPTY else "───", theme.outline)
    if state == TYPED:
        return Text(f" {painter.upper(letter)} ", "bold")
    if theme.faces:
        return Text(f" {painter.upper(letter)} ", theme.face(state))
    left, right = tuple(_BRACKETS[state])
    shown = letter if state == GREY else painter.upper(letter)
    return Text(left + shown + right, {GREEN: "bold reverse", YELLOW: "bold"}.get(state, ""))


def sized_tile(letter: str, state: str, painter: Painter, size: TileSize) -> list[Text]:
    """Return the lines of a tile. In one size, every state takes the same room."""
    if size == SMALL:
        return [tile(letter, state, painter)]
    if size == TINY:
        whole = tile(letter, state, painter)
        return [Text(whole.plain[1], whole.style)]
    if state == TURNING:
        middle = (size.height - 1) // 2
        return [Text(("━" if n == middle else " ") * size.width) for n in range(size.height)]
    face = EMPTY if state == TYPED else state
    if face in painter.theme.faces:
        return filled(painter.upper(letter), face, painter, size)
    if painter.theme.faces:  # but too few colours for an empty tile: the outline of a filled one
        box = "▄▄▄ █ ▀▀▀" if size.height % 2 else "█▀█ █ █▄█"
        return _framed(Text(painter.upper(letter) or " ", "bold"), box, painter.theme.outline, size)
    label = Text("   ") if state == EMPTY else tile(letter, state, painter)
    edge = painter.theme.outline if state in (EMPTY, GREY) else ""
    box = _BOXES.get(state, _PLAIN_BOX)
    return _framed(label[1:2] if size == NARROW else label, box, edge, size)


def filled(label: str, state: str, painter: Painter, size: TileSize) -> list[Text]:
    """Return the lines of a tile that is filled with its state's colour.

    Half blocks above and below put the label in the very middle of an even height.
    """
    theme = painter.theme
    width = size.width
    inside = size.height - 2 if size.height % 2 else size.height - 1
    lines = [Text(" " * width, theme.face(state)) for _ in range(inside)]
    lines[inside // 2] = Text(label.center(width), theme.face(state))
    if size.height % 2:
        return [Text("▄" * width, theme.fill(state)), *lines, Text("▀" * width, theme.fill(state))]
    return [*lines, Text(" " * width)]


def _framed(label: Text, box: str, edge: str, size: TileSize) -> list[Text]:
    """Return the lines of a tile drawn as a box around its label, padded to the size's height."""
    top, side, bottom = box.split()
    inner_width = size.width - 2
    # An odd number of lines is inside, so that the label is in the middle.
    inner_height = size.height - (2 if size.height % 2 else 3)
    margin = " " * ((inner_width - len(label)) // 2)
    inside = [Text(" " * inner_width) for _ in range(inner_height)]
    inside[inner_height // 2] = Text.assemble(margin, label, margin)
    lines = [
        Text(top[0] + top[1] * inner_width + top[2], edge),
        *(Text.assemble((side, edge), line, (side, edge)) for line in inside),
        Text(bottom[0] + bottom[1] * inner_width + bottom[2], edge),
    ]
    return lines + [Text(" " * size.width)] * (size.height - len(lines))


def in_a_row(tiles: Sequence[Sequence[Text]], gap: int) -> list[Text]:
    """Join tiles, each given as its lines, side by side with `gap` spaces between them."""
    return [Text(" " * gap).join(parts) for parts in zip(*tiles, strict=True)]


def tile_lines(tiles: Sequence[Tile], painter: Painter, size: TileSize = SMALL) -> list[Text]:
    """Return the lines of a row of tiles, given as letters with their states."""
    return in_a_row([sized_tile(letter, state, painter, size) for letter, state in tiles], size.gap)


def row_line(row: Row, painter: Painter, *, symbols: bool = True) -> Text:
    """Return a played row as one line, for scrolling output.

    The symbols are there for whoever cannot see the colours.
    """
    if not symbols:
        return tile_lines(row.tiles(), painter)[0]
    word = tile_lines(row.tiles(), painter)[0] if painter.theme.faces else painter.upper(row.guess)
    return Text.assemble(word, "  ", painter.notation.write(row.feedback))


@dataclass
class PlayedRows:
    """The rows so far, with boards side by side as far as they fit."""

    game: Game
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        game = self.game
        painter = self.painter
        boards = [[row_line(row, painter) for row in rows] for rows in game.boards]
        if len(boards) == 1 or not game.turns_used:
            yield from boards[0]
            return
        four_across = 4 * boards[0][0].cell_len + 3 * BOARD_GAP
        if four_across > options.max_width and painter.theme.faces:  # leave out the symbols
            boards = [[tile_lines(row.tiles(), painter)[0] for row in rows] for rows in game.boards]
        yield SideBySide(
            [[Text(f"Board {number}", "dim"), *lines] for number, lines in enumerate(boards, 1)]
        )


def boards_across(
    count: int, board_width: int, width: int, most: int = 4, gap: int = BOARD_GAP
) -> int:
    """Return how many boards to put in a line: up to `most`, and spread evenly over the lines."""
    fitting = max(1, min(most, (width + gap) // (board_width + gap)))
    lines = math.ceil(count / fitting)
    return math.ceil(count / lines)


@dataclass
class SideBySide:
    """Blocks of lines next to each other, in as many bands as the width needs."""

    blocks: Sequence[Sequence[Text]]
    most_across: int = 4
    gap: int = BOARD_GAP

    def lines(self, width: int) -> list[Text]:
        """Return the blocks laid out for this width, with a blank line between bands."""
        block_width = max(line.cell_len for block in self.blocks for line in block)
        across = boards_across(len(self.blocks), block_width, width, self.most_across, self.gap)
        lines = []
        for start in range(0, len(self.blocks), across):
            if start:
                lines.append(Text())
            for parts in zip_longest(*self.blocks[start : start + across], fillvalue=Text()):
                padded = (part + " " * (block_width - part.cell_len) for part in parts)
                lines.append(Text(" " * self.gap).join(padded))
        return lines

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.lines(options.max_width)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        width = max(line.cell_len for line in self.lines(options.max_width))
        return Measurement(width, width)


def stacked(lines: Sequence[Text]) -> Text:
    """Join lines into one text, each below the last."""
    return Text("\n").join(lines)
