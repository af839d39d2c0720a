"""Analyse the user's games, and keep each result until something that it depends on changes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.journal.entries import Entry, entries
from wordlekit.journal.games import real_games
from wordlekit.journal.stats import RealStats, real_statistics
from wordlekit.real.calendar import days_since_launch
from wordlekit.real.weights import opener_day
from wordlekit.reviews.account import GameAnalysis
from wordlekit.store.answers import known_answers
from wordlekit.store.caches import store_results, stored_results
from wordlekit.store.failures import GARBLED

_SAVED_AT_ONCE = 24  # analyses; an interruption loses no more than these


def analyses_of(
    games: Sequence[Entry], solver: Solver | None = None, progress: Progress | None = None
) -> dict[str, GameAnalysis]:
    """By the games' names. With a solver, the missing ones are worked out first, in order."""
    keys, found = {game.name: game.key for game in games}, {}
    for name, result in stored_results(keys).items():
        with suppress(*GARBLED):
            found[name] = GameAnalysis.from_json(result)
    waiting = [
        game for game in games if game.is_standard and game.answer and game.name not in found
    ]
    if solver and waiting:
        past = known_answers()

        def analysis_of(game: Entry) -> tuple[str, GameAnalysis]:
            return game.name, GameAnalysis.of(game.played(past), solver)

        done = 0
        for some in _batches(waiting):
            if progress:
                progress(done, len(waiting))
            done += len(some)
            fresh = dict(solver.pool.run(partial(solver.pool.map, analysis_of, some)))
            store_results(fresh, keys)
            found |= fresh
    return found


def _batches(games: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The games in order. One with a new opener comes alone, so all cores share its long search."""
    seen: set[object] = set()
    batch: list[Entry] = []
    for game in games:
        day = None if game.puzzle is None else opener_day(game.puzzle)
        opening = day, game.rules.mode, game.guesses[:1]
        is_new = opening not in seen
        seen.add(opening)
        if batch and (is_new or len(batch) == _SAVED_AT_ONCE):
            yield batch
            batch = []
        if is_new:
            yield [game]
        else:
            batch.append(game)
    if batch:
        yield batch


def real_stats(solver: Solver | None, progress: Progress | None = None) -> RealStats:
    real = [entry for entry in entries() if entry.puzzle is not None]
    analyses = {int(name): found for name, found in analyses_of(real, solver, progress).items()}
    return real_statistics(real_games(), analyses, days_since_launch())
