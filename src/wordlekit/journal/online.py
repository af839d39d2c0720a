"""Where the real answers can be fetched, and whether the user allows it."""

import os

from wordlekit.core.errors import WordleError
from wordlekit.real.calendar import describe

TIMES_ADDRESS = "https://www.nytimes.com/svc/wordle/v2"
ADDRESS_VARIABLE = "WORDLE_ANSWERS_URL"


def service_address() -> str:
    return (os.environ.get(ADDRESS_VARIABLE) or TIMES_ADDRESS).rstrip("/")


def may_fetch(online: bool | None) -> bool | None:
    """`online` is the setting. None means that the user has yet to be asked."""
    return True if os.environ.get(ADDRESS_VARIABLE) else online


class OfflineError(WordleError):
    def __init__(self, puzzle: int) -> None:
        super().__init__(
            f"The word of {describe(puzzle)} is not in the record. "
            "To allow fetching it: wordle settings --online"
        )
