"""Statistics, derived from the stored games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from wordlekit.core.record import Record
from wordlekit.core.wordlist import DEFAULT_LENGTH

STANDARD = "standard"


@dataclass(frozen=True)
class Tally:
    """The finished games of one kind. `histogram` counts wins by their guesses."""

    kind: str
    played: int
    hinted: int
    histogram: Counter[int]

    @property
    def wins(self) -> int:
        return self.histogram.total()

    @property
    def mean(self) -> float | None:
        return sum(self.histogram.elements()) / self.wins if self.wins else None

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


def statistics(records: Iterable[Record], today: int) -> Stats:
    """`today` is the number of today's puzzle. Practice and unfinished games do not count."""
    by_kind = defaultdict(list)
    for record in records:
        if record.game.over and not record.practice:
            by_kind[kind_of(record)].append(record)
    standard = by_kind.pop(STANDARD, [])
    # Tomorrow's may have been played in another time zone, but a later one under a wrong clock.
    dailies = {
        record.daily: record.game.won
        for record in standard
        if record.daily is not None and record.daily <= today + 1
    }
    streaks: dict[int, int] = {}
    for number in sorted(dailies):
        streaks[number] = streaks.get(number - 1, 0) + 1 if dailies[number] else 0
    # A streak lives until a whole day has gone by without its puzzle.
    last = max(streaks, default=today)
    return Stats(
        standard=_tally(STANDARD, standard),
        kinds=[_tally(kind, games) for kind, games in sorted(by_kind.items())],
        current_streak=streaks.get(last, 0) if last >= today - 1 else 0,
        max_streak=max(streaks.values(), default=0),
    )


def kind_of(record: Record) -> str:
    """Hard and strict games are standard games, as they are in the daily puzzle."""
    traits = record.game.rules.variants()
    if record.length != DEFAULT_LENGTH:
        traits.insert(0, f"{record.length} letters")
    if record.words:
        traits.append(f"words {record.words}")
    if record.answers:
        traits.append(f"answers {record.answers}")
    return ", ".join(traits) or STANDARD


def _tally(kind: str, records: list[Record]) -> Tally:
    histogram = Counter(record.game.turns_used for record in records if record.game.won)
    return Tally(kind, len(records), sum(record.hints > 0 for record in records), histogram)
