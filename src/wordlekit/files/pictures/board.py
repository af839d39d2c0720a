"""From a picture to a game's rows. What is in doubt is asked about or refused."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordlekit.core.errors import InputError, listed
from wordlekit.core.grading import Row, filter_candidates, grade
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.files.pictures.grid import Box, Grid, find_grids
from wordlekit.files.pictures.tiles import Tile, letter_lines
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.answers import LENGTH
from wordlekit.real.game import ROUNDS
from wordlekit.real.weights import real_dictionary

_EDGES = 7, 14, 3, 25  # tried in turn: a clean picture, a noisy one, a dimmed one, a very noisy one
_A_LETTER = 0.86  # the least likeness of a glyph that can be read
_CLOSE, _CLOSE_IF_COVERED = 0.012, 0.06  # by which another letter may trail, and still be meant
_CLEAR = 0.92  # the likeness from which a glyph outranks the dictionary
_NO_BOARD = "no board of five-letter words is in it."
_TYPE_THEM = "Type the guesses instead."


class _FinalError(InputError):
    """Another look would be no help, and might find only a part of what is there."""


class _Line(NamedTuple):
    """A row as it is seen: its colours, and for each tile the letters that it may show."""

    colours: str
    letters: list[str]  # the likeliest first
    is_clear: bool


def read_rows(picture: Image.Image, options: ReadOptions) -> list[Row]:
    """The rows that were entered. Of several failures, the first that found a board is raised."""
    failures: list[InputError] = []
    for edge in _EDGES:
        try:
            return _words(_board(picture, find_grids(picture, edge)), options)
        except (AmbiguityError, _FinalError):
            raise
        except InputError as failure:
            failures.append(failure)
    raise next((failure for failure in failures if str(failure) != _NO_BOARD), failures[0])


def _board(picture: Image.Image, grids: Sequence[Grid]) -> list[_Line]:
    if not grids:
        raise InputError(_NO_BOARD)
    first, *others = grids
    twins = [
        grid for grid in others if grid.first.is_like(first.first) and 2 * grid.rows >= first.rows
    ]
    if first.rows > ROUNDS + 1 or any(grid.rows > 1 for grid in twins):
        raise _FinalError("it shows several boards, and those are not read. " + _TYPE_THEM)
    rows = list(_tile_rows(picture, first))
    lines = letter_lines([tile for row in rows for tile in row])
    if lines is None:
        if any(tile.hue != "grey" for row in rows for tile in row):
            raise InputError("its grid has no letters. Take a screenshot of the board itself.")
        raise InputError("its board is empty.")
    beside = [Tile(picture, first.tile(0, column)) for column in (-1, LENGTH)]
    if any(tile.has_ink and tile.likeness(*lines).max() > _CLEAR for tile in beside):
        raise _FinalError(_NO_BOARD)  # its words are longer
    rows = _entered(rows, _background(picture, first))
    hues = {tile.hue for row in rows for tile in row}
    # High contrast is orange and blue. Beside green, some games use orange for yellow.
    marks = {"grey": GREY, "green": GREEN, "yellow": YELLOW, "blue": YELLOW}
    marks["orange"] = YELLOW if "green" in hues else GREEN
    if "other" in hues:
        raise InputError(f"it has tiles in colours that the real game lacks. {_TYPE_THEM}")
    return [_line(row, "".join(marks[tile.hue] for tile in row), lines) for row in rows]


def _tile_rows(picture: Image.Image, grid: Grid) -> Iterator[list[Tile]]:
    """The rows that were found, and any above or below them that were missed."""
    background = _background(picture, grid)

    def tiles(row: int) -> list[Tile]:
        return [Tile(picture, grid.tile(row, column)) for column in range(LENGTH)]

    found = [tiles(row) for row in range(grid.rows)]
    lines = letter_lines([tile for row in found for tile in row])

    def is_played(row: int) -> bool:
        box = grid.tile(row, 0)
        top, bottom = max(0, box.y - box.height / 2), min(picture.height, box.y + box.height / 2)
        if bottom - top < 0.9 * box.height:
            if bottom - top > 2 and _shows_tiles(picture, grid, top, bottom, background):
                raise _FinalError(f"a row is cut off at its edge. {_TYPE_THEM}")
            return False
        if _shows_tiles(
            picture, grid, bottom - box.height / 5, bottom - box.height / 10, background
        ):
            return True
        readable = (
            t for t in tiles(row) if lines and t.has_ink and t.likeness(*lines).max() > _CLEAR
        )
        return len(list(readable)) > LENGTH / 2

    first, last = 0, grid.rows
    while is_played(first - 1) and first > -ROUNDS:
        first -= 1
    while last - first < ROUNDS and is_played(last):
        last += 1
    yield from (found[row] if 0 <= row < grid.rows else tiles(row) for row in range(first, last))


def _background(picture: Image.Image, grid: Grid) -> Tile:
    """Of the picture just beside the board or, in a tight crop, between its tiles."""
    box = grid.tile(grid.rows - 1, 0)
    beside = Box(box.x - grid.across * 0.7, box.y, box.width / 8 + 1, box.height)
    between = Box(box.x + grid.across / 2, box.y, 1, box.height)
    return Tile(picture, beside if beside.x > beside.width else between)


def _shows_tiles(
    picture: Image.Image, grid: Grid, top: float, bottom: float, background: Tile
) -> bool:
    """Whether this strip has filled tiles in the board's columns, with gaps between them."""
    y, height = (top + bottom) / 2, max(1, bottom - top)
    found = 0
    for column in range(LENGTH - 1):
        x = grid.tile(0, column).x
        tile = Tile(picture, Box(x, y, grid.first.width, height))
        gap = Tile(picture, Box(x + grid.across / 2, y, 1, height))
        is_filled = (
            abs(tile.fill - background.fill).max() > 12 and abs(tile.fill - gap.fill).max() > 8
        )
        found += is_filled and (
            height > 4 or tile.hue != "grey" or abs(tile.fill - background.fill).max() > 30
        )
    return found >= 2


