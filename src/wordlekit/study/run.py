"""A run: the games that one strategy played, summed up."""

import csv
import io
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from wordlekit.core.errors import counted
from wordlekit.core.notebook import html_table
from wordlekit.core.rules import MAX_ROUNDS, Rules
from wordlekit.engine.results import Fallback
from wordlekit.study.run_review import RunReview

_HARDEST_KEPT = 10
_FORMULA_SIGNS = "=", "+", "-", "@"


class Fault(StrEnum):
    """The way in which a user's solver failed to play its turn."""

    ILLEGAL = "illegal"
    EXCEPTION = "exception"  # or a bot's exit
    TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True)
class GameResult:
    """One game of a batch. `error` is set if the solver lost it by failing to play."""

    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...]
    won: bool
    puzzle: int | None = None  # in a replay of real puzzles
    error: Fault | None = None
    error_message: str = ""

    @property
    def answer(self) -> str:
        """The answer of the first board."""
        return self.answers[0]

    def to_json(self) -> dict[str, Any]:
        """Return the game as `--json` gives it."""
        data: dict[str, Any] = {}
        if self.puzzle is not None:
            data["puzzle"] = self.puzzle
        data["answer"] = self.answer
        if len(self.answers) > 1:
            data["answers"] = list(self.answers)
        data["guesses"] = list(self.guesses)
        data["won"] = self.won
        if self.error:
            data["error"] = self.error
            data["error_message"] = self.error_message
        return data


@dataclass(frozen=True)
class PairedDifference:
    """The mean score of a run minus that of another, on the same secrets."""

    against: str
    difference: float
    standard_error: float | None


@dataclass(repr=False)
class Run:
    """The games of one strategy and opener.

    `histogram`, `total_guesses` and `mean` count only wins. A game's *score* is its guesses, or
    rounds + 1 for a loss.
    """

    strategy: str
    length: int
    rules: Rules
    opener: str | None = None  # None if it varied
    games: int = 0
    histogram: Counter[int] = field(default_factory=Counter)
    errors: Counter[Fault] = field(default_factory=Counter)
    first_error: str = ""  # its message
    hardest: list[GameResult] = field(default_factory=list)
    results: list[GameResult] = field(default_factory=list)
    fallback: Fallback | None = None  # set if `best` did not search some position
    paired: PairedDifference | None = field(default=None, compare=False)  # set by `compare`
    review: RunReview | None = field(default=None, compare=False)
    is_complete: bool = False  # False if it stopped before its last game
    turns: bytearray = field(default_factory=bytearray)  # the score of each game

    def __repr__(self) -> str:
        games = counted(self.games, "game")
        mean = "" if self.mean is None else f", mean {self.mean:.4f}"
        return f"<Run of {self.strategy}: {games}, {self.losses:,} lost{mean}>"

    def _repr_html_(self) -> str:
        caption = f"{self.strategy}, opener {self.opener or 'varies'}: mean {self.mean or 0:.4f}"
        rows = [*sorted(self.histogram.items()), ("lost", self.losses)]
        return html_table(caption, ("Guesses", "Games"), rows)

    def pair_with(self, baseline: "Run", name: str) -> None:
        """Compare this run with another game by game, so that the luck of the draw cancels out."""
        differences = zip(self.turns, baseline.turns, strict=True)
        counts = Counter(own - other for own, other in differences)
        self.paired = PairedDifference(name, _mean(counts), _standard_error(counts))

    def add(self, results: Sequence[GameResult], *, keep: bool) -> None:
        """Count more games in. With `keep`, they also join `results`."""
        openers: set[str | None] = {game.guesses[0] for game in results if game.guesses}
        if self.games > self.errors.total() or self.opener:
            openers.add(self.opener)
        self.opener = openers.pop() if len(openers) == 1 else None
        self.games += len(results)
        loss = self.loss_score
        self.turns.extend(len(game.guesses) if game.won else loss for game in results)
        self.histogram.update(len(game.guesses) for game in results if game.won)
        for game in results:
            if game.error:
                self.errors[game.error] += 1
                self.first_error = self.first_error or game.error_message
        easiest_first = sorted([*self.hardest, *results], key=_difficulty)
        distinct = {game.answers: game for game in easiest_first}
        self.hardest = sorted(distinct.values(), key=_difficulty, reverse=True)[:_HARDEST_KEPT]
        if keep:
            self.results += results

    @property
    def loss_score(self) -> int:
        """The score of a lost game."""
        return (self.rules.rounds or MAX_ROUNDS) + 1

    @property
    def wins(self) -> int:
        """The number of games won."""
        return self.histogram.total()

    @property
    def losses(self) -> int:
        """The number of games lost."""
        return self.games - self.wins

    @property
    def total_guesses(self) -> int:
        """The guesses of all the games won."""
        return sum(guesses * games for guesses, games in self.histogram.items())

    @property
    def mean(self) -> float | None:
        """The mean guesses of a win."""
        return self.total_guesses / self.wins if self.wins else None

    @property
    def standard_error(self) -> float | None:
        """The standard error of `mean`."""
        return _standard_error(self.histogram)

    @property
    def mean_score(self) -> float:
        """The mean of all games, with a loss as rounds + 1."""
        return _mean(self._score_counts)

    @property
    def score_error(self) -> float | None:
        """The standard error of `mean_score`."""
        return _standard_error(self._score_counts)

    @property
    def _score_counts(self) -> Counter[int]:
        return self.histogram + Counter({self.loss_score: self.losses})

    def records(self) -> list[dict[str, Any]]:
        """Return a flat record of each game, with the columns of `--csv`."""
        return [
            {
                "strategy": self.strategy,
                "opener": self.opener,
                "length": self.length,
                "answer": " ".join(game.answers),
                "won": game.won,
                "turns": len(game.guesses),
                "guesses": " ".join(game.guesses),
                **({} if game.puzzle is None else {"puzzle": game.puzzle}),
                "game": number,
                "mode": str(self.rules.mode),
                "score": score,
                "error": str(game.error) if game.error else None,
            }
            for number, (game, score) in enumerate(zip(self.results, self.turns, strict=False), 1)
        ]

    def to_json(self) -> dict[str, Any]:
        """Return the run as `--json` gives it."""
        return {
            "strategy": self.strategy,
            "opener": self.opener,
            "length": self.length,
            "games": self.games,
            "wins": self.wins,
            "losses": self.losses,
            "total_guesses": self.total_guesses,
            "mean": self.mean,
            "standard_error": self.standard_error,
            "mean_score": self.mean_score,
            "score_error": self.score_error,
            "errors": {fault: self.errors[fault] for fault in Fault},
            "complete": self.is_complete,
            "mode": self.rules.mode,
            "rounds": self.rules.rounds,
            "fallback": self.fallback,
            "paired": asdict(self.paired) if self.paired else None,
            **({"review": asdict(self.review)} if self.review else {}),
            "histogram": {str(guesses): games for guesses, games in sorted(self.histogram.items())},
            "results": [game.to_json() for game in self.results],
        }


