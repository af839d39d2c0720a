"""From a picture to a game's rows. What is in doubt is asked about or refused."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.files.pictures.colours import DIMMEST_WHITE, WINNING_HUES, Palette
from wordlekit.files.pictures.grid import Box, Grid, find_grids
from wordlekit.files.pictures.moving import settle
from wordlekit.files.pictures.tiles import Tile, brightness, letter_lines, row_of_tiles
from wordlekit.files.pictures.view import is_in_view, is_unplayed
from wordlekit.files.pictures.words import CLEAR, TYPE_THEM, read_line, read_words
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.answers import LENGTH
from wordlekit.real.game import ROUNDS

_EDGES = 7, 14, 3, 25  # tried in turn: a clean picture, a noisy one, a dimmed one, a very noisy one
_NO_BOARD = "no board of five-letter words is in it."
_STILL_MOVING = "a tile is still moving in it. Take the screenshot again, or type the guesses."


class _FinalError(InputError):
    """A failure after which no other edge is tried.

    Another look would be no help, and might find only a part of what is there.
    """


class _TooLongError(_FinalError):
    """The failure for rows of longer words, or of a keyboard found in place of the board."""


class Board(NamedTuple):
    """What a picture shows of a game."""

    record: GameRecord  # the rows that were entered
    rows_in_view: int  # with the empty ones


def read_board(picture: Image.Image, options: ReadOptions) -> Board:
    """Return the board in a picture. Of several failures, the first that found one is raised."""
    failures: list[InputError] = []
    for edge in _EDGES:
        try:
            return _read_with_edge(picture, edge, options)
        except _TooLongError as failure:
            failures.append(failure)
            break
        except (AmbiguityError, _FinalError):
            raise
        except InputError as failure:
            failures.append(failure)
    if 0 < np.max(picture.getextrema()) < DIMMEST_WHITE:
        raise InputError(f"it is so dark that its colours cannot be told apart. {TYPE_THEM}")
    with_a_board = [failure for failure in failures if str(failure) != _NO_BOARD]
    raise with_a_board[0] if with_a_board else failures[0]


def _read_with_edge(picture: Image.Image, edge: int, options: ReadOptions) -> Board:
    """Return the board that is found with this `edge`, after settling any moving tiles."""
    grid = _only_grid(find_grids(picture, edge))
    settled = settle(picture, grid)
    if settled is None:
        return _read_grid(picture, grid, options)
    try:
        grid = _only_grid(find_grids(settled.picture, edge))._replace(hidden=settled.hidden)
        return _read_grid(settled.picture, grid, options)
    except AmbiguityError as unclear:
        unclear.args = (f"a tile is still moving in it, and {unclear}",)
        raise
    except InputError:
        raise InputError(_STILL_MOVING) from None


def _only_grid(grids: Sequence[Grid]) -> Grid:
    """Return the largest grid, unless another like it makes a game of several boards."""
    if not grids:
        raise InputError(_NO_BOARD)
    first, *others = grids

    def is_twin(grid: Grid) -> bool:
        is_in_line = abs(grid.first.x - first.first.x) < first.across / 3
        is_part_of_it = is_in_line and first.rows + grid.rows <= ROUNDS
        return grid.first.is_like(first.first) and 2 * grid.rows >= first.rows and not is_part_of_it

    twins = filter(is_twin, others)
    if first.rows > ROUNDS + 1 or any(grid.rows > 1 for grid in twins):
        raise _FinalError("it shows several boards, and those are not read. " + TYPE_THEM)
    return first


def _read_grid(picture: Image.Image, grid: Grid, options: ReadOptions) -> Board:
    """Return the board that this grid is, or is a part of."""
    background = _background(picture, grid)
    tile_rows = _tile_rows(picture, grid, background)
    tiles = [tile for row in tile_rows.values() for tile in row]
    lines = letter_lines(tiles)
    if lines is None:
        if any(tile.is_coloured for tile in tiles):
            raise InputError("its grid has no letters. Take a screenshot of the board itself.")
        raise InputError("its board is empty.")
    if _has_letters_beside(picture, grid, 0, lines):
        raise _TooLongError(_NO_BOARD)
    palette = Palette(tiles, background.fill)
    entered = _entered_rows(list(tile_rows.values()), palette)
    top = min(tile_rows)
    if not all(_shows_row(picture, grid, top + row, lines) for row in range(len(entered))):
        raise InputError(f"one of its rows is hidden. {TYPE_THEM}")
    coloured = zip(entered, palette.feedback(entered), strict=True)
    record = read_words([read_line(row, colours, lines) for row, colours in coloured], options)
    played = [tile for row in entered for tile in row]
    unplayed = sum(
        is_unplayed(picture, grid, top + row, brightness(background.fill), played)
        and not _has_letters_beside(picture, grid, top + row, lines)
        for row in range(len(entered), ROUNDS)
    )
    return Board(record, len(entered) + unplayed)


def _tile_rows(picture: Image.Image, grid: Grid, background: Tile) -> dict[int, list[Tile]]:
    """Return the grid's rows by number, with any played ones above or below that were missed."""
    in_grid = [row_of_tiles(picture, grid, row) for row in range(grid.rows)]
    lines = letter_lines([tile for row in in_grid for tile in row])
    first = 0
    while _is_played(picture, grid, first - 1, background, lines) and first > -ROUNDS:
        first -= 1
    end = grid.rows
    while end - first < ROUNDS and _is_played(picture, grid, end, background, lines):
        end += 1
    return {
        row: in_grid[row] if 0 <= row < grid.rows else row_of_tiles(picture, grid, row)
        for row in range(first, end)
    }


