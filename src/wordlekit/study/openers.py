"""Rank first guesses, or pairs of them, by playing out every answer or by a proof."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import accumulate
from statistics import fmean
from typing import Any

from wordlekit.core.errors import InputError, NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon, require_lexicon
from wordlekit.core.notebook import html_table
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.proof_interface import HOPELESS, ProofOptions
from wordlekit.engine.proof_worker import ExecutorWorkers
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.study import opener_book
from wordlekit.study.batch import Batch
from wordlekit.study.run import Run
from wordlekit.study.secrets import Secrets, all_secrets

DEFAULT_TOP = 10
MAX_OPENERS = 200
_WEIGHT_PLAYED = 0.995  # the share of the weight that is played; rarer words change little
_MARGIN = 4  # the shortlist has 1.5 times the openers asked for, plus this many
_PAIR_MARGIN = 20  # the estimates of pairs are rougher


@dataclass(frozen=True)
class Opener:
    """How a first guess did. `proven` says that its mean is exact.

    `mean` is of the games won, and `mean_score` counts a loss as rounds + 1. `cost` is the mean
    score minus that of the best opener. There is a `standard_error` where chance had a part.
    """

    word: str  # or two, separated by a comma
    mean: float | None
    total_guesses: int
    losses: int
    proven: bool
    cost: float
    mean_score: float
    standard_error: float | None = None

    def to_json(self) -> dict[str, Any]:
        """Return the opener as `--json` gives it."""
        return asdict(self)


@dataclass(frozen=True, repr=False)
class OpenerRanking:
    """Openers in order of their mean score, and the best one that was found.

    `hopeless` words are those after which `optimal` cannot win every game. The ranking is
    `complete` if every legal guess was valued or refuted.
    """

    openers: list[Opener]
    best: Opener
    games: int
    hopeless: list[str]
    complete: bool = False

    def __repr__(self) -> str:
        return f"<OpenerRanking of {counted(len(self.openers), 'word')}, best {self.best.word}>"

    def _repr_html_(self) -> str:
        rows = ((o.word, o.mean, o.total_guesses, o.losses, o.cost) for o in self.openers)
        headings = "Opener", "Mean", "Total", "Losses", "Cost"
        return html_table(f"{counted(self.games, 'game')} for each opener", headings, rows)

    def to_json(self) -> dict[str, Any]:
        """Return the ranking as `--json` gives it."""
        return asdict(self)

    def to_csv(self) -> str:
        """Return a CSV file with one line for each opener.

        Every cell is letters or digits, so a spreadsheet cannot take one for a formula.
        """
        lines = ["opener,total_guesses,mean,losses,proven,mean_score,standard_error"]
        for opener in self.openers:
            word = _csv_cell(opener.word)
            mean = "" if opener.mean is None else f"{opener.mean:.6f}"
            proven = str(opener.proven).lower()
            error = "" if opener.standard_error is None else f"{opener.standard_error:.6f}"
            score = f"{opener.mean_score:.6f},{error}"
            lines.append(f"{word},{opener.total_guesses},{mean},{opener.losses},{proven},{score}")
        lines += [f"{_csv_cell(word)},none,,,true,," for word in self.hopeless]
        return "\n".join(lines) + "\n"


def _csv_cell(opening: str) -> str:
    """Return an opening for a CSV file: in quotes if it is two words with a comma."""
    return f'"{opening}"' if "," in opening else opening


def rank_openers(
    lexicon: Lexicon,
    words: Sequence[str] = (),
    *,
    top: int = DEFAULT_TOP,
    strategy: StrategyLike = DEFAULT_STRATEGY,
    rules: Rules | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    effort: int = DEFAULT_LEVEL,
    weighted: bool = False,
    pairs: bool = False,
) -> OpenerRanking:
    """Rank `words` and compare them with a few promising ones; without words, find the `top`.

    A word may be two, separated by a comma; `pairs` looks for those. Each answer counts once.
    With `weighted`, each word counts by its weight.
    """
    require_lexicon(lexicon)
    words = [words] if isinstance(words, str) else words
    if not 1 <= top <= MAX_OPENERS or len(words) > MAX_OPENERS:
        raise InputError(
            f"`top` takes 1 to {MAX_OPENERS}, and no more words can be ranked at once."
        )
    if rules and rules.boards > 1 and (pairs or weighted):
        raise InputError("`pairs` and `weighted` take one board. Drop them, or `boards`.")
    requested = list(dict.fromkeys(_read_opening(text, lexicon) for text in words))
    solver = Solver(strategy, threads=threads, effort=effort, progress=progress if pairs else None)
    start = _start_position(lexicon, rules)
    weights = _secret_weights(lexicon, weighted)
    rules = start.game.rules
    solver.check(start)
    count = rival_count(None if requested and not pairs else top, pairs=pairs)
    rivals = None if weighted else opener_book.known_rivals(solver, start, count, pairs=pairs)
    rivals = rivals or find_rivals(solver, start, weights, count, pairs=pairs)
    entrants = list(dict.fromkeys(requested + rivals))
    games = all_secrets(lexicon, rules) if rules.boards > 1 else list(weights)
    runs = {}
    for done, opening in enumerate(entrants):
        if progress:
            progress(done, len(entrants))
        known = None if weighted else opener_book.known_run(solver, start, opening)
        with suppress(NoStrategyError):
            runs[opening] = known or play_opening(solver, start, opening, games)

    counts = list(weights.values()) if weighted else None
    scores = {opening: fmean(run.turns, counts) for opening, run in runs.items()}
    ranked = sorted(runs, key=lambda opening: (scores[opening], opening))
    shown = [opening for opening in ranked if opening in requested] if requested else ranked[:top]
    if not shown:
        raise NoStrategyError(
            "No strategy wins every game after these openers. "
            "Raise `rounds`, or use `strategy='best'`."
        )
    candidates = start.candidates()
    has_chance = solver.traits.is_random or solver.traits.is_plain or rules.boards > 1
    is_level = len(set(candidates.values())) == 1 and len(candidates) == len(weights)

    def opener(opening: str) -> Opener:
        run = runs[opening]
        return Opener(
            word=opening,
            mean=scores[opening] if weighted and run.wins else run.mean,
            total_guesses=run.total_guesses,
            losses=run.losses,
            proven=solver.traits.is_exact and is_level,
            cost=scores[opening] - scores[ranked[0]],
            mean_score=scores[opening],
            standard_error=_standard_error(run.turns, counts) if has_chance else None,
        )

    hopeless = [opening for opening in requested if opening not in runs]
    return OpenerRanking(list(map(opener, shown)), opener(ranked[0]), len(games), hopeless)


def rival_count(top: int | None, *, pairs: bool) -> int:
    """Return how many promising openings to play for the `top`, or with None beside the user's."""
    if top is None:
        return _MARGIN
    return 2 * top + _PAIR_MARGIN if pairs else top + top // 2 + _MARGIN


