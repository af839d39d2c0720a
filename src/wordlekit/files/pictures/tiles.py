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

GLYPHS = bundled_file(
    "glyphs.png"
)  # a row of 26 cells for each font, made by data/scripts/build_glyphs.py
CELL_WIDTH, CELL_HEIGHT, LETTER_HEIGHT = 28, 22, 16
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
        left, top = round(box.x - box.width / 2), round(box.y - box.height / 2)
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
        self.covered = _covered(ink > 2 * _SAME_COLOUR)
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
        return bool(self.covered[8:-8, 8:-8].any())

    @property
    def is_coloured(self) -> bool:
        """Return whether its fill is far from any grey."""
        return bool(np.ptp(self.fill) >= 50)

    def has_fill(self, colour: Colour) -> bool:
        return bool(abs(self.fill - colour).max() <= _SAME_COLOUR / 2)

    @property
    def letter_colour(self) -> Colour:
        """Return the colour at the heart of its letter's strokes."""
        colour: Colour = self._pixels[self._ink > 0.9].mean(axis=0)
        return colour

    def extent(self) -> tuple[float, float]:
        """The top and the bottom of its letter."""
        lines = np.flatnonzero(self._ink[:, 4:-4].max(axis=1) > 0.5)
        return (lines[0], lines[-1] + 1) if len(lines) else (0, 0)

    def likeness(self, top: float, bottom: float) -> _Array:
        """How like each letter between those lines the visible part is, from 0 to 1."""
        unit = (bottom - top) / LETTER_HEIGHT
        size = CELL_WIDTH + 2 * _SHIFT, CELL_HEIGHT + 2 * _SHIFT
        width, height = size[0] * unit / self._stretch, size[1] * unit
        x, y = _SIZE + len(self._ink) / 2, _SIZE + (top + bottom) / 2
        window = x - width / 2, y - height / 2, x + width / 2, y + height / 2

        def cut(values: NDArray[np.generic]) -> Image.Image:
            padded = Image.fromarray(np.pad((255 * values).astype(np.uint8), _SIZE))
            return padded.resize(size, Image.Resampling.BILINEAR, window)

        def shifted(image: Image.Image) -> _Array:
            views = sliding_window_view(np.asarray(image, np.float32), (CELL_HEIGHT, CELL_WIDTH))
            return views[1:-1].reshape(-1, CELL_HEIGHT * CELL_WIDTH) / 255

        seen = np.float32(1) - (shifted(cut(self.covered)) > 0.1)
        ink, glyphs = shifted(_softened(cut(self._ink))) * seen, _glyphs()
        lengths = (ink**2).sum(axis=1, keepdims=True) * (
            seen @ glyphs.T**2 if self.is_covered else 1
        )
        cosines = ink @ glyphs.T / np.sqrt(lengths + 1e-6)
        best: _Array = cosines.reshape(-1, len(ascii_lowercase)).max(axis=0)
        return best


def row_of_tiles(picture: Image.Image, grid: Grid, row: int) -> list[Tile]:
    """Return what lies where a grid has the tiles of this row."""
    return [Tile(picture, grid.tile(row, column), grid.hidden) for column in range(LENGTH)]


def letter_lines(tiles: Sequence[Tile]) -> tuple[float, float] | None:
    """Where the letters of a board begin and end, from top to bottom. None if it has none."""
    extents = [tile.extent() for tile in tiles if tile.has_ink and not tile.is_covered]
    if not extents:
        return None
    top, bottom = map(median, zip(*extents, strict=True))
    return (top, bottom) if bottom - top > _SIZE / 6 else None


def _covered(differs: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The rectangle that reaches in from the tile's edges, where a letter never does."""
    lines, columns = differs[:, 0] | differs[:, -1], differs[0] | differs[-1]
    if lines.sum() < 3 or columns.sum() < 3:
        return np.zeros_like(differs)
    wider = (np.convolve(part, np.ones(3), "same") > 0 for part in (lines, columns))
    return np.outer(*wider)


def _softened(image: Image.Image) -> Image.Image:
    """Blurred, so that fonts differ less than letters do."""
    return image.filter(ImageFilter.GaussianBlur(0.6))


@cache
def _glyphs() -> _Array:
    """A row of length 1 for each glyph: a to z in the first font, then in the next."""
    with Image.open(GLYPHS) as sheet:
        pixels = np.asarray(_softened(sheet.convert("L")), np.float32)
    cells = pixels.reshape(-1, CELL_HEIGHT, len(ascii_lowercase), CELL_WIDTH).swapaxes(1, 2)
    rows = cells.reshape(-1, CELL_HEIGHT * CELL_WIDTH)
    unit: _Array = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return unit
