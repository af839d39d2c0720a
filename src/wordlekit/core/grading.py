"""Grade a guess, and keep the words that would have given the same colours."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordlekit.core.alphabet import fold_case, looks_turkish
from wordlekit.core.errors import InputError
from wordlekit.core.notation import COLOURS, GREEN, GREY, YELLOW, Notation


class _RowFields(NamedTuple):
    guess: str
    feedback: str


class Row(_RowFields):
    """A guess and its feedback, which is kept as one of `g`, `y`, `b` for each letter.

    >>> Row("crane", "..yg.")
    Row(guess='crane', feedback='bbygb')
    """

    __slots__ = ()

    def __new__(cls, guess: str, feedback: str) -> "Row":
        has_other_symbols = feedback.strip(COLOURS) != ""
        if has_other_symbols or len(feedback) != len(guess):
            feedback = Notation().read(feedback, len(fold_case(guess)))
        return tuple.__new__(cls, (guess, feedback))

    @property
    def is_win(self) -> bool:
        """Whether every tile is green."""
        return self.feedback == GREEN * len(self.guess)

    def tiles(self) -> list[tuple[str, str]]:
        """Return each letter of the guess with its colour."""
        return list(zip(self.guess, self.feedback, strict=True))

    def revealed(self) -> list[str]:
        """Return the green and yellow letters, repeats included."""
        return [letter for letter, mark in self.tiles() if mark != GREY]


def grade(guess: str, answer: str) -> str:
    """Return the feedback for `guess`. Each letter of the answer colours at most one tile.

    >>> grade("speed", "abide")
    'bbyby'
    """
    both = guess + answer
    if not (both.isascii() and both.islower()):
        turkish = looks_turkish(both)
        guess = fold_case(guess, turkish=turkish)
        answer = fold_case(answer, turkish=turkish)
    return _grade_in_two_passes(guess, answer)


def _grade_in_two_passes(guess: str, answer: str) -> str:
    """Grade a guess against an answer, both in lower case.

    The first pass marks the greens. In the second, each letter of the answer that is left makes one
    tile yellow.
    """
    if len(guess) != len(answer):
        raise InputError("A guess and its answer have the same length.")
    marks = [GREY] * len(guess)
    unused = []
    for place, letter in enumerate(answer):
        if guess[place] == letter:
            marks[place] = GREEN
        else:
            unused.append(letter)
    for place, letter in enumerate(guess):
        if letter in unused and marks[place] == GREY:
            marks[place] = YELLOW
            unused.remove(letter)
    return "".join(marks)


def filter_candidates(words: Iterable[str], rows: Sequence[Row]) -> list[str]:
    """Return the words that would have given the feedback of every row.

    >>> filter_candidates(["input", "unfit"], [Row("limit", "bybbg")])
    ['input']
    """
    fitting = list(words)
    turkish = looks_turkish("".join(fitting))
    for row in rows:
        guess, feedback = Row(fold_case(row[0], turkish=turkish), row[1])
        fitting = [
            word
            for word in fitting
            if _grade_in_two_passes(guess, fold_case(word, turkish=turkish)) == feedback
        ]
    return fitting


def group_by_feedback(guess: str, candidates: Iterable[str]) -> dict[str, list[str]]:
    """Group the candidates by the feedback that each would give to `guess`.

    >>> group_by_feedback("cat", ["cat", "bat", "hat"])
    {'ggg': ['cat'], 'bgg': ['bat', 'hat']}
    """
    groups = defaultdict(list)
    for candidate in candidates:
        groups[grade(guess, candidate)].append(candidate)
    return dict(groups)


def count_groups(guess: str, candidates: Iterable[str]) -> int:
    """Return how many different feedbacks the candidates would give to `guess`.

    The more there are, the better the guess tells the candidates apart.

    >>> count_groups("cat", ["cat", "bat", "hat"])
    2
    """
    return len({grade(guess, candidate) for candidate in candidates})


def why_impossible(row: Row) -> str | None:
    """Return why no string of letters at all can give this row, or None if one can.

    >>> why_impossible(Row("cat", "ggy"))
    'a yellow letter has no place left to go'
    """
    for letter in dict.fromkeys(row.guess):
        marks = "".join(mark for tile, mark in row.tiles() if tile == letter and mark != GREEN)
        if GREY + YELLOW in marks:
            return "a repeated letter is never grey before it is yellow"
        free_places = sum(tile != letter and mark != GREEN for tile, mark in row.tiles())
        if marks.count(YELLOW) > free_places:
            return "a yellow letter has no place left to go"
    return None
