"""A game as the history keeps it."""

import os
import time
from dataclasses import dataclass, field

from wordlekit.core.game import Game


@dataclass(frozen=True)
class Record:
    """`words` and `answers` name the lists in use, and `lexicon` is then its fingerprint."""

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
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    started: float = field(default_factory=time.time)


def daily_id(number: int) -> str:
    """The same in every terminal, so that a daily is played once."""
    return f"daily-{number}"
