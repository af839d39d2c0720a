"""A game as the history keeps it."""

import os
import time
from dataclasses import dataclass, field

from wordlekit.core.game import Game


@dataclass(frozen=True)
class SavedGame:
    """A game of `wordle play`, with all that is needed to go on with it.

    `dictionary` is the version of the bundled dictionary, unless the user's words replace it.

    `words` and `answers` name the user's lists, and `lexicon` is then the fingerprint of the
    stored copy.

    `daily` is the number of one of our dailies, and `puzzle` that of a real puzzle.
    """

    game: Game
    length: int
    secrets: tuple[str, ...] = ()
    seed: int | None = None
    daily: int | None = None
    practice: bool = False
    hints: int = 0
    words: str | None = None
    answers: str | None = None
    lexicon: str | None = None
    dictionary: str | None = None
    puzzle: int | None = None
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    started: float = field(default_factory=time.time)

    @property
    def counts_for_streak(self) -> bool:
        return self.daily is not None and self.id != late_daily_id(self.daily)


def daily_id(number: int) -> str:
    """The same in every terminal, so that a daily is played once."""
    return f"daily-{number}"


def late_daily_id(number: int) -> str:
    """The id of a daily that was begun after its day, and so does not count for the streak."""
    return f"late-daily-{number}"
