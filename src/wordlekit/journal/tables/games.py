"""Game records as rows. Real games have one table, and those of `wordle play` have three."""

import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import lru_cache, partial
from types import UnionType
from typing import Any

from wordlekit.core.languages import LANGUAGE_LISTS, language_of
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED, build_lexicon, language_words, unfit_words
from wordlekit.core.record import GameRecord, Origin, WordSource
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.unfit import Unfit
from wordlekit.core.wordlist import WordList, read_list, write_list
from wordlekit.home.failures import GARBLED, StoreError, report_garbled
from wordlekit.journal.tables.database import Database
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import ROUNDS, real_record

PlayedRow = Mapping[str, Any]
"""A row of `games`, with its guesses and their feedback under "turns". An export holds these."""

_MOST_SECONDS = 1e9
_TYPES: dict[str, type | UnionType] = {
    "id": str,
    "started": float,
    "length": int,
    "hints": int,
    "seconds": float | int | None,
    "daily": int | None,
    "puzzle": int | None,
    "lexicon": str | None,
    "dictionary": str | None,
    "words": str | None,
    "answers": str | None,
}

# Real games


def real_games(db: Database, puzzles: range | None = None) -> list[GameRecord]:
    """Return the games of these puzzles, or with None of all, the earliest first."""
    where = "" if puzzles is None else f"WHERE puzzle BETWEEN {puzzles.start} AND {puzzles[-1]}"
    return _sound(_read_real, db.read(f"SELECT * FROM real_games {where} ORDER BY puzzle"))


def real_game(db: Database, puzzle: int) -> GameRecord | None:
    """Return a puzzle's game as it was saved, if there is one."""
    return next(iter(real_games(db, range(puzzle, puzzle + 1))), None)


def puzzles_with_feedback(db: Database, feedback: Sequence[str]) -> list[int]:
    query = "SELECT puzzle FROM real_games WHERE feedback = ? ORDER BY puzzle"
    return [puzzle for (puzzle,) in db.read(query, ",".join(feedback))]


def store_real(db: Database, record: GameRecord) -> None:
    """It takes the place of any earlier game of its puzzle."""
    guesses, feedback = (",".join(part) or None for part in (record.guesses, record.feedback))
    result = record.won, record.score, record.hard, record.helped, record.from_archive or None
    row = [record.puzzle, record.answer, guesses, feedback, *result]
    db.write("REPLACE INTO real_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def delete_real(db: Database, puzzle: int) -> int:
    """Delete a puzzle's game. Return 1, or 0 if it had none."""
    return db.write("DELETE FROM real_games WHERE puzzle = ?", [puzzle])


def delete_all_real(db: Database) -> int:
    """Delete every real game, and return how many there were."""
    return db.write("DELETE FROM real_games", [])


def _read_real(row: sqlite3.Row) -> GameRecord:
    guesses, feedback = (row[name] and row[name].split(",") for name in ("guesses", "feedback"))
    won, hard = (None if row[name] is None else bool(row[name]) for name in ("won", "hard"))
    return real_record(
        read_puzzle(row["puzzle"]),
        guesses=guesses,
        answers=row["answer"],
        feedback=feedback,
        won=won,
        score=row["score"],
        gave_up=won is False and 0 < len(guesses or ()) < ROUNDS,
        hard=hard,
        helped=bool(row["helped"]),
        from_archive=bool(row["from_archive"]),
    ).as_finished()


# Games of `wordle play`


def played_games(db: Database) -> list[GameRecord]:
    """The one last played is at the end."""
    return _sound(partial(read_played, db), played_rows(db))


def played_rows(db: Database) -> list[PlayedRow]:
    turns = defaultdict(list)
    with db.transaction() as connection:
        for game, _, *turn in connection.execute("SELECT * FROM turns ORDER BY game, turn"):
            turns[game].append(turn)
        rows = connection.execute("SELECT * FROM games ORDER BY updated")
        return [{**dict(row), "turns": turns[row["id"]]} for row in rows]


def latest_played(db: Database, **columns: object) -> GameRecord | None:
    """The sound game that was last played, among those with these values. It reads no further."""
    where = " AND ".join(f"{name} IS :{name}" for name in columns)
    games = f"SELECT * FROM games WHERE {where} ORDER BY updated DESC"
    turns = "SELECT guess, feedback FROM turns WHERE game = ? ORDER BY turn"
    with db.transaction() as connection, closing(connection.execute(games, columns)) as rows:
        for row in rows:
            whole = {**dict(row), "turns": connection.execute(turns, [row["id"]]).fetchall()}
            for record in _sound(partial(read_played, db), [whole]):
                return record
    return None


def unfinished_practice(db: Database) -> list[GameRecord]:
    """Of real puzzles."""
    query = "SELECT id FROM games WHERE NOT finished AND practice AND puzzle IS NOT NULL"
    return [record for (game_id,) in db.read(query) if (record := latest_played(db, id=game_id))]


def store_played(db: Database, record: GameRecord, updated: float) -> None:
    source, rules = record.source, record.rules
    values = {
        **{name: getattr(record, name) for name in ("id", "started", "daily", "puzzle")},
        **{name: getattr(record, name) for name in ("practice", "hints", "gave_up", "seconds")},
        **{name: getattr(rules, name) for name in ("mode", "rounds", "boards", "absurd")},
        **{name: getattr(source, name) for name in ("length", "words", "answers")},
        "origin": record.origin,
        "lexicon": source.fingerprint,
        "dictionary": source.version,
        "updated": updated,
        "secrets": ",".join(record.answers),
        "seed": None if record.seed is None else str(record.seed),  # it may exceed 64 bits
        "finished": record.over,
    }
    names, blanks = ", ".join(values), ", ".join(f":{name}" for name in values)
    turns = enumerate(zip(record.guesses, record.feedback, strict=True))
    with db.transaction(writes=True):
        key = source.fingerprint
        if key and not db.read("SELECT 1 FROM lexicons WHERE fingerprint = ?", key):
            store_word_list(db, key, _as_word_list(source.lexicon()))
        delete_played(db, record.id)
        db.write(f"INSERT INTO games ({names}) VALUES ({blanks})", values)
        db.write("INSERT INTO turns VALUES (?, ?, ?, ?)", *((record.id, n, *t) for n, t in turns))


def delete_played(db: Database, game_id: str | None) -> int:
    with db.transaction(writes=True) as connection:
        connection.execute("DELETE FROM turns WHERE game = ?", [game_id])
        return connection.execute("DELETE FROM games WHERE id = ?", [game_id]).rowcount


def read_played(db: Database, row: PlayedRow) -> GameRecord:
    """Raises one of GARBLED if the row makes no sense."""
    if not all(isinstance(row[name], kind) for name, kind in _TYPES.items()):
        raise TypeError("a value of the wrong kind")
    if not all(str(row[name]).isprintable() for name in ("words", "answers")):
        raise ValueError("not a list's name")
    if not 0 <= (row["seconds"] or 0) < _MOST_SECONDS:
        raise ValueError("not a game's time")
    rules = Rules(Mode(row["mode"]), row["rounds"], row["boards"], bool(row["absurd"]))
    secrets = list(filter(None, row["secrets"].split(",")))
    if not rules.absurd:
        rules.check_secrets(secrets)
    source = WordSource(
        *(row[name] for name in ("length", "words", "answers", "lexicon", "dictionary"))
    )
    if source.fingerprint:
        source = replace(source, load=partial(_stored_lexicon, db, source))
    record = GameRecord(
        [guess for guess, _ in row["turns"]],
        secrets,
        feedback=[feedback for _, feedback in row["turns"]],
        gave_up=bool(row["gave_up"]),
        rules=rules,
        source=source,
        puzzle=None if row["puzzle"] is None else read_puzzle(row["puzzle"]),
        seed=None if row["seed"] is None else int(row["seed"]),
        practice=bool(row["practice"]),
        origin=Origin(row["origin"]),
        **{name: row[name] for name in ("id", "started", "daily", "hints", "seconds")},
    )
    if record.puzzle is not None and not record.is_standard:
        raise ValueError("not the real game")
    if record.over != row["finished"]:
        raise ValueError("turns are missing")
    return record


def count_games(db: Database) -> int:
    """How many are stored, played and real, with the damaged ones."""
    query = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM real_games)"
    return int(db.read(query)[0][0])


