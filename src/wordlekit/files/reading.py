"""Read a file's bytes. Also the options for reading it, and the limits on its size."""

import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from pathlib import Path

from wordlekit.core.errors import InputError
from wordlekit.home.home import Home

STANDARD_INPUT = Path("-")
MAX_BYTES = 100_000_000
MAX_ENTRIES = 2_000_000
MAX_CELLS = 5 * MAX_ENTRIES


class DateOrder(StrEnum):
    """Which comes first in a date such as 03/02/2026: the day or the month."""

    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


@dataclass(frozen=True)
class ReadOptions:
    """The options for reading a file.

    A column or a sheet is given by name, or by number from 1. None means: detect it.
    """

    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    weight_column: str | None = None
    drop_names: bool = False
    date_order: DateOrder | None = None
    column_kinds: Mapping[str, str] = field(default_factory=dict)  # of a log, by heading
    people: Mapping[str, str] = field(default_factory=dict)  # whose each of these names is
    player: str | None = None  # if a log has this name, other people's games are passed over
    row_words: Mapping[int, str] = field(default_factory=dict)  # of a picture, by row from 1
    may_lack_words: bool = False  # read a won game without its guesses, if one is unclear
    progress: Callable[[int, int], None] | None = None  # gets the games read, and their number
    home: Home = field(default_factory=Home.of_user)  # it has the imported lists, and the date

    @property
    def today(self) -> date:
        """Today's date. No game or picture is from a later day."""
        return self.home.today


class AmbiguityError(InputError):
    """An error for a file whose meaning only the user can settle.

    The message names the option that settles it. A terminal asks the `question`, and reads the file
    again with the options of the chosen reply.
    """

    def __init__(self, message: str, question: str, replies: Mapping[str, ReadOptions]) -> None:
        super().__init__(message)
        self.question = question
        self.replies = replies


def check_size(entries: int, cells: int = 0) -> None:
    """Raise InputError if a file has too many entries or cells."""
    if entries > MAX_ENTRIES:
        raise InputError(f"it has more than {MAX_ENTRIES:,} entries. Use a shorter list.")
    if cells > MAX_CELLS:
        raise InputError(f"it has more than {MAX_CELLS:,} cells. Save just the words.")


def read_bytes(path: Path) -> bytes:
    """Return the content of a file or pipe, within the size limit. Errors do not name the file."""
    try:
        if path == STANDARD_INPUT:
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            raise InputError("it is a folder. Name a file in it.") from None
        cause = getattr(error, "strerror", None) or "not a file name"
        raise InputError(f"it cannot be read ({cause.lower()}). Check the name.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES // 10**6} MB. Use a shorter list.")
    return content
