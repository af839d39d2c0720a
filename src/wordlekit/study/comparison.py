"""Compare strategies, openers and word lists on the same secrets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.proof_interface import ProofOptions
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.real.answers import PastAnswers
from wordlekit.study.batch import Batch, read_opener, replay_puzzles
from wordlekit.study.run import Run, Runs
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
    drawn_from: Lexicon | None = None  # gives the secrets, in place of each run's own lexicon
    replay: Replay | None = None  # real puzzles, in place of any other secrets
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
        if self.replay:
            return self.runs * len(self.replay.puzzles)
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


def compare(
    plan: Plan,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    proof: ProofOptions | None = None,
) -> Runs:
    """The runs of the plan, in its order. `progress` counts the games of them all.

    Each run is paired with the first one of a built-in strategy; if there is none, with `best`.
    `proof` is for `optimal`, which may have to prove its opener.
    """
    played, total = count(1), plan.total_games

    def count_game() -> None:
        if progress:
            progress(next(played), total)

    def solver_for(strategy: StrategyLike) -> Solver:
        solver = Solver(
            strategy, seed=plan.seed, threads=threads, effort=plan.effort, guesses=plan.guesses
        )
        solver.run_proofs_with(proof or ProofOptions())
        return solver

    settings = [
        (lexicon, read_opener(opener, lexicon))
        for lexicon, opener in product(plan.lexicons, plan.openers)
    ]

    def play(solver: Solver, on_game: Callable[[], None], keep: bool) -> Iterator[Run]:
        for lexicon, opener in settings:
            if plan.replay:
                yield replay_puzzles(solver, plan.rules, opener, *plan.replay, on_game)
            else:
                batch = Batch(solver, lexicon, plan.rules, opener)
                yield batch.play(plan.secrets_for(lexicon), on_game, keep_results=keep)

    runs, built_in = Runs(), list[Run]()
    for solver in [solver_for(strategy) for strategy in plan.strategies]:
        own = list(play(solver, count_game, plan.keep_results))
        runs += own
        built_in += [] if solver.traits.is_plain else own
    if not built_in and runs[0].games > 1:
        built_in += play(solver_for(DEFAULT_STRATEGY), lambda: None, keep=False)
    for run in runs:
        alike = (one for one in built_in if (one.length, one.games) == (run.length, run.games))
        if (baseline := next(alike, run)) is not run:
            run.paired = run.paired_with(baseline)
    return runs
