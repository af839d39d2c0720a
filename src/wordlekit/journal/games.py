"""The user's real games, with the record's answers filled in and their analysis kept up."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from wordlekit.core.errors import InputError
from wordlekit.core.loader import BUNDLED_VERSION
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.journal.stats import GameAnalysis, RealStats, analyse, real_statistics
from wordlekit.real.calendar import describe, is_published, todays_puzzle
from wordlekit.real.game import RealGame
from wordlekit.store.past import add_answers, known_answers
from wordlekit.store.real_games import RealGames, StoredAnalysis

_SAVED_AT_ONCE = 16  # analyses; an interruption loses no more than these


def real_games() -> list[RealGame]:
    """An answer may have reached the record after its game was saved."""
    past, games = known_answers(), RealGames().all()
    for place, game in enumerate(games):
        if not game.answer:
            with suppress(InputError):
                games[place] = game.completed(past.get(game.puzzle))
    return games


def save_real_game(game: RealGame) -> bool:
    """Keep a finished game, and its answer. Returns whether the answer was new to the record."""
    if not is_published(game.puzzle):
        raise InputError(f"The game is not saved: {describe(game.puzzle)} is not out yet.")
    recorded = known_answers().get(game.puzzle)
    try:
        game = game.completed(recorded)
    except InputError as error:
        raise InputError(
            f"The game is not saved: it does not fit {describe(game.puzzle)}, as {error}. "
            f"To correct the record: wordle past add WORD --puzzle {game.puzzle}"
        ) from None

    def add(games: dict[int, RealGame]) -> None:
        try:
            first = games.get(game.puzzle, game)  # entering a game again does not make it helped
            games[game.puzzle] = replace(first.merged(game), helped=first.helped)
        except InputError:
            raise InputError(
                f"Another game of {describe(game.puzzle)} is saved already, and stays. "
                f"To replace it: wordle games remove --puzzle {game.puzzle}"
            ) from None

    RealGames().update(add)
    if game.answer and not recorded:
        add_answers({game.puzzle: game.answer})
    return bool(game.answer and not recorded)


def saved_message(puzzle: int, added_answer: bool) -> str:
    recorded = ", and its answer is recorded" if added_answer else ""
    return f"Your game of {describe(puzzle)} is saved{recorded}."


def real_stats(solver: Solver | None, progress: Progress | None = None) -> RealStats:
    """With a solver, games that have no analysis yet get theirs first, the newest first."""
    games, store = real_games(), RealGames()
    stored = store.analyses()
    waiting = [
        game
        for game in reversed(games)
        if game.answer and (game.puzzle not in stored or stored[game.puzzle].key != _key(game))
    ]
    for game in waiting:
        stored.pop(game.puzzle, None)
    if solver and waiting:
        past = known_answers()

        def analysis_of(game: RealGame) -> tuple[int, StoredAnalysis]:
            found = analyse(game, game.answer or "", past, solver)
            return game.puzzle, StoredAnalysis(_key(game), *found)

        for start in range(0, len(waiting), _SAVED_AT_ONCE):
            if progress:
                progress(start, len(waiting))
            some = waiting[start : start + _SAVED_AT_ONCE]
            fresh = dict(solver.pool.run(partial(solver.pool.map, analysis_of, some)))
            store.save_analyses(fresh)
            stored |= fresh
    analyses = {puzzle: GameAnalysis(*found[1:]) for puzzle, found in stored.items()}
    return real_statistics(games, analyses, todays_puzzle())


def _key(game: RealGame) -> str:
    return f"{BUNDLED_VERSION} {game.answer} {','.join(game.guesses or ())} {bool(game.hard)}"