def _entered(rows: list[list[Tile]], background: Tile) -> list[list[Tile]]:
    """Without the empty rows at the end, and one that is only typed: it has no colours."""

    def is_plain(tile: Tile) -> bool:
        return tile.hue == "grey" and (not tile.has_ink or tile.has_fill(background.fill))

    wins = [
        n for n, row in enumerate(rows) if {tile.hue for tile in row} in ({"green"}, {"orange"})
    ]
    played = [n for n, row in enumerate(rows) if not all(map(is_plain, row))]
    if not played:
        raise InputError("no guess has been entered on its board.")
    end = min(wins, default=played[-1]) + 1
    if wins and any(tile.hue != "grey" and tile.has_ink for row in rows[end:] for tile in row):
        raise InputError(f"its board goes on after a win. {_TYPE_THEM}")
    greys_are_plain = any(
        is_plain(tile) and tile.has_ink and not tile.is_covered
        for row in rows[:end]
        for tile in row
    )
    if greys_are_plain and not wins and any(all(t.has_ink for t in row) for row in rows[end:]):
        raise InputError(f"it does not show whether its last row was entered. {_TYPE_THEM}")
    if end > ROUNDS:
        raise InputError(f"its board has more than {ROUNDS} rows. {_TYPE_THEM}")
    return rows[:end]


def _line(row: Sequence[Tile], colours: str, lines: tuple[float, float]) -> _Line:
    letters, is_clear = [], True
    for tile in row:
        likeness = tile.likeness(*lines)
        best = likeness.max() if tile.has_ink else 0
        least = best - (_CLOSE_IF_COVERED if tile.is_covered else _CLOSE + max(0, _CLEAR - best))
        is_hidden = best < _A_LETTER or tile.covered[12:-12, 12:-12].mean() > 0.6
        letters.append(
            "".join(
                ascii_lowercase[n]
                for n in np.argsort(-likeness)
                if is_hidden or likeness[n] >= least
            )
        )
        is_clear &= best >= _CLEAR and not tile.is_covered
    return _Line(colours, letters, is_clear)


def _words(lines: Sequence[_Line], options: ReadOptions) -> list[Row]:
    """The words that the glyphs allow, if the colours agree with an answer and leave one a row."""
    if (
        sum(len(letters) > 13 for line in lines for letters in line.letters)
        > LENGTH * len(lines) / 2
    ):
        raise InputError(f"its letters cannot be read. {_TYPE_THEM}")
    choices = [
        [options.row_words[row]] if row in options.row_words else _spellings(line)
        for row, line in enumerate(lines, 1)
    ]
    is_won = lines[-1].colours == GREEN * LENGTH
    answers = choices[-1] if is_won else list(real_dictionary())
    by_row = list(zip(choices, lines, strict=True))
    for words, line in sorted(by_row, key=lambda pair: len(pair[0])):
        if len(words) == 1:
            answers = filter_candidates(answers, [Row(words[0], line.colours)])
        elif len(words) * len(answers) < 200_000:
            answers = [a for a in answers if any(grade(word, a) == line.colours for word in words)]
    rows = []
    for row, (words, line) in enumerate(by_row, 1):
        fitting = [w for w in words if any(grade(w, answer) == line.colours for answer in answers)]
        if not fitting:
            raise InputError(
                f"no answer agrees with the letters and colours read from it. {_TYPE_THEM}"
            )
        if len(fitting) > 1:
            raise _question(row, fitting, options)
        rows.append(Row(fitting[0], line.colours))
    if not filter_candidates(answers, rows):
        raise InputError(
            f"no answer agrees with the letters and colours read from it. {_TYPE_THEM}"
        )
    return rows


def _spellings(line: _Line) -> list[str]:
    """The real game takes words that our dictionary lacks, so clear glyphs need not spell one."""
    pattern = re.compile("".join(f"[{letters}]" for letters in line.letters))
    words = list(filter(pattern.fullmatch, real_dictionary()))
    is_sure = line.is_clear and all(len(letters) == 1 for letters in line.letters)
    return words or (["".join(line.letters)] if is_sure else [])


def _question(row: int, words: list[str], options: ReadOptions) -> AmbiguityError:
    fit = [word.upper() for word in words if word not in real_dictionary().unfit]
    some = listed([*fit[:4], "another word"] if len(words) > len(fit[:4]) else fit, "or")
    return AmbiguityError(
        f"row {row} is partly hidden or unclear, and may be {some}. {_TYPE_THEM}",
        f"Row {row} of the picture is partly hidden or unclear. Which word was it?",
        {w: replace(options, row_words={**options.row_words, row: w.lower()}) for w in fit},
    )
