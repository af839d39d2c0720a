"""Note which rows each change of the journal touched, and change them back.

Undoing a change is itself noted, as an *undone* change. To redo is to take that back.
"""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from wordlekit.home.failures import GARBLED, StoreError
from wordlekit.journal.tables.database import Database

CHANGES_KEPT = 100  # that can be undone, and as many that can be redone
# The tables that a change may touch, each with the columns of its key, which come first.
_KEYS = {
    "real_games": ("puzzle",),
    "past_answers": ("puzzle",),
    "drills": ("position",),
    "games": ("id",),
    "turns": ("game", "turn"),
}
_NOUNS = {
    "real_games": "real game",
    "games": "played game",
    "past_answers": "answer",
    "drills": "drill",
}
_Row = list[Any]


@dataclass
class Change:
    """One change of the journal. Its number and counts are filled in when it is complete."""

    description: str
    number: int | None = None  # None if it changed nothing
    # How many real games, played games, answers and drills it added, altered and removed.
    added: Counter[str] = field(default_factory=Counter)
    altered: Counter[str] = field(default_factory=Counter)
    removed: Counter[str] = field(default_factory=Counter)
    kept: int = 0  # entries that an undo or a redo left alone, because they had changed since


@contextmanager
def noted(db: Database, change: Change, *, is_undone: bool = False) -> Iterator[None]:
    """Run a transaction, and note the rows that it changes so that `revert` can restore them."""
    with db.transaction(writes=True) as connection:
        before = {table: _rows_by_key(connection, table) for table in _KEYS}
        db.in_progress.is_a_change = True
        try:
            yield
        finally:
            db.in_progress.is_a_change = False
        notes = []
        for table, old in before.items():
            new = _rows_by_key(connection, table)
            for key in old | new:
                if old.get(key) != new.get(key):
                    notes.append((table, _row_to_json(old.get(key)), _row_to_json(new.get(key))))
                    _count_row(change, table, old.get(key), new.get(key))
        if notes:
            _store_notes(db, change, notes, is_undone)


def _count_row(change: Change, table: str, old: _Row | None, new: _Row | None) -> None:
    """Count a row as added, altered or removed in `change`."""
    if table not in _NOUNS:
        return
    if old and new:
        change.altered[_NOUNS[table]] += 1
    elif new:
        change.added[_NOUNS[table]] += 1
    else:
        change.removed[_NOUNS[table]] += 1


def _store_notes(
    db: Database, change: Change, notes: list[tuple[str, str | None, str | None]], is_undone: bool
) -> None:
    """Give a change its number, store its notes, and forget the changes that are too old."""
    # A number never comes again, even after its change is gone, so that it stands for one change.
    highest = db.read("SELECT max(number) FROM changes")[0][0] or 0
    change.number = max(highest + 1, time.time_ns())
    rows = [(change.number, change.description, *note, is_undone) for note in notes]
    db.write("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", *rows)
    too_old = (
        "SELECT DISTINCT number FROM changes WHERE is_undone = ? ORDER BY 1 DESC LIMIT -1 OFFSET ?"
    )
    db.write(f"DELETE FROM changes WHERE number IN ({too_old})", [is_undone, CHANGES_KEPT])


def latest_change(db: Database, *, is_undone: bool) -> Change | None:
    """Return the latest change that can be undone or, with `is_undone`, redone."""
    query = "SELECT description, number FROM changes WHERE is_undone = ? ORDER BY 2 DESC LIMIT 1"
    found = db.read(query, is_undone)
    return Change(*found[0]) if found else None


def revert(db: Database, number: int | None, puzzles_to_keep: Container[int] = ()) -> int:
    """Restore the rows of a change and forget it. Return how many entries had changed since.

    Those entries stay as they are, and so do the games and answers of `puzzles_to_keep`.
    """
    kept = set()
    with db.transaction(writes=True) as connection:
        query = "SELECT * FROM changes WHERE number = ? ORDER BY rowid"
        current = {table: _rows_by_key(connection, table) for table in _KEYS}
        try:
            for note in connection.execute(query, [number]).fetchall():
                table = note["name"]
                before = _row_from_json(connection, table, note["before"])
                after = _row_from_json(connection, table, note["after"])
                key = tuple((before or after or [])[: len(_KEYS[table])])
                # A game and its turns are one entry.
                entry = ("games" if table == "turns" else table, key[0])
                has_changed = current[table].get(key) not in (before, after)
                if has_changed or entry in kept or key[0] in puzzles_to_keep:
                    kept.add(entry)
                else:
                    _replace_row(connection, table, key, before)
        except (*GARBLED, KeyError):
            raise StoreError("The notes of the last change are damaged, so it stays.") from None
        connection.execute("DELETE FROM changes WHERE number = ?", [number])
    return len(kept)


def _replace_row(
    connection: sqlite3.Connection, table: str, key: tuple[Any, ...], row: _Row | None
) -> None:
    """Replace the row with this key or, given None, delete it."""
    where = " AND ".join(f"{column} = ?" for column in _KEYS[table])
    connection.execute(f"DELETE FROM {table} WHERE {where}", key)
    if row:
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _rows_by_key(connection: sqlite3.Connection, table: str) -> dict[tuple[Any, ...], _Row]:
    rows = connection.execute(f"SELECT * FROM {table}")
    return {tuple(row[: len(_KEYS[table])]): list(row) for row in rows}


def _row_to_json(row: _Row | None) -> str | None:
    return None if row is None else json.dumps(row, default=repr)  # a damaged row may hold bytes


def _row_from_json(connection: sqlite3.Connection, table: str, text: str | None) -> _Row | None:
    """Parse a noted row. It may be older than its table's last columns, which are then null."""
    if text is None:
        return None
    row = list(json.loads(text))
    width = len(connection.execute(f"SELECT * FROM {table} LIMIT 0").description)
    return row + [None] * (width - len(row))
