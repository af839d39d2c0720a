"""Tiles, rows and boards, one line high or three."""

from collections.abc import Sequence
from itertools import zip_longest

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


def game_lines(game: Game, painter: Painter, width: int) -> list[Text]:
    """The rows so far, boards side by side as far as they fit."""
    boards = [[row_line(row, painter) for row in rows] for rows in game.boards]
    if len(boards) == 1 or not game.turns_used:
        return boards[0]
    if boards[0][0].cell_len * 4 + 3 * BOARD_GAP > width and painter.theme.faces:
        boards = [[tile_lines(row.tiles(), painter)[0] for row in rows] for rows in game.boards]
    titled = [[Text(f"Board {number}", "dim"), *lines] for number, lines in enumerate(boards, 1)]
    return side_by_side(titled, width)


def boards_across(count: int, board_width: int, width: int) -> int:
    """How many boards to put in a line: up to four, and the same number in each."""
    fitting = max(1, min(4, (width + BOARD_GAP) // (board_width + BOARD_GAP)))
    lines = -(-count // fitting)
    return -(-count // lines)


def side_by_side(blocks: Sequence[Sequence[Text]], width: int) -> list[Text]:
    block_width = max(line.cell_len for block in blocks for line in block)
    across = boards_across(len(blocks), block_width, width)
    lines = []
    for start in range(0, len(blocks), across):
        lines += [Text()] * (start > 0)
        for parts in zip_longest(*blocks[start : start + across], fillvalue=Text()):
            padded = (Text.assemble(part, " " * (block_width - part.cell_len)) for part in parts)
            lines.append(Text(" " * BOARD_GAP).join(padded))
    return lines


def stacked(lines: Sequence[Text]) -> Text:
    return Text("\n").join(lines)
