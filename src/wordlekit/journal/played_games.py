"""The rules for the games that are kept under an id: those of `wordle play`, and typed variants."""

import hashlib
import os
from dataclasses import replace
from datetime import date

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord, Origin
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import recorded_answer
from wordlekit.journal.tables.database import Database
from wordlekit.real.calendar import date_of


def new_id() -> str:
    """Return an id for a game that begins in `wordle play`."""
    return os.urandom(12).hex()


def day_of(record: GameRecord) -> date:
    """Return the day on which a game of `wordle play` began, or else that of the puzzle."""
    return date.fromtimestamp(record.started) if record.started else date_of(record.puzzle or 0)


def typed_games(db: Database) -> list[GameRecord]:
    """Return the games that were played elsewhere and are no real puzzle."""
    return [record for record in games.played_games(db) if record.origin is Origin.ELSEWHERE]


def with_typed_id(db: Database, record: GameRecord) -> GameRecord:
    """Give a typed game its id. A game that is typed twice gets the same, and so is kept once."""
    if not (record.rules.absurd or record.answers) or record.game.over != record.over:
        raise InputError("A game that is no real puzzle needs its guesses and its answers.")
    if record.id:
        return record
    identity = _identity(record)
    for known in typed_games(db):
        if _identity(known) == identity:
            return replace(record, id=known.id)
    digest = hashlib.sha256(identity.encode()).hexdigest()
    return replace(record, id=f"typed-{digest[:10]}")


def _identity(record: GameRecord) -> str:
    """Return the text that identifies a typed game: its words, its rules and its word list."""
    words = [",".join(record.guesses), ",".join(record.answers)]
    return " ".join([*words, record.rules.key, record.source.words or ""])


def continues(record: GameRecord, earlier: GameRecord) -> bool:
    """Return whether `record` is a later state of the unfinished game `earlier`."""
    return not earlier.over and record.game.rewound(len(earlier.guesses)) == earlier.game


def drop_stale_practice(db: Database) -> None:
    """End practice on a word that only a saved game gave, once that word has left the record."""
    for record in games.unfinished_practice(db):
        assert record.puzzle is not None
        answer = recorded_answer(db, record.puzzle)
        if record.origin is not Origin.FETCHED and (answer is None or answer.word != record.answer):
            games.delete_played(db, record.id)
