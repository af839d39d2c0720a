"""Grading in bulk, for those who write their own strategies."""

from collections.abc import Iterable

import numpy as np

from wordlekit.core.alphabet import fold_case, looks_turkish
from wordlekit.core.errors import InputError, quoted
from wordlekit.core.lexicon import MAX_LENGTH
from wordlekit.engine.compiling.decorators import kernel
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.patterns import grade_guesses


def feedback_table(guesses: Iterable[str], answers: Iterable[str]) -> Array:
    """Return the feedback as numbers, with a row for each guess and a column for each answer.

    Equal numbers are equal feedback.

    >>> (row,) = feedback_table(["cat"], ["bat", "hat", "cot"]).tolist()
    >>> row[0] == row[1], row[0] == row[2]
    (True, False)
    """
    rows, columns = _as_list(guesses), _as_list(answers)
    words = _in_lower_case(rows + columns)
    length = _common_length(words)
    if not (rows and columns):
        return np.empty((len(rows), len(columns)), np.uint8)
    spelling = _encode_words(words, length)
    patterns = np.empty((len(columns), len(rows)), spelling.dtype)
    _fill_table(np.ascontiguousarray(spelling[: len(rows)].T), spelling[len(rows) :], patterns)
    return np.ascontiguousarray(patterns.T)


def _as_list(words: Iterable[str]) -> list[str]:
    """Return the words as a list. A bare string is one word."""
    return [words] if isinstance(words, str) else list(words)


def _in_lower_case(words: list[str]) -> list[str]:
    try:
        text = "".join(words)
    except TypeError:
        raise InputError("`guesses` and `answers` take words, as strings.") from None
    turkish = looks_turkish(text)
    if fold_case(text, turkish=turkish) == text:
        return words
    return [fold_case(word, turkish=turkish) for word in words]


def _common_length(words: list[str]) -> int:
    """Return the length that all the words share, or raise if it varies or is out of range."""
    length = len(words[0]) if words else 0
    if len(set(map(len, words))) > 1:
        other = next(word for word in words if len(word) != length)
        raise InputError(
            f"{quoted(words[0])} and {quoted(other)} differ in length. "
            "Give `guesses` and `answers` of one length."
        )
    if words and not 1 <= length <= MAX_LENGTH:
        raise InputError(f"A table takes words of 1 to {MAX_LENGTH} letters, not {length}.")
    return length


def _encode_words(words: list[str], length: int) -> Array:
    """Return a row of letter codes for each word, in a type that also holds every pattern."""
    points = np.frombuffer("".join(words).encode("utf-32-le", "surrogatepass"), np.uint32)
    codes = np.cumsum(np.bincount(points) > 0) - 1
    dtype = np.min_scalar_type(max(3**length - 1, int(codes[-1])))
    return codes.astype(dtype)[points].reshape(-1, length)


@kernel
def _fill_table(letters: Array, answers: Array, patterns: Array) -> None:
    """Call `grade_guesses`, which Python cannot call itself."""
    grade_guesses(letters, answers, patterns)
