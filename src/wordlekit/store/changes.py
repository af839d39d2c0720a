"""Remember which rows the last import changed, and change them back."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from wordlekit.store.database import transaction
from wordlekit.store.failures import GARBLED, StoreError

# The tables that an import may change, each with the columns of its key, which come first.
_KEYS = {
    "real_games": ("puzzle",),
    "past_answers": ("puzzle",),
    "drills": ("position",),
    "games": ("id",),
    "turns": ("game", "turn"),
}
ALL_TABLES = tuple(_KEYS)

_Rows = dict[tuple[Any, ...], list[Any]]


@contextmanager
def undoable(tables: Sequence[str]) -> Iterator[None]:
    """A transaction whose changes `undo` can take back. Without changes, the earlier ones stay."""
    with transaction(writes=True) as connection:
        before = {table: _rows(connection, table) for table in tables}
        yield
        changes = [
            (table, _text(before[table].get(key)), _text(row))
            for table in tables
            for key, row in _rows(connection, table).items()
            if row != before[table].get(key)
        ]
        if changes:
            connection.execute("DELETE FROM last_import")
            connection.executemany("INSERT INTO last_import VALUES (?, ?, ?)", changes)


def undo() -> tuple[Counter[str], int]:
    """How many rows of each table were taken back, and how many stay as they have changed since."""
    undone: Counter[str] = Counter()
    kept = set()
    with transaction(writes=True) as connection:
        changes = connection.execute("SELECT * FROM last_import ORDER BY rowid").fetchall()
        current = {table: _rows(connection, table) for table in _KEYS}
        try:
            for table, before, after in changes:
                row = json.loads(after)
                key = tuple(row[: len(_KEYS[table])])
                is_of_a_kept_game = table == "turns" and ("games", row[0]) in kept
                if is_of_a_kept_game or current[table].get(key) != row:
                    kept.add(("games" if table == "turns" else table, row[0]))
                    continue
                where = " AND ".join(f"{column} = ?" for column in _KEYS[table])
                connection.execute(f"DELETE FROM {table} WHERE {where}", key)
                if before:
                    blanks = ", ".join("?" * len(row))
                    connection.execute(f"INSERT INTO {table} VALUES ({blanks})", json.loads(before))
                undone[table] += 1
        except (*GARBLED, KeyError):
            raise StoreError("The notes of the last import are damaged, so it stays.") from None
        connection.execute("DELETE FROM last_import")
    return undone, len(kept)


def _rows(connection: sqlite3.Connection, table: str) -> _Rows:
    rows = connection.execute(f"SELECT * FROM {table}")
    return {tuple(row[: len(_KEYS[table])]): list(row) for row in rows}


def _text(row: list[Any] | None) -> str | None:
    return None if row is None else json.dumps(row, default=repr)  # a damaged row may hold bytes
