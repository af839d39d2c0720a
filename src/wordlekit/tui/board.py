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
    ALLOW_SELECT = False

    @dataclass
    class TileClicked(Message):
        board: int
        turn: int
        place: int

    def __init__(self, length: int, count: int = 1) -> None:
        super().__init__(id="board")
        self._length, self._count = length, count
        self._drawn: object = None

    def draw(
        self, boards: list[BoardRows], painter: Painter, layout: Layout, rounds: int, back: int = 0
    ) -> None:
        """Empty rows fill a board up to `rounds`.

        Where not all rows fit, the newest are shown, or those from `back` rows earlier.
        """
        if self._drawn == (boards, painter, layout, rounds, back):
            return
        self._drawn, blocks = (boards, painter, layout, rounds, back), []
        for board in boards:
            first = max(0, len(board.rows) - layout.rows - back)
            rows = [*board.rows, *[typed_row("", self._length)] * (rounds - len(board.rows))]
            lines = self._label(board.board, layout.tiles, hides_rows=first > 0)
            for turn, row in list(enumerate(rows))[first : first + layout.rows]:
                lines += _row_lines(board, turn, row, painter, layout.tiles)
            blocks.append(lines)
        self.update(SideBySide(blocks, layout.across, layout.tiles.board_gap))

    def _label(self, board: int, size: TileSize, *, hides_rows: bool) -> list[Text]:
        name = "Board " if size.row_width(self._length) >= len("Board 8 ↑") else ""
        label = Text(f"{name}{board + 1}{' ↑' if hides_rows else ''}", "dim")
        return [label] if self._count > 1 else []

    def on_click(self, event: events.Click) -> None:
        if where := event.style.meta.get("tile"):
            self.post_message(self.TileClicked(*where))


def _row_lines(
    board: BoardRows, turn: int, row: Sequence[Tile], painter: Painter, size: TileSize
) -> list[Text]:
    tiles = [sized_tile(letter, state, painter, size) for letter, state in row]
    for place, tile in enumerate(tiles):
        if board.cursor == (turn, place):
            _mark(tile, size)
        for part in tile:
            part.stylize(Style(meta={"tile": (board.board, turn, place)}))
    return in_a_row(tiles, size.gap)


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
        """The keys have the colours of `board`. The classes tell app.tcss where things go."""
        is_big, has_several = layout.tiles.height > 1, game.rules.boards > 1
        classes = {"beside": layout.beside, "big": is_big, "several": has_several, "over": is_over}
        self.update_classes(classes | {"web": is_big and not (layout.beside or has_several)})
        keys = keyboard_lines(game, self.painter, layout.keys, board, clickable=True)
        width = max(map(len, keys)) if layout.beside else self.app.size.width
        self.query_one("#left").styles.width = width
        self.show(keyboard=stacked(keys))
        if not has_several:
            self.show(left=LettersLeft(game, self.painter, packed=not layout.beside, centred=True))