class Runs(list[Run]):
    """The runs of a comparison, which played the same secrets."""

    def records(self) -> list[dict[str, Any]]:
        """Return a flat record of each game of each run, with the columns of `--csv`."""
        return [record for run in self for record in run.records()]

    def _repr_html_(self) -> str:
        headings = "Strategy", "Opener", "Games", "Losses", "Score", "Difference", "Its std error"
        rows = []
        for run in self:
            paired = run.paired
            versus = (paired.difference, paired.standard_error) if paired else (None, None)
            rows.append((run.strategy, run.opener, run.games, run.losses, run.mean_score, *versus))
        return html_table("Runs on the same secrets", headings, rows)


def results_csv(runs: Runs) -> str:
    """Return a CSV file with one line for each game."""
    records = runs.records()
    text = io.StringIO()
    table = csv.DictWriter(text, list(records[0]), lineterminator="\n")
    table.writeheader()
    for record in records:
        if record["strategy"].startswith(_FORMULA_SIGNS):  # a spreadsheet would run it
            record["strategy"] = f"'{record['strategy']}"
        table.writerow(record | {"won": str(record["won"]).lower()})
    return text.getvalue()


def _mean(counts: Counter[int]) -> float:
    """Return the mean of values that are given with how often each occurs."""
    return sum(value * times for value, times in counts.items()) / counts.total()


def _standard_error(counts: Counter[int]) -> float | None:
    """Return the standard error of that mean, or None for fewer than two values."""
    size = counts.total()
    if size < 2:
        return None
    mean = _mean(counts)
    squares = sum(times * (value - mean) ** 2 for value, times in counts.items())
    return math.sqrt(squares / (size - 1) / size)


def _difficulty(result: GameResult) -> tuple[bool, int]:
    return not result.won, len(result.guesses)
