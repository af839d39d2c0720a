"""Measure strategies, openers and word lists on the same secrets."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon, require_lexicon
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.proof_interface import ProofOptions
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.real.answers import PastAnswers
from wordlekit.real.weights import real_puzzle
from wordlekit.study.batch import Batch
from wordlekit.study.opening import Opening, read_opening
from wordlekit.study.own_games import OnError, read_on_error
from wordlekit.study.run import GameResult, Run, Runs
from wordlekit.study.secrets import Secrets, all_secrets, in_games, random_secrets

MAX_RUNS = 100


class Replay(NamedTuple):
    """Real puzzles to play, and the record that gives their answers and their weights."""

    puzzles: Sequence[int]
    past: PastAnswers


@dataclass(frozen=True, kw_only=True)
class Plan:
    """One run for each strategy, lexicon and opener.

    Each run plays `games` random secrets, or else the words of `secrets` in order, or else every
    answer of its lexicon. With several lexicons, each takes the secrets of its own length.
    """

    lexicons: Sequence[Lexicon]
    strategies: Sequence[StrategyLike] = (DEFAULT_STRATEGY,)
    openers: Sequence[str | Sequence[str] | None] = (None,)
    rules: Rules = field(default_factory=Rules)
    games: int | None = None
    secrets: Sequence[str] | None = None
    seed: int = 0
    effort: int = DEFAULT_LEVEL
    guesses: str | None = None
    on_error: str = OnError.STOP
    review: bool = False
    drawn_from: Lexicon | None = None  # gives the secrets, in place of each run's own lexicon
    replay: Replay | None = None  # real puzzles, in place of any other secrets
    keep_results: bool = True  # without, a run of any size needs little memory

    def __post_init__(self) -> None:
        for name in ("lexicons", "strategies", "openers", "secrets"):
            value = getattr(self, name)
            if isinstance(value, str | Lexicon) or callable(value):
                object.__setattr__(self, name, [value])
        for lexicon in self.lexicons:
            require_lexicon(lexicon, "lexicons")
        read_on_error(self.on_error)
        if self.games is not None and self.secrets is not None:
            raise InputError("`games` cannot be combined with `secrets`. Drop one of them.")
        if self.games is not None and self.games < 1:
            raise InputError("`games` takes 1 or more.")
        if not 1 <= self.runs <= MAX_RUNS:
            raise InputError(f"That makes {self.runs:,} runs. Compare 1 to {MAX_RUNS}.")

    @property
    def runs(self) -> int:
        """The number of runs."""
        return len(self.strategies) * len(self.lexicons) * len(self.openers)

    @property
    def total_games(self) -> int:
        """The number of games in all runs together."""
        if self.replay:
            return self.runs * len(self.replay.puzzles)
        per_lexicon = (self.games or len(list(self.secrets_for(lex))) for lex in self.lexicons)
        return sum(per_lexicon) * len(self.strategies) * len(self.openers)

    def secrets_for(self, lexicon: Lexicon) -> Iterable[Secrets]:
        """Return the secrets of each game that is played with this lexicon."""
        lexicon = self.drawn_from or lexicon
        if self.games is not None:
            return random_secrets(lexicon, self.rules, self.games, self.seed)
        if self.secrets is None:
            return all_secrets(lexicon, self.rules)
        other_lengths = {other.length for other in self.lexicons} - {lexicon.length}
        words = [
            read_word(word, lexicon) for word in self.secrets if len(word) not in other_lengths
        ]
        if not words:
            raise InputError(f"There is no secret of {lexicon.length} letters. Give some.")
        return in_games(words, self.rules.boards)

    def chances_for(self, lexicon: Lexicon) -> Mapping[str, int] | None:
        """Return the weights with which a game's secret is drawn, or None if it is not drawn."""
        if self.replay or self.secrets is not None or self.rules.absurd or self.rules.boards > 1:
            return None
        lexicon = self.drawn_from or lexicon
        if self.games is None:
            return dict.fromkeys(lexicon.drawn, 1)
        return {word: lexicon.weights[word] for word in lexicon.answers or lexicon.drawn}


