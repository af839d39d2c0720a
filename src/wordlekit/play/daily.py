"""The daily puzzles: our own, the same for everyone on the same local date.

Each language has one for each number of boards.
"""

from datetime import date, datetime, timedelta
from functools import cache, partial

from wordlekit.core.draw import scramble
from wordlekit.core.languages import ENGLISH
from wordlekit.core.loader import build_lexicon, language_words, unfit_words, words_in_bundled_file
from wordlekit.home.home import Home

FIRST_DAY = date(2026, 1, 1)  # puzzle 1
_DAYS_KEPT_APART = 30  # between a word on one board and the same word on several


def daily_number(day: date) -> int:
    """Return the number of a day's daily, counting from 1 on `FIRST_DAY`."""
    return (day - FIRST_DAY).days + 1


def daily_date(number: int) -> date:
    """Return the day of the daily with this number."""
    return FIRST_DAY + timedelta(days=number - 1)


def time_to_next_daily(home: Home) -> timedelta:
    """Return the time left until local midnight."""
    midnight = datetime.combine(home.today + timedelta(days=1), datetime.min.time())
    return timedelta(seconds=midnight.timestamp() - home.clock())


def daily_word(number: int, language: str = ENGLISH) -> str:
    """Return the secret of a daily on one board.

    An unfit word gives way to one from half a cycle later, so no other day changes.
    """
    word = _scheduled_word(number, language)
    later = number + len(_words_in_order(language)) // 2
    while word in unfit_words(language):
        word = _scheduled_word(later, language)
        later += 1
    return word


def daily_secrets(number: int, language: str = ENGLISH, boards: int = 1) -> tuple[str, ...]:
    """Return the secrets of a daily, one for each board.

    No daily has a word of another daily of the same day.
    """
    if boards == 1:
        return (daily_word(number, language),)
    days = range(number - _DAYS_KEPT_APART, number + _DAYS_KEPT_APART + 1)
    free = set(_words_in_order(language)) - {_scheduled_word(day, language) for day in days}
    shuffled = sorted(free, key=partial(scramble, "boards", number))
    first = sum(range(2, boards))  # two boards take the first two words, three the next three...
    unfit = unfit_words(language)
    # No board reaches the end of the order, so the words there can stand in for unfit ones.
    spare = [word for word in reversed(shuffled) if word not in unfit]
    places = range(first, first + boards)
    return tuple(spare[place] if shuffled[place] in unfit else shuffled[place] for place in places)


def _scheduled_word(number: int, language: str) -> str:
    """Return the word at a daily's place in the cycle, whether it is fit or not."""
    words = _words_in_order(language)
    return words[(number - 1) % len(words)]


@cache
def _words_in_order(language: str) -> list[str]:
    """Return a language's cycle of daily words."""
    if language == ENGLISH:  # a file of their own, so that the dictionary is free to change
        return words_in_bundled_file("daily.txt")
    answers = build_lexicon(language_words(language)).drawn
    return sorted(answers, key=partial(scramble, "daily"))
