"""Which of a board's rows are in view. An empty row shows only as faint lines between its tiles."""

from collections.abc import Sequence
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordlekit.files.pictures.grid import Grid
from wordlekit.files.pictures.tiles import Tile, row_of_tiles
from wordlekit.real.answers import LENGTH

# Of a tile's height, from its centre. A letter is in only the middle one of these strips.
_STRIPS = (-0.41, -0.3), (-0.3, 0.3), (0.3, 0.41)
_STEP = 40  # samples from the centre of one tile to that of the next
_FAINTEST_LINE = 3  # of 255, in brightness
_SAME_FILL = 7


def is_in_view(picture: Image.Image, grid: Grid, row: int) -> bool:
    """Return whether some part of a row shows tiles in the board's columns."""
    return any(fill is not None for fill in _strip_fills(picture, grid, row))


def is_unplayed(
    picture: Image.Image, grid: Grid, row: int, page: float, played: Sequence[Tile]
) -> bool:
    """Return whether most of a row is in view, and shows tiles that are empty or only typed."""
    strips = _strip_fills(picture, grid, row)
    fills = [fill for fill in strips if fill is not None]
    if sum(abs(fill - page) <= _SAME_FILL for fill in fills) >= 2:
        return True
    # Some games fill their empty tiles. Keys are filled too, but have letters.
    tiles = row_of_tiles(picture, grid, row)
    if len(fills) < len(strips):
        return False
    return not any(
        tile.has_ink or any(tile.has_fill(other.fill) for other in played) for tile in tiles
    )


def _strip_fills(picture: Image.Image, grid: Grid, row: int) -> list[float | None]:
    """Return the brightness of a row's tiles in each strip, or None where it shows no tiles."""
    box = grid.tile(row, 0)
    right = grid.tile(row, LENGTH - 1).x
    fills: list[float | None] = []
    for start, end in _STRIPS:
        top = round(box.y + start * box.height)
        bottom = max(top + 1, round(box.y + end * box.height))
        if top < 0 or bottom > picture.height:
            fills.append(None)
            continue
        size = _STEP * (LENGTH - 1), bottom - top
        strip = picture.resize(size, Image.Resampling.BOX, (box.x, top, right, bottom))
        # The median of its lines is rid of noise and confetti.
        steps = np.median(np.asarray(strip.convert("L")), axis=0).reshape(LENGTH - 1, _STEP)
        inside = round(_STEP * 0.33 * box.width / grid.across)
        parted = [np.median(step[:inside]) for step in steps if _parts_two_tiles(step, inside)]
        fills.append(float(median(parted)) if len(parted) >= LENGTH - 2 else None)
    return fills


def _parts_two_tiles(step: NDArray[np.float64], inside: int) -> bool:
    """Return whether the way between two centres is flat at both ends, with a line between."""
    left, between, right = np.split(step, [inside, -inside])
    noise = max(left.std(), right.std())
    darker, brighter = sorted([left.mean(), right.mean()])
    line = max(darker - between.min(), between.max() - brighter)
    return bool(line >= max(_FAINTEST_LINE, 4 * noise))
