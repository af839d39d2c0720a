"""Transactions on the history file. No trouble with it ever stops a game."""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from wordlekit.core.errors import printable
from wordlekit.files.atomic import replacing
from wordlekit.files.folders import data_folder
from wordlekit.store import schema

Value = TypeVar("Value")
Work = Callable[[sqlite3.Connection], Value]

_log = logging.getLogger(__name__)
_WAIT_SECONDS = 10  # for another terminal to finish writing
_CORRUPTION = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB


class _DamagedError(sqlite3.DatabaseError):
    """The file itself is broken. A mistake in our SQL, or one bad row, is not this."""


class Database:
    """`read` and `write` return None if the file is of no use, and say why once."""

    def __init__(self) -> None:
        self.path = data_folder() / "history.sqlite3"
        self._has_warned = False

    def read(self, work: Work[Value]) -> Value | None:
        if _identity(self.path) is None:
            return None
        return self._attempt(work, writes=False)

    def write(self, work: Work[Value]) -> Value | None:
        return self._attempt(work, writes=True)

    def _attempt(self, work: Work[Value], *, writes: bool) -> Value | None:
        identity = _identity(self.path)
        try:
            try:
                return self._transact(work, writes=writes)
            except _DamagedError:
                self._set_aside(identity)
                return self._transact(work, writes=writes)
        except schema.NewerSchemaError:
            self._warn("is from a newer wordlekit and is left as it is", "Upgrade to use it.")
        except (sqlite3.Error, OSError) as error:
            cause = printable(getattr(error, "strerror", None) or error)
            self._warn(f"cannot be used ({cause})", "WORDLE_HOME names another folder.")
        return None

    def _transact(self, work: Work[Value], *, writes: bool) -> Value:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(self.path)) as connection:
            try:
                if schema.needs_migration(connection):
                    try:
                        self._migrate(connection)
                    except (sqlite3.OperationalError, OSError):
                        if writes:
                            raise
                        return self._read_migrated_copy(connection, work)
                # A writer locks first, so that no other terminal writes between its read and write.
                connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                value = work(connection)
                connection.execute("COMMIT")
                return value
            except sqlite3.DatabaseError as error:
                if _shows_damage(error, connection):
                    raise _DamagedError(*error.args) from error
                raise

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """Keep a copy of the file, then migrate it whole or not at all."""
        connection.execute("BEGIN IMMEDIATE")
        if schema.needs_migration(connection):  # unless another terminal was faster
            if version := schema.version_of(connection):
                self._keep_copy(self.path.with_name(f"history-schema-{version}.sqlite3"))
            schema.migrate(connection)
        connection.execute("COMMIT")

    def _keep_copy(self, path: Path) -> None:
        with (
            replacing(path) as draft,
            closing(_connect(self.path)) as source,
            closing(_connect(draft)) as copy,
        ):
            source.backup(copy)

    def _read_migrated_copy(self, connection: sqlite3.Connection, work: Work[Value]) -> Value:
        """An older file on a full or read-only disk can still be read, from memory."""
        connection.rollback()
        with closing(_connect(":memory:")) as copy:
            connection.backup(copy)
            schema.migrate(copy)
            return work(copy)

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


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    # A broken byte then spoils its own row, and not the whole query.
    connection.text_factory = lambda content: content.decode(errors="replace")
    return connection


def _shows_damage(error: sqlite3.DatabaseError, connection: sqlite3.Connection) -> bool:
    code = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF  # the rest gives details
    if code == sqlite3.SQLITE_ERROR:
        connection.rollback()
        return schema.has_lost_a_table(connection)
    return code in _CORRUPTION


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
