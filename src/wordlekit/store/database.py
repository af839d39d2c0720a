"""Transactions on the history file. No trouble with it ever stops a game."""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from wordlekit.core.errors import printable
from wordlekit.core.paths import data_folder
from wordlekit.store.schema import NewerSchemaError, migrate, needs_migration

Value = TypeVar("Value")
Work = Callable[[sqlite3.Connection], Value]

_log = logging.getLogger(__name__)
_WAIT_SECONDS = 10  # for another terminal to finish writing
# A plain error, given our fixed statements, means that a table or a column is missing.
_DAMAGE_CODES = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


class Database:
    """`read` and `write` return None if the file is of no use, and say why once."""

    def __init__(self) -> None:
        self.path = data_folder() / "history.sqlite3"
        self._has_warned = False

    def read(self, work: Work[Value]) -> Value | None:
        return self._attempt(work, "BEGIN") if _identity(self.path) else None

    def write(self, work: Work[Value]) -> Value | None:
        # Taking the lock first keeps another terminal from writing between our read and write.
        return self._attempt(work, "BEGIN IMMEDIATE")

    def _attempt(self, work: Work[Value], begin: str, *, retry: bool = True) -> Value | None:
        identity = _identity(self.path)
        try:
            try:
                return self._transact(work, begin)
            except sqlite3.DatabaseError as error:
                code = getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT
                if not retry or code & 0xFF not in _DAMAGE_CODES:
                    raise
            self._set_aside(identity)
            return self._attempt(work, begin, retry=False)
        except NewerSchemaError:
            self._warn("is from a newer wordlekit and is left as it is", "Upgrade to use it.")
        except (sqlite3.Error, OSError) as error:
            cause = printable(getattr(error, "strerror", None) or error)
            self._warn(f"cannot be used ({cause})", "WORDLE_HOME names another folder.")
        return None

    def _transact(self, work: Work[Value], begin: str) -> Value:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
        with closing(connection):
            connection.row_factory = sqlite3.Row
            connection.execute("BEGIN IMMEDIATE" if needs_migration(connection) else begin)
            migrate(connection)
            result = work(connection)
            connection.execute("COMMIT")
            return result

    def _set_aside(self, identity: int | None) -> None:
        if _identity(self.path) != identity:
            return  # another terminal was faster
        kept = self.path.with_name(f"history-damaged-{time.time_ns()}.sqlite3")
        self.path.rename(kept)
        _log.warning(f"The history was damaged. It is kept as {printable(kept)}; a new one begins.")

    def _warn(self, problem: str, way_out: str) -> None:
        if not self._has_warned:
            _log.warning(f"Games are not saved: {printable(self.path)} {problem}. {way_out}")
        self._has_warned = True


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino + 1
    except OSError:
        return None
