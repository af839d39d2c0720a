"""A run: the games that one strategy played, summed up."""

import csv
import io
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, field
from typing import Any

from wordlekit.core.errors import counted
from wordlekit.core.notebook import html_table
from wordlekit.core.rules import Rules
from wordlekit.engine.results import Fallback

_HARDEST_KEPT = 10


@dataclass(frozen=True, slots=True)
class GameResult:
    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...]
    won: bool
    puzzle: int | None = None  # in a replay of real puzzles

    @property
    def answer(self) -> str:
        return self.answers[0]

    def to_json(self) -> dict[str, Any]:
        answers = {"answers": list(self.answers)} if len(self.answers) > 1 else {}
        puzzle = {} if self.puzzle is None else {"puzzle": self.puzzle}
        outcome = {"guesses": list(self.guesses), "won": self.won}
        return {**puzzle, "answer": self.answer, **answers, **outcome}


@dataclass(frozen=True)
class PairedDifference:
    """The mean guesses of a run minus those of another, on the same secrets."""

    against: str
    difference: float
    standard_error: float | None


@dataclass(repr=False)
class Run:
    """The games of one strategy and opener. `histogram`, the total and the mean count wins."""

    strategy: str
    length: int
    rules: Rules
    opener: str | None = None  # None if it varied
    games: int = 0
    histogram: Counter[int] = field(default_factory=Counter)
    hardest: list[GameResult] = field(default_factory=list)
    results: list[GameResult] = field(default_factory=list)
    fallback: Fallback | None = None  # set if `best` did not search some position
    paired: PairedDifference | None = field(default=None, compare=False)  # set by `compare`
    turns: bytearray = field(default_factory=bytearray)  # of each game; a loss is rounds + 1

    def __repr__(self) -> str:
        mean = "" if self.mean is None else f", mean {self.mean:.4f}"
        return (
            f"<Run of {self.strategy}: {counted(self.games, 'game')}, {self.losses:,} lost{mean}>"
        )

    def _repr_html_(self) -> str:
        caption = f"{self.strategy}, opener {self.opener or 'varies'}: mean {self.mean or 0:.4f}"
        rows = [*sorted(self.histogram.items()), ("lost", self.losses)]
        return html_table(caption, ("Guesses", "Games"), rows)

    def paired_with(self, other: "Run") -> PairedDifference:
        """Game by game, so that the luck of the draw cancels out."""
        counts = Counter(own - its for own, its in zip(self.turns, other.turns, strict=True))
        against = other.strategy + (f", {other.opener}" if other.strategy == self.strategy else "")
        return PairedDifference(against, _mean(counts), _standard_error(counts))

    def add(self, results: Sequence[GameResult], *, keep: bool) -> None:
        so_far = self.opener if self.games else results[0].guesses[0]
        self.opener = so_far if all(result.guesses[0] == so_far for result in results) else None
        self.games += len(results)
        for result in results:
            lost = (self.rules.rounds or len(result.guesses)) + 1
            self.turns.append(min(255, len(result.guesses) if result.won else lost))
        self.histogram.update(len(result.guesses) for result in results if result.won)
        easiest_first = sorted([*self.hardest, *results], key=_difficulty)
        distinct = {result.answers: result for result in easiest_first}
        self.hardest = sorted(distinct.values(), key=_difficulty, reverse=True)[:_HARDEST_KEPT]
        if keep:
            self.results += results

    @property
    def wins(self) -> int:
        return self.histogram.total()

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def total_guesses(self) -> int:
        return sum(guesses * games for guesses, games in self.histogram.items())

    @property
    def mean(self) -> float | None:
        return self.total_guesses / self.wins if self.wins else None

    @property
    def standard_error(self) -> float | None:
        return _standard_error(self.histogram)

    @property
    def standing(self) -> tuple[int, float]:
        """Sorts runs by losses first, then by mean."""
        return self.losses, self.mean or math.inf

    def to_json(self) -> dict[str, Any]:
        totals = ("games", "wins", "losses", "total_guesses", "mean", "standard_error")
        return {
            **{name: getattr(self, name) for name in ("strategy", "opener", "length", *totals)},
            "mode": self.rules.mode,
            "rounds": self.rules.rounds,
            "fallback": self.fallback,
            "paired": self.paired and asdict(self.paired),
            "histogram": {str(guesses): games for guesses, games in sorted(self.histogram.items())},
            "results": [result.to_json() for result in self.results],
        }


class Runs(list[Run]):
    def _repr_html_(self) -> str:
        headings = "Strategy", "Opener", "Games", "Losses", "Mean", "Difference", "Its std error"
        rows = []
        for run in self:
            paired = astuple(run.paired)[1:] if run.paired else (None, None)
            rows.append((run.strategy, run.opener, run.games, run.losses, run.mean, *paired))
        return html_table("Runs on the same secrets", headings, rows)


def results_csv(runs: Sequence[Run]) -> str:
    """One line a game. No cell begins with a sign that a spreadsheet takes for a formula."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    headings = ["strategy", "opener", "length", "answer", "won", "turns", "guesses"]
    is_replay = any(game.puzzle is not None for game in runs[0].results)
    table.writerow([*headings, "puzzle"] if is_replay else headings)
    for run in runs:
        strategy = run.strategy if run.strategy[:1].isalnum() else f"'{run.strategy}"
        for game in run.results:
            outcome = " ".join(game.answers), str(game.won).lower(), len(game.guesses)
            row = [strategy, run.opener, run.length, *outcome, " ".join(game.guesses)]
            table.writerow([*row, game.puzzle] if is_replay else row)
    return text.getvalue()


def _mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / counts.total()


def _standard_error(counts: Counter[int]) -> float | None:
    size = counts.total()
    if size < 2:
        return None
    mean = _mean(counts)
    squares = sum(times * (value - mean) ** 2 for value, times in counts.items())
    return math.sqrt(squares / (size - 1) / size)


def _difficulty(result: GameResult) -> tuple[bool, int]:
    return not result.won, len(result.guesses)
