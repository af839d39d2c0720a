"""Compare strategies, openers and word lists on the same secrets."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, product

from wordlekit.analysis.batch import Batch, Run, play_batch, read_opener
from wordlekit.analysis.secrets import Secrets, all_secrets, in_games, random_secrets
from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike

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
    plan: Plan, *, threads: int | None = None, progress: Progress | None = None
) -> list[Run]:
    """The runs of the plan, in its order. `progress` counts the games of them all."""
    solvers = [
        Solver(strategy, seed=plan.seed, threads=threads, effort=plan.effort)
        for strategy in plan.strategies
    ]
    batches = [
        Batch(lexicon, plan.rules, read_opener(opener, lexicon), plan.keep_results)
        for lexicon, opener in product(plan.lexicons, plan.openers)
    ]
    played, total = count(1), plan.total_games

    def on_game() -> None:
        if progress:
            progress(next(played), total)

    return [
        play_batch(solver, batch, plan.secrets_for(batch.lexicon), on_game)
        for solver, batch in product(solvers, batches)
    ]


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
