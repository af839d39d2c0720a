"""The board widget, and the widgets that stand around it in a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Container, VerticalScroll
from textual.message import Message
from textual.widgets import Static

from wordlekit.core.validator import BLANK
from wordlekit.render.theme import EMPTY, Painter
from wordlekit.render.tiles import (
    SMALL,
    TINY,
    TYPED,
    SideBySide,
    Tile,
    TileSize,
    in_a_row,
    sized_tile,
)
from wordlekit.tui.base import title_and_turn
from wordlekit.tui.shortcuts import Keys


@dataclass(frozen=True)
class BoardRows:
    """What to draw of one board."""

    board: int
    rows: Sequence[Sequence[Tile]]
    label: str = ""
    first_turn: int = 0  # that of the first row shown
    cursor: tuple[int, int] | None = None  # a turn and a place


def typed_row(letters: str, length: int) -> list[Tile]:
    return [
        ("", EMPTY) if char == BLANK else (char, TYPED) for char in letters.ljust(length, BLANK)
    ]


class Boards(Static):
    ALLOW_SELECT = False

    @dataclass
    class TileClicked(Message):
        board: int
        turn: int
        place: int

    def __init__(self) -> None:
        super().__init__(id="board")
        self._drawn: object = None

    def draw(
        self, boards: Sequence[BoardRows], painter: Painter, size: TileSize, across: int = 4
    ) -> None:
        if self._drawn != (boards, painter, size, across):
            self._drawn = boards, painter, size, across
            blocks = [_lines(board, painter, size) for board in boards]
            self.update(SideBySide(blocks, across, size.board_gap))

    def on_click(self, event: events.Click) -> None:
        if where := event.style.meta.get("tile"):
            self.post_message(self.TileClicked(*where))


def board_and_keyboard() -> ComposeResult:
    """The widgets of a game or a drill."""
    yield title_and_turn()
    with Container(id="table"):
        with Container(id="boards"):
            yield Boards()
        with VerticalScroll(id="panel", can_focus=False):
            yield Static(id="note")
            yield Keys(id="keyboard")
            yield Static(id="left")
            with Center():
                yield Static(id="result")
    yield Static(id="message")
    yield Keys(id="shortcuts")


def _lines(board: BoardRows, painter: Painter, size: TileSize) -> list[Text]:
    lines = [Text(board.label, "dim")] if board.label else []
    for turn, row in enumerate(board.rows, board.first_turn):
        tiles = [sized_tile(letter, state, painter, size) for letter, state in row]
        if board.cursor and board.cursor[0] == turn:
            _mark(tiles[board.cursor[1]], size)
        for place, tile in enumerate(tiles):
            for part in tile:
                part.stylize(Style(meta={"tile": (board.board, turn, place)}))
        lines += in_a_row(tiles, size.gap)
    return lines


def _mark(tile: list[Text], size: TileSize) -> None:
    """Show the cursor by its shape, so that it needs no colour."""
    if size == TINY:
        tile[0] = Text(tile[0].plain, "bold reverse underline")
    elif size == SMALL:
        if tile[0].plain == " · ":  # an empty tile is too faint
            tile[0] = Text("   ", "bold")
        tile[0].stylize("underline")
        if tile[0].plain.startswith(" "):
            tile[0].plain = f">{tile[0].plain[1]}<"
    else:
        tile[-1] = Text("▲".center(size.width), "bold")
