"""The daily puzzle: our own, the same for everyone on the same local date."""

import time
from datetime import date, datetime, timedelta

from wordlekit.core.loader import words_in_bundled_file
from wordlekit.real.calendar import today

FIRST_DAY = date(2026, 1, 1)  # puzzle 1


def daily_number(day: date | None = None) -> int:
    return ((day or today()) - FIRST_DAY).days + 1


def daily_date(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def time_to_next_daily() -> timedelta:
    midnight = datetime.combine(today() + timedelta(days=1), datetime.min.time())
    return timedelta(seconds=midnight.timestamp() - time.time())


def daily_word(number: int) -> str:
    """The daily words have their own file, so a change to the dictionary cannot change them."""
    words = words_in_bundled_file("daily.txt")
    return words[(number - 1) % len(words)]
