"""Compare strategies, openers and word lists on the same secrets."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, product

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notebook import html_table
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.proof_interface import ProofOptions
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.real.answers import PastAnswers
from wordlekit.real.weights import real_puzzle
from wordlekit.study.autoplay import AutoPlayer, Trial
from wordlekit.study.batch import Batch, GameResult, Run, opener_of, play_batch, read_opener
from wordlekit.study.secrets import Secrets, all_secrets, in_games, random_secrets

MAX_RUNS = 100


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
    guesses: str = "all"
    drawn_from: Lexicon | None = None  # gives the secrets, in place of each run's own lexicon
    keep_results: bool = True  # without, a run of any size needs little memory

    def __post_init__(self) -> None:
        for name in ("lexicons", "strategies", "openers", "secrets"):
            if isinstance(getattr(self, name), str | Lexicon):
                object.__setattr__(self, name, [getattr(self, name)])
        if self.games is not None and self.secrets is not None:
            raise InputError("`games` cannot be combined with `secrets`. Drop one of them.")
        if self.games is not None and self.games < 1:
            raise InputError("`games` takes 1 or more.")
        if not 1 <= self.runs <= MAX_RUNS:
            raise InputError(f"That makes {self.runs:,} runs. Compare 1 to {MAX_RUNS}.")

    @property
    def runs(self) -> int:
        return len(self.strategies) * len(self.lexicons) * len(self.openers)

    @property
    def total_games(self) -> int:
        per_lexicon = (self.games or len(list(self.secrets_for(lex))) for lex in self.lexicons)
        return sum(per_lexicon) * len(self.strategies) * len(self.openers)

    def secrets_for(self, lexicon: Lexicon) -> Iterable[Secrets]:
        lexicon = self.drawn_from or lexicon
        if self.games is not None:
            return random_secrets(lexicon, self.rules, self.games, self.seed)
        if self.secrets is None:
            return all_secrets(lexicon, self.rules)
        other_lengths = {other.length for other in self.lexicons} - {lexicon.length}
        own = [read_word(word, lexicon) for word in self.secrets if len(word) not in other_lengths]
        if not own:
            raise InputError(f"There is no secret of {lexicon.length} letters. Give some.")
        return in_games(own, self.rules.boards)


class Runs(list[Run]):
    def _repr_html_(self) -> str:
        headings = "Strategy", "Opener", "Games", "Losses", "Mean", "Difference", "Its std error"
        rows = []
        for run in self:
            paired = (
                (run.paired.difference, run.paired.standard_error) if run.paired else (None, None)
            )
            rows.append((run.strategy, run.opener, run.games, run.losses, run.mean, *paired))
        return html_table("Runs on the same secrets", headings, rows)


def compare(plan: Plan, *, threads: int | None = None, progress: Progress | None = None) -> Runs:
    """The runs of the plan, in its order. `progress` counts the games of them all.

    Each run is paired with the first one of a built-in strategy; if there is none, with `best`.
    """
    return compare_with(plan, Resources(threads, progress))


@dataclass(frozen=True)
class Resources:
    """How a plan is carried out. None of it changes a result."""

    threads: int | None = None
    progress: Progress | None = None
    proof: ProofOptions = field(default_factory=ProofOptions)


def compare_with(plan: Plan, resources: Resources) -> Runs:
    def play(solver: Solver, batch: Batch, on_game: Callable[[], None]) -> Run:
        return play_batch(solver, batch, plan.secrets_for(batch.lexicon), on_game)

    return _carry_out(plan, resources, play, plan.total_games)


def replay(plan: Plan, puzzles: Sequence[int], past: PastAnswers, resources: Resources) -> Runs:
    """Like `compare`, on real puzzles. Each is played with the weights of its own day."""

    def play(solver: Solver, batch: Batch, on_game: Callable[[], None]) -> Run:
        return _replay_batch(solver, batch, puzzles, past, on_game)

    return _carry_out(plan, resources, play, plan.runs * len(puzzles))


def _carry_out(
    plan: Plan,
    resources: Resources,
    play: Callable[[Solver, Batch, Callable[[], None]], Run],
    games: int,
) -> Runs:
    solvers = [_solver(strategy, plan, resources) for strategy in plan.strategies]
    batches, on_game = _batches(plan), _counter(resources.progress, games)
    runs, ours = Runs(), []
    for solver, batch in product(solvers, batches):
        runs.append(play(solver, batch, on_game))
        if not solver.traits.is_plain:
            ours.append(runs[-1])
    if not ours and runs[0].games > 1:
        best = _solver(DEFAULT_STRATEGY, plan, resources)
        ours = [play(best, replace(batch, keep_results=False), lambda: None) for batch in batches]
    for run in runs:
        baseline = next((o for o in ours if (o.length, o.games) == (run.length, run.games)), run)
        if baseline is not run:
            run.paired = run.paired_with(baseline)
    return runs


def _replay_batch(
    solver: Solver,
    batch: Batch,
    puzzles: Sequence[int],
    past: PastAnswers,
    on_game: Callable[[], None],
) -> Run:
    run = Run(solver.strategy, batch.lexicon.length, batch.rules)

    def play(number: int) -> GameResult:
        start = Position(real_puzzle(number, past).lexicon, Game(batch.rules))
        player = AutoPlayer(solver, start, batch.opener)
        (played,) = player.play_all([Trial(number, (past[number],))], on_game)
        if player.fallback:
            run.fallback = player.fallback
        return GameResult(*played, number)

    results = solver.pool.run(lambda: solver.pool.map(play, puzzles))
    run.add(results, keep=True)
    run.opener = opener_of(batch, {result.guesses[0] for result in results})
    return run


def _solver(strategy: StrategyLike, plan: Plan, resources: Resources) -> Solver:
    solver = Solver(
        strategy,
        seed=plan.seed,
        threads=resources.threads,
        effort=plan.effort,
        guesses=plan.guesses,
    )
    solver.run_proofs_with(resources.proof)
    return solver


def _batches(plan: Plan) -> list[Batch]:
    return [
        Batch(lexicon, plan.rules, read_opener(opener, lexicon), plan.keep_results)
        for lexicon, opener in product(plan.lexicons, plan.openers)
    ]


def _counter(progress: Progress | None, total: int) -> Callable[[], None]:
    played = count(1)
    return lambda: progress(next(played), total) if progress else None


def results_csv(runs: Sequence[Run]) -> str:
    """One line a game. No cell begins with a sign that a spreadsheet takes for a formula."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    headings = ["strategy", "opener", "length", "answer", "won", "turns", "guesses"]
    is_replay = any(game.puzzle is not None for game in runs[0].results)
    table.writerow([*headings, "puzzle"] if is_replay else headings)
    for run in runs:
        for game in run.results:
            outcome = " ".join(game.answers), str(game.won).lower(), len(game.guesses)
            row = [
                run.strategy if run.strategy[:1].isalnum() else f"'{run.strategy}",
                run.opener,
                run.length,
                *outcome,
                " ".join(game.guesses),
            ]
            table.writerow([*row, game.puzzle] if is_replay else row)
    return text.getvalue()
