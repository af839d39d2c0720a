"""Statistics of any set of games: played here, real, or a friend's."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Any

from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS, LANGUAGES
from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.core.record import GameRecord, Origin, WordSource
from wordlekit.core.rules import Rules
from wordlekit.journal.journal import Journal
from wordlekit.journal.played_games import day_of

if TYPE_CHECKING:  # a game starts without these
    from wordlekit.analysis.review import Review
    from wordlekit.engine.results import Progress
    from wordlekit.engine.solver import Solver
    from wordlekit.journal.typical import AgainstTypical


STANDARD = "standard"
REAL_PUZZLE = "real puzzle"


@dataclass(frozen=True)
class Summary:
    """The totals of the finished games of one kind. `histogram` counts wins by their guesses."""

    kind: str
    played: int
    wins: int  # a log may say no more than that a game was won
    hinted: int
    histogram: Counter[int]
    current_streak: int
    max_streak: int
    timed_wins: int
    mean_seconds: float | None  # of those wins
    best_seconds: float | None

    @property
    def mean(self) -> float | None:
        """The mean number of guesses in a win, or None without any."""
        return fmean(self.histogram.elements()) if self.histogram else None

    def to_json(self) -> dict[str, Any]:
        """Return the fields and the mean, ready for `json.dump`."""
        histogram = {str(guesses): wins for guesses, wins in sorted(self.histogram.items())}
        return vars(self) | {"mean": self.mean, "histogram": histogram}


def summarise(kind: str, records: Iterable[GameRecord], today: int) -> Summary:
    """Return the totals and streaks of the finished games among `records`.

    `today` is the number of today's real puzzle or daily, whichever these games are of.
    """
    games = [record for record in records if record.over]
    won_on = {day: bool(game.won) for game in games if (day := streak_day(game)) is not None}
    times = [game.seconds for game in games if game.won and game.seconds is not None]
    current_streak, max_streak = streaks(won_on, today)
    return Summary(
        kind,
        played=len(games),
        wins=sum(bool(game.won) for game in games),
        hinted=sum(game.helped for game in games),
        histogram=Counter(game.score for game in games if game.score),
        current_streak=current_streak,
        max_streak=max_streak,
        timed_wins=len(times),
        mean_seconds=mean_of(times),
        best_seconds=min(times, default=None),
    )


def streak_day(record: GameRecord) -> int | None:
    """Return the number of the puzzle or daily under which a game counts for a streak, if any."""
    if record.is_real_game:
        return None if record.from_archive else record.puzzle
    return None if record.origin is Origin.LATE_DAILY else record.daily


def streaks(won: Mapping[int, bool], today: int) -> tuple[int, int]:
    """Return the current and the longest run of consecutive puzzles won."""
    runs: dict[int, int] = {}
    # Tomorrow's puzzle may have been played in another time zone. A later one means a wrong clock.
    for number in sorted(number for number in won if number <= today + 1):
        runs[number] = runs.get(number - 1, 0) + 1 if won[number] else 0
    # A streak lives until a whole day has gone by without its puzzle.
    last = max(runs, default=today)
    current = runs.get(last, 0) if last >= today - 1 else 0
    longest = max(runs.values(), default=0)
    return current, longest


# Games of `wordle play`


def summaries_by_kind(records: Iterable[GameRecord], today: int, first: str) -> list[Summary]:
    """Return a summary of the `first` kind, and then one of each other kind that was played.

    Practice is left out.
    """
    by_kind: dict[str, list[GameRecord]] = defaultdict(list, {first: []})
    for record in records:
        if record.over and not record.practice:
            by_kind[kind_of(record)].append(record)
    kinds = sorted(by_kind, key=lambda kind: (kind != first, kind != STANDARD, kind))
    return [summarise(kind, by_kind[kind], today) for kind in kinds]


def kind_of(record: GameRecord) -> str:
    """Return the kind under which a game is counted, such as "standard" or "6 letters".

    Hard and strict games are standard games, as they are in the daily puzzle.
    """
    if record.puzzle is not None:
        return REAL_PUZZLE
    traits = record.rules.variants()
    source = record.source
    if source.length != DEFAULT_LENGTH:
        traits.insert(0, f"{source.length} letters")
    if source.language != ENGLISH:
        traits.insert(0, LANGUAGES[source.language].name)
    elif source.words:
        traits.append(f"words {source.words}")
    if source.answers:
        traits.append(f"answers {source.answers}")
    return ", ".join(traits) or STANDARD


def daily_kind(language: str, boards: int = 1) -> str:
    """Return the kind under which the daily in this language and on so many boards is counted."""
    source = WordSource(words=LANGUAGE_LISTS.get(language))
    return kind_of(GameRecord(rules=Rules(boards=boards), source=source))


# Real games. In these means, a loss counts as seven.


@dataclass(frozen=True)
class Month:
    """The means of one month's games."""

    month: str  # such as 2026-02
    played: int
    mean: float | None
    skill: float | None
    luck: float | None
    given_away: float | None


