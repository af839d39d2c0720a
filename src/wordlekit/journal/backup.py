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
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import (
    AnswerSource,
    RecordedAnswer,
    known_answers,
    recorded_answers,
)
from wordlekit.journal.tables.database import Database
from wordlekit.journal.tables.drills import Card, stored_cards
from wordlekit.real.answers import bundled_answers, read_real_word
from wordlekit.real.calendar import describe, read_puzzle
from wordlekit.real.game import real_game_json

_log = logging.getLogger(__name__)
_DAMAGE = (*GARBLED, KeyError, OverflowError, OSError)
_MAY_BE_LEFT_OUT = {"puzzle": None, "seconds": None}  # of a played game


def export(db: Database) -> dict[str, Any]:
    with db.transaction():
        real, lexicons, played = games.real_games(db), games.word_lists(db), []
        for row in games.played_rows(db):
            with suppress(*GARBLED):
                if games.read_played(db, row) and row["lexicon"] in (None, *lexicons):
                    played.append({k: v for k, v in row.items() if (k, v) != ("seconds", None)})
        damaged = games.count_games(db) - len(real) - len(played)
        own = {
            n: a for n, a in recorded_answers(db).items() if a.source is not AnswerSource.SHIPPED
        }
        shown = list(_without_spoilers(played, db))
        used = {row["lexicon"] for row in shown}
        document = {
            "format": EXPORT_FORMAT,
            "version": EXPORT_VERSION,
            "games": list(map(real_game_json, real)),
            "past_answers": {str(puzzle): own[puzzle].word for puzzle in sorted(own)},
            "answer_sources": {str(puzzle): own[puzzle].source.value for puzzle in sorted(own)},
            "played": shown,
            "lexicons": {key: words for key, words in lexicons.items() if key in used},
            "drills": [card.to_json() for card in stored_cards(db).values()],
        }
    report_garbled(damaged)
    return document


def _without_spoilers(played: Sequence[games.PlayedRow], db: Database) -> Iterator[games.PlayedRow]:
    past, left_out = known_answers(db), Counter[str]()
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
class Backup:
    """What an export holds besides its real games."""

    played: list[tuple[GameRecord, float]] = field(default_factory=list)  # and when last played
    word_lists: dict[str, str] = field(default_factory=dict)
    answers: dict[int, RecordedAnswer] = field(default_factory=dict)  # added or fetched
    cards: list[Card] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)  # such as "drill 3"

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        try:
            yield
        except _DAMAGE:
            self.damaged.append(part)


def read_backup(document: dict[str, Any], real: list[GameRecord], db: Database) -> Backup:
    """A damaged game or drill is noted, and takes no other with it."""
    backup = Backup()
    try:
        lexicons = dict(document["lexicons"])
        for number, row in enumerate(document["played"], 1):
            with backup.reading(f"played game {number}"):
                record = games.read_played(db, {**_MAY_BE_LEFT_OUT, **row})
                if fingerprint := record.source.fingerprint:
                    backup.word_lists[fingerprint] = "" + lexicons[fingerprint]
                backup.played.append((record, float(row["updated"])))
        for number, fields in enumerate(document.get("drills", []), 1):
            with backup.reading(f"drill {number}"):
                backup.cards.append(Card.from_json(fields))
        backup.answers = dict(_stored_answers(document, real))
    except _DAMAGE:
        raise InputError("this export is damaged. Export the history again.") from None
    return backup


def _stored_answers(
    document: dict[str, Any], real: list[GameRecord]
) -> Iterator[tuple[int, RecordedAnswer]]:
    """Older exports name no sources. There, an answer that a game gives is taken to be its."""
    of_games = {record.puzzle: record.answer for record in real if record.guesses}
    for key, text in document["past_answers"].items():
        puzzle, word = read_puzzle(key), read_real_word(text)
        is_of_a_game = of_games.get(puzzle) == word and puzzle not in bundled_answers()
        likely = AnswerSource.GAME if is_of_a_game else AnswerSource.ADDED
        source = AnswerSource(document.get("answer_sources", {}).get(key, likely))
        if source is not AnswerSource.GAME:
            yield puzzle, RecordedAnswer(word, source)
