"""The user's real games. They stay apart from those of `play`."""

import sqlite3
from collections.abc import Iterable

from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import RealGame
from wordlekit.store.database import transaction
from wordlekit.store.failures import GARBLED, report_garbled


def stored_games() -> dict[int, RealGame]:
    """By puzzle, the earliest first."""
    with transaction() as connection:
        rows = connection.execute("SELECT * FROM real_games ORDER BY puzzle").fetchall()
    games = {game.puzzle: game for row in rows if (game := _game_or_none(row))}
    report_garbled(len(rows) - len(games))
    return games


def stored_game(puzzle: int) -> RealGame | None:
    with transaction() as connection:
        row = connection.execute("SELECT * FROM real_games WHERE puzzle = ?", [puzzle]).fetchone()
    return _game_or_none(row) if row else None


def store_games(games: Iterable[RealGame]) -> None:
    """Each takes the place of any earlier game of its puzzle."""
    query = "REPLACE INTO real_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    with transaction(writes=True) as connection:
        connection.executemany(query, map(_row, games))


def remove_games(puzzle: int | None = None) -> int:
    """Remove that puzzle's game, or with None every game. Returns how many there were."""
    query = "DELETE FROM real_games WHERE puzzle = coalesce(?, puzzle)"
    with transaction(writes=True) as connection:
        return connection.execute(query, [puzzle]).rowcount


def _row(game: RealGame) -> tuple[object, ...]:
    guesses, feedback = (",".join(part) if part else None for part in (game.guesses, game.feedback))
    return game.puzzle, game.answer, guesses, feedback, game.won, game.score, game.hard, game.helped


def _game_or_none(row: sqlite3.Row) -> RealGame | None:
    try:
        guesses, feedback = (
            row[name] and tuple(row[name].split(",")) for name in ("guesses", "feedback")
        )
        won, hard = (None if row[name] is None else bool(row[name]) for name in ("won", "hard"))
        puzzle, answer, score = read_puzzle(row["puzzle"]), row["answer"], row["score"]
        game = RealGame(puzzle, answer, guesses, feedback, won, score, hard, bool(row["helped"]))
        return game.completed()
    except GARBLED:
        return None