class Comparison:
    """A plan being carried out. If it stops early, `runs` has the games finished by then."""

    def __init__(
        self,
        plan: Plan,
        *,
        threads: int | None = None,
        progress: Progress | None = None,
        proof: ProofOptions | None = None,
    ) -> None:
        self._plan = plan
        self._threads = threads
        self._progress = progress
        self._proof = proof or ProofOptions()
        self._begun: list[tuple[Run, Lexicon]] = []
        self._built_in: list[Run] = []

    @property
    def runs(self) -> Runs:
        """The runs that have finished a game, in the plan's order."""
        return Runs(run for run, _ in self._begun if run.games)

    def play(self, secrets: Iterable[str | Secrets] | None = None) -> None:
        """Play every run. `secrets` may replace those of a plan with a single run."""
        plan = self._plan
        settings = [
            (lexicon, read_opening(opener, lexicon))
            for lexicon, opener in product(plan.lexicons, plan.openers)
        ]
        solvers = [self._solver(strategy) for strategy in plan.strategies]
        on_game = self._counter(plan.total_games)
        for solver, name in zip(solvers, _distinct_names(solvers), strict=True):
            for lexicon, opening in settings:
                batch = self._batch(solver, lexicon, opening)
                batch.run.strategy = name
                self._begun.append((batch.run, lexicon))
                self._play(batch, secrets or plan.secrets_for(lexicon), on_game)
                if not solver.traits.is_plain:
                    self._built_in.append(batch.run)

    def pair(self) -> None:
        """Compare each run with the first one of a built-in strategy, or else with `best`."""
        for lexicon in self._plan.lexicons:
            runs = [run for run, its_lexicon in self._begun if its_lexicon is lexicon]
            baseline = next((run for run in runs if self._is_built_in(run)), None)
            if baseline is None and runs[0].games > 1:
                opening = read_opening(self._plan.openers[0], lexicon)
                batch = self._batch(self._solver(DEFAULT_STRATEGY), lexicon, opening)
                baseline = self._play(batch, self._plan.secrets_for(lexicon), lambda: None)
            for run in runs:
                if baseline and run is not baseline:
                    opener = f", {baseline.opener}" if len(self._plan.openers) > 1 else ""
                    run.pair_with(baseline, baseline.strategy + opener)

    def review(self, *, secrets_were_drawn: bool = True) -> None:
        """Judge the guesses of each run, and set its `review`."""
        from wordlekit.study.reviewing import review_run

        plan = self._plan
        judge = self._solver(DEFAULT_STRATEGY)
        on_game = self._counter(sum(run.games for run in self.runs))
        for run, lexicon in self._begun:

            def lexicon_of(game: GameResult, usual: Lexicon = lexicon) -> Lexicon:
                if plan.replay and game.puzzle is not None:
                    return real_puzzle(game.puzzle, plan.replay.past).lexicon
                return usual

            chances = plan.chances_for(lexicon) if secrets_were_drawn else None
            run.review = review_run(run, judge, lexicon_of, chances, on_game)

    def _is_built_in(self, run: Run) -> bool:
        return any(run is other for other in self._built_in)  # `in` would accept an equal run

    def _solver(self, strategy: StrategyLike) -> Solver:
        plan = self._plan
        solver = Solver(
            strategy,
            seed=plan.seed,
            threads=self._threads,
            effort=plan.effort,
            guesses=plan.guesses,
        )
        solver.run_proofs_with(self._proof)
        return solver

    def _batch(self, solver: Solver, lexicon: Lexicon, opening: Opening) -> Batch:
        return Batch(solver, lexicon, self._plan.rules, opening, OnError(self._plan.on_error))

    def _play(
        self, batch: Batch, secrets: Iterable[str | Secrets], on_game: Callable[[], None]
    ) -> Run:
        plan = self._plan
        if plan.replay:
            return batch.replay(*plan.replay, on_game)
        return batch.play(secrets, on_game, keep_results=plan.keep_results or plan.review)

    def _counter(self, total: int) -> Callable[[], None]:
        """Return a function that reports one more of `total` games as done."""
        done = count(1)
        progress = self._progress
        return (lambda: progress(next(done), total)) if progress else (lambda: None)


def _distinct_names(solvers: Sequence[Solver]) -> list[str]:
    """Return the name of each solver's strategy, with a number after any repeat."""
    seen: Counter[str] = Counter()
    names = []
    for solver in solvers:
        seen[solver.strategy] += 1
        times = seen[solver.strategy]
        names.append(solver.strategy if times == 1 else f"{solver.strategy} ({times})")
    return names


def compare(
    plan: Plan,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    proof: ProofOptions | None = None,
) -> Runs:
    """Play the runs of a plan, and return them in its order.

    Each run is paired with the first one of a built-in strategy; if there is none, with `best`.
    `progress` counts the games of them all. `proof` is for `optimal`, which may prove its opener.
    """
    comparison = Comparison(plan, threads=threads, progress=progress, proof=proof)
    comparison.play()
    comparison.pair()
    if plan.review:
        comparison.review()
    return comparison.runs


def autogame(
    lexicon: Lexicon,
    secrets: int | Iterable[str | Secrets] | None = None,
    *,
    rules: Rules | None = None,
    strategy: StrategyLike = DEFAULT_STRATEGY,
    opener: str | Sequence[str] = (),
    seed: int = 0,
    threads: int | None = None,
    effort: int = DEFAULT_LEVEL,
    guesses: str | None = None,
    on_error: str = OnError.STOP,
    review: bool = False,
) -> Run:
    """Play one game for each of `secrets`, and return the run.

    `secrets` are words, or a number of random ones; by default, each of the lexicon's answers.
    With several boards, a game's secrets are a tuple. `opener` is forced for as long as the
    mode allows.
    """
    require_lexicon(lexicon)
    plan = Plan(
        lexicons=[lexicon],
        strategies=[strategy],
        openers=[opener],
        rules=rules or Rules(),
        games=secrets if isinstance(secrets, int) else None,
        seed=seed,
        effort=effort,
        guesses=guesses,
        on_error=on_error,
        review=review,
    )
    given = None if secrets is None or isinstance(secrets, int) else _listed_secrets(secrets)
    comparison = Comparison(plan, threads=threads)
    comparison.play(given)
    if review:
        comparison.review(secrets_were_drawn=given is None)
    return comparison.runs[0]


def _listed_secrets(secrets: Iterable[str | Secrets]) -> list[str | Secrets]:
    """Validate the `secrets` that a caller gave, and return them as a list."""
    if isinstance(secrets, str):
        return [secrets]
    listed = list(secrets) if isinstance(secrets, Iterable) else []
    if not listed or not all(isinstance(game, Sequence) for game in listed):
        raise InputError("`secrets` takes one or more words, or a number of random games.")
    return listed
