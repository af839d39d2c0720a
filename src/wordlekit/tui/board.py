"""The boards as they stand on screen: played rows, the row being typed, and empty rows."""

from collections.abc import Iterator

from rich.text import Text

from wordlekit.core.game import Game
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import EMPTY, TURNING, TYPED, Tile, side_by_side, tile_lines
from wordlekit.tui.layout import rows_to_draw


def board_lines(
    game: Game, length: int, typed: str, turned: int | None, painter: Painter, width: int, big: int
) -> list[Text]:
    """`turned` is how many tiles of the newest row show their colour; None for all."""
    blocks = [
        [
            line
            for tiles in _rows(game, board, length, typed, turned)
            for line in tile_lines(tiles, painter, big)
        ]
        for board in range(game.rules.boards)
    ]
    if len(blocks) > 1:
        blocks = [[Text(f" Board {n}", "dim"), *block] for n, block in enumerate(blocks, 1)]
    return side_by_side(blocks, width)


def _rows(
    game: Game, board: int, length: int, typed: str, turned: int | None
) -> Iterator[list[Tile]]:
    rows = game.boards[board]
    is_open = board in game.open_boards
    for turn in range(rows_to_draw(game)):
        if turn >= len(rows):
            letters = typed if is_open and turn == len(rows) else ""
            yield [(letter, TYPED) for letter in letters] + [("", EMPTY)] * (length - len(letters))
        elif turned is None or turn < game.turns_used - 1:
            yield rows[turn].tiles()
        else:
            waiting = [(letter, TYPED) for letter in rows[turn].guess[turned + 1 :]]
            yield [*rows[turn].tiles()[:turned], ("", TURNING), *waiting]
