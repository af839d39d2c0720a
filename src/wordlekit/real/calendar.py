"""The real game's puzzles: their numbers and their dates."""

import re
from datetime import date, timedelta

from wordlekit.core.errors import InputError, quoted

FIRST_DAY = date(2021, 6, 19)  # puzzle 0
LAST_NUMBER = 36_500


def puzzle_on(day: date) -> int:
    """Return the number of a day's puzzle."""
    return (day - FIRST_DAY).days


def date_of(puzzle: int) -> date:
    """Return the day of a puzzle."""
    return FIRST_DAY + timedelta(days=puzzle)


def todays_puzzle(today: date) -> int:
    """Return today's number. Raise InputError if the clock shows a day that has no puzzle."""
    puzzle = puzzle_on(today)
    if not 0 <= puzzle <= LAST_NUMBER:
        raise InputError(f"The clock says {today}, when there is no puzzle. Set it right.")
    return puzzle


def is_published(puzzle: int, todays: int) -> bool:
    """Return whether a puzzle is out. Tomorrow's is, in the time zones ahead of ours."""
    return 0 <= puzzle <= min(todays + 1, LAST_NUMBER)


def describe(puzzle: int) -> str:
    """Return a puzzle's number and date, for messages: "puzzle 1700 (2026-02-13)"."""
    return f"puzzle {puzzle} ({date_of(puzzle)})"


def read_puzzle(given: str | int | date) -> int:
    """Return the puzzle that a number or an ISO date stands for, or raise InputError."""
    text = str(given).strip()
    try:
        if re.fullmatch(r"#?([0-9]{1,5}|[0-9]{1,2},[0-9]{3})", text):
            puzzle = int(text.lstrip("#").replace(",", ""))
        else:
            puzzle = puzzle_on(date.fromisoformat(text))
    except ValueError:
        raise InputError(
            f"{quoted(text)} is no puzzle. Give its number, such as 1700, or a date: 2026-02-13."
        ) from None
    if not 0 <= puzzle <= LAST_NUMBER:
        raise InputError(f"Puzzles run from 0 ({FIRST_DAY}) to {LAST_NUMBER}. Name one of them.")
    return puzzle


def read_puzzle_range(text: str) -> range:
    """Parse a range of puzzles such as 1689..1889, which includes both ends."""
    first, dots, last = text.partition("..")
    puzzles = range(read_puzzle(first), read_puzzle(last) + 1) if dots else range(0)
    if not puzzles:
        raise InputError(f"{quoted(text)} is no range. Write the earlier puzzle first: 1689..1889")
    return puzzles
