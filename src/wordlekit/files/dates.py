"""Dates as people write them. 03/02/2026 has two meanings, and the other dates must decide."""

import re
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s+)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::[\d.]+)?(?: ?[AP]M)?(?:Z|[+-][\d:]{4,5})?)?"
# These only cut the date out. Given a whole line, dateutil would take scores for days.
_WITH_YEAR = (
    rf"20\d\d(?P<mark>[-/.])\d\d?(?P=mark){_DAY}|20\d\d[01]\d[0-3]\d",
    r"(?P<day_or_month>\d\d?)(?P<mark>[-/.]) ?\d\d?(?P=mark) ?(?:20)?\d\d",
    rf"{_MONTH}[ -]+{_DAY},?[ -]*20\d\d",
    rf"(?=(?P<day>\d+)){_DAY}[ -]*{_MONTH},?[ -]+(?:20)?\d\d",
)
_WITHOUT_YEAR = rf"{_MONTH} +{_DAY}(?! ?/)|{_DAY} +{_MONTH}"


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


class WrittenDate(NamedTuple):
    """A date read with the day first and with the month first. None means: no such day."""

    text: str
    day_first: date | None
    month_first: date | None
    has_year: bool

    @property
    def days(self) -> list[date]:
        return [day for day in (self.day_first, self.month_first) if day]

    def in_year(self, year: int) -> date | None:
        """For a date without a year."""
        written, _ = take_date(f"{self.text} {year}")
        return written.day_first if written else None

    def read(self, order: DateOrder) -> date | None:
        return self.day_first if order is DateOrder.DAY_FIRST else self.month_first


def take_date(text: str) -> tuple[WrittenDate | None, str]:
    """The date in `text`, and the text without it. A date without a year gives no day."""
    for shape in *_WITH_YEAR, _WITHOUT_YEAR:
        if found := re.search(rf"(?i)(?<![\w#]){_WEEKDAY}(?P<date>{shape}){_TIME}(?!\w)", text):
            has_year = shape in _WITH_YEAR
            days = _readings(found) if has_year else (None, None)
            rest = f"{text[: found.start()]} {text[found.end() :]}"
            return WrittenDate(found[0], *days, has_year), rest
    return None, text


def settle_order(dates: Iterable[WrittenDate], given: DateOrder | None) -> DateOrder:
    """The order that the user gave, or the only one in which the dates make sense."""
    if given:
        return given
    differing = [written for written in dates if written.day_first != written.month_first]
    possible = [order for order in DateOrder if all(written.read(order) for written in differing)]
    if len(possible) == 1 or not differing:
        return possible[0]
    raise InputError(
        f"{quoted(differing[0].text)} may have its day or its month first. "
        "Say which with `date_order='dmy'` or `date_order='mdy'`."
    )


def _readings(found: re.Match[str]) -> tuple[date | None, date | None]:
    """The date with its day first, and with its month first."""
    from dateutil.parser import parse  # here, since every command imports this module

    text = " ".join(re.findall(r"\d+|[a-zA-Z]+", found["date"]))
    is_ambiguous = "day_or_month" in found.groupdict()
    try:
        day, swapped = parse(text).date(), parse(text, dayfirst=is_ambiguous).date()
    except (ValueError, OverflowError):
        return None, None
    if int(found.groupdict().get("day", day.day)) != day.day:
        return None, None  # dateutil takes the 45 of "45 Feb 26" for a year
    if not is_ambiguous:
        return day, day
    # dateutil swaps day and month if it must, so check that the first number kept its place.
    first = int(found["day_or_month"])
    return swapped if swapped.day == first else None, day if day.month == first else None
