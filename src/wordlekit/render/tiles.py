"""Tiles, rows and boards, one line high or three."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text

from wordlekit.core.colours import GREEN, GREY, YELLOW
from wordlekit.core.game import Game
from wordlekit.core.grading import Row
from wordlekit.render.theme import UNTRIED, Painter

TYPED, EMPTY, TURNING = "typed", "empty", "turning"  # the states of a tile that has no colour yet
TILE_WIDTH = 3
BIG_TILE_WIDTHS = 5, 3  # each has a gap of one after it
BIG_TILE_HEIGHT = 3
BOARD_GAP = 3

Tile = tuple[str, str]  # a letter and its state

_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "  ", UNTRIED: "  "}
_BOXES = {
    GREEN: "╔═╗║╚╝",
    YELLOW: "╭─╮│╰╯",
    GREY: "      ",
    TYPED: "┌─┐│└┘",
    EMPTY: "┌─┐│└┘",
}


def tile(letter: str, state: str, painter: Painter) -> Text:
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


def big_tile(letter: str, state: str, painter: Painter, width: int) -> list[Text]:
    theme, blank = painter.theme, Text(" " * width)
    if state == TURNING:
        return [blank, Text("━" * width), blank]
    if state in theme.faces:
        return padded_face(painter.upper(letter).center(width), state, painter)
    if state == EMPTY and not theme.faces:
        return [blank, Text("·".center(width), theme.outline), blank]
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(_BOXES[state])
    edge = theme.outline if state == EMPTY else ""
    middle = Text(" " * TILE_WIDTH) if state == EMPTY else tile(letter, state, painter)
    middle = middle if width > TILE_WIDTH else middle[1:2]
    return [
        Text(top_left + across * (width - 2) + top_right, edge),
        Text.assemble((side, edge), middle, (side, edge)),
        Text(bottom_left + across * (width - 2) + bottom_right, edge),
    ]


def padded_face(label: str, state: str, painter: Painter) -> list[Text]:
    """Half blocks above and below make a tile two lines high with its letter in the middle."""
    fill = painter.theme.fill(state)
    above, below = Text("▄" * len(label), fill), Text("▀" * len(label), fill)
    return [above, Text(label, painter.theme.face(state)), below]


def tile_lines(tiles: Sequence[Tile], painter: Painter, big: int = 0) -> list[Text]:
    """`big` is one of BIG_TILE_WIDTHS, or 0 for tiles of one line."""
    if not big:
        return [Text().join(tile(letter, state, painter) for letter, state in tiles)]
    drawn = [big_tile(letter, state, painter, big) for letter, state in tiles]
    return [Text(" ").join(parts) for parts in zip(*drawn, strict=True)]


def row_line(row: Row, painter: Painter) -> Text:
    """A row for scrolling output. The symbols are there for whoever cannot see the colours."""
    word = tile_lines(row.tiles(), painter)[0] if painter.theme.faces else painter.upper(row.guess)
    return Text.assemble(word, "  ", painter.notation.write(row.feedback))


@dataclass
class PlayedRows:
    """The rows so far, with boards side by side as far as they fit."""

    game: Game
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        game, painter = self.game, self.painter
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


def boards_across(count: int, board_width: int, width: int) -> int:
    """How many boards to put in a line: up to four, and the same number in each."""
    fitting = max(1, min(4, (width + BOARD_GAP) // (board_width + BOARD_GAP)))
    lines = -(-count // fitting)
    return -(-count // lines)


@dataclass
class SideBySide:
    """Blocks of lines next to each other, in as many bands as the width needs."""

    blocks: Sequence[Sequence[Text]]

    def lines(self, width: int) -> list[Text]:
        block_width = max(line.cell_len for block in self.blocks for line in block)
        across = boards_across(len(self.blocks), block_width, width)
        lines = []
        for start in range(0, len(self.blocks), across):
            if start:
                lines.append(Text())
            for parts in zip_longest(*self.blocks[start : start + across], fillvalue=Text()):
                padded = (part + " " * (block_width - part.cell_len) for part in parts)
                lines.append(Text(" " * BOARD_GAP).join(padded))
        return lines

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.lines(options.max_width)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        width = max(line.cell_len for line in self.lines(options.max_width))
        return Measurement(width, width)


def stacked(lines: Sequence[Text]) -> Text:
    return Text("\n").join(lines)
