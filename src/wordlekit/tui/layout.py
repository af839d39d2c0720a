"""How large to draw things, and where, for a given screen."""

from dataclasses import dataclass

from wordlekit.core.game import Game
from wordlekit.render.tiles import BIG_TILE_HEIGHT, BIG_TILE_WIDTHS, TILE_WIDTH

BARS_HEIGHT = 5  # the heading, the message and the keys
GUTTER = 5  # between the board and the panel beside it
_SHARE_WIDTH = 22
_ENTER_AND_DELETE = 3.5  # as wide as this many letter keys
_MOST_BOARDS_ACROSS = 4
_USUAL_ROWS = 6


@dataclass(frozen=True)
class Layout:
    """The panel, with the keyboard or the result, is beside the board or else below it."""

    beside: bool
    big_tiles: int  # their width, or 0 for tiles of one line
    big_keys: bool


def rows_to_draw(game: Game) -> int:
    """Where empty rows would push boards out of view, or have no end, they come as needed."""
    needed = max(_USUAL_ROWS, game.turns_used if game.over else game.turns_used + 1)
    rounds = game.rules.rounds or needed
    return min(rounds, needed) if game.rules.boards > _MOST_BOARDS_ACROSS else rounds


def choose_layout(game: Game, length: int, keyboard: list[str], width: int, height: int) -> Layout:
    if game.rules.boards > 1:
        return Layout(beside=False, big_tiles=0, big_keys=False)
    keys = max(*map(len, keyboard), len(keyboard[-1]) + _ENTER_AND_DELETE)
    # A game of more rounds than usual scrolls, and keeps its big tiles.
    if height >= BARS_HEIGHT + min(rows_to_draw(game), _USUAL_ROWS) * BIG_TILE_HEIGHT:
        for tile_width in BIG_TILE_WIDTHS:
            room = width - length * (tile_width + 1) - GUTTER
            if room >= max(keys * TILE_WIDTH, _SHARE_WIDTH):
                big_keys = room >= keys * (TILE_WIDTH + 1) and len(keyboard) <= 4
                return Layout(beside=True, big_tiles=tile_width, big_keys=big_keys)
    panel = _SHARE_WIDTH if game.over else keys * TILE_WIDTH + GUTTER
    return Layout(beside=width > length * TILE_WIDTH + panel, big_tiles=0, big_keys=False)
