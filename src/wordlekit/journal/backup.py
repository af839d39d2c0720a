"""The whole history as one document, for a backup or a move to another machine."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.files.logs import EXPORT_FORMAT, EXPORT_VERSION
from wordlekit.home.failures import GARBLED, report_garbled
from wordlekit.journal.drills import Card
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import known_answers, recorded_answers
from wordlekit.journal.tables.database import Database
from wordlekit.journal.tables.drills import store_card, stored_card, stored_cards
from wordlekit.journal.tables.upgrades import upgraded_game
from wordlekit.real.answers import AnswerSource, RecordedAnswer, bundled_answers, read_real_word
from wordlekit.real.calendar import describe, read_puzzle
from wordlekit.real.game import real_game_json

_log = logging.getLogger(__name__)
_DAMAGE_ERRORS = (*GARBLED, KeyError, OverflowError, OSError)


def export(db: Database) -> dict[str, Any]:
    """Return the whole history as a document for `json.dump`. Damaged games are left out."""
    with db.transaction():
        real = games.real_games(db)
        lexicons = games.word_lists(db)
        played = _undamaged_played_rows(db, lexicons)
        damaged = games.count_games(db) - len(real) - len(played)
        answers = {
            puzzle: answer
            for puzzle, answer in sorted(recorded_answers(db).items())
            if answer.source is not AnswerSource.SHIPPED
        }
        shown = list(_without_spoilers(played, db))
        used = {row["lexicon"] for row in shown}
        document = {
            "format": EXPORT_FORMAT,
            "version": EXPORT_VERSION,
            "games": list(map(real_game_json, real)),
            "past_answers": {str(puzzle): answer.word for puzzle, answer in answers.items()},
            "answer_sources": {
                str(puzzle): answer.source.value for puzzle, answer in answers.items()
            },
            "played": shown,
            "lexicons": {key: words for key, words in lexicons.items() if key in used},
            "drills": [card.to_json() for card in stored_cards(db).values()],
        }
    report_garbled(damaged)
    return document


def _undamaged_played_rows(db: Database, lexicons: dict[str, str]) -> list[games.PlayedRow]:
    """Return the rows of the played games that parse, and whose word list is not lost."""
    rows: list[games.PlayedRow] = []
    for row in games.played_rows(db):
        with suppress(*GARBLED):
            games.read_played(db, row)  # raises if the row is damaged
            if row["lexicon"] is None or row["lexicon"] in lexicons:
                exported = dict(row)
                if exported["seconds"] is None:
                    del exported["seconds"]
                rows.append(exported)
    return rows


def _without_spoilers(played: Sequence[games.PlayedRow], db: Database) -> Iterator[games.PlayedRow]:
    """Yield the games that are safe to export, and log the others.

    An unfinished daily, or an unfinished puzzle whose answer is not known, would show its word.
    """
    past = known_answers(db)
    left_out = Counter[str]()
    for row in played:
        if row["finished"] or (row["daily"] is None and row["puzzle"] in (None, *past)):
            yield row
        else:
            name = f"daily {row['daily']}" if row["puzzle"] is None else describe(row["puzzle"])
            left_out[name] += 1  # a day has a daily for each language and number of boards
    for name, count in left_out.items():
        what = f"game of {name} is" if count == 1 else f"{count} games of {name} are"
        _log.info(f"Your unfinished {what} left out, so as not to show the word.")


@dataclass
class Restored:
    """What restoring an export's played games and drills did."""

    played: int = 0
    drills: int = 0
    damaged: list[str] = field(default_factory=list)  # such as "drill 3"
    clashing: list[str] = field(default_factory=list)  # games that ended otherwise here

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        """Note `part` as damaged if the block fails to read it, so that the rest can go on."""
        try:
            yield
        except _DAMAGE_ERRORS:
            self.damaged.append(part)


def restore(db: Database, document: dict[str, Any]) -> Restored:
    """Store the played games and the drills of an export, unless those here are further on."""
    restored = Restored()
    with _refusing_damage():
        lexicons = dict(document["lexicons"])
        for number, row in enumerate(document["played"], 1):
            with restored.reading(f"played game {number}"):
                _restore_played(db, row, lexicons, restored)
        for number, fields in enumerate(document.get("drills", []), 1):
            with restored.reading(f"drill {number}"):
                card = Card.from_json(fields)
                here = stored_card(db, card.drill.key)
                if here is None or here.reviewed < card.reviewed:
                    store_card(db, card)
                    restored.drills += 1
    return restored


def _restore_played(
    db: Database, row: dict[str, Any], lexicons: dict[str, str], restored: Restored
) -> None:
    """Store an exported game unless the copy here is as far on, and note that in `restored`."""
    # Rows from before schema 7 have no origin.
    current_row = {"seconds": None, **row} if "origin" in row else upgraded_game(row)
    record = games.read_played(db, current_row)
    updated = float(row["updated"])
    if fingerprint := record.source.fingerprint:
        games.store_word_list(db, fingerprint, lexicons[fingerprint])
    here = games.latest_played(db, id=record.id)
    if here is None or _progress(record) > _progress(here):
        games.store_played(db, record, updated)
        restored.played += 1
    elif record.over and record.game != here.game:
        restored.clashing.append(f"daily {record.daily}" if record.daily else "a played game")


def _progress(record: GameRecord) -> tuple[bool, int]:
    """Rank two copies of a game: a finished one wins, or else the one with more guesses."""
    if record.over:
        return True, 0
    return False, len(record.guesses)


def exported_answers(document: dict[str, Any], real: list[GameRecord]) -> dict[int, RecordedAnswer]:
    """Return the answers of an export that were added or fetched."""
    of_games = {record.puzzle: record.answer for record in real if record.guesses}
    answers = {}
    with _refusing_damage():
        for key, text in document["past_answers"].items():
            puzzle = read_puzzle(key)
            word = read_real_word(text)
            # Where an export names no source, an answer that a game gives is taken to be its.
            is_of_a_game = of_games.get(puzzle) == word and puzzle not in bundled_answers()
            likely = AnswerSource.GAME if is_of_a_game else AnswerSource.ADDED
            source = AnswerSource(document.get("answer_sources", {}).get(key, likely))
            if source in (AnswerSource.ADDED, AnswerSource.FETCHED):
                answers[puzzle] = RecordedAnswer(word, source)
    return answers


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """Turn the errors of a malformed export into an InputError."""
    try:
        yield
    except _DAMAGE_ERRORS:
        raise InputError("this export is damaged. Export the history again.") from None
