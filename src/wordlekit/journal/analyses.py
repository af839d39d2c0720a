"""Analyse the user's real games, and keep the results until something they depend on changes."""

import hashlib
from functools import partial

from wordlekit import __version__
from wordlekit.core.loader import BUNDLED_VERSION
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.journal.games import real_games
from wordlekit.journal.stats import GameAnalysis, RealStats, analyse, real_statistics
from wordlekit.real.answers import PastAnswers
from wordlekit.real.calendar import todays_puzzle
from wordlekit.real.game import RealGame
from wordlekit.real.weights import MODEL_PATH, OPENERS_PATH
from wordlekit.store.failures import only_a_cache
from wordlekit.store.past import known_answers
from wordlekit.store.real_games import StoredAnalysis, store_analyses, stored_analyses

_SAVED_AT_ONCE = 16  # analyses; an interruption loses no more than these


def real_stats(solver: Solver | None, progress: Progress | None = None) -> RealStats:
    """With a solver, games that have no analysis yet get theirs first, the newest first."""
    games, past, stored = real_games(), known_answers(), stored_analyses()
    keys = _keys(games, past)
    waiting = [
        game
        for game in reversed(games)
        if game.answer
        and (game.puzzle not in stored or stored[game.puzzle].key != keys[game.puzzle])
    ]
    for game in waiting:
        stored.pop(game.puzzle, None)
    if solver and waiting:

        def analysis_of(game: RealGame) -> tuple[int, StoredAnalysis]:
            found = analyse(game, game.answer or "", past, solver)
            return game.puzzle, StoredAnalysis(keys[game.puzzle], *found)

        for start in range(0, len(waiting), _SAVED_AT_ONCE):
            if progress:
                progress(start, len(waiting))
            some = waiting[start : start + _SAVED_AT_ONCE]
            fresh = dict(solver.pool.run(partial(solver.pool.map, analysis_of, some)))
            with only_a_cache():
                store_analyses(fresh)
            stored |= fresh
    analyses = {puzzle: GameAnalysis(*found[1:]) for puzzle, found in stored.items()}
    return real_statistics(games, analyses, todays_puzzle())


def _keys(games: list[RealGame], past: PastAnswers) -> dict[int, str]:
    """For each puzzle, a digest of this program, its data, the earlier answers and the game."""
    earlier = hashlib.blake2b(f"{__version__} {BUNDLED_VERSION}".encode(), digest_size=16)
    earlier.update(MODEL_PATH.read_bytes() + OPENERS_PATH.read_bytes())
    keys, first = {}, 0
    for game in games:
        earlier.update("".join(past.get(n, "?") for n in range(first, game.puzzle)).encode())
        keys[game.puzzle] = f"{earlier.hexdigest()} {game.answer} {game.guesses} {game.hard}"
        first = game.puzzle
    return keys
