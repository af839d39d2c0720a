"""Read numbers such as 1,234.5, 1.234,5 or 80%, and turn a column of them into weights."""

import math
import re

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.lexicon import MAX_WEIGHT

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’\s]*(?:[eE][-+]?[0-9]+)?\s?%?")
_SPACING = re.compile(r"['’\s%]")
_GROUPED = re.compile(r"(?!0)\d{1,3}(?:[.,]\d{3})+")
_SCALED_TOP = 1_000_000


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def ends_in_its_sum(cells: list[str]) -> bool:
    try:
        *parts, last = (weight or 0 for weight in weights_from(cells))
    except InputError:
        return False
    return len(parts) > 1 and abs(sum(parts) - last) <= last / 1000


def doubtful_thousands(cells: list[str]) -> str | None:
    """A number such as 3.512 that was read as 3512, if reading it as a decimal would matter."""
    numbers = [_SPACING.sub("", cell) for cell in cells if is_number(cell)]
    marks = {sum(map(number.count, ".,")) for number in numbers}
    if marks != {0, 1} or _decimal_mark(numbers):
        return None
    return next(number for number in numbers if _GROUPED.fullmatch(number))


def weights_from(cells: list[str]) -> list[int | None]:
    """Whole numbers in the same proportions; None where a cell holds no number."""
    numbers = [_SPACING.sub("", cell) if is_number(cell) else None for cell in cells]
    decimal_mark = _decimal_mark([number for number in numbers if number])
    values = [None if number is None else _value(number, decimal_mark) for number in numbers]
    known = [value for value in values if value is not None]
    top = max(known, default=0.0)
    if not top:
        raise InputError("no word has a weight above 0. Choose another `weight_column`.")
    as_given = top <= MAX_WEIGHT and all(value.is_integer() for value in known)

    def weight(value: float) -> int:
        return int(value) if as_given or not value else max(1, round(value / top * _SCALED_TOP))

    return [None if value is None else weight(value) for value in values]


def _decimal_mark(numbers: list[str]) -> str:
    """The column's decimal mark, or "" if it has none. 1,234 alone does not show which it is.

    If all numbers are like that, the mark is taken to group thousands. That is right for counts,
    and fractions that all have three decimals still keep their proportions.
    """
    for number in numbers:
        marks = [char for char in number if char in ".,"]
        if len(set(marks)) == 2 or (marks and not _GROUPED.fullmatch(number)):
            return marks[-1]
    return ""


def _value(number: str, decimal_mark: str) -> float:
    plain = "".join(char for char in number if char not in ".," or char == decimal_mark)
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = math.nan
    whole = number.split(decimal_mark)[0] if decimal_mark else number
    if ("." in whole or "," in whole) and not _GROUPED.fullmatch(whole):
        value = math.nan  # 1.5 in a column whose decimal mark is the comma
    if not 0 <= value < math.inf:
        raise InputError(
            f"{quoted(number)} is not a weight. `weight_column` needs numbers of 0 or more, "
            "all written in one way."
        )
    return value
