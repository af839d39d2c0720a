"""Read the tiles of a board: each one's colour, and its letter by open fonts' glyphs."""

from collections.abc import Sequence
from functools import cache
from statistics import median
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from wordlekit.core.loader import bundled_file
from wordlekit.files.pictures.grid import Box, Grid
from wordlekit.real.answers import LENGTH

# It has a row of 26 cells for each font, and is made by data/scripts/build_glyphs.py.
GLYPHS = bundled_file("glyphs.png")
CELL_WIDTH = 28
CELL_HEIGHT = 22
LETTER_HEIGHT = 16
_SIZE = 48  # pixels; every tile is brought to this size
_BORDER = 4  # of those, on each side, which may hold an outline or a rounded corner
_SHIFT = 2  # pixels by which a letter may be off the centre
_SAME_COLOUR = 14  # of 255, in brightness
_BRIGHTNESS = np.array([0.299, 0.587, 0.114], np.float32)  # of red, green and blue
_Array = NDArray[Any]
Colour = NDArray[Any]  # red, green and blue, of 255


def brightness(colour: Colour) -> float:
    """Return how bright a colour looks, from 0 to 255."""
    return float(colour @ _BRIGHTNESS)


class Tile:
    """What lies within a box of the picture. `fill` is its commonest colour."""

    def __init__(self, picture: Image.Image, box: Box, hidden: Sequence[Box] = ()) -> None:
        left = round(box.x - box.width / 2)
        top = round(box.y - box.height / 2)
        whole = picture.crop((left, top, left + round(box.width), top + round(box.height)))
        self._stretch = box.width / box.height
        pixels = np.asarray(whole.resize((_SIZE, _SIZE), Image.Resampling.BICUBIC), np.float32)
        inner = pixels[_BORDER:-_BORDER, _BORDER:-_BORDER]
        self._pixels = inner
        light = inner @ _BRIGHTNESS
        # A notice hangs from above, so the lower edges show the tile's own colour.
        lower = inner[len(inner) // 2 :]
        self.fill: Colour = np.median(
            np.concatenate([inner[-2], lower[:, 1], lower[:, -2]]), axis=0
        )
        ink = abs(light - brightness(self.fill))
        self.covered = _covered_mask(ink > 2 * _SAME_COLOUR)
        heights = box.y + box.height * ((np.arange(_BORDER, _SIZE - _BORDER) + 0.5) / _SIZE - 0.5)
        for part in hidden:
            if abs(part.x - box.x) < box.width / 2:
                self.covered[abs(heights - part.y) <= part.height / 2] = True
        ink[self.covered] = 0
        contrast = float(np.percentile(ink, 98.5))
        self.has_ink = contrast > 1.5 * _SAME_COLOUR
        self._ink: _Array = np.clip(ink / max(contrast, 1), 0, 1)

    @property
    def is_covered(self) -> bool:
        """Whether something, such as a notice, hides part of its middle."""
        return bool(self.covered[8:-8, 8:-8].any())

    @property
    def is_coloured(self) -> bool:
        """Whether its fill is far from any grey."""
        return bool(np.ptp(self.fill) >= 50)

    def has_fill(self, colour: Colour) -> bool:
        """Return whether its fill is close to this colour."""
        return bool(abs(self.fill - colour).max() <= _SAME_COLOUR / 2)

    @property
    def letter_colour(self) -> Colour:
        """The colour at the heart of its letter's strokes."""
        colour: Colour = self._pixels[self._ink > 0.9].mean(axis=0)
        return colour

    def extent(self) -> tuple[float, float]:
        """Return the top and the bottom of its letter."""
        lines = np.flatnonzero(self._ink[:, 4:-4].max(axis=1) > 0.5)
        return (lines[0], lines[-1] + 1) if len(lines) else (0, 0)

    def likeness(self, top: float, bottom: float) -> _Array:
        """Return how like each of a to z its visible part is, from 0 to 1.

        The board's letters lie between the lines `top` and `bottom`.
        """
        unit = (bottom - top) / LETTER_HEIGHT
        size = CELL_WIDTH + 2 * _SHIFT, CELL_HEIGHT + 2 * _SHIFT
        width = size[0] * unit / self._stretch
        height = size[1] * unit
        x = _SIZE + len(self._ink) / 2
        y = _SIZE + (top + bottom) / 2
        window = x - width / 2, y - height / 2, x + width / 2, y + height / 2

        def cut(values: NDArray[np.generic]) -> Image.Image:
            padded = Image.fromarray(np.pad((255 * values).astype(np.uint8), _SIZE))
            return padded.resize(size, Image.Resampling.BILINEAR, window)

        def shifted(image: Image.Image) -> _Array:
            views = sliding_window_view(np.asarray(image, np.float32), (CELL_HEIGHT, CELL_WIDTH))
            return views[1:-1].reshape(-1, CELL_HEIGHT * CELL_WIDTH) / 255

        seen = np.float32(1) - (shifted(cut(self.covered)) > 0.1)
        ink = shifted(_blurred(cut(self._ink))) * seen
        glyphs = _glyphs()
        ink_squares = (ink**2).sum(axis=1, keepdims=True)
        glyph_squares = seen @ glyphs.T**2 if self.is_covered else 1  # a whole glyph has length 1
        cosines = ink @ glyphs.T / np.sqrt(ink_squares * glyph_squares + 1e-6)
        best: _Array = cosines.reshape(-1, len(ascii_lowercase)).max(axis=0)
        return best


def row_of_tiles(picture: Image.Image, grid: Grid, row: int) -> list[Tile]:
    """Return what lies where a grid has the tiles of this row."""
    return [Tile(picture, grid.tile(row, column), grid.hidden) for column in range(LENGTH)]


def letter_lines(tiles: Sequence[Tile]) -> tuple[float, float] | None:
    """Return the usual top and bottom of a board's letters, or None if it has none."""
    extents = [tile.extent() for tile in tiles if tile.has_ink and not tile.is_covered]
    if not extents:
        return None
    top, bottom = map(median, zip(*extents, strict=True))
    return (top, bottom) if bottom - top > _SIZE / 6 else None


def _covered_mask(differs: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return a mask of the rectangle that reaches in from a tile's edges, as no letter does."""
    lines = differs[:, 0] | differs[:, -1]
    columns = differs[0] | differs[-1]
    if lines.sum() < 3 or columns.sum() < 3:
        return np.zeros_like(differs)
    wider_lines = np.convolve(lines, np.ones(3), "same") > 0
    wider_columns = np.convolve(columns, np.ones(3), "same") > 0
    return np.outer(wider_lines, wider_columns)


def _blurred(image: Image.Image) -> Image.Image:
    """Return the image blurred, so that fonts differ less than letters do."""
    return image.filter(ImageFilter.GaussianBlur(0.6))


@cache
def _glyphs() -> _Array:
    """Return a unit vector for each glyph: a to z in the first font, then in the next."""
    with Image.open(GLYPHS) as sheet:
        pixels = np.asarray(_blurred(sheet.convert("L")), np.float32)
    cells = pixels.reshape(-1, CELL_HEIGHT, len(ascii_lowercase), CELL_WIDTH).swapaxes(1, 2)
    rows = cells.reshape(-1, CELL_HEIGHT * CELL_WIDTH)
    unit: _Array = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return unit
