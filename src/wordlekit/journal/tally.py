"""Counts of games, wins and streaks. Real games and those of `play` both use them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Tally:
    """The finished games of one kind. `histogram` counts wins by their guesses."""

    kind: str
    played: int
    hinted: int
    histogram: Counter[int]
    unscored_wins: int = 0  # a log may say no more than that a game was won

    @property
    def wins(self) -> int:
        return self.histogram.total() + self.unscored_wins

    @property
    def mean(self) -> float | None:
        scored = self.histogram.total()
        return sum(self.histogram.elements()) / scored if scored else None

    def to_json(self) -> dict[str, Any]:
        return {
            **{name: getattr(self, name) for name in ("kind", "played", "wins", "hinted", "mean")},
            "histogram": {str(guesses): wins for guesses, wins in sorted(self.histogram.items())},
        }


@dataclass(frozen=True)
class Stats:
    standard: Tally
    kinds: list[Tally]  # all others
    current_streak: int
    max_streak: int

    def to_json(self) -> dict[str, Any]:
        return {
            **self.standard.to_json(),
            "current_streak": self.current_streak,
            "max_streak": self.max_streak,
            "kinds": [tally.to_json() for tally in self.kinds],
        }


def streaks(won: Mapping[int, bool], today: int) -> tuple[int, int]:
    """The current and the longest run of consecutive puzzles won."""
    runs: dict[int, int] = {}
    # Tomorrow's puzzle may have been played in another time zone. A later one means a wrong clock.
    for number in sorted(number for number in won if number <= today + 1):
        runs[number] = runs.get(number - 1, 0) + 1 if won[number] else 0
    # A streak lives until a whole day has gone by without its puzzle.
    last = max(runs, default=today)
    return runs.get(last, 0) if last >= today - 1 else 0, max(runs.values(), default=0)
