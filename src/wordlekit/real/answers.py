"""The real game's answers: what one looks like, and the ones that we ship."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from wordlekit.core.loader import bundled_file

LENGTH = 5
PastAnswers = Mapping[int, str]
"""The answer of each puzzle, as far as it is known."""


@cache
def bundled_answers() -> PastAnswers:
    lines = bundled_file("past-answers.csv").read_text(encoding="utf-8").splitlines()[1:]
    return {int(puzzle): answer for puzzle, _, answer in (line.split(",") for line in lines)}


def gaps(past: PastAnswers, end: int) -> list[range]:
    """The runs of puzzles before `end` whose answers are not known."""
    known = [-1, *sorted(puzzle for puzzle in past if puzzle < end), end]
    between = (range(one + 1, following) for one, following in pairwise(known))
    return [gap for gap in between if gap]
