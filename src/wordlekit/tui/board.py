"""The boards as they stand on screen: played rows, the row being typed, and empty rows."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from wordlekit.core.game import Game
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import EMPTY, TURNING, TYPED, SideBySide, Tile, tile_lines
from wordlekit.tui.layout import rows_to_draw


class Typing(NamedTuple):
    """What changes between turns."""

    letters: str = ""  # of the next guess
    turned: int | None = None  # tiles of the newest row that show their colour; None for all


def boards(game: Game, length: int, typing: Typing, painter: Painter, big: int) -> SideBySide:
    blocks = [
        [
            line
            for tiles in _rows(game, board, length, *typing)
            for line in tile_lines(tiles, painter, big)
        ]
        for board in range(game.rules.boards)
    ]
    if len(blocks) > 1:
        blocks = [[Text(f" Board {n}", "dim"), *block] for n, block in enumerate(blocks, 1)]
    return SideBySide(blocks)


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
