"""The widget that draws the boards, and the screen that has a keyboard with them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Container, VerticalScroll
from textual.message import Message
from textual.widgets import Static

from wordlekit.core.game import Game
from wordlekit.render.keyboard import LettersLeft, keyboard_lines
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import (
    SMALL,
    TINY,
    SideBySide,
    Tile,
    TileSize,
    in_a_row,
    sized_tile,
    stacked,
)
from wordlekit.tui.layout import Layout
from wordlekit.tui.shortcuts import Keys
from wordlekit.tui.typing_screens import WordScreen
from wordlekit.tui.word_input import typed_row


@dataclass(frozen=True)
class BoardRows:
    """What there is to draw of one board."""

    board: int
    rows: Sequence[Sequence[Tile]]
    cursor: tuple[int, int] | None = None  # a turn and a place


class Boards(Static):
    """The widget that draws one board or several, and reports clicks on their tiles."""

    ALLOW_SELECT = False

    @dataclass
    class TileClicked(Message):
        """The message that says which tile was clicked."""

        board: int
        turn: int
        place: int

    def __init__(self, length: int, count: int = 1) -> None:
        super().__init__(id="board")
        self._length = length
        self._count = count
        self._drawn: object = None

    def draw(
        self, boards: list[BoardRows], painter: Painter, layout: Layout, rounds: int, back: int = 0
    ) -> None:
        """Draw the boards, each filled up to `rounds` with empty rows.

        Where not all rows fit, the newest are shown, or those from `back` rows earlier.
        """
        if self._drawn == (boards, painter, layout, rounds, back):
            return
        self._drawn = (boards, painter, layout, rounds, back)
        blocks = []
        for board in boards:
            first = max(0, len(board.rows) - layout.rows - back)
            empty_rows = [typed_row("", self._length)] * (rounds - len(board.rows))
            rows = [*board.rows, *empty_rows]
            lines = self._label(board.board, layout.tiles, hides_rows=first > 0)
            for turn, row in list(enumerate(rows))[first : first + layout.rows]:
                lines += _row_lines(board, turn, row, painter, layout.tiles)
            blocks.append(lines)
        self.update(SideBySide(blocks, layout.across, layout.tiles.board_gap))

    def _label(self, board: int, size: TileSize, *, hides_rows: bool) -> list[Text]:
        """Return the line above one of several boards. A single board has none."""
        if self._count <= 1:
            return []
        name = "Board " if size.row_width(self._length) >= len("Board 8 ↑") else ""
        arrow = " ↑" if hides_rows else ""
        return [Text(f"{name}{board + 1}{arrow}", "dim")]

    def on_click(self, event: events.Click) -> None:
        if where := event.style.meta.get("tile"):
            self.post_message(self.TileClicked(*where))


def _row_lines(
    board: BoardRows, turn: int, row: Sequence[Tile], painter: Painter, size: TileSize
) -> list[Text]:
    """Return the lines that draw a row of clickable tiles, with the cursor if it is there."""
    tiles = [sized_tile(letter, state, painter, size) for letter, state in row]
    for place, tile in enumerate(tiles):
        if board.cursor == (turn, place):
            _mark_cursor(tile, size)
        for part in tile:
            part.stylize(Style(meta={"tile": (board.board, turn, place)}))
    return in_a_row(tiles, size.gap)


def _mark_cursor(tile: list[Text], size: TileSize) -> None:
    """Mark a tile as the cursor by changing its shape, so that it needs no colour."""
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


class KeyboardScreen(WordScreen):
    """A game or a drill: the boards, and a panel with the keyboard or else the result."""

    boards: Boards

    def content(self) -> ComposeResult:
        with Container(id="table"):
            yield Container(self.boards, id="boards")
            with VerticalScroll(id="panel", can_focus=False):
                yield Static(id="note")  # the message, where the keyboard is below the board
                yield Keys(id="keyboard")
                yield Static(id="left")
                yield Center(Static(id="result"))

    def draw_keyboard(
        self, game: Game, layout: Layout, *, is_over: bool, board: int | None = 0
    ) -> None:
        """Arrange the panel, and draw the keyboard with the colours of `board`."""
        is_big = layout.tiles.height > 1
        has_several = game.rules.boards > 1
        self.update_classes(  # these tell app.tcss where things go
            {
                "beside": layout.beside,
                "big": is_big,
                "several": has_several,
                "over": is_over,
                "web": is_big and not (layout.beside or has_several),
            }
        )
        keys = keyboard_lines(game, self.painter, layout.keys, board, clickable=True)
        width = max(map(len, keys)) if layout.beside else self.app.size.width
        self.query_one("#left").styles.width = width
        self.show(keyboard=stacked(keys))
        if not has_several:
            self.show(left=LettersLeft(game, self.painter, packed=not layout.beside, centred=True))