def find_rivals(
    solver: Solver, start: Position, weights: dict[str, int], count: int, *, pairs: bool
) -> list[str]:
    """Return promising openings, under the weights with which the games are counted."""
    counted_as = _start_position(_with_weights(start.lexicon, weights), start.game.rules)
    if not pairs:
        return solver.shortlist(counted_as, count)
    promising = solver.promising_pairs(counted_as, count)
    return [",".join(order) for pair in promising for order in (pair, pair[::-1])]


def play_opening(
    solver: Solver, start: Position, opening: str, games: Sequence[str | Secrets]
) -> Run:
    """Play each game after an opening of one word, or of two with a comma between them."""
    forced = tuple(opening.split(","))
    batch = Batch(solver, start.lexicon.with_guesses(forced), start.game.rules, forced)
    return batch.play(games, keep_results=False)


def prove_openers(
    lexicon: Lexicon,
    *,
    top: int | None = 10,
    rules: Rules | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> OpenerRanking:
    """Rank the `top` of all legal first guesses by exact search; with None, rank them all.

    Each answer counts once. An `executor` gets the work in place of this machine's cores.
    """
    workers = ExecutorWorkers(executor) if executor else None
    return prove_with(ProofOptions(workers=workers), _start_position(lexicon, rules), top, threads)


def prove_with(
    options: ProofOptions, start: Position, top: int | None, threads: int | None
) -> OpenerRanking:
    """Rank openers as `prove_openers` does, from a start and with options for the proof."""
    if top is not None and top < 1:
        raise InputError("`top` takes 1 or more.")
    answers = dict.fromkeys(start.lexicon.drawn, 1)
    level = _start_position(_with_weights(start.lexicon, answers), start.game.rules)
    solver = Solver("optimal", threads=threads)
    games = len(answers)
    solver.check(level)
    solver.run_proofs_with(options)
    verdicts = solver.prove_openers(level, top)
    totals = {word: cost for word, cost, _ in verdicts if cost < HOPELESS}
    if not totals:
        rounds = counted(start.game.turns_left or 0, "round")
        raise NoStrategyError(
            f"No strategy wins every game in {rounds}, after any opener. Raise `rounds`."
        )
    least = verdicts[0].cost
    openers = [
        Opener(
            word=word,
            mean=total / games,
            total_guesses=total,
            losses=0,
            proven=True,
            cost=(total - least) / games,
            mean_score=total / games,
        )
        for word, total in totals.items()
    ]
    hopeless = [verdict.word for verdict in verdicts if verdict.word not in totals]
    return OpenerRanking(openers, openers[0], games, hopeless, complete=True)


def _standard_error(scores: Sequence[int], weights: Sequence[int] | None) -> float | None:
    """Return the standard error of the weighted mean score, or None for fewer than two scores."""
    if len(scores) < 2:
        return None
    weights = weights or [1] * len(scores)
    mean = fmean(scores, weights)
    deviations = [weight * (score - mean) for score, weight in zip(scores, weights, strict=True)]
    return math.hypot(*deviations) / sum(weights)


def _start_position(lexicon: Lexicon, rules: Rules | None) -> Position:
    if rules and rules.absurd:
        raise InputError("Openers are ranked against fixed answers. Drop `absurd`.")
    return Position(lexicon, Game(rules or Rules()))


def _read_opening(text: str, lexicon: Lexicon) -> str:
    return ",".join(read_word(word, lexicon) for word in text.split(","))


def _with_weights(lexicon: Lexicon, weights: dict[str, int]) -> Lexicon:
    return Lexicon({word: weights.get(word, 0) for word in lexicon}, unfit=lexicon.unfit)


def _secret_weights(lexicon: Lexicon, weighted: bool) -> dict[str, int]:
    """Return the words to play against, and how much each counts."""
    if not weighted:
        return dict.fromkeys(lexicon.drawn, 1)
    running = list(accumulate(lexicon.weights[word] for word in lexicon))
    played = lexicon.words[: bisect_left(running, _WEIGHT_PLAYED * running[-1]) + 1]
    return {word: lexicon.weights[word] for word in played}
