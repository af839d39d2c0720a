"""What the engine returns. Importing this loads neither NumPy nor Numba."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

Progress = Callable[[int, int], None]
"""Called with the steps done and the total number of steps. Any thread may call it."""


class Fallback(StrEnum):
    """Why `best` did not search a position."""

    TOO_LARGE = "too_large"  # it was ranked by entropy
    NAMED_OPENER = "named_opener"  # the lexicon names openers, found with similar weights


@dataclass(frozen=True)
class Suggestion:
    """A guess that a strategy proposes.

    `probability` is its chance of being the answer (on at least one board).
    `expected_guesses` counts from here on, this guess included, if the strategy plays on; a
    loss counts as one more than the turns left, and has the chance `loss_probability`. Both
    are None where they were not computed; `score` is then the strategy's own measure.
    `proven` means that the value is exact and that no legal guess is quicker. No other
    suggestion is then less likely to lose.
    `fallback` is set where `best` did not search, and says why.
    """

    word: str
    probability: float
    expected_guesses: float | None = None
    loss_probability: float | None = None
    proven: bool = False
    score: float | None = None
    fallback: Fallback | None = None

    def to_json(self) -> dict[str, Any]:
        """Return the fields as a dict that can be written as JSON."""
        return asdict(self)


@dataclass(frozen=True)
class ValuedReplies:
    """The second guesses that were searched after one colouring of an opener."""

    feedback: str
    share: float
    likeliest: str  # the likeliest word that fits; a familiar one, if there is any
    expected_guesses: dict[str, float]  # as in `Suggestion`, for legal words only
