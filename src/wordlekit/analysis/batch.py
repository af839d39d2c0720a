"""Let a strategy play many games, and sum them up."""

import csv
import io
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any

from wordlekit.core.draw import draw_secrets, scramble
from wordlekit.core.errors import NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, grade
from wordlekit.core.hosts import host_for
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import play_out
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word, validate_guess
from wordlekit.engine.solver import DEFAULT_STRATEGY, STRATEGIES, Engine

Secrets = tuple[str, ...]  # one for each board; none against the adversary

_GAMES_AT_ONCE = 5000  # so that a long run needs no more memory than a short one
_GAMES_IN_A_TASK = 20
_HARDEST_KEPT = 10


@dataclass(frozen=True, slots=True)
class GameResult:
    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...]
    won: bool

    @property
    def answer(self) -> str:
        return self.answers[0]

    def to_json(self) -> dict[str, Any]:
        answers = {"answers": list(self.answers)} if len(self.answers) > 1 else {}
        return {"answer": self.answer, **answers, "guesses": list(self.guesses), "won": self.won}


@dataclass
class Run:
    """The games of one strategy and opener. `histogram`, the total and the mean cover wins."""

    strategy: str
    length: int
    rules: Rules
    opener: str | None = None  # None if it varied
    games: int = 0
    histogram: Counter[int] = field(default_factory=Counter)
    hardest: list[GameResult] = field(default_factory=list)
    results: list[GameResult] = field(default_factory=list)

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
        if self.mean is None or self.wins < 2:
            return None
        squares = sum(games * (n - self.mean) ** 2 for n, games in self.histogram.items())
        return math.sqrt(squares / (self.wins - 1) / self.wins)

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
            "histogram": {str(guesses): games for guesses, games in sorted(self.histogram.items())},
            "results": [result.to_json() for result in self.results],
        }


