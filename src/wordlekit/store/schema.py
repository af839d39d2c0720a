"""The tables of the history. Never edit a released migration: append a new one."""

import sqlite3

MIGRATIONS = {
    "create games, turns and lexicons": (
        """CREATE TABLE lexicons (
            fingerprint TEXT PRIMARY KEY,
            words BLOB NOT NULL  -- a word list in our own format, compressed with zlib
        )""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            started REAL NOT NULL,  -- seconds since 1970
            updated REAL NOT NULL,
            mode TEXT NOT NULL,
            rounds INTEGER,
            boards INTEGER NOT NULL,
            absurd INTEGER NOT NULL,
            length INTEGER NOT NULL,
            lexicon TEXT REFERENCES lexicons,  -- null for the bundled dictionary
            words TEXT,  -- the names of the lists that it was made from
            answers TEXT,
            secrets TEXT NOT NULL,  -- separated by commas
            seed TEXT,
            daily INTEGER,
            practice INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            gave_up INTEGER NOT NULL
        )""",
        """CREATE TABLE turns (
            game TEXT NOT NULL REFERENCES games,
            turn INTEGER NOT NULL,
            guess TEXT NOT NULL,
            feedback TEXT NOT NULL,  -- of each open board, separated by commas
            PRIMARY KEY (game, turn)
        )""",
    ),
}
VERSION = len(MIGRATIONS)


class NewerSchemaError(Exception):
    """A later release wrote the file."""


def needs_migration(connection: sqlite3.Connection) -> bool:
    if _version(connection) > VERSION:
        raise NewerSchemaError
    return _version(connection) < VERSION


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the file up to date, within the caller's transaction."""
    if needs_migration(connection):
        for statements in list(MIGRATIONS.values())[_version(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _version(connection: sqlite3.Connection) -> int:
    return max(0, int(connection.execute("PRAGMA user_version").fetchone()[0]))
