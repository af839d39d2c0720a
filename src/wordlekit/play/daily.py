"""The daily puzzle: our own, the same for everyone on the same local date."""

import time
from datetime import date, datetime, timedelta

from wordlekit.core.loader import bundled_file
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
    """The sequence is a file of its own, so that no later dictionary can change it."""
    lines = bundled_file("daily.txt").read_text(encoding="utf-8").splitlines()
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    return words[(number - 1) % len(words)]