def results_csv(runs: Sequence[Run]) -> str:
    """One line a game. Every cell is letters or digits, so none can be taken for a formula."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["strategy", "opener", "length", "answer", "won", "turns", "guesses"])
    for run in runs:
        for game in run.results:
            outcome = " ".join(game.answers), str(game.won).lower(), len(game.guesses)
            table.writerow([run.strategy, run.opener, run.length, *outcome, " ".join(game.guesses)])
    return text.getvalue()


def random_secrets(lexicon: Lexicon, rules: Rules, games: int, seed: int) -> Iterator[Secrets]:
    """Independent draws, so that a word may come up twice."""
    for game in range(games):
        yield () if rules.absurd else draw_secrets(lexicon, scramble(seed, game), rules.boards)


def all_secrets(lexicon: Lexicon, rules: Rules) -> list[Secrets]:
    # On several boards, neighbours in the alphabet would make the games too easy.
    answers = sorted(lexicon.answers, key=scramble) if rules.boards > 1 else lexicon.answers
    return [()] if rules.absurd else in_games(answers, rules.boards)


def in_games(words: Sequence[str], boards: int) -> list[Secrets]:
    """Consecutive words, one for each board. A short last game is filled up from the start."""
    filled = list(islice(cycle(words), len(words) + -len(words) % boards))
    return [tuple(filled[start : start + boards]) for start in range(0, len(filled), boards)]


def autogame(
    lexicon: Lexicon,
    secrets: Iterable[str | Secrets] | None = None,
    *,
    rules: Rules | None = None,
    strategy: str = DEFAULT_STRATEGY,
    opener: str | Sequence[str] = (),
    seed: int = 0,
    threads: int | None = None,
) -> Run:
    """Play one game for each of `secrets`; by default, for each of the lexicon's answers.

    With several boards, a game's secrets are a tuple. `opener` is forced for as long as the
    mode allows.
    """
    engine, rules = Engine(strategy, seed=seed, threads=threads), rules or Rules()
    if secrets is None or isinstance(secrets, str):
        secrets = all_secrets(lexicon, rules) if secrets is None else [secrets]
    return run_batch(engine, lexicon, secrets, rules, read_opener(opener, lexicon))


def read_opener(opener: str | Sequence[str] | None, lexicon: Lexicon) -> tuple[str, ...]:
    """The guesses to force. One that the word list lacks is refused."""
    words = opener.split(",") if isinstance(opener, str) else opener or ()
    return tuple(validate_guess(word, lexicon) for word in words)


def run_batch(
    engine: Engine,
    lexicon: Lexicon,
    secrets: Iterable[str | Secrets],
    rules: Rules,
    forced: tuple[str, ...] = (),
    keep_results: bool = True,
    on_game: Callable[[], None] | None = None,
) -> Run:
    batch = _Batch(engine, Position(lexicon, Game(rules)), forced, on_game)
    numbered = enumerate(_checked(secret, lexicon, rules) for secret in secrets)
    run = Run(engine.strategy, lexicon.length, rules)
    first_guesses: set[str] = set()
    while games := list(islice(numbered, _GAMES_AT_ONCE)):
        results = engine.workers.run(lambda: batch.play_all(games))
        run.games += len(results)
        run.histogram.update(len(result.guesses) for result in results if result.won)
        distinct = {result.answers: result for result in sorted(run.hardest + results, key=_effort)}
        run.hardest = sorted(distinct.values(), key=_effort, reverse=True)[:_HARDEST_KEPT]
        run.results += results if keep_results else []
        first_guesses.update(result.guesses[0] for result in results)
    run.opener = ",".join(forced) or (first_guesses.pop() if len(first_guesses) == 1 else None)
    return run


def _checked(secret: str | Secrets, lexicon: Lexicon, rules: Rules) -> Secrets:
    words = (secret,) if isinstance(secret, str) else secret
    rules.check_secrets(words)
    return tuple(read_word(word, lexicon) for word in words)


def _effort(result: GameResult) -> tuple[bool, int]:
    return not result.won, len(result.guesses)


class _Batch:
    """Plays games on all cores. Where play is repeatable, each position is solved once."""

    def __init__(
        self,
        engine: Engine,
        start: Position,
        forced: tuple[str, ...],
        on_game: Callable[[], None] | None,
    ) -> None:
        engine.check(start)
        self._engine, self._start, self._forced, self._on_game = engine, start, forced, on_game
        self._is_random = STRATEGIES[engine.strategy].is_random
        # On several boards, positions past the opener hardly recur and would only fill memory.
        self._repeats = not self._is_random and start.game.rules.boards == 1
        self._choices: dict[tuple[tuple[Row, ...], ...], str | None] = {}
        self._results: dict[Secrets, GameResult] = {}

    def play_all(self, games: list[tuple[int, Secrets]]) -> list[GameResult]:
        first = None if self._is_random else self._guess(self._start.game, 0)
        tasks = defaultdict(list)
        for trial, secrets in games:
            # Games that part ways after the first guess share no position, so no work is doubled.
            by_feedback = self._repeats and first and secrets and grade(first, secrets[0])
            tasks[by_feedback or trial // _GAMES_IN_A_TASK].append((trial, secrets))
        longest_first = sorted(tasks.values(), key=len, reverse=True)
        played = self._engine.workers.map(self._play_task, longest_first)
        by_trial = {trial: result for task in played for trial, result in task}
        return [by_trial[trial] for trial, _ in games]

    def _play_task(self, games: list[tuple[int, Secrets]]) -> list[tuple[int, GameResult]]:
        return [(trial, self._play(trial, secrets)) for trial, secrets in games]

    def _play(self, trial: int, secrets: Secrets) -> GameResult:
        self._engine.workers.raise_if_stopped()
        result = self._results.get(secrets)
        if result is None:
            host = host_for(self._start.lexicon, secrets)
            game = play_out(self._start.game, host, lambda game: self._guess(game, trial))
            result = GameResult(host.reveal(game), game.guesses, game.won)
            if self._repeats:
                self._results[secrets] = result
            if self._engine.strategy == "optimal" and not game.won and self._is_answer(result):
                raise self._no_strategy()
        if self._on_game:
            self._on_game()
        return result

    def _no_strategy(self) -> NoStrategyError:
        opener = self._start.lexicon.alphabet.upper(",".join(self._forced))
        return NoStrategyError(
            f"No strategy wins every game in {counted(self._start.game.turns_left or 0, 'round')}"
            f"{opener and ' after ' + opener}. Raise --rounds, or use --strategy best."
        )

    def _is_answer(self, result: GameResult) -> bool:
        return self._start.lexicon.weights.get(result.answer, 0) > 0

    def _guess(self, game: Game, trial: int) -> str | None:
        if known := self._choices.get(game.boards):
            return known
        position = Position(self._start.lexicon, game)
        try:
            guess = self._forced_guess(position) or self._engine.choose(position, trial)
        except NoStrategyError:
            if not position.is_widened():
                raise self._no_strategy() from None
            guess = next(iter(position.candidates()))  # the secret is not one of the answers
        if self._repeats or not (self._is_random or game.turns_used):
            self._choices[game.boards] = guess
        return guess

    def _forced_guess(self, position: Position) -> str | None:
        turn = position.game.turns_used
        if turn < len(self._forced) and position.game.guesses == self._forced[:turn]:
            return self._forced[turn] if position.allows(self._forced[turn]) else None
        return None
