"""The real game's answers: what one looks like, and the ones that we ship."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.loader import bundled_file

LENGTH = 5
_WORD = re.compile(f"[a-z]{{{LENGTH}}}")
# On these days, browsers that had stayed open kept an older list of answers.
SECOND_ANSWERS = {241: "agora", 284: "harry", 324: "fetus", 325: "butch"}

PastAnswers = Mapping[int, str]
"""The answer of each puzzle, as far as it is known."""


class AnswerSource(StrEnum):
    """Where an answer comes from. If two sources give one for a day, the later here applies."""

    GAME = "game"  # it is read from the saved game, and so comes and goes with that
    SHIPPED = "shipped"
    FETCHED = "fetched"
    ADDED = "added"


class RecordedAnswer(NamedTuple):
    """A day's answer in the user's record."""

    word: str
    source: AnswerSource


@cache
def bundled_answers() -> PastAnswers:
    """Read the past answers that ship with the package."""
    lines = bundled_file("past-answers.csv").read_text(encoding="utf-8").splitlines()[1:]
    rows = (line.split(",") for line in lines)
    return {int(puzzle): answer for puzzle, _date, answer in rows}


def answers_of(puzzle: int, past: PastAnswers) -> list[str]:
    """Return a puzzle's recorded answer, and the other one if that day had two.

    The list is empty if the answer is not known.
    """
    if puzzle not in past:
        return []
    return [past[puzzle], SECOND_ANSWERS[puzzle]] if puzzle in SECOND_ANSWERS else [past[puzzle]]


def gaps(past: PastAnswers, end: int) -> list[range]:
    """Return the runs of puzzles before `end` whose answers are not known."""
    known = [-1, *sorted(puzzle for puzzle in past if puzzle < end), end]
    between = (range(one + 1, following) for one, following in pairwise(known))
    return [gap for gap in between if gap]


def is_real_word(value: object) -> bool:
    """Return whether `value` has the shape of a real game's word: five letters, a to z."""
    return isinstance(value, str) and _WORD.fullmatch(value) is not None


def read_real_word(text: str) -> str:
    """Return a typed word in lower case. Raise InputError unless it is five letters, a to z.

    >>> read_real_word(" Crane")
    'crane'
    """
    word = text.strip().lower()
    if not (text.strip().isascii() and is_real_word(word)):
        raise InputError(f"{quoted(text)} is not a word of five letters")
    return word
