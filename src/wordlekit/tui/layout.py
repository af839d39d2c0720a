"""How large to draw things, and where, for a given screen."""

from dataclasses import dataclass

from wordlekit.core.game import Game
from wordlekit.core.keyboards import ENTER_AND_DELETE
from wordlekit.render.tiles import BOARD_GAP, HUGE, LARGE, MEDIUM, NARROW, SMALL, TileSize

BARS_HEIGHT = 5  # the heading, the message and the keys
GUTTER = 5  # between the board and the panel beside it
_SHARE_WIDTH = 22
_MOST_BOARDS_ACROSS = 4
_USUAL_ROWS = 6
_ADVICE_WIDTH = 48


@dataclass(frozen=True)
class Layout:
    """The panel, with the keyboard or the result, is beside the board or else below it."""

    beside: bool
    tiles: TileSize
    big_keys: bool = False


def rows_to_draw(game: Game) -> int:
    """Where empty rows would push boards out of view, or have no end, they come as needed."""
    needed = max(_USUAL_ROWS, game.turns_used if game.over else game.turns_used + 1)
    rounds = game.rules.rounds or needed
    return min(rounds, needed) if game.rules.boards > _MOST_BOARDS_ACROSS else rounds


def choose_layout(game: Game, length: int, keyboard: list[str], width: int, height: int) -> Layout:
    if game.rules.boards > 1:
        return Layout(beside=False, tiles=SMALL, big_keys=False)
    keys = max(*map(len, keyboard), len(keyboard[-1]) + ENTER_AND_DELETE + 0.5)
    # A game of more rounds than usual scrolls, and keeps its big tiles.
    if height >= BARS_HEIGHT + min(rows_to_draw(game), _USUAL_ROWS) * MEDIUM.height:
        for size in MEDIUM, NARROW:
            room = width - length * (size.width + 1) - GUTTER
            if room >= max(keys * SMALL.width, _SHARE_WIDTH):
                big_keys = room >= keys * (SMALL.width + 1) and len(keyboard) <= 4
                return Layout(beside=True, tiles=size, big_keys=big_keys)
    panel = _SHARE_WIDTH if game.over else keys * SMALL.width + GUTTER
    return Layout(beside=width > length * SMALL.width + panel, tiles=SMALL, big_keys=False)


def helper_layout(game: Game, length: int, width: int, height: int) -> Layout:
    """The advice is beside a single board where both fit, and otherwise below the rows."""
    if game.rules.boards == 1:
        for size in HUGE, LARGE, MEDIUM, NARROW, SMALL:
            is_high_enough = height >= BARS_HEIGHT + 1 + _USUAL_ROWS * size.height
            if is_high_enough and width >= size.row_width(length) + _ADVICE_WIDTH:
                return Layout(beside=True, tiles=size)
    across, rows = game.rules.boards, game.rules.rounds or _USUAL_ROWS
    is_wide_enough = width >= across * (MEDIUM.row_width(length) + BOARD_GAP)
    if 1 < across <= _MOST_BOARDS_ACROSS and is_wide_enough and height >= 5 * rows:
        return Layout(beside=False, tiles=MEDIUM)
    return Layout(beside=False, tiles=SMALL)
