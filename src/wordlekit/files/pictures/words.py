"""From the glyphs and colours of a board's rows to its words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from wordlekit.core.errors import InputError, listed
from wordlekit.core.grading import Row, filter_candidates, grade
from wordlekit.core.notation import GREEN
from wordlekit.files.pictures.tiles import Tile
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.answers import LENGTH
from wordlekit.real.weights import real_dictionary

_A_LETTER = 0.86  # the least likeness of a glyph that can be read
_CLOSE, _CLOSE_IF_COVERED = 0.012, 0.06  # by which another letter may trail, and still be meant
CLEAR = 0.92  # the likeness from which a glyph outranks the dictionary
TYPE_THEM = "Type the guesses instead."


class Line(NamedTuple):
    """A row as it is seen: its colours, and for each tile the letters that it may show."""

    colours: str
    letters: list[str]  # the likeliest first
    is_clear: bool


def read_line(row: Sequence[Tile], colours: str, lines: tuple[float, float]) -> Line:
    """Return the letters that a row's tiles may show between those lines."""
    letters, is_clear = [], True
    for tile in row:
        likeness = tile.likeness(*lines)
        best = likeness.max() if tile.has_ink else 0
        least = best - (_CLOSE_IF_COVERED if tile.is_covered else _CLOSE + max(0, CLEAR - best))
        is_hidden = best < _A_LETTER or tile.covered[12:-12, 12:-12].mean() > 0.6
        letters.append(
            "".join(
                ascii_lowercase[n]
                for n in np.argsort(-likeness)
                if is_hidden or likeness[n] >= least
            )
        )
        is_clear &= best >= CLEAR and not tile.is_covered
    return Line(colours, letters, is_clear)


def read_words(lines: Sequence[Line], options: ReadOptions) -> list[Row]:
    """Return the words that the glyphs allow, if the colours fit an answer and leave one a row."""
    if (
        sum(len(letters) > 13 for line in lines for letters in line.letters)
        > LENGTH * len(lines) / 2
    ):
        raise InputError(f"its letters cannot be read. {TYPE_THEM}")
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
                f"no answer agrees with the letters and colours read from it. {TYPE_THEM}"
            )
        if len(fitting) > 1:
            raise _question(row, fitting, options)
        rows.append(Row(fitting[0], line.colours))
    if not filter_candidates(answers, rows):
        raise InputError(f"no answer agrees with the letters and colours read from it. {TYPE_THEM}")
    return rows


def _spellings(line: Line) -> list[str]:
    """Return the words that a row may be.

    The real game takes words that our dictionary lacks, so clear glyphs need not spell one.
    """
    pattern = "".join(f"[{letters}]" for letters in line.letters)
    # In some fonts the tail of a Q is too small to be seen.
    words = _matching(pattern) or _matching(pattern.replace("o", "oq"))
    is_sure = line.is_clear and all(len(letters) == 1 for letters in line.letters)
    return words or (["".join(line.letters)] if is_sure else [])


def _matching(pattern: str) -> list[str]:
    return list(filter(re.compile(pattern).fullmatch, real_dictionary()))


def _question(row: int, words: list[str], options: ReadOptions) -> AmbiguityError:
    fit = [word.upper() for word in words if word not in real_dictionary().unfit]
    some = listed([*fit[:4], "another word"] if len(words) > len(fit[:4]) else fit, "or")
    return AmbiguityError(
        f"row {row} is partly hidden or unclear, and may be {some}. {TYPE_THEM}",
        f"Row {row} of the picture is partly hidden or unclear. Which word was it?",
        {w: replace(options, row_words={**options.row_words, row: w.lower()}) for w in fit},
    )
