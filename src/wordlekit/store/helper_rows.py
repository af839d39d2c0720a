"""The rows of each game that the helper was left in."""

from typing import NamedTuple

from wordlekit.store.database import Database


class HelperPlace(NamedTuple):
    rows: str  # as `wordle solve` takes them, separated by spaces
    excluded: str
    step: int


def stored_place(db: Database, game: str) -> HelperPlace | None:
    query = "SELECT rows, excluded, step FROM helper_rows WHERE game = ?"
    with db.transaction() as connection:
        row = connection.execute(query, [game]).fetchone()
    return HelperPlace(*row) if row else None


def store_place(db: Database, game: str, place: HelperPlace | None) -> None:
    """None forgets the game."""
    with db.transaction(writes=True) as connection:
        connection.execute("DELETE FROM helper_rows WHERE game = ?", [game])
        if place:
            connection.execute("INSERT INTO helper_rows VALUES (?, ?, ?, ?)", [game, *place])
