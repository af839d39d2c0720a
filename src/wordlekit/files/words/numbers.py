"""Read numbers such as 1,234.5, 1.234,5 or 80%, and turn a column of them into weights."""

import math
import re

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.lexicon import MAX_WEIGHT

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’\s]*(?:[eE][-+]?[0-9]+)?\s?%?")
_SPACING = re.compile(r"['’\s%]")
_IN_THOUSANDS = re.compile(r"(?!0)\d{1,3}(?:,\d{3})+(?:\.\d*)?")
_SWAP_MARKS = str.maketrans(".,", ",.")
_SCALED_TOP = 1_000_000


def is_number(cell: str) -> bool:
    """Return whether a cell looks like a number, in any of the usual ways of writing one."""
    return bool(_NUMBER.fullmatch(cell))


def ends_in_its_sum(cells: list[str]) -> bool:
    """Return whether a column's last cell is the sum of those above it, give or take rounding."""
    for values in _valid_readings(cells):
        parts = [value or 0 for value in values[:-1]]
        if len(parts) > 1 and values[-1] and math.isclose(sum(parts), values[-1], rel_tol=0.001):
            return True
    return False


def weights_from(cells: list[str]) -> tuple[list[int | None], list[str]]:
    """Convert a column of numbers to weights, and return those with any notices.

    The weights are whole numbers in the same proportions. A cell without a number gives None.
    """
    readings = _valid_readings(cells)
    if not readings:
        odd = next(cell for cell in cells if is_number(cell) and math.isnan(_parse_number(cell)))
        raise InputError(
            f"{quoted(odd)} is not a weight. `weight_column` needs numbers of 0 or more, "
            "all written in one way."
        )
    values = readings[0]
    other = readings[-1]
    differing = [at for at, value in enumerate(values) if value != other[at]]
    notices = []
    if 0 < len(differing) < sum(map(bool, values)):  # if all differ, their proportions do not
        cell = cells[differing[0]]
        if "." in cell:
            meaning = "a decimal"
            way_out = cell.replace(".", "")
        else:
            meaning = "thousands"
            way_out = f"{cell}0"
        notices.append(f"read {quoted(cell)} as {meaning}; if that is wrong, write {way_out}")
    return _whole_numbers(values), notices


def _valid_readings(cells: list[str]) -> list[list[float | None]]:
    """Parse the column with a decimal point, then with a decimal comma.

    Return only the readings in which every number is valid.
    """
    readings = []
    swapped = [cell.translate(_SWAP_MARKS) for cell in cells]
    for written in (cells, swapped):
        values = [_parse_number(cell) if is_number(cell) else None for cell in written]
        if not any(map(math.isnan, filter(None, values))):
            readings.append(values)
    return readings


def _parse_number(cell: str) -> float:
    """Parse a number of 0 or more that is written like 1,234.5. Return NaN for any other."""
    number = _SPACING.sub("", cell)
    try:
        value = float(number.replace(",", "") if _IN_THOUSANDS.fullmatch(number) else number)
    except ValueError:
        return math.nan
    return value if 0 <= value < math.inf else math.nan


def _whole_numbers(values: list[float | None]) -> list[int | None]:
    """Return the values as integers, rescaled if any is a fraction or too large for a weight."""
    top = max(filter(None, values), default=0)
    if not top:
        raise InputError("no word has a weight above 0. Choose another `weight_column`.")
    as_given = top <= MAX_WEIGHT and all(value.is_integer() for value in filter(None, values))

    def weight(value: float) -> int:
        return int(value) if as_given or not value else max(1, round(value / top * _SCALED_TOP))

    return [None if value is None else weight(value) for value in values]
