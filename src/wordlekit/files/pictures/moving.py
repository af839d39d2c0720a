"""Put the tiles of a winning row back in their places, if they were caught bouncing or turning."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from wordlekit.files.pictures.grid import Box, Grid
from wordlekit.files.pictures.tiles import Colour, brightness
from wordlekit.real.answers import LENGTH

_ROWS_NOT_FOUND = 3  # a notice and a bounce can spoil so many rows of a grid
_MARGIN = 0.38  # of a tile's width, from its centre: clear of both its letter and its edge
_LEAST_MOVE = 0.05  # of a tile's height
_THINNEST_READ = 0.4  # of its height; a tile that has turned further shows no letter
_SAME_COLOUR = 22  # of 255, in each of red, green and blue
_LEAST_CHROMA = 50


class Settled(NamedTuple):
    """A picture with its tiles at rest, and the parts of the board that they had hidden."""

    picture: Image.Image
    hidden: tuple[Box, ...]


class _Span(NamedTuple):
    top: float
    bottom: float


def settle(picture: Image.Image, grid: Grid) -> Settled | None:
    """Return the picture as it would be a moment later, or None if no winning tile is moving."""
    for row in range(-_ROWS_NOT_FOUND, grid.rows + _ROWS_NOT_FOUND):
        boxes = [grid.tile(row, column) for column in range(LENGTH)]
        if not boxes[0].height / 2 < boxes[0].y < picture.height - boxes[0].height / 2:
            continue
        green = _common_colour(picture, boxes)
        if green is None:
            continue
        spans = [_span(picture, box, green) for box in boxes]
        resting = _resting_span(spans, boxes[0])
        moved = [
            (box, span)
            for box, span in zip(boxes, spans, strict=True)
            if abs(span.bottom - resting.bottom) > max(1.5, _LEAST_MOVE * box.height)
        ]
        if moved:
            return _put_back(picture, grid, moved, resting, green)
    return None


def _profile(picture: Image.Image, box: Box, top: int, bottom: int) -> Colour:
    """Return the colour of each line of pixels, down the two margins of a tile's column."""
    columns = [round(box.x + side * _MARGIN * box.width) for side in (-1, 1)]
    strips = [picture.crop((x - 1, top, x + 1, bottom)) for x in columns]
    colours: Colour = np.median(np.hstack([np.asarray(strip) for strip in strips]), axis=1)
    return colours


def _colour_at(picture: Image.Image, box: Box, y: float) -> Colour:
    colour: Colour = _profile(picture, box, round(y), round(y) + 1)[0]
    return colour


def _common_colour(picture: Image.Image, boxes: list[Box]) -> Colour | None:
    """Return the colour that all five tiles have, in their middle or above it."""
    samples = np.array(
        [[_colour_at(picture, box, box.y - up * box.height) for up in (0, 0.3)] for box in boxes]
    )
    colour: Colour = np.median(samples.reshape(-1, 3), axis=0)
    has_it = (abs(samples - colour).max(axis=2) <= _SAME_COLOUR).any(axis=1)
    gap = picture.getpixel((round((boxes[0].x + boxes[1].x) / 2), round(boxes[0].y)))
    is_page = abs(colour - np.array(gap)).max() <= _SAME_COLOUR / 2
    return colour if has_it.all() and np.ptp(colour) >= _LEAST_CHROMA and not is_page else None


def _span(picture: Image.Image, box: Box, colour: Colour) -> _Span:
    """Return where a tile's colour begins and ends. It may run on into the tile above."""
    first = round(box.y - 1.2 * box.height)
    profile = _profile(picture, box, first, round(box.y + 0.75 * box.height))
    # JPEG blurs the colour of an edge, but keeps its brightness.
    distance = np.array([abs(brightness(line) - brightness(colour)) for line in profile])
    distance += abs(profile - colour).max(axis=1) / 4
    middle = round(box.y) - first
    start = middle if distance[middle] <= _SAME_COLOUR * 1.25 else middle - round(0.3 * box.height)
    other_lines = np.flatnonzero(distance > 2 * _SAME_COLOUR).tolist()
    above = max((line for line in other_lines if line < start), default=-1)
    below = min((line for line in other_lines if line > start), default=len(profile))
    return _Span(first + above + 1, first + below)


def _resting_span(spans: list[_Span], box: Box) -> _Span:
    """Return the span of a tile at rest. A grid's own box is a little inside the tiles' edges."""
    usual = box.height / 2 + 1
    halves = [span.bottom - box.y for span in spans if abs(span.bottom - box.y - usual) <= 2]
    half = float(np.median(halves)) if halves else usual
    return _Span(box.y - half, box.y + half)


def _put_back(
    picture: Image.Image, grid: Grid, moved: list[tuple[Box, _Span]], resting: _Span, green: Colour
) -> Settled:
    """Redraw the moved tiles at rest, and note the parts of the board that stay unknown."""
    settled = picture.copy()
    hidden = []
    height = resting.bottom - resting.top
    gap = grid.down - height
    for box, span in moved:
        reach = grid.across / 2
        half_width = min(reach, box.width / 2 + (height - box.height) / 2)
        rise = resting.bottom - span.bottom
        is_turning = rise > 0 and span.top > resting.top + rise / 2
        top = span.top if is_turning else span.bottom - height
        tile = picture.crop(_corners(box, half_width, top, span.bottom))
        beside = round(box.x + (reach if box.x < grid.tile(0, 1).x else -reach)), round(box.y)
        page = np.array(picture.getpixel(beside))
        bottom = max(span.bottom, resting.bottom) + 1
        settled.paste(_pixel(page), _corners(box, reach, resting.top - gap, bottom))
        place = _corners(box, half_width, resting.top, resting.bottom)
        if span.bottom - top < _THINNEST_READ * height:
            settled.paste(_pixel(green), place)
            hidden.append(box)
        else:
            settled.paste(tile.resize((tile.width, place[3] - place[1])), place[:2])
        if not is_turning and rise > gap - 1:  # it lies over the tile above
            edge = top - 2
            fill = _colour_at(picture, box, edge - 0.04 * height)
            settled.paste(_pixel(fill), _corners(box, half_width, edge, resting.top - gap))
            hidden.append(Box(box.x, (edge + resting.top) / 2, box.width, resting.top - edge))
    return Settled(settled, tuple(hidden))


def _corners(box: Box, half_width: float, top: float, bottom: float) -> tuple[int, int, int, int]:
    return round(box.x - half_width), round(top), round(box.x + half_width), round(bottom)


def _pixel(colour: Colour) -> tuple[int, ...]:
    return tuple(map(round, colour))
