"""Rank first guesses by playing out every answer."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from wordlekit.analysis.batch import Batch, Run, play_batch
from wordlekit.core.errors import InputError, NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import validate_guess
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike

MAX_OPENERS = 200
_WEIGHT_PLAYED = 0.995  # by weight; the many rarer words would take long and change little
_MARGIN = 4  # shortlisted beyond half as many again as were asked for


@dataclass(frozen=True)
class Opener:
    """`cost` is the mean less that of the best opener. `proven` says that the mean is exact."""

    word: str
    mean: float | None
    total_guesses: int
    losses: int
    proven: bool
    cost: float | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, repr=False)
class OpenerRanking:
    """`hopeless` words are those after which `optimal` cannot win every game."""

    openers: list[Opener]
    best: Opener
    games: int
    hopeless: list[str]

    def __repr__(self) -> str:
        return f"<OpenerRanking of {counted(len(self.openers), 'word')}, best {self.best.word}>"

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def rank_openers(
    lexicon: Lexicon,
    words: Sequence[str] = (),
    *,
    top: int = 10,
    strategy: StrategyLike = DEFAULT_STRATEGY,
    rules: Rules | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    effort: int = DEFAULT_LEVEL,
    weighted: bool = False,
) -> OpenerRanking:
    """Rank `words` and compare them with a few promising ones; without words, find the `top`.

    Each answer counts once. With `weighted`, each word counts by its weight.
    """
    rules = rules or Rules()
    if not 1 <= top <= MAX_OPENERS or len(words) > MAX_OPENERS:
        raise InputError(
            f"`top` takes 1 to {MAX_OPENERS}, and no more words can be ranked at once."
        )
    if rules.boards > 1 or rules.absurd:
        raise InputError("Openers are ranked on one board with a fixed answer.")
    own = list(dict.fromkeys(validate_guess(word, lexicon) for word in words))
    solver = Solver(strategy, threads=threads, effort=effort)
    start = Position(lexicon, Game(rules))
    solver.check(start)
    secrets = _secrets(lexicon, weighted)
    # The shortlist goes by the weights that the games will be counted with.
    counted_as = Lexicon({word: secrets.get(word, 0) for word in lexicon})
    count = _MARGIN if own else top + top // 2 + _MARGIN
    rivals = solver.shortlist(Position(counted_as, start.game), count)
    entrants = list(dict.fromkeys(own + rivals))
    runs: dict[str, Run] = {}
    for done, word in enumerate(entrants):
        if progress:
            progress(done, len(entrants))
        batch = Batch(lexicon, rules, (word,))
        try:
            runs[word] = play_batch(solver, batch, secrets)
        except NoStrategyError:
            continue
    standings = {word: _standing(run, secrets, weighted) for word, run in runs.items()}
    ranked = sorted(runs, key=lambda word: (standings[word], word))
    shown = [word for word in ranked if word in own] if own else ranked[:top]
    if not shown:
        raise NoStrategyError(
            "No strategy wins every game after these openers. "
            "Raise `rounds`, or use `strategy='best'`."
        )
    is_level = len({weight for weight in lexicon.weights.values() if weight}) == 1
    is_exact = solver.traits.is_exact and is_level and len(start.candidates()) == len(secrets)
    least = standings[ranked[0]][1]

    def opener(word: str) -> Opener:
        run = runs[word]
        mean = standings[word][1] if run.wins else None
        cost = None if mean is None else mean - least
        return Opener(word, mean, run.total_guesses, run.losses, is_exact, cost)

    hopeless = [word for word in own if word not in runs]
    return OpenerRanking(list(map(opener, shown)), opener(ranked[0]), len(secrets), hopeless)


def _secrets(lexicon: Lexicon, weighted: bool) -> dict[str, int]:
    """The words to play against, and how much each counts."""
    if not weighted:
        return dict.fromkeys(lexicon.answers, 1)
    running = list(accumulate(lexicon.weights[word] for word in lexicon))
    played = lexicon.words[: bisect_left(running, _WEIGHT_PLAYED * running[-1]) + 1]
    return {word: lexicon.weights[word] for word in played}


def _standing(run: Run, secrets: dict[str, int], weighted: bool) -> tuple[int, float]:
    """Losses, then the mean. A weighted mean counts a loss as one more turn, and stands alone."""
    if not weighted:
        return run.standing
    turns = {g.answer: len(g.guesses) if g.won else len(g.guesses) + 1 for g in run.results}
    return 0, sum(secrets[word] * turns[word] for word in secrets) / sum(secrets.values())
