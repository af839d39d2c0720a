"""Statistics of any set of games: played here, real, or a friend's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from wordlekit.real.calendar import date_of
from wordlekit.real.game import LOSS, RealGame
from wordlekit.reviews.account import GameAnalysis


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


@dataclass(frozen=True)
class Month:
    month: str  # such as 2026-02
    played: int
    mean: float | None  # with a loss as seven
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class OpenerUse:
    word: str
    played: int
    losses: int
    mean: float | None  # likewise


@dataclass(frozen=True)
class Versus:
    """The user and the solver on the same puzzles, with a loss as seven."""

    puzzles: int
    mean: float
    solver_mean: float
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class RealStats:
    totals: Stats
    skill: float | None
    luck: float | None
    months: list[Month]
    openers: list[OpenerUse]
    versus: Versus | None

    def to_json(self) -> dict[str, Any]:
        return self.totals.to_json() | {
            "skill": self.skill,
            "luck": self.luck,
            "months": [asdict(month) for month in self.months],
            "openers": [asdict(use) for use in self.openers],
            "versus": self.versus and asdict(self.versus),
        }


def real_statistics(
    games: Sequence[RealGame], analyses: Mapping[int, GameAnalysis], today: int
) -> RealStats:
    """A game is left out of a figure that needs a part it lacks, such as its words."""
    decided = [game for game in games if game.won is not None]
    histogram = Counter(game.score for game in decided if game.score)
    unscored = sum(bool(game.won) and not game.score for game in decided)
    helped = sum(game.helped for game in decided)
    tally = Tally("real", len(decided), helped, histogram, unscored)
    by_month, by_opener = defaultdict(list), defaultdict(list)
    for game in games:
        by_month[f"{date_of(game.puzzle):%Y-%m}"].append(game)
        if game.guesses:
            by_opener[game.guesses[0]].append(game)

    def skill_and_luck(some: Sequence[RealGame]) -> tuple[float | None, float | None]:
        found = [analyses[game.puzzle] for game in some if game.puzzle in analyses]
        return _mean(a.skill for a in found), _mean(a.luck for a in found)

    return RealStats(
        Stats(tally, [], *streaks({game.puzzle: bool(game.won) for game in decided}, today)),
        *skill_and_luck(games),
        months=[
            Month(month, len(some), _mean(map(_turns, some)), *skill_and_luck(some))
            for month, some in sorted(by_month.items())
        ],
        openers=[
            OpenerUse(word, len(some), sum(g.won is False for g in some), _mean(map(_turns, some)))
            for word, some in sorted(by_opener.items(), key=lambda use: (-len(use[1]), use[0]))
        ],
        versus=_versus(games, analyses),
    )


def _versus(games: Sequence[RealGame], analyses: Mapping[int, GameAnalysis]) -> Versus | None:
    pairs = [
        (turns, analyses[game.puzzle].solver_score)
        for game in games
        if game.puzzle in analyses and (turns := _turns(game))
    ]
    if not pairs:
        return None
    return Versus(
        puzzles=len(pairs),
        mean=fmean(own for own, _ in pairs),
        solver_mean=fmean(solver for _, solver in pairs),
        ahead=sum(own < solver for own, solver in pairs),
        level=sum(own == solver for own, solver in pairs),
        behind=sum(own > solver for own, solver in pairs),
    )


def _turns(game: RealGame) -> int | None:
    return LOSS if game.won is False else game.score


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
