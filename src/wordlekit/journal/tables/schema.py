"""The tables of the history. Never edit a released migration: append a new one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing

from wordlekit.journal.tables import upgrades

Step = str | Callable[[sqlite3.Connection], None]

MIGRATIONS: dict[str, tuple[Step, ...]] = {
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
    "name the dictionary, and find the latest game by an index": (
        "ALTER TABLE games ADD COLUMN dictionary TEXT",
        "UPDATE games SET dictionary = 'english 1' WHERE words IS NULL",
        "ALTER TABLE games ADD COLUMN finished INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET finished = gave_up OR EXISTS (
            SELECT 1 FROM turns
            WHERE game = games.id AND (turn + 1 = games.rounds OR trim(feedback, 'g,') = '')
        )""",
        "CREATE INDEX games_by_time ON games (finished, updated)",
    ),
    "keep the real answers that the user adds": (
        "CREATE TABLE past_answers (puzzle INTEGER PRIMARY KEY, answer TEXT NOT NULL)",
    ),
    "keep real games, apart from those of play": (
        """CREATE TABLE real_games (  -- a null is something that is not known
            puzzle INTEGER PRIMARY KEY,
            answer TEXT,
            guesses TEXT,  -- separated by commas
            feedback TEXT,  -- likewise
            won INTEGER,
            score INTEGER,
            hard INTEGER,
            helped INTEGER NOT NULL
        )""",
        """CREATE TABLE real_analyses (  -- can be worked out again
            puzzle INTEGER PRIMARY KEY,
            key TEXT NOT NULL,  -- of all that it depends on
            skill INTEGER,
            luck INTEGER,
            solver_score INTEGER NOT NULL
        )""",
    ),
    "keep played puzzles, the helper's place, analyses, drills and the last import": (
        "ALTER TABLE games ADD COLUMN puzzle INTEGER",  # null unless it is a real puzzle
        """CREATE TABLE helper_rows (
            game TEXT PRIMARY KEY,  -- a real puzzle's number, or another game's words and rules
            rows TEXT NOT NULL,  -- as `wordle solve` takes them: crane=bbygb moist=bbbbg
            excluded TEXT NOT NULL,  -- words that the game refused, separated by spaces
            step INTEGER NOT NULL  -- of help
        )""",
        "DROP TABLE real_analyses",
        """CREATE TABLE analyses (  -- can be worked out again
            subject TEXT PRIMARY KEY,  -- such as a game
            key TEXT NOT NULL,  -- a digest of all that the result depends on
            result TEXT NOT NULL  -- JSON
        )""",
        """CREATE TABLE drills (  -- the schedule of `wordle train`
            position TEXT PRIMARY KEY,  -- the mode and the rows: hard crane=bbygb moist=bbbbg
            kind TEXT NOT NULL,
            day TEXT,  -- of the user's game; null for a generated position
            is_real INTEGER NOT NULL,  -- whether that game was a real puzzle
            reviewed TEXT NOT NULL,  -- ISO 8601, with its offset from UTC
            due TEXT NOT NULL,  -- likewise
            stability REAL NOT NULL,  -- this and the next are the memory model of FSRS
            difficulty REAL NOT NULL
        )""",
        """CREATE TABLE last_import (  -- each row that it changed, so that it can be undone
            name TEXT NOT NULL,  -- of the table
            before TEXT,  -- the row as a JSON list; null if it is new
            after TEXT NOT NULL
        )""",
    ),
    "undo any change, and let an answer belong to its source": (
        """CREATE TABLE changes (  -- each row that a change touched, so that it can be undone
            number INTEGER NOT NULL,  -- of the change
            description TEXT NOT NULL,
            name TEXT NOT NULL,  -- of the table
            before TEXT,  -- the row as a JSON list; null if it was added
            after TEXT  -- null if it was removed
        )""",
        "INSERT INTO changes SELECT 1, 'the import', * FROM last_import ORDER BY rowid",
        "DROP TABLE last_import",
        "ALTER TABLE past_answers ADD COLUMN fetched INTEGER",  # null if the user added it
        "ALTER TABLE real_games ADD COLUMN from_archive INTEGER",  # null if it is not
        "ALTER TABLE games ADD COLUMN seconds REAL",  # null unless the game is timed
        # These are now read from their games. Up to 1992, such a row corrects a shipped answer.
        """DELETE FROM past_answers WHERE puzzle > 1992 AND (puzzle, answer) IN (
            SELECT puzzle, answer FROM real_games WHERE guesses IS NOT NULL
        )""",
    ),
    "name each game's origin, keep undone changes, and spell out the helper's keys": (
        "ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'play'",
        upgrades.upgrade_games,
        # Such a change can be redone. Its rows say what undoing it did.
        "ALTER TABLE changes ADD COLUMN is_undone INTEGER NOT NULL DEFAULT 0",
        upgrades.upgrade_notes_of_games,
        upgrades.upgrade_helper_keys,
        # The step of help is a setting now. SQLite drops a column only from version 3.35.
        """CREATE TABLE bookmarks (
            game TEXT PRIMARY KEY,  -- a real puzzle's number, or another game's words and rules
            rows TEXT NOT NULL,  -- as `wordle solve` takes them: crane=bbygb moist=bbbbg
            excluded TEXT NOT NULL  -- words that the game refused, separated by spaces
        )""",
        "INSERT INTO bookmarks SELECT game, rows, excluded FROM helper_rows",
        "DROP TABLE helper_rows",
        "ALTER TABLE bookmarks RENAME TO helper_rows",
    ),
}


class NewerSchemaError(Exception):
    """A later release wrote the file."""


def version_of(connection: sqlite3.Connection) -> int:
    """Return how many migrations the file has been through, which for a new file is 0."""
    return max(0, int(connection.execute("PRAGMA user_version").fetchone()[0]))


def needs_migration(connection: sqlite3.Connection) -> bool:
    """Return whether the file's schema is older than ours. Raise NewerSchemaError if newer."""
    version = version_of(connection)
    if version > len(MIGRATIONS):
        raise NewerSchemaError
    return version < len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, version: int | None = None) -> None:
    """Bring the file up to date, or up to `version`, within the caller's transaction."""
    version = len(MIGRATIONS) if version is None else version
    for steps in list(MIGRATIONS.values())[version_of(connection) : version]:
        for step in steps:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
    connection.execute(f"PRAGMA user_version = {version}")


def has_lost_a_part(connection: sqlite3.Connection) -> bool:
    """Return whether the file lacks a table or a column of its version. Only damage does that."""
    with closing(sqlite3.connect(":memory:")) as intact:
        intact.row_factory = connection.row_factory
        migrate(intact, version_of(connection))
        return not _columns(connection) >= _columns(intact)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return {(table, column) for table, column in connection.execute(query)}