def _sound(read: Callable[[Any], GameRecord], rows: Sequence[Any]) -> list[GameRecord]:
    """A row that makes no sense stays in the file, and takes no other game with it."""
    records = []
    for row in rows:
        with suppress(*GARBLED):
            records.append(read(row))
    report_garbled(len(rows) - len(records))
    return records


# The word lists of those games, so that a game goes on even if its file has changed or gone


def word_lists(db: Database, only: str | None = None) -> dict[str, str]:
    """By fingerprint, without any that are damaged."""
    query = "SELECT fingerprint, words FROM lexicons WHERE fingerprint = coalesce(?, fingerprint)"
    lists = {}
    for fingerprint, packed in db.read(query, only):
        with suppress(*GARBLED, zlib.error):
            lists[fingerprint] = zlib.decompress(packed).decode()
    return lists


def store_word_list(db: Database, fingerprint: str, text: str) -> None:
    packed = zlib.compress(text.encode())
    db.write("INSERT OR IGNORE INTO lexicons VALUES (?, ?)", [fingerprint, packed])


def _as_word_list(lexicon: Lexicon) -> str:
    undrawn = frozenset(lexicon.words) - set(lexicon.drawn)
    return write_list(
        WordList("", dict(lexicon.weights), undrawn, writing=lexicon.alphabet.writing)
    )


@lru_cache(maxsize=4)  # many games share one list
def _stored_lexicon(db: Database, source: WordSource) -> Lexicon:
    if source.words in LANGUAGE_LISTS.values() and not source.answers:
        return build_lexicon(language_words(source.language))  # a language only ever gains words
    try:
        (text,) = word_lists(db, source.fingerprint).values()
        words = read_list("", text)
        return build_lexicon(replace(words, unfit=_unfit_in(words, source)))
    except GARBLED:
        raise StoreError("The words of that game are damaged. Start a new one.") from None


def _unfit_in(words: WordList, source: WordSource) -> Unfit:
    """A stored list does not say which words are unfit, so ask the list that it came from."""
    bundled = BUNDLED, *LANGUAGE_LISTS.values()
    if source.answers in bundled:
        return unfit_words(language_of(source.answers))
    if source.words not in (None, *bundled):
        return Unfit()
    own_answers = {word for word, weight in words.weights.items() if weight and source.answers}
    return unfit_words(source.language).without(own_answers)
