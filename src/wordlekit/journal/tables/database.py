"""Transactions on the history file."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from wordlekit.core.errors import printable
from wordlekit.home.atomic import replacing
from wordlekit.home.failures import DamagedHistoryError, StoreError, failures_of
from wordlekit.journal.tables import schema

_WAIT_SECONDS = 10  # for another terminal to finish writing
_CORRUPTION = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB


class _InProgress(threading.local):
    """The transaction that the current thread is in, if any."""

    connection: sqlite3.Connection | None = None
    is_a_change = False


class Database:
    """The history in `folder`. Each transaction has a connection of its own."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.sqlite3"
        self.in_progress = _InProgress()

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """Open a transaction, so that all of the block is stored or none of it.

        A failure raises StoreError. A transaction within another is part of the outer one, so
        several changes can be joined.
        """
        if outer := self.in_progress.connection:
            yield outer
            return
        with _open_history(self.path, writes=writes) as connection:
            # A writer locks first, so that no other terminal writes between its read and its write.
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            self.in_progress.connection = connection
            try:
                yield connection
            finally:
                self.in_progress.connection = None
            connection.execute("COMMIT")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Within a transaction, roll back what is done in this block if it raises."""
        with self.transaction(writes=True) as connection:
            connection.execute("SAVEPOINT part")
            try:
                yield
            except BaseException:
                if connection.in_transaction:  # a full disk ends the whole transaction
                    connection.execute("ROLLBACK TO part")
                    connection.execute("RELEASE part")
                raise
            connection.execute("RELEASE part")

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        """Run a query with these values, and return all its rows."""
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def write(self, statement: str, *rows: Sequence[object] | Mapping[str, object]) -> int:
        """Run a statement once for each row of values, and return how many rows it changed."""
        with self.transaction(writes=True) as connection:
            return connection.executemany(statement, rows).rowcount

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Run the block's transactions on a copy in memory, so that nothing is stored."""
        with self.transaction() as connection, closing(_connect(":memory:")) as copy:
            connection.backup(copy)
            self.in_progress.connection = copy
            yield


@contextmanager
def _open_history(path: Path, *, writes: bool) -> Iterator[sqlite3.Connection]:
    """Connect to the history, migrate it if need be, and turn failures into StoreError.

    To read a history that does not exist yet is to read an empty one in memory.
    """
    with failures_of(path):
        if writes:
            path.parent.mkdir(parents=True, exist_ok=True)
        inode = _inode(path)
    connection = None
    try:
        connection = _connect(path if writes or inode is not None else ":memory:")
        if schema.needs_migration(connection):
            connection = _migrate(connection, path, writes=writes)
        yield connection
    except schema.NewerSchemaError:
        raise StoreError(
            f"{printable(path)} is from a newer wordlekit and is left as it is. Upgrade to use it."
        ) from None
    except (sqlite3.Error, UnicodeDecodeError, OSError) as error:
        if connection and inode is not None and _shows_damage(error, connection):
            raise DamagedHistoryError(path, inode) from None
        raise StoreError.caused_by(error, path) from None
    finally:
        if connection:
            connection.close()


def _migrate(connection: sqlite3.Connection, path: Path, *, writes: bool) -> sqlite3.Connection:
    """Keep a copy of the file, migrate it whole or not at all, and return the connection to use."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        if schema.needs_migration(connection):  # unless another terminal was faster
            if version := schema.version_of(connection):
                _keep_copy(path, path.with_name(f"history-schema-{version}.sqlite3"))
            schema.migrate(connection)
        connection.execute("COMMIT")
        return connection
    except (sqlite3.OperationalError, OSError):
        if writes:
            raise
    # An older file on a full or read-only disk can still be read, from a copy in memory.
    connection.rollback()
    copy = _connect(":memory:")
    connection.backup(copy)
    schema.migrate(copy)
    connection.close()
    return copy


def _keep_copy(path: Path, kept: Path) -> None:
    with (
        replacing(kept) as draft,
        closing(_connect(path)) as source,
        closing(_connect(draft)) as copy,
    ):
        source.backup(copy)


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    # A broken byte then spoils its own row, and not the whole query.
    connection.text_factory = lambda content: content.decode(errors="replace")
    return connection


def _shows_damage(error: Exception, connection: sqlite3.Connection) -> bool:
    """Return whether an error means that the file itself is damaged."""
    if isinstance(error, UnicodeDecodeError):  # how sqlite3 reports a bad byte in the schema
        return True
    code = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF  # the rest gives details
    if code != sqlite3.SQLITE_ERROR:
        return code in _CORRUPTION
    try:
        connection.rollback()
        return schema.has_lost_a_part(connection)
    except (sqlite3.Error, UnicodeDecodeError):
        return True  # not even the schema can be read


def _inode(path: Path) -> int | None:
    """Return the file's inode, or None if there is no history yet."""
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
