"""A game as the history keeps it."""

import os
import time
from dataclasses import dataclass, field

from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH, language_of

_LATE = "late-"


@dataclass(frozen=True)
class SavedGame:
    """A game of `wordle play`, with all that is needed to go on with it.

    `dictionary` is the version of the bundled dictionary, unless the user's words replace it.

    `words` and `answers` name the user's lists or a bundled language's, and `lexicon` is then the
    fingerprint of the stored copy.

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
    def language(self) -> str:
        return language_of(self.words)

    @property
    def counts_for_streak(self) -> bool:
        return self.daily is not None and not self.id.startswith(_LATE)


def daily_ids(number: int, language: str, boards: int) -> tuple[str, str]:
    """A daily's id if it is begun on its day, and if later, when it no longer counts for a streak.

    They are the same in every terminal, so that a daily is played once.
    """
    game_id = f"daily-{number}"
    if language != ENGLISH:
        game_id += f"-{language}"
    if boards > 1:
        game_id += f"-{boards}-boards"
    return game_id, _LATE + game_id
