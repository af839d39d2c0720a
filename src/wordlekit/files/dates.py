"""Dates as people write them. Where day and month could change places, the whole file decides."""

import re
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    name[:letters]: number
    for number, name in enumerate(_MONTHS.split(), 1)
    for letters in (3, 4, len(name))
}
_MONTH = rf"(?P<month>{'|'.join(sorted(_MONTH_NUMBERS, key=len, reverse=True))})\b\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>20[0-9]{2})"
_ANY_YEAR = r"(?P<year>(?:20)?[0-9]{2})"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s+)?"
_TIME = r"(?:[T ][0-9]{1,2}:[0-9]{2}(?::[0-9.]+)?(?: ?[AP]M)?(?:Z|[+-][0-9:]{4,5})?)?"
_FORMS = [  # not compiled here, since every command imports this module
    rf"(?i)(?<![\w#]){_WEEKDAY}{form}{_TIME}(?!\w)"
    for form in (
        rf"{_YEAR}(?P<mark>[-/.])(?P<month>[0-9]{{1,2}})(?P=mark){_DAY}",
        rf"{_YEAR}(?P<month>[01][0-9])(?P<day>[0-3][0-9])",
        rf"(?P<one>[0-9]{{1,2}})(?P<mark>[-/.]) ?(?P<two>[0-9]{{1,2}})(?P=mark) ?{_ANY_YEAR}",
        rf"{_MONTH}[ -]+{_DAY},?[ -]*{_YEAR}",
        rf"{_DAY}[ -]*{_MONTH},?[ -]+{_ANY_YEAR}",
        rf"{_MONTH} +{_DAY}",
    )
]


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


class WrittenDate(NamedTuple):
    """What a date means in each order; None where it is no date. Most forms mean one thing."""

    text: str
    day_first: date | None
    month_first: date | None
    has_year: bool

    @property
    def days(self) -> list[date]:
        return [day for day in (self.day_first, self.month_first) if day]

    def read(self, order: DateOrder) -> date | None:
        return self.day_first if order is DateOrder.DAY_FIRST else self.month_first


def is_month(line: str) -> bool:
    """Whether the line is a heading such as "March 2026"."""
    return bool(re.fullmatch(rf"(?i)\W*+{_MONTH}(?:\W++{_YEAR})?\W*", line))


def take_date(text: str) -> tuple[WrittenDate | None, str]:
    """The first date in `text`, and the text without it. One without a year means no day."""
    for form in _FORMS:
        if found := re.search(form, text):
            parts = found.groupdict()
            year = 2000 + int(parts["year"][-2:]) if "year" in parts else 0
            if "one" in parts:
                one, two = int(parts["one"]), int(parts["two"])
                readings = _date(year, two, one), _date(year, one, two)
            else:
                month = _MONTH_NUMBERS.get(parts["month"].lower()) or int(parts["month"])
                day = _date(year, month, int(parts["day"]))
                readings = day, day
            rest = f"{text[: found.start()]} {text[found.end() :]}"
            return WrittenDate(found[0], *readings, has_year=year > 0), rest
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


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