@dataclass(frozen=True)
class OpenerUse:
    """How often the user opened with a word, and how those games went."""

    word: str
    played: int
    losses: int
    mean: float | None


@dataclass(frozen=True)
class Versus:
    """The user and the solver on the same puzzles."""

    puzzles: int
    mean: float
    solver_mean: float
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class RealStats:
    """The statistics of the user's real games."""

    summary: Summary
    skill: float | None
    luck: float | None
    months: list[Month]
    openers: list[OpenerUse]
    versus: Versus | None
    against_typical: AgainstTypical | None

    def to_json(self) -> dict[str, Any]:
        """Return the summary and the other statistics as one object, ready for `json.dump`."""
        figures = {name: value for name, value in asdict(self).items() if name != "summary"}
        typical = self.against_typical.typical_mean if self.against_typical else None
        return {**self.summary.to_json(), "kinds": [], **figures, "typical": typical}


def real_statistics(
    journal: Journal, solver: Solver | None = None, progress: Progress | None = None
) -> RealStats:
    """Return the statistics of the user's real games.

    A game is left out of any statistic that needs a part it lacks, such as its words.
    """
    from wordlekit.journal.typical import against_typical

    games = journal.real_games()
    reviews = journal.numeric_reviews(games, solver, progress)
    return RealStats(
        summarise("real", games, journal.today),
        skill=mean_of(review.skill for review in reviews),
        luck=mean_of(review.luck for review in reviews),
        months=months(games, reviews),
        openers=_opener_uses(games),
        versus=_versus_solver(reviews),
        against_typical=against_typical(games, journal.typical_means),
    )


def _opener_uses(games: Iterable[GameRecord]) -> list[OpenerUse]:
    """Return how each opener did, the most used first."""
    by_opener = defaultdict(list)
    for game in games:
        if game.guesses:
            by_opener[game.guesses[0]].append(game)
    uses = []
    for word, opened in by_opener.items():
        losses = sum(game.won is False for game in opened)
        uses.append(OpenerUse(word, len(opened), losses, mean_score(opened)))
    return sorted(uses, key=lambda use: (-use.played, use.word))


def months(games: Sequence[GameRecord], reviews: Sequence[Review]) -> list[Month]:
    """Return the means of each month that has a game, the earliest first."""
    played = defaultdict(list)
    for game in games:
        played[_month_of(game)].append(game)
    judged = defaultdict(list)
    for review in reviews:
        if review.rows:
            judged[_month_of(review.record)].append(review)
    return [
        Month(
            month,
            len(played[month]),
            mean_score(played[month]),
            skill=mean_of(review.skill for review in judged[month]),
            luck=mean_of(review.luck for review in judged[month]),
            given_away=mean_of(review.given_away for review in judged[month]),
        )
        for month in sorted(played)
    ]


def _month_of(game: GameRecord) -> str:
    return day_of(game).isoformat()[: len("2026-02")]


def _versus_solver(reviews: Sequence[Review]) -> Versus | None:
    """Compare the user's scores with the solver's. Return None if no game has a score."""
    pairs = []
    for review in reviews:
        if score := review.record.counted_score:
            pairs.append((score, review.solver_score))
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


def mean_score(games: Iterable[GameRecord]) -> float | None:
    """Return the games' mean score, or None without any. A loss counts as one turn more."""
    return mean_of(game.counted_score for game in games)


def mean_of(values: Iterable[float | None]) -> float | None:
    """Return the mean of the values that are not None, or None if there are none."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
