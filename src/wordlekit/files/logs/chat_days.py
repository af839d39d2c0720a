"""The day on which each message of a chat was sent. The Times's puzzle is shared on its day."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from wordlekit.files.dates import take_date
from wordlekit.files.logs.chat_forms import NUMERIC_DATE
from wordlekit.files.logs.doubts import is_of_its_day
from wordlekit.files.logs.entry import Entry, Found, day_of_unix_time
from wordlekit.files.reading import DateOrder, ReadOptions
from wordlekit.real.calendar import is_published, puzzle_on

_NUMERIC_DATE = re.compile(NUMERIC_DATE)
_TIME_OF_DAY = re.compile(r"[T ]+\d+:.*")

Calendar = dict[str, int]
"""The puzzle of each date that is one, when all are read in one way."""


@lru_cache(maxsize=1000)
def day_text(sent: str) -> str:
    """Return the date of a timestamp from any locale, in a form that `take_date` reads.

    >>> day_text("2026. 2. 13. 오전 8:05"), day_text("08:05, 13/02/26")
    ('2026/2/13', '13/02/26')
    """
    if match := _NUMERIC_DATE.search(sent):
        parts = re.findall(r"\d+", match[0])
        return "/".join(str(int(part)).zfill(len(part)) for part in parts)
    return day_of_unix_time(sent) or _TIME_OF_DAY.sub("", sent)


def date_shares(shares_of_day: Mapping[str, Sequence[Found]], options: ReadOptions) -> None:
    """Note in each share when it was sent. They are listed under their `day_text`.

    One chat writes all its dates in one order. It is the one in which the most are dates, and then
    the one in which the most shares are of their days. If that leaves several, each counts.
    """
    entries = {
        day: [share for share in shares if isinstance(share, Entry)]
        for day, shares in shares_of_day.items()
    }
    numbers = {day: Counter(entry.number or 0 for entry in entries[day]) for day in entries}

    def support(calendar: Calendar) -> tuple[int, int]:
        on_their_day = sum(
            count
            for day, sent in calendar.items()
            for number, count in numbers[day].items()
            if is_of_its_day(number, sent)
        )
        return len(calendar), on_their_day

    calendars = _possible_calendars(list(entries), options)
    supports = list(map(support, calendars))
    most = max(supports)
    best = [calendar for calendar, score in zip(calendars, supports, strict=True) if score == most]
    for day, shares in entries.items():
        sent = [calendar[day] for calendar in best if day in calendar]
        for entry in shares:
            entry.sent = sent


def _possible_calendars(days: Sequence[str], options: ReadOptions) -> list[Calendar]:
    """Return the days as read in each order that they may have."""
    if options.date_order:
        return [_calendar_in_order(days, options.date_order, options)]
    either_first = [_calendar_in_order(days, order, options) for order in DateOrder]
    return [*either_first, _calendar_in_order(days, DateOrder.MONTH_FIRST, options, century="20")]


def _calendar_in_order(
    days: Sequence[str], order: DateOrder, options: ReadOptions, century: str = ""
) -> Calendar:
    """Return the days as read in one order. With a `century`, a year of two digits comes first.

    A day without a puzzle is left out, as it is of another order or era, such as the Thai one.
    """
    calendar = {}
    for text in days:
        written, _ = take_date(century + text)
        day = written.read(order) if written else None
        if day and is_published(puzzle_on(day), puzzle_on(options.today)):
            calendar[text] = puzzle_on(day)
    return calendar
