"""Note which rows each change of the journal touched, and change them back."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from wordlekit.home.failures import GARBLED, StoreError
from wordlekit.journal.tables.database import Database

CHANGES_KEPT = 100
# The tables that a change may touch, each with the columns of its key, which come first.
_KEYS = {
    "real_games": ("puzzle",),
    "past_answers": ("puzzle",),
    "drills": ("position",),
    "games": ("id",),
    "turns": ("game", "turn"),
}
_Row = list[Any]


class Undone(NamedTuple):
    description: str
    rows: Counter[str]  # how many were changed back, by table
    kept: int  # games, answers and drills that stay, because they have changed again since


@contextmanager
def undoable(db: Database, description: str) -> Iterator[None]:
    """A transaction that `undo` can take back. One that changes nothing is not noted."""
    with db.transaction(writes=True) as connection:
        before = {table: _rows(connection, table) for table in _KEYS}
        db.in_progress.is_a_change = True
        try:
            yield
        finally:
            db.in_progress.is_a_change = False
        # A number never comes again, even after an undo, so that it stands for one change.
        number, notes = max((latest_change(db) or 0) + 1, time.time_ns()), []
        for table, old in before.items():
            new = _rows(connection, table)
            changed = [key for key in old | new if old.get(key) != new.get(key)]
            notes += [(table, _text(old.get(key)), _text(new.get(key))) for key in changed]
        if notes:
            insert = "INSERT INTO changes VALUES (?, ?, ?, ?, ?)"
            connection.executemany(insert, [(number, description, *note) for note in notes])
            kept = f"SELECT DISTINCT number FROM changes ORDER BY 1 DESC LIMIT {CHANGES_KEPT}"
            connection.execute(f"DELETE FROM changes WHERE number NOT IN ({kept})")


def latest_change(db: Database) -> int | None:
    number: int | None = db.read("SELECT max(number) FROM changes")[0][0]
    return number


def undo(db: Database, number: int) -> Undone:
    undone: Counter[str] = Counter()
    kept, description = set(), ""
    with db.transaction(writes=True) as connection:
        query = "SELECT * FROM changes WHERE number = ? ORDER BY rowid"
        current = {table: _rows(connection, table) for table in _KEYS}
        try:
            for note in connection.execute(query, [number]).fetchall():
                table, description = note["name"], note["description"]
                before, after = (_row(connection, table, note[at]) for at in ("before", "after"))
                key = tuple((before or after or [])[: len(_KEYS[table])])
                owner = "games" if table == "turns" else table, key[0]
                if owner in kept or current[table].get(key) not in (before, after):
                    kept.add(owner)
                elif current[table].get(key) != before:
                    _put(connection, table, key, before)
                    undone[table] += 1
        except (*GARBLED, KeyError):
            raise StoreError("The notes of the last change are damaged, so it stays.") from None
        connection.execute("DELETE FROM changes WHERE number = ?", [number])
    return Undone(description, undone, len(kept))


def _put(
    connection: sqlite3.Connection, table: str, key: tuple[Any, ...], row: _Row | None
) -> None:
    where = " AND ".join(f"{column} = ?" for column in _KEYS[table])
    connection.execute(f"DELETE FROM {table} WHERE {where}", key)
    if row:
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _rows(connection: sqlite3.Connection, table: str) -> dict[tuple[Any, ...], _Row]:
    rows = connection.execute(f"SELECT * FROM {table}")
    return {tuple(row[: len(_KEYS[table])]): list(row) for row in rows}


def _text(row: _Row | None) -> str | None:
    return None if row is None else json.dumps(row, default=repr)  # a damaged row may hold bytes


def _row(connection: sqlite3.Connection, table: str, text: str | None) -> _Row | None:
    """A note may be older than its table's last columns, which are then null."""
    if text is None:
        return None
    row = list(json.loads(text))
    width = len(connection.execute(f"SELECT * FROM {table} LIMIT 0").description)
    return row + [None] * (width - len(row))
