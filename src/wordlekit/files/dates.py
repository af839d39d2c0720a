"""Dates as people write them. 03/02/2026 has two meanings, and the other dates must decide."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordlekit.core.errors import quoted
from wordlekit.files.reading import AmbiguityError, DateOrder, ReadOptions
from wordlekit.real.calendar import FIRST_DAY, LAST_NUMBER, date_of, puzzle_on

_LEAP_YEAR = 2024
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s+)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::[\d.]+)?(?: ?[AP]M)?(?:Z|[+-][\d:]{4,5})?)?"
_LABEL = r"\W*+(?:(?:wordle|puzzle|game|day|no)\W*+)?(?:\d[\d,]*+[^\w/]++)??"  # "- Wordle 1700: "
# These only cut the date out. Given a whole line, dateutil would take scores for days.
_SHAPES = {
    "year first": rf"20\d\d(?P<mark>[-/.])\d\d?(?P=mark){_DAY}|20\d\d[01]\d[0-3]\d",
    "either first": r"\d\d?(?P<mark>[-/.]) ?\d\d?(?P=mark) ?(?:20)?\d\d",
    "month first": rf"{_MONTH}[ -]+{_DAY},?[ -]*20\d\d",
    "day first": rf"{_DAY}[ -]*{_MONTH},?[ -]+(?:20)?\d\d",
    "no year": rf"{_MONTH} +{_DAY}(?! ?/)|{_DAY}(?: +|-){_MONTH}",
}
_PATTERNS = {
    shape: rf"(?i){_LABEL}(?<![\w#])(?P<whole>{_WEEKDAY}(?P<date>{pattern}){_TIME})(?!\w)"
    for shape, pattern in _SHAPES.items()
}
# Far quicker than those: every date has a day of one or two digits, or is eight digits long.
_MAY_HOLD_A_DATE = re.compile(r"(?<!\d)\d\d?(?!\d)|\d{8}")


class WrittenDate(NamedTuple):
    """A date read with the day first and with the month first. None means: no such day."""

    text: str
    day_first: date | None
    month_first: date | None
    has_year: bool

    @property
    def days(self) -> list[date]:
        """The valid readings of the date, with the day-first one first. They may be equal."""
        return [day for day in (self.day_first, self.month_first) if day]

    def read(self, order: DateOrder) -> date | None:
        """Return the date as read in this order, or None if there is no such day."""
        return self.day_first if order is DateOrder.DAY_FIRST else self.month_first

    def puzzles(self, order: DateOrder | None = None) -> list[int]:
        """Return the puzzles that the date may mean, in the given order or in either.

        A date without a year means one puzzle in each year.
        """
        if not self.has_year:
            return [puzzle_on(day) for day in _in_every_year(self.text)]
        if order is None:
            return [puzzle_on(day) for day in self.days]
        day = self.read(order)
        return [puzzle_on(day)] if day else []


def _in_every_year(text: str) -> Iterator[date]:
    """Yield the day that a date without a year is in each year that has puzzles."""
    written, _ = take_date(f"{text} {_LEAP_YEAR}")
    if written and written.day_first:
        for year in range(FIRST_DAY.year, date_of(LAST_NUMBER).year + 1):
            with suppress(ValueError):  # 29 February
                yield written.day_first.replace(year=year)


def take_date(text: str) -> tuple[WrittenDate | None, str]:
    """Return the date that starts a cell or a line, or None, and the text without it.

    A label may come before the date. A date without a year gives no day.
    """
    if not _MAY_HOLD_A_DATE.search(text):
        return None, text
    text = re.sub("[\xa0\u202f]", " ", text)  # no-break spaces
    for shape, pattern in _PATTERNS.items():
        if match := re.match(pattern, text):
            has_year = shape != "no year"
            days = _parse_both_ways(match["date"], shape) if has_year else (None, None)
            rest = f"{text[: match.start('whole')]} {text[match.end() :]}"
            return WrittenDate(match["whole"], *days, has_year), rest
    return None, text


def infer_date_order(dates: Iterable[WrittenDate], options: ReadOptions) -> DateOrder:
    """Return the order that the user gave, or the only one in which the dates make sense.

    If the order makes no difference, the day comes first. Otherwise, raises AmbiguityError unless
    just one order fits.
    """
    if options.date_order:
        return options.date_order
    differing = [written for written in dates if written.day_first != written.month_first]
    possible = [order for order in DateOrder if all(written.read(order) for written in differing)]
    if len(possible) == 1 or not differing:
        return possible[0]
    shown = quoted(differing[0].text)
    raise AmbiguityError(
        f"{shown} may have its day or its month first. "
        "Say which with `date_order='dmy'` or `date_order='mdy'`.",
        f"What comes first in {shown}?",
        {
            "Day": replace(options, date_order=DateOrder.DAY_FIRST),
            "Month": replace(options, date_order=DateOrder.MONTH_FIRST),
        },
    )


@lru_cache(maxsize=10_000)  # a chat repeats each date many times, and dateutil is slow
def _parse_both_ways(text: str, shape: str) -> tuple[date | None, date | None]:
    """Parse a date with its day first and with its month first. None means: no such day."""
    from dateutil.parser import parse  # here, since every command imports this module

    parts = re.findall(r"\d+|[a-zA-Z]+", text)
    try:
        day = parse(" ".join(parts), dayfirst=False).date()
        swapped = parse(" ".join(parts), dayfirst=True).date()
    except (ValueError, OverflowError):
        return None, None
    if shape in ("year first", "month first"):
        return day, day
    # dateutil reorders the numbers if it must, so check that the first one kept its place.
    day_first = swapped if swapped.day == int(parts[0]) else None
    if shape == "day first":
        return day_first, day_first
    month_first = day if day.month == int(parts[0]) else None
    return day_first, month_first
