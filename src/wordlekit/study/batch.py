"""A run: the games that one strategy played, summed up."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import islice
from typing import Any

from wordlekit.core.errors import counted
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notebook import html_table
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word, validate_guess
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.results import Fallback
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.study.autoplay import AutoPlayer, Trial
from wordlekit.study.secrets import Secrets, all_secrets

_GAMES_AT_ONCE = 5000  # so that a long run needs no more memory than a short one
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
        against = (
            f"{other.strategy}, {other.opener}"
            if other.strategy == self.strategy
            else other.strategy
        )
        return PairedDifference(against, _mean(counts), _standard_error(counts))

    def add(self, results: Sequence[GameResult], *, keep: bool) -> None:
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


@dataclass(frozen=True)
class Batch:
    """The game that a run plays again and again."""

    lexicon: Lexicon
    rules: Rules
    opener: tuple[str, ...] = ()
    keep_results: bool = True


def autogame(
    lexicon: Lexicon,
    secrets: Iterable[str | Secrets] | None = None,
    *,
    rules: Rules | None = None,
    strategy: StrategyLike = DEFAULT_STRATEGY,
    opener: str | Sequence[str] = (),
    seed: int = 0,
    threads: int | None = None,
    effort: int = DEFAULT_LEVEL,
    guesses: str = "all",
) -> Run:
    """Play one game for each of `secrets`; by default, for each of the lexicon's answers.

    With several boards, a game's secrets are a tuple. `opener` is forced for as long as the
    mode allows.
    """
    solver = Solver(strategy, seed=seed, threads=threads, effort=effort, guesses=guesses)
    batch = Batch(lexicon, rules or Rules(), read_opener(opener, lexicon))
    if secrets is None:
        secrets = all_secrets(lexicon, batch.rules)
    return play_batch(solver, batch, [secrets] if isinstance(secrets, str) else secrets)


def read_opener(opener: str | Sequence[str] | None, lexicon: Lexicon) -> tuple[str, ...]:
    """The guesses to force. One that the word list lacks is refused."""
    words = opener.split(",") if isinstance(opener, str) else opener or ()
    return tuple(validate_guess(word, lexicon) for word in words)


def play_batch(
    solver: Solver,
    batch: Batch,
    secrets: Iterable[str | Secrets],
    on_game: Callable[[], None] = lambda: None,
) -> Run:
    player = AutoPlayer(solver, Position(batch.lexicon, Game(batch.rules)), batch.opener)
    trials = (Trial(number, _read_secrets(given, batch)) for number, given in enumerate(secrets))
    run = Run(solver.strategy, batch.lexicon.length, batch.rules)
    first_guesses: set[str] = set()
    while some_trials := list(islice(trials, _GAMES_AT_ONCE)):
        results = [GameResult(*played) for played in player.play_all(some_trials, on_game)]
        run.add(results, keep=batch.keep_results)
        first_guesses.update(result.guesses[0] for result in results)
    run.opener, run.fallback = opener_of(batch, first_guesses), player.fallback
    return run


def opener_of(batch: Batch, first_guesses: set[str]) -> str | None:
    if batch.opener:
        return ",".join(batch.opener)
    return min(first_guesses) if len(first_guesses) == 1 else None


def _read_secrets(given: str | Secrets, batch: Batch) -> Secrets:
    words = (given,) if isinstance(given, str) else given
    batch.rules.check_secrets(words)
    return tuple(read_word(word, batch.lexicon) for word in words)
