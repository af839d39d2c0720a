"""Find a board in a picture: flat rectangles of one size, five to a row."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from wordlekit.real.answers import LENGTH

_SEARCHED_PIXELS = 700_000  # a larger picture is searched at a smaller size
_SMALLEST_TILE = 9  # pixels
_TOLERANCE = 0.16  # of a tile's size


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    def is_like(self, other: "Box") -> bool:
        """Return whether the other box has about the same size."""
        differences = abs(self.width - other.width), abs(self.height - other.height)
        return max(differences) <= 1 + _TOLERANCE * self.height


class Grid(NamedTuple):
    """Where a board's tiles are. It may go on above and below the rows that were found."""

    first: Box  # the top left tile
    across: float  # from one tile to the next
    down: float
    rows: int
    hidden: tuple[Box, ...] = ()  # what moving tiles had covered

    def tile(self, row: int, column: int) -> Box:
        """Return the box of a tile. Its row and column may lie outside the grid."""
        x, y, width, height = self.first
        return Box(x + column * self.across, y + row * self.down, width, height)


def find_grids(picture: Image.Image, edge: int) -> list[Grid]:
    """Return the grids in a picture, the largest first.

    Colours that differ by more than `edge`, of 255, belong to different shapes.
    """
    scale = max(1.0, (picture.width * picture.height / _SEARCHED_PIXELS) ** 0.5)
    small = picture.resize(
        (round(picture.width / scale) or 1, round(picture.height / scale) or 1),
        Image.Resampling.BOX,
    )
    boxes = [Box(*(scale * part for part in box)) for box in _flat_rectangles(small, edge)]
    rows = list(_find_rows(sorted(boxes, key=lambda box: -box.height)[:1000]))
    grids: list[Grid] = []
    while rows:
        first, across = rows[0]
        below = [
            row
            for row in rows
            if first.is_like(row[0])
            and abs(row[0].x - first.x) + 4 * abs(row[1] - across) < across / 3
        ]
        rows = [row for row in rows if row not in below]
        grids += _grids_of(sorted(below, key=lambda row: row[0].y))
    return sorted(grids, key=lambda grid: -grid.rows * grid.across**2)


def _flat_rectangles(picture: Image.Image, edge: int) -> Iterator[Box]:
    """Yield the areas of one colour that nearly fill their bounds, as a tile does."""
    # The brightness has the sharp edges, since JPEG blurs the colours.
    grey = np.asarray(picture.convert("L").filter(ImageFilter.BoxBlur(0.3)), np.int16)
    is_flat = np.zeros((grey.shape[0], grey.shape[1] + 1), bool)
    corner = grey[:-1, :-1]
    steps = np.maximum(abs(grey[1:, :-1] - corner), abs(grey[:-1, 1:] - corner))
    is_flat[:-1, :-2] = steps <= edge
    ys, starts, ends, areas = _label_areas(is_flat)
    sizes = np.bincount(areas, ends - starts)
    for area in np.flatnonzero(sizes >= _SMALLEST_TILE**2 / 2):
        runs = areas == area
        left = starts[runs].min()
        right = ends[runs].max() + 1
        top = ys[runs].min()
        bottom = ys[runs].max() + 2
        width = int(right - left)
        height = int(bottom - top)
        is_square = 0.6 < width / height < 2 and height >= _SMALLEST_TILE
        if is_square and sizes[area] > 0.4 * width * height:
            yield Box(left + width / 2, top + height / 2, width, height)


def _label_areas(is_flat: NDArray[np.bool_]) -> tuple[NDArray[np.intp], ...]:
    """Return the line, start, end and connected area of each run of flat pixels, as arrays.

    The last pixel of each line must not be flat.
    """
    line = is_flat.shape[1]
    pixels = is_flat.ravel()
    bounds = np.flatnonzero(np.diff(pixels, prepend=False))
    starts, ends = bounds[::2], bounds[1::2]
    touches = pixels[:-line] & pixels[line:]
    joints = np.flatnonzero(touches & np.diff(touches, prepend=False))
    # The two runs that meet at each joint.
    upper = np.searchsorted(starts, joints, "right") - 1
    lower = np.searchsorted(starts, joints + line, "right") - 1
    areas = np.arange(len(starts))
    while (areas[upper] != areas[lower]).any():  # union-find, on all joints at once
        roots = np.sort([areas[upper], areas[lower]], axis=0)
        np.minimum.at(areas, roots[1], roots[0])
        while (areas[areas] != areas).any():
            areas = areas[areas]
    return starts // line, starts % line, ends % line, areas


def _find_rows(boxes: list[Box]) -> Iterator[tuple[Box, float]]:
    """Yield the first tile of each row of five, and the distance between its tiles.

    One tile of a row may be hidden.
    """
    while boxes:
        seed = boxes[0]
        line = sorted(
            b for b in boxes if seed.is_like(b) and abs(b.y - seed.y) < _TOLERANCE * seed.height
        )
        boxes = [box for box in boxes if box not in line]
        steps = [after.x - box.x for box, after in pairwise(line)]
        near = [step for step in steps if seed.width * 0.9 < step < seed.width * 1.6]
        if len(near) < 2:
            continue
        across = median(near)
        runs = _split_line(line, across, [1, 2])
        # A gap of one tile may be a hidden tile, or the space between two boards.
        long_runs = [run for run in runs if len(run) > LENGTH]
        for run in long_runs:
            runs += _split_line(run, across, [1])
        for run in runs:
            span = run[-1].x - run[0].x
            if len(run) >= LENGTH - 1 and round(span / across) == LENGTH - 1:
                _, y, width, height = map(median, zip(*run, strict=True))
                yield Box(run[0].x, y, width, height), span / (LENGTH - 1)


def _split_line(line: list[Box], across: float, steps: list[int]) -> list[list[Box]]:
    """Split a line of boxes wherever the next is not one of these numbers of steps away."""
    runs = [line[:1]]
    for box, after in pairwise(line):
        if not any(abs(after.x - box.x - step * across) < 1 + across / 10 for step in steps):
            runs.append([])
        runs[-1].append(after)
    return runs


def _grids_of(rows: list[tuple[Box, float]]) -> Iterator[Grid]:
    """Yield the grids that these rows form, from the top down.

    Rows one above the other belong to one board as long as they keep in step.
    """
    x, _, width, height = map(median, zip(*(box for box, _ in rows), strict=True))
    across = median(across for _, across in rows)
    tops = [box.y for box, _ in rows]
    steps = [b - a for a, b in pairwise(tops) if height * 0.9 < b - a < height * 1.7]
    down = median(steps) if steps else height + across - width
    while tops:
        places = [(y - tops[0]) / down for y in tops]
        out_of_step = [n for n, place in enumerate(places) if abs(place - round(place)) > 0.2]
        count = out_of_step[0] if out_of_step else len(tops)
        last = round(places[count - 1])
        pitch = (tops[count - 1] - tops[0]) / last if last else down
        yield Grid(Box(x, tops[0], width, height), across, pitch, last + 1)
        tops = tops[count:]
