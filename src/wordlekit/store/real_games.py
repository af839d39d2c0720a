"""The user's real games, and what their analysis found. They stay apart from those of `play`."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from wordlekit.core.errors import WordleError
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import RealGame
from wordlekit.store.database import Database
from wordlekit.store.garbled import GARBLED, report_garbled

Value = TypeVar("Value")


class StoredAnalysis(NamedTuple):
    key: str  # of all that it depends on
    skill: int | None
    luck: int | None
    solver_score: int


class RealGames:
    def __init__(self) -> None:
        self._database = Database()

    def all(self) -> list[RealGame]:
        """In the order of their puzzles."""
        return self._database.read(_all_games) or []

    def find(self, puzzle: int) -> RealGame | None:
        query = "SELECT * FROM real_games WHERE puzzle = ?"
        rows = self._database.read(lambda db: db.execute(query, [puzzle]).fetchall())
        return _game_or_none(rows[0]) if rows else None

    def update(self, change: Callable[[dict[int, RealGame]], Value]) -> Value:
        """Let `change` add to, or change, the games by puzzle, all in one transaction."""

        def work(connection: sqlite3.Connection) -> tuple[Value]:
            before = {game.puzzle: game for game in _all_games(connection)}
            games = dict(before)
            value = change(games)
            rows = [_row(game) for game in games.values() if game != before.get(game.puzzle)]
            connection.executemany("REPLACE INTO real_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
            return (value,)

        outcome = self._database.write(work)
        if outcome is None:
            raise WordleError("Nothing was saved.")
        return outcome[0]

    def remove(self, puzzles: Iterable[int]) -> int:
        """How many of them there were."""
        query, rows = "DELETE FROM real_games WHERE puzzle = ?", [(n,) for n in puzzles]
        return self._database.write(lambda db: db.executemany(query, rows).rowcount) or 0

    def analyses(self) -> dict[int, StoredAnalysis]:
        query = """SELECT puzzle, key, skill, luck, solver_score FROM real_analyses
            WHERE typeof(solver_score) = 'integer'
            AND typeof(skill) IN ('integer', 'null') AND typeof(luck) IN ('integer', 'null')"""
        rows = self._database.read(lambda db: db.execute(query).fetchall()) or []
        return {puzzle: StoredAnalysis(*values) for puzzle, *values in rows}

    def save_analyses(self, analyses: Mapping[int, StoredAnalysis]) -> None:
        query = "REPLACE INTO real_analyses VALUES (?, ?, ?, ?, ?)"
        rows = [(puzzle, *analysis) for puzzle, analysis in analyses.items()]
        self._database.write(lambda db: db.executemany(query, rows).rowcount)


def _row(game: RealGame) -> tuple[object, ...]:
    guesses, feedback = (",".join(part) if part else None for part in (game.guesses, game.feedback))
    return game.puzzle, game.answer, guesses, feedback, game.won, game.score, game.hard, game.helped


def _all_games(connection: sqlite3.Connection) -> list[RealGame]:
    rows = connection.execute("SELECT * FROM real_games ORDER BY puzzle").fetchall()
    games = [game for row in rows if (game := _game_or_none(row))]
    report_garbled(len(rows) - len(games))
    return games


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
