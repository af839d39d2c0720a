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
from wordlekit.core.record import GameRecord
from wordlekit.files.pictures.colours import HIDDEN
from wordlekit.files.pictures.tiles import Tile
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.answers import LENGTH
from wordlekit.real.weights import real_dictionary

CLEAR = 0.92  # the likeness from which a glyph outranks the dictionary
TYPE_THEM = "Type the guesses instead."
_A_LETTER = 0.86  # the least likeness of a glyph that can be read
# Another letter may trail the likeliest by so much, and still be the one meant.
_CLOSE = 0.012
_CLOSE_IF_COVERED = 0.06
_CLOSE_ENOUGH_TO_OFFER = 0.2
_MOSTLY_COVERED = 0.6  # of the middle of a tile
_WIN = GREEN * LENGTH
_NO_ANSWER = f"no answer agrees with the letters and colours read from it. {TYPE_THEM}"


class Line(NamedTuple):
    """A row as it is seen: its colours, and for each tile the letters that it may show."""

    colours: str  # with HIDDEN for a tile whose colour cannot be seen
    letters: list[str]  # the likeliest first
    offered: list[str]  # those of them that do not go against what is visible
    is_clear: bool

    def gives(self, word: str, answer: str) -> bool:
        """Return whether `word` would get this row's visible colours."""
        marks = grade(word, answer)
        if HIDDEN not in self.colours:
            return marks == self.colours
        return all(seen in (HIDDEN, mark) for seen, mark in zip(self.colours, marks, strict=True))


def read_line(row: Sequence[Tile], colours: str, lines: tuple[float, float]) -> Line:
    """Return the letters that a row's tiles may show between those lines."""
    letters = []
    offered = []
    is_clear = True
    for tile, colour in zip(row, colours, strict=True):
        if colour == HIDDEN or tile.covered[12:-12, 12:-12].mean() > _MOSTLY_COVERED:
            letters.append(ascii_lowercase)
            offered.append(ascii_lowercase)
            is_clear = False
            continue
        likeness = tile.likeness(*lines)
        best = likeness.max() if tile.has_ink else 0
        margin = _CLOSE_IF_COVERED if tile.is_covered else _CLOSE + max(0, CLEAR - best)
        ranked = [(ascii_lowercase[n], best - likeness[n]) for n in np.argsort(-likeness)]
        letters.append("".join(x for x, gap in ranked if best < _A_LETTER or gap <= margin))
        offered.append("".join(x for x, gap in ranked if gap <= _CLOSE_ENOUGH_TO_OFFER))
        is_clear &= best >= CLEAR and not tile.is_covered
    return Line(colours, letters, offered, is_clear)


def read_words(lines: Sequence[Line], options: ReadOptions) -> GameRecord:
    """Return the game that the glyphs allow, if the colours fit an answer and leave a word a row.

    With `may_lack_words`, a won game with an unclear row is returned without its guesses.
    """
    unread = sum(len(letters) > 13 for line in lines for letters in line.letters)
    if unread > LENGTH * len(lines) / 2:
        raise InputError(f"its letters cannot be read. {TYPE_THEM}")
    choices = [
        [options.row_words[row]] if row in options.row_words else _spellings(line)
        for row, line in enumerate(lines, 1)
    ]
    answers = _possible_answers(lines, choices)
    fitting = [
        [word for word in words if any(line.gives(word, answer) for answer in answers)]
        for words, line in zip(choices, lines, strict=True)
    ]
    if not all(fitting):
        raise InputError(_NO_ANSWER)
    is_settled_win = lines[-1].colours == _WIN and len(answers) == 1
    unclear = [row for row, words in enumerate(fitting) if len(words) > 1]
    if not unclear:
        guesses = [words[0] for words in fitting]
        if is_settled_win:
            return GameRecord(guesses, answers)
        feedback = [line.colours for line in lines]
        if not filter_candidates(answers, list(map(Row, guesses, feedback))):
            raise InputError(_NO_ANSWER)
        return GameRecord(guesses, feedback=feedback)
    if is_settled_win and options.may_lack_words:
        return _without_words(fitting, answers[0])
    row = unclear[0]
    raise _unclear_row_error(row + 1, lines[row], fitting[row], options)


def _possible_answers(lines: Sequence[Line], choices: list[list[str]]) -> list[str]:
    """Return the answers that the rows allow. A row that would be slow to check is skipped."""
    answers = choices[-1] if lines[-1].colours == _WIN else list(real_dictionary())
    for words, line in sorted(zip(choices, lines, strict=True), key=lambda pair: len(pair[0])):
        if len(words) == 1 and HIDDEN not in line.colours:
            answers = filter_candidates(answers, [Row(words[0], line.colours)])
        elif len(words) * len(answers) < 200_000:
            answers = [a for a in answers if any(line.gives(word, a) for word in words)]
    return answers


def _without_words(fitting: list[list[str]], answer: str) -> GameRecord:
    """Return a won game's answer and score, with its colours if they are certain."""
    colours = [{grade(word, answer) for word in words} for words in fitting]
    is_certain = all(len(marks) == 1 for marks in colours)
    feedback = [marks.pop() for marks in colours] if is_certain else []
    return GameRecord(answers=[answer], feedback=feedback, score=len(fitting))


def _spellings(line: Line) -> list[str]:
    """Return the words that a row may be.

    The real game takes words that our dictionary lacks, so clear glyphs need not spell one.
    """
    pattern = _pattern(line.letters)
    # In some fonts the tail of a Q is too small to be seen.
    words = _matching_words(pattern) or _matching_words(pattern.replace("o", "oq"))
    is_sure = line.is_clear and all(len(letters) == 1 for letters in line.letters)
    if not words and is_sure:
        return ["".join(line.letters)]
    return words


def _pattern(letters: Sequence[str]) -> str:
    """Return a regular expression for the words that have one of these letters in each place."""
    return "".join(f"[{some}]" for some in letters)


def _matching_words(pattern: str) -> list[str]:
    return list(filter(re.compile(pattern).fullmatch, real_dictionary()))


def _unclear_row_error(
    row: int, line: Line, words: list[str], options: ReadOptions
) -> AmbiguityError:
    """Return the error that asks which of these words an unclear row is."""
    pattern = re.compile(_pattern(line.offered).replace("o", "oq"))
    plausible = [word for word in words if pattern.fullmatch(word)]
    fit = [word.upper() for word in plausible if word not in real_dictionary().unfit]
    named = fit[:4]
    if len(words) > len(named):
        named.append("another word")
    some = listed(named, "or")
    replies = {w: replace(options, row_words={**options.row_words, row: w.lower()}) for w in fit}
    guess = f", and may be {some}" if fit else ""
    return AmbiguityError(
        f"row {row} is partly hidden or unclear{guess}. {TYPE_THEM}",
        f"Row {row} of the picture is partly hidden or unclear. Which word was it?",
        replies,
    )
