"""What a picture's name, metadata and file say about the day on which it was taken."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from pathlib import Path

from wordlekit.files.dates import take_date
from wordlekit.real.calendar import FIRST_DAY, is_published, puzzle_on

_DATE_IN_NAME = re.compile(
    r"""
    (?<!\d) (?P<year>\d{4})
    (?: (?P<mark>[-_.\ ]|\.\ ) \d\d (?P=mark) \d\d (?!\d)  # 2026-12-14
      | \ ?[年년]\ ? \d\d? \ ?[月월]\ ? \d\d? (?!\d)  # 2026年12月14日
      | \d{4} (?= (?: T? [0-2]\d[0-5]\d[0-5]\d (?:\d{3})? Z? )? (?![0-9a-z]) )  # 20261214073011
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# After any of these, digits only look like a date.
_NO_DATE_FOLLOWS = re.compile(
    r"""
    (?: (?<![0-9a-z]) \d\d? [-_.,\ ]+  # the year may end a date: 14-12-2026-07-11-30
      | (?<![a-z]) (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) [-_.\ ]
      | (?<![0-9a-z]) [0-9a-f]+ | \d[a-z]+  # the start of a hash
      | ^PXL_  # a Pixel's camera names its files in UTC, and has the local time in its metadata
    ) $
    """,
    re.IGNORECASE | re.VERBOSE,
)
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
# Android ends a screenshot's name with the app's, so a messenger counts only before the date.
_PASSED_ON = re.compile(
    r"""
    ^\D* (?: whatsapp | telegram | signal | viber | skype | messenger | kakaotalk | wechat | 微信
           | download | received | pasted | clipboard )
    | ^(?:\d+-)? (?:photo|image) [-_] \d{4}-  # Telegram, and WhatsApp on an iPhone
    | ^IMG_\d{8}_\d{6}_\d{3}\b  # Telegram on Android
    | ^LINE_
    | \d{8}-WA\d
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TIME_IN_UTC = re.compile(r"(\d\d:\d\d)[\d:.]* ?(?:Z|GMT|UTC|\+00:?00)$")


def day_taken(name: str, stamps: Iterable[str], today: date) -> date | None:
    """Return the day in a picture's name, or else in the first of its time stamps that has one."""
    named = None if _PASSED_ON.search(name) else _day_in_name(name)
    for day in [named, *map(_day_in_stamp, stamps)]:
        if day and _has_puzzle(day, today):
            return day
    return None


def day_passed_on(name: str, today: date) -> date | None:
    """Return the day in a name that a messenger or a download gave. The picture is no newer."""
    day = _day_in_name(name) if _PASSED_ON.search(name) else None
    return day if day and _has_puzzle(day, today) else None


def day_written(path: Path) -> date | None:
    """Return the day on which a file was last written, unless that is before the first puzzle."""
    try:
        day = date.fromtimestamp(path.stat().st_mtime)
    except (OSError, OverflowError, ValueError):
        return None
    return day if day >= FIRST_DAY else None


def _has_puzzle(day: date, today: date) -> bool:
    return is_published(puzzle_on(day), puzzle_on(today))


def _day_in_name(name: str) -> date | None:
    """Return the date in a file's name, if it has just one, and that starts with its year."""
    name = _UUID.sub("", name)
    days = set()
    for match in _DATE_IN_NAME.finditer(name):
        if not _NO_DATE_FOLLOWS.search(name[: match.start()]):
            month, day = re.findall(r"\d\d?", match[0].removeprefix(match["year"]))
            with suppress(ValueError):
                days.add(date(int(match["year"]), int(month), int(day)))
    return days.pop() if len(days) == 1 else None


def _day_in_stamp(stamp: str) -> date | None:
    """Return the local day of a time stamp, unless its day and month could be swapped."""
    stamp = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", stamp.strip("\0 \n"))  # EXIF has colons
    written, _ = take_date(stamp)
    if not written or len(set(written.days)) != 1:
        return None
    day = written.days[0]
    if in_utc := _TIME_IN_UTC.search(stamp):
        with suppress(OSError, ValueError):
            return datetime.combine(day, time.fromisoformat(in_utc[1]), UTC).astimezone().date()
    return day
