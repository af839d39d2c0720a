"""How large to draw things, and where, for a given screen."""

import math
import sys
from dataclasses import dataclass, replace

from wordlekit.core.game import Game
from wordlekit.core.keyboards import ENTER_AND_DELETE
from wordlekit.core.rules import Rules
from wordlekit.render.keyboard import BIG_KEYS, KEYS_WITH_BOARDS, SMALL_KEYS, WIDE_KEYS
from wordlekit.render.play import turn_of
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import HUGE, LARGE, MEDIUM, NARROW, SMALL, TINY, TileSize, boards_across

_SIZES = HUGE, LARGE, MEDIUM, NARROW, SMALL
_BARS = 5  # lines for the heading, the message and the keys
_GUTTER = 5  # between the board and the panel beside it
_RESULT_WIDTH = 22
_RESULT_HEIGHT = 3  # below several boards; the rest of it scrolls
USUAL_ROWS = 6
_MOST_ROWS_PLANNED = 13  # a game with more rounds is laid out as if it had these
_ADVICE_WIDTH = 48


@dataclass(frozen=True)
class Layout:
    """The sizes of the tiles and the keys, and the places of the boards and the panel.

    The panel, with the keyboard or the result, is beside the board or else below it.
    """

    beside: bool
    tiles: TileSize
    keys: TileSize = SMALL_KEYS
    rows: int = sys.maxsize  # of each board, at the most
    across: int = 4


def shown_boards(game: Game) -> tuple[int, ...]:
    """Return the boards to draw. Solved ones are hidden until the game is over."""
    return tuple(range(game.rules.boards)) if game.over else game.open_boards


def game_layout(game: Game, painter: Painter, length: int, width: int, height: int) -> Layout:
    """Return the largest layout of a game and its keyboard that fits the screen."""
    if game.rules.boards > 1:
        return _several_boards_layout(game, painter, length, width, height)
    keyboard = painter.alphabet.keyboard()
    rows = min(game.rules.rounds or USUAL_ROWS, USUAL_ROWS)
    # As on the web, the board is above its keyboard where there is room for that.
    keys = WIDE_KEYS if width > _keyboard_width(keyboard, WIDE_KEYS) else BIG_KEYS
    room = height - _BARS - 1 - len(keyboard) * keys.height
    for size in HUGE, LARGE, MEDIUM:
        is_wide_enough = width > max(size.row_width(length), _keyboard_width(keyboard, keys))
        if is_wide_enough and room >= rows * size.height:
            return Layout(False, size, keys, room // size.height)
    for size in MEDIUM, NARROW:
        beside = width - size.row_width(length) - _GUTTER
        fits = beside >= max(_keyboard_width(keyboard, SMALL_KEYS), _RESULT_WIDTH)
        if fits and height >= _BARS + rows * size.height:
            has_big_keys = beside >= _keyboard_width(keyboard, BIG_KEYS) - 3 and len(keyboard) <= 4
            keys = BIG_KEYS if has_big_keys else SMALL_KEYS
            return Layout(True, size, keys, (height - _BARS) // size.height)
    panel = _RESULT_WIDTH if game.over else _keyboard_width(keyboard, SMALL_KEYS) + _GUTTER
    if width > SMALL.row_width(length) + panel:
        return Layout(True, SMALL, rows=max(1, height - _BARS))
    return Layout(False, SMALL, rows=max(1, height - _BARS - 1 - len(keyboard)))


def _several_boards_layout(
    game: Game, painter: Painter, length: int, width: int, height: int
) -> Layout:
    """Return the layout of a game with several boards.

    Every clue stays in view. The keys shrink first, then the tiles, and only then rows go.
    """
    keyboard = painter.alphabet.keyboard()
    shown = len(shown_boards(game))
    in_use = turn_of(game)

    def layout(size: TileSize, keys: TileSize, boards: int) -> Layout:
        below = _RESULT_HEIGHT if game.over else len(keyboard) * keys.height + 1
        return replace(_banded_layout(size, boards, length, width, height - below), keys=keys)

    # Sizes are chosen for all boards and all rounds, so that they do not change during a game.
    needed = max(in_use, min(game.rules.rounds or 0, _MOST_ROWS_PLANNED))
    if game.over:
        needed = max(2, in_use)  # a layout claims one row even where none fits
    has_room = width >= _keyboard_width(keyboard, KEYS_WITH_BOARDS) - 5 and height >= 24
    keys = KEYS_WITH_BOARDS if has_room and painter.theme.faces else SMALL_KEYS
    for size in _SIZES:
        if layout(size, keys, game.rules.boards).rows >= needed:
            return layout(size, keys, shown)
    small = layout(SMALL, SMALL_KEYS, shown)
    tiny = layout(TINY, SMALL_KEYS, shown)
    return tiny if small.rows < min(in_use, tiny.rows) else small


def _keyboard_width(keyboard: list[str], keys: TileSize) -> int:
    return keys.row_width(max(len(keyboard[-1]) + ENTER_AND_DELETE + 1, *map(len, keyboard)))


def _banded_layout(size: TileSize, boards: int, length: int, width: int, height: int) -> Layout:
    """Return a layout with as many boards side by side as fit, and as many rows of each."""
    across = boards_across(boards, size.row_width(length), width - 2, boards, size.board_gap)
    bands = math.ceil(boards / across)
    # Each band of several boards has a line of labels, and a blank line parts it from the next.
    lines = (height - _BARS + 1) // bands - (2 if boards > 1 else 0)
    return Layout(False, size, rows=max(1, lines // size.height), across=across)


def entry_layout(rules: Rules, length: int, width: int, height: int) -> Layout:
    """Return a layout of the boards alone, without a keyboard.

    It has the largest tiles that show every round, or else those that show the most rounds.
    """
    sizes = [size for size in _SIZES if size.row_width(length) < width]
    layouts = [
        _banded_layout(size, rules.boards, length, width, height - 1) for size in [*sizes, TINY]
    ]
    return max(layouts, key=lambda layout: min(layout.rows, rules.rounds or USUAL_ROWS))


def helper_layout(rules: Rules, length: int, width: int, height: int) -> Layout:
    """Return the layout of the helper's screen.

    The advice is beside a single board where both fit, and otherwise below the rows.
    """
    if rules.boards == 1:
        for size in _SIZES:
            is_high_enough = height >= _BARS + 1 + USUAL_ROWS * size.height
            if is_high_enough and width >= size.row_width(length) + _ADVICE_WIDTH:
                return Layout(True, size)
    is_wide_enough = width >= rules.boards * (MEDIUM.row_width(length) + MEDIUM.board_gap)
    if rules.boards > 1 and is_wide_enough and height >= 5 * (rules.rounds or USUAL_ROWS):
        return Layout(False, MEDIUM, across=rules.boards)
    return Layout(False, SMALL, across=rules.boards)
