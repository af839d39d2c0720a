"""Save and load games. Each is its rules and its transcript; all else is derived."""

import logging
import sqlite3
import time
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cache

from wordlekit.core.errors import WordleError, counted
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.record import Record
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.wordlist import WordList, build_lexicon
from wordlekit.store.database import Database

_log = logging.getLogger(__name__)
_GARBLED = ValueError, TypeError, AttributeError, IndexError  # from values that make no sense
_AS_THEY_ARE = "id", "started", "length", "lexicon", "words", "answers", "daily", "hints"


class History:
    def __init__(self) -> None:
        self._database = Database()

    def records(self) -> list[Record]:
        """Every game, the one last played at the end."""
        return self._database.read(_select) or []

    def find(self, game_id: str) -> Record | None:
        found = self._database.read(lambda connection: _select(connection, game_id))
        return found[0] if found else None

    def latest(self, *, over: bool) -> Record | None:
        return next((r for r in reversed(self.records()) if r.game.over == over), None)

    def save(self, record: Record, lexicon: Lexicon) -> Record:
        """Store the game and return it, unless another terminal has played it on: then that."""

        def store(connection: sqlite3.Connection) -> Record:
            merged = record
            for stored in _select(connection, record.id):
                if not _continues(record.game, stored.game):
                    return stored
                merged = replace(record, hints=max(record.hints, stored.hints))
            _insert(connection, merged, lexicon)
            return merged

        return self._database.write(store) or record

    def lexicon_of(self, record: Record) -> Lexicon:
        """The words that the game was played with, even if their file has changed or gone."""
        if record.lexicon is None:
            return build_lexicon(length=record.length).with_guesses(record.secrets)

        query = "SELECT words FROM lexicons WHERE fingerprint = ?"
        found = self._database.read(lambda db: db.execute(query, (record.lexicon,)).fetchall())
        try:
            text = zlib.decompress((found or [])[0]["words"]).decode()
            return build_lexicon(WordList.from_text("", text)).with_guesses(record.secrets)
        except (*_GARBLED, zlib.error):
            raise WordleError("The words of that game are damaged. Start a new one.") from None


def _continues(game: Game, earlier: Game) -> bool:
    return game == earlier or (not earlier.over and game.rewound(earlier.turns_used) == earlier)


def _insert(connection: sqlite3.Connection, record: Record, lexicon: Lexicon) -> None:
    game, rules = record.game, record.game.rules
    known = connection.execute("SELECT 1 FROM lexicons WHERE fingerprint = ?", (record.lexicon,))
    if record.lexicon and not known.fetchone():
        undrawn = frozenset(lexicon.words) - set(lexicon.answers)
        packed = zlib.compress(WordList("", dict(lexicon.weights), undrawn).to_text().encode())
        connection.execute("INSERT INTO lexicons VALUES (?, ?)", (record.lexicon, packed))
    values = {
        **{name: getattr(record, name) for name in _AS_THEY_ARE},
        **{name: getattr(rules, name) for name in ("mode", "rounds", "boards", "absurd")},
        "updated": time.time(),
        "secrets": ",".join(record.secrets),
        "seed": None if record.seed is None else str(record.seed),  # it may exceed 64 bits
        "practice": record.practice,
        "gave_up": game.gave_up,
    }
    columns, blanks = ", ".join(values), ", ".join("?" * len(values))
    connection.execute(f"REPLACE INTO games ({columns}) VALUES ({blanks})", list(values.values()))
    connection.executemany(
        "REPLACE INTO turns VALUES (?, ?, ?, ?)",
        [
            (record.id, n, word, ",".join(game.feedback_at(n)))
            for n, word in enumerate(game.guesses)
        ],
    )


def _select(connection: sqlite3.Connection, game_id: str | None = None) -> list[Record]:
    """One game, or all."""
    wanted = [game_id] if game_id else []
    turns = defaultdict(list)
    query = f"SELECT * FROM turns {'WHERE game = ?' * len(wanted)} ORDER BY game, turn"
    for turn in connection.execute(query, wanted):
        turns[turn["game"]].append(turn)
    query = f"SELECT * FROM games {'WHERE id = ?' * len(wanted)} ORDER BY updated"
    rows, records = connection.execute(query, wanted).fetchall(), []
    for row in rows:
        with suppress(*_GARBLED):  # one bad game must not take the others with it
            records.append(_record(row, turns[row["id"]]))
    if len(records) < len(rows):
        _report_garbled(len(rows) - len(records))
    return records


@cache  # once
def _report_garbled(games: int) -> None:
    _log.warning(f"The history has {counted(games, 'damaged game')}, kept but not counted.")


def _record(row: sqlite3.Row, turns: list[sqlite3.Row]) -> Record:
    game = Game(Rules(Mode(row["mode"]), row["rounds"], row["boards"], bool(row["absurd"])))
    for turn in turns:
        game = game.after(turn["guess"], *turn["feedback"].split(","))
    secrets = tuple(filter(None, row["secrets"].split(",")))
    game.rules.check_secrets(secrets)
    return Record(
        game=game.given_up() if row["gave_up"] else game,
        secrets=secrets,
        seed=None if row["seed"] is None else int(row["seed"]),
        practice=bool(row["practice"]),
        **{name: row[name] for name in _AS_THEY_ARE},
    )
