"""How large to draw things, and where, for a given screen."""

import sys
from dataclasses import dataclass, replace
from functools import cached_property

from wordlekit.core.keyboards import ENTER_AND_DELETE
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import Rules
from wordlekit.render.keyboard import BIG_KEYS, KEYS_WITH_BOARDS, SMALL_KEYS, WIDE_KEYS
from wordlekit.render.tiles import HUGE, LARGE, MEDIUM, NARROW, SMALL, TINY, TileSize, boards_across

_BARS = 5  # lines for the heading, the message and the keys
_GUTTER = 5  # between the board and the panel beside it
_RESULT_WIDTH = 22
_RESULT_HEIGHT = 3  # below several boards; the rest of it scrolls
USUAL_ROWS = 6
_MOST_ROWS_PLANNED = 13  # a game with more rounds is laid out as if it had these
_ADVICE_WIDTH = 48


@dataclass(frozen=True)
class Shape:
    """What a layout depends on, besides the screen."""

    rules: Rules
    lexicon: Lexicon
    boards_shown: int = 1
    rows_in_use: int = 1
    has_colours: bool = True
    is_over: bool = False

    @cached_property
    def keyboard(self) -> list[str]:
        return self.lexicon.alphabet.keyboard()

    def keyboard_width(self, keys: TileSize) -> int:
        last = len(self.keyboard[-1]) + ENTER_AND_DELETE + 1
        return keys.row_width(max(last, *map(len, self.keyboard)))


@dataclass(frozen=True)
class Layout:
    """The panel, with the keyboard or the result, is beside the board or else below it."""

    beside: bool
    tiles: TileSize
    keys: TileSize = SMALL_KEYS
    rows: int = sys.maxsize  # of each board, at the most
    across: int = 4


def game_layout(shape: Shape, width: int, height: int) -> Layout:
    if shape.rules.boards > 1:
        return _several_boards(shape, width, height)
    rows, key_rows = min(shape.rules.rounds or USUAL_ROWS, USUAL_ROWS), len(shape.keyboard)
    # As on the web, the board is above its keyboard where there is room for that.
    keys = WIDE_KEYS if width > shape.keyboard_width(WIDE_KEYS) else BIG_KEYS
    room = height - _BARS - 1 - key_rows * keys.height
    for size in HUGE, LARGE, MEDIUM:
        is_wide_enough = width > max(
            size.row_width(shape.lexicon.length), shape.keyboard_width(keys)
        )
        if is_wide_enough and room >= rows * size.height:
            return Layout(False, size, keys, room // size.height)
    for size in MEDIUM, NARROW:
        beside = width - size.row_width(shape.lexicon.length) - _GUTTER
        fits = beside >= max(shape.keyboard_width(SMALL_KEYS), _RESULT_WIDTH)
        if fits and height >= _BARS + rows * size.height:
            has_big_keys = beside >= shape.keyboard_width(BIG_KEYS) - 3 and key_rows <= 4
            keys = BIG_KEYS if has_big_keys else SMALL_KEYS
            return Layout(True, size, keys, (height - _BARS) // size.height)
    panel = _RESULT_WIDTH if shape.is_over else shape.keyboard_width(SMALL_KEYS) + _GUTTER
    if width > SMALL.row_width(shape.lexicon.length) + panel:
        return Layout(True, SMALL, rows=max(1, height - _BARS))
    return Layout(False, SMALL, rows=max(1, height - _BARS - 1 - key_rows))


def _several_boards(shape: Shape, width: int, height: int) -> Layout:
    """Every clue stays in view. The keys shrink first, then the tiles, and only then rows go."""

    def layout(size: TileSize, keys: TileSize, boards: int) -> Layout:
        below = _RESULT_HEIGHT if shape.is_over else len(shape.keyboard) * keys.height + 1
        bands = _in_bands(size, boards, shape.lexicon.length, width, height - below)
        return replace(bands, keys=keys)

    # Sizes are chosen for all boards and all rounds, so that they do not change during a game.
    needed = max(shape.rows_in_use, min(shape.rules.rounds or 0, _MOST_ROWS_PLANNED))
    if shape.is_over:
        needed = max(2, shape.rows_in_use)  # a layout claims one row even where none fits
    has_room = width >= shape.keyboard_width(KEYS_WITH_BOARDS) - 5 and height >= 24
    keys = KEYS_WITH_BOARDS if has_room and shape.has_colours else SMALL_KEYS
    for size in HUGE, LARGE, MEDIUM, NARROW, SMALL:
        if layout(size, keys, shape.rules.boards).rows >= needed:
            return layout(size, keys, shape.boards_shown)
    small = layout(SMALL, SMALL_KEYS, shape.boards_shown)
    tiny = layout(TINY, SMALL_KEYS, shape.boards_shown)
    return tiny if small.rows < min(shape.rows_in_use, tiny.rows) else small


def _in_bands(size: TileSize, boards: int, length: int, width: int, height: int) -> Layout:
    """As many boards side by side as fit, and as many rows of each."""
    across = boards_across(boards, size.row_width(length), width - 2, boards, size.board_gap)
    bands = -(-boards // across)
    # Each band of several boards has a line of labels, and a blank line parts it from the next.
    lines = (height - _BARS + 1) // bands - (2 if boards > 1 else 0)
    return Layout(False, size, rows=max(1, lines // size.height), across=across)


def entry_layout(rules: Rules, length: int, width: int, height: int) -> Layout:
    """The boards alone: the largest tiles that show every round, or else the most rounds."""
    sizes = [
        size for size in (HUGE, LARGE, MEDIUM, NARROW, SMALL) if size.row_width(length) < width
    ]
    layouts = [_in_bands(size, rules.boards, length, width, height - 1) for size in [*sizes, TINY]]
    return max(layouts, key=lambda layout: min(layout.rows, rules.rounds or USUAL_ROWS))


def helper_layout(rules: Rules, length: int, width: int, height: int) -> Layout:
    """The advice is beside a single board where both fit, and otherwise below the rows."""
    if rules.boards == 1:
        for size in HUGE, LARGE, MEDIUM, NARROW, SMALL:
            is_high_enough = height >= _BARS + 1 + USUAL_ROWS * size.height
            if is_high_enough and width >= size.row_width(length) + _ADVICE_WIDTH:
                return Layout(True, size)
    is_wide_enough = width >= rules.boards * (MEDIUM.row_width(length) + MEDIUM.board_gap)
    if rules.boards > 1 and is_wide_enough and height >= 5 * (rules.rounds or USUAL_ROWS):
        return Layout(False, MEDIUM, across=rules.boards)
    return Layout(False, SMALL, across=rules.boards)
