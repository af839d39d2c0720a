"""The daily puzzles: our own, the same for everyone on the same local date.

Each language has one for each number of boards.
"""

import time
from datetime import date, datetime, timedelta
from functools import cache, partial

from wordlekit.core.draw import scramble
from wordlekit.core.languages import ENGLISH
from wordlekit.core.loader import build_lexicon, language_words, words_in_bundled_file
from wordlekit.real.calendar import today

FIRST_DAY = date(2026, 1, 1)  # puzzle 1
_DAYS_KEPT_APART = 30  # between a word on one board and the same word on several


def daily_number(day: date | None = None) -> int:
    return ((day or today()) - FIRST_DAY).days + 1


def daily_date(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def time_to_next_daily() -> timedelta:
    midnight = datetime.combine(today() + timedelta(days=1), datetime.min.time())
    return timedelta(seconds=midnight.timestamp() - time.time())


def daily_word(number: int, language: str = ENGLISH) -> str:
    words = _words_in_order(language)
    return words[(number - 1) % len(words)]


def daily_secrets(number: int, language: str = ENGLISH, boards: int = 1) -> tuple[str, ...]:
    """One word for each board. No daily has a word of another daily of the same day."""
    if boards == 1:
        return (daily_word(number, language),)
    days = range(number - _DAYS_KEPT_APART, number + _DAYS_KEPT_APART + 1)
    free = set(_words_in_order(language)) - {daily_word(day, language) for day in days}
    shuffled = sorted(free, key=partial(scramble, "boards", number))
    first = sum(range(2, boards))  # two boards take the first two words, three the next three...
    return tuple(shuffled[first : first + boards])


@cache
def _words_in_order(language: str) -> list[str]:
    if language == ENGLISH:  # a file of their own, so that the dictionary is free to change
        return words_in_bundled_file("daily.txt")
    answers = build_lexicon(language_words(language)).answers
    return sorted(answers, key=partial(scramble, "daily"))