def _is_played(
    picture: Image.Image, grid: Grid, row: int, background: Tile, lines: tuple[float, float] | None
) -> bool:
    """Return whether a row above or below the grid was played. Refuse one that is cut off."""
    box = grid.tile(row, 0)
    top = max(0, box.y - box.height / 2)
    bottom = min(picture.height, box.y + box.height / 2)
    if bottom - top < 0.9 * box.height:
        if bottom - top > 2 and _shows_tiles(picture, grid, top, bottom, background):
            raise _FinalError(f"a row is cut off at its edge. {TYPE_THEM}")
        return False
    if lines and _has_letters_beside(picture, grid, row, lines):
        return False  # it may be a keyboard's
    if not is_in_view(picture, grid, row):
        if row >= 0 or lines is None:
            return False
        return _ends_in_letters(row_of_tiles(picture, grid, row), lines)  # under a notice
    if _shows_tiles(picture, grid, bottom - box.height / 5, bottom - box.height / 10, background):
        return True
    tiles = row_of_tiles(picture, grid, row)
    if lines is None:
        return False
    has_letters = sum(_is_letter(tile, lines) for tile in tiles) > LENGTH / 2
    return has_letters or (row < 0 and _ends_in_letters(tiles, lines))


def _shows_row(picture: Image.Image, grid: Grid, row: int, lines: tuple[float, float]) -> bool:
    """Return whether a played row is in view, even if a notice hides the middle of it."""
    if is_in_view(picture, grid, row):
        return True
    return _ends_in_letters(row_of_tiles(picture, grid, row), lines)


def _ends_in_letters(row: Sequence[Tile], lines: tuple[float, float]) -> bool:
    return _is_letter(row[0], lines) and _is_letter(row[-1], lines)


def _is_letter(tile: Tile, lines: tuple[float, float]) -> bool:
    return tile.has_ink and tile.likeness(*lines).max() > CLEAR


def _has_letters_beside(
    picture: Image.Image, grid: Grid, row: int, lines: tuple[float, float]
) -> bool:
    """Return whether a row's letters go on beside the board."""
    return any(_is_letter(Tile(picture, grid.tile(row, column)), lines) for column in (-1, LENGTH))


def _background(picture: Image.Image, grid: Grid) -> Tile:
    """Return a sample of the picture beside the board or, in a tight crop, between its tiles."""
    box = grid.tile(grid.rows - 1, 0)
    beside = Box(box.x - grid.across * 0.7, box.y, box.width / 8 + 1, box.height)
    between = Box(box.x + grid.across / 2, box.y, 1, box.height)
    return Tile(picture, beside if beside.x > beside.width else between)


def _shows_tiles(
    picture: Image.Image, grid: Grid, top: float, bottom: float, background: Tile
) -> bool:
    """Return whether a strip has filled tiles in the board's columns, with gaps between them."""
    y = (top + bottom) / 2
    height = max(1, bottom - top)
    filled = 0
    for column in range(LENGTH - 1):
        x = grid.tile(0, column).x
        tile = Tile(picture, Box(x, y, grid.first.width, height))
        gap = Tile(picture, Box(x + grid.across / 2, y, 1, height))
        contrast = abs(tile.fill - background.fill).max()
        is_filled = contrast > 12 and abs(tile.fill - gap.fill).max() > 8
        if is_filled and (height > 4 or tile.is_coloured or contrast > 30):
            filled += 1
    return filled >= 2


def _is_being_revealed(rows: list[list[Tile]], palette: Palette) -> bool:
    """Return whether the last row, and no other, has tiles that have not got their colour yet."""
    waiting = [[tile for tile in row if tile.has_fill(palette.page)] for row in rows]
    has_filled_grey = any(
        palette.hue(tile) == "grey" and not tile.has_fill(palette.page) for tile in rows[0]
    )
    return bool(waiting[-1]) and not any(waiting[:-1]) and (len(rows) > 1 or has_filled_grey)


def _entered_rows(rows: list[list[Tile]], palette: Palette) -> list[list[Tile]]:
    """Return the rows without the empty ones at the end, and without one that is only typed."""

    def is_plain(tile: Tile) -> bool:
        return palette.hue(tile) == "grey" and (not tile.has_ink or tile.has_fill(palette.page))

    wins = [n for n, row in enumerate(rows) if {palette.hue(tile) for tile in row} in WINNING_HUES]
    played = [n for n, row in enumerate(rows) if not all(map(is_plain, row))]
    if not played:
        raise InputError("no guess has been entered on its board.")
    end = min(wins, default=played[-1]) + 1
    later_tiles = [tile for row in rows[end:] for tile in row]
    if wins and any(palette.hue(tile) != "grey" and tile.has_ink for tile in later_tiles):
        palette.feedback(rows[: played[-1] + 1])  # a tint is the likelier cause, so say that first
        raise InputError(f"its board goes on after a win. {TYPE_THEM}")
    if not wins and _is_being_revealed(rows[:end], palette):
        raise InputError(_STILL_MOVING)
    greys_are_plain = any(
        is_plain(tile) and tile.has_ink and not tile.is_covered
        for row in rows[:end]
        for tile in row
    )
    has_full_row_later = any(all(tile.has_ink for tile in row) for row in rows[end:])
    if greys_are_plain and not wins and has_full_row_later:
        raise InputError(f"it does not show whether its last row was entered. {TYPE_THEM}")
    if end > ROUNDS:
        raise InputError(f"its board has more than {ROUNDS} rows. {TYPE_THEM}")
    return rows[:end]
