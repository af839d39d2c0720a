"""The steps of the migration to schema 7 that SQL cannot do. Older exports take them too."""

import json
import re
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from wordlekit.core.grading import Row, filter_candidates
from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS, language_of
from wordlekit.core.loader import BUNDLED, build_lexicon, bundled_lexicon, language_words
from wordlekit.core.record import Origin
from wordlekit.home.failures import GARBLED

_ORIGINS_BY_PREFIX = {
    "typed": Origin.ELSEWHERE,
    "late": Origin.LATE_DAILY,
    "fetched": Origin.FETCHED,
}
_COLUMNS_OF_GAMES = 21  # in schema 6
_LANGUAGES_BY_FINGERPRINT = {
    "85aea0ce180fe4534f8fa4e9cf6d5f32": "es",
    "665d2810b749a6fb444e14d77f9c4165": "fr",
    "beb433afa42f3c1c168801e86158ae2d": "nl",
    "f8d2576046242f63b849e7450297fcd4": "pt",
    "bf0cc7b36c480a7fceeea23d878debc8": "de",
    "7b93e20b31f276236edf253c5510d0c4": "it",
}
_HELPER_KEY = re.compile(r"(\w+) Rules\(.*, rounds=(\w+), boards=(\d), absurd=(\w+)\)")


def upgraded_game(row: Mapping[str, Any]) -> dict[str, Any]:
    """Return a played game of schema 6 or earlier, with its turns, as schema 7 has it."""
    upgraded = {"puzzle": None, "seconds": None, **row, "origin": _origin_of(row["id"])}
    if row["absurd"]:
        upgraded["secrets"] = _unfit_word_left(row)
    return upgraded


def upgrade_games(connection: sqlite3.Connection) -> None:
    """Upgrade each row of `games`. A damaged one stays as it is."""
    turns = "SELECT guess, feedback FROM turns WHERE game = ? ORDER BY turn"
    update = "UPDATE games SET origin = :origin, secrets = :secrets WHERE id = :id"
    for row in connection.execute("SELECT * FROM games").fetchall():
        with suppress(*GARBLED):
            whole = {**dict(row), "turns": connection.execute(turns, [row["id"]]).fetchall()}
            connection.execute(update, upgraded_game(whole))


def upgrade_notes_of_games(connection: sqlite3.Connection) -> None:
    """Add the origin to the rows of `games` that undoing a change would compare or restore."""
    for column in "before", "after":
        query = f"SELECT rowid, {column} FROM changes WHERE name = 'games' AND {column} NOT NULL"
        for rowid, text in connection.execute(query).fetchall():
            with suppress(*GARBLED, KeyError):
                row = json.loads(text)
                row += [None] * (_COLUMNS_OF_GAMES - len(row))
                row.append(_origin_of(row[0]))
                update = f"UPDATE changes SET {column} = ? WHERE rowid = ?"
                connection.execute(update, [json.dumps(row), rowid])


def upgrade_helper_keys(connection: sqlite3.Connection) -> None:
    """Name a bundled language by its code, and spell out the rules."""
    for (key,) in connection.execute("SELECT game FROM helper_rows").fetchall():
        if parts := _HELPER_KEY.fullmatch(str(key)):
            fingerprint, rounds, boards, absurd = parts.groups()
            words = _LANGUAGES_BY_FINGERPRINT.get(fingerprint, fingerprint)
            new = f"{words} normal boards={boards} rounds={rounds} absurd={absurd}"
            update = "UPDATE OR REPLACE helper_rows SET game = ? WHERE game = ?"
            connection.execute(update, [new, key])


def _origin_of(game_id: str) -> str:
    return _ORIGINS_BY_PREFIX.get(game_id.partition("-")[0], Origin.PLAY).value


def _unfit_word_left(row: Mapping[str, Any]) -> str:
    """Return the answer of an absurd game that only unfit words fit, and otherwise nothing.

    The adversary no longer claims those words, so such a game needs a fixed answer.
    """
    name = row["answers"] or row["words"]
    if name not in (None, BUNDLED, *LANGUAGE_LISTS.values()):
        return ""  # a user's own answers are never held back
    if language_of(name) == ENGLISH:
        lexicon = bundled_lexicon(row["length"])
    else:
        lexicon = build_lexicon(language_words(language_of(name)))
    fitting = filter_candidates(lexicon.drawn, [Row(*turn) for turn in row["turns"]])
    return fitting[0] if fitting and lexicon.unfit.words.issuperset(fitting) else ""
