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
_COLUMN_TYPES: dict[str, type | UnionType] = {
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
    """Return the games of these puzzles, or by default of all, the earliest first."""
    where = "" if puzzles is None else f"WHERE puzzle BETWEEN {puzzles.start} AND {puzzles[-1]}"
    return _parse_undamaged(
        _parse_real, db.read(f"SELECT * FROM real_games {where} ORDER BY puzzle")
    )


def real_game(db: Database, puzzle: int) -> GameRecord | None:
    """Return a puzzle's game as it was saved, if there is one."""
    records = real_games(db, range(puzzle, puzzle + 1))
    return records[0] if records else None


def puzzles_with_feedback(db: Database, feedback: Sequence[str]) -> list[int]:
    """Return the puzzles whose saved game has exactly this grid, the earliest first."""
    query = "SELECT puzzle FROM real_games WHERE feedback = ? ORDER BY puzzle"
    return [puzzle for (puzzle,) in db.read(query, ",".join(feedback))]


def store_real(db: Database, record: GameRecord) -> None:
    """Store a real game, in place of any earlier game of its puzzle."""
    row = [
        record.puzzle,
        record.answer,
        ",".join(record.guesses) or None,
        ",".join(record.feedback) or None,
        record.won,
        record.score,
        record.hard,
        record.helped,
        record.from_archive or None,
    ]
    db.write("REPLACE INTO real_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def delete_real(db: Database, puzzle: int) -> int:
    """Delete a puzzle's game. Return 1, or 0 if it had none."""
    return db.write("DELETE FROM real_games WHERE puzzle = ?", [puzzle])


def delete_all_real(db: Database) -> int:
    """Delete every real game, and return how many there were."""
    return db.write("DELETE FROM real_games", [])


def _parse_real(row: sqlite3.Row) -> GameRecord:
    guesses = _split_at_commas(row["guesses"])
    feedback = _split_at_commas(row["feedback"])
    won = _optional_bool(row["won"])
    hard = _optional_bool(row["hard"])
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


def _split_at_commas(value: Any) -> Any:
    """Return a column's text as a list. A null or empty value is returned as it is."""
    return value.split(",") if value else value


def _optional_bool(value: object) -> bool | None:
    return None if value is None else bool(value)


# Games of `wordle play`


def played_games(db: Database) -> list[GameRecord]:
    """Return every undamaged played game, with the one last played at the end."""
    return _parse_undamaged(partial(read_played, db), played_rows(db))


def played_rows(db: Database) -> list[PlayedRow]:
    """Return every played game's row with its turns, unparsed, the one last played at the end."""
    turns = defaultdict(list)
    with db.transaction() as connection:
        for game, _, *turn in connection.execute("SELECT * FROM turns ORDER BY game, turn"):
            turns[game].append(turn)
        rows = connection.execute("SELECT * FROM games ORDER BY updated")
        return [{**dict(row), "turns": turns[row["id"]]} for row in rows]


def latest_played(db: Database, **columns: object) -> GameRecord | None:
    """Return the undamaged game that was last played, among those with these column values.

    Older rows are not read.
    """
    where = " AND ".join(f"{name} IS :{name}" for name in columns) or "TRUE"
    games = f"SELECT * FROM games WHERE {where} ORDER BY updated DESC"
    turns = "SELECT guess, feedback FROM turns WHERE game = ? ORDER BY turn"
    with db.transaction() as connection, closing(connection.execute(games, columns)) as rows:
        for row in rows:
            whole = {**dict(row), "turns": connection.execute(turns, [row["id"]]).fetchall()}
            if records := _parse_undamaged(partial(read_played, db), [whole]):
                return records[0]
    return None


def unfinished_practice(db: Database) -> list[GameRecord]:
    """Return the unfinished practice games of real puzzles."""
    query = "SELECT id FROM games WHERE NOT finished AND practice AND puzzle IS NOT NULL"
    records = [latest_played(db, id=row["id"]) for row in db.read(query)]
    return [record for record in records if record is not None]


def store_played(db: Database, record: GameRecord, updated: float) -> None:
    """Store a game with its turns and its word list, in place of any with the same id.

    `updated` is when it was last played, in seconds since 1970.
    """
    source = record.source
    rules = record.rules
    values = {
        "id": record.id,
        "started": record.started,
        "daily": record.daily,
        "puzzle": record.puzzle,
        "practice": record.practice,
        "hints": record.hints,
        "gave_up": record.gave_up,
        "seconds": record.seconds,
        "mode": rules.mode,
        "rounds": rules.rounds,
        "boards": rules.boards,
        "absurd": rules.absurd,
        "length": source.length,
        "words": source.words,
        "answers": source.answers,
        "origin": record.origin,
        "lexicon": source.fingerprint,
        "dictionary": source.version,
        "updated": updated,
        "secrets": ",".join(record.answers),
        "seed": None if record.seed is None else str(record.seed),  # it may exceed 64 bits
        "finished": record.over,
    }
    names = ", ".join(values)
    placeholders = ", ".join(f":{name}" for name in values)
    turns = enumerate(zip(record.guesses, record.feedback, strict=True))
    with db.transaction(writes=True):
        key = source.fingerprint
        if key and not db.read("SELECT 1 FROM lexicons WHERE fingerprint = ?", key):
            store_word_list(db, key, _as_word_list(source.lexicon()))
        delete_played(db, record.id)
        db.write(f"INSERT INTO games ({names}) VALUES ({placeholders})", values)
        turn_rows = [(record.id, turn, guess, feedback) for turn, (guess, feedback) in turns]
        db.write("INSERT INTO turns VALUES (?, ?, ?, ?)", *turn_rows)


def delete_played(db: Database, game_id: str | None) -> int:
    """Delete a played game and its turns. Return 1, or 0 if there was none."""
    with db.transaction(writes=True) as connection:
        connection.execute("DELETE FROM turns WHERE game = ?", [game_id])
        return connection.execute("DELETE FROM games WHERE id = ?", [game_id]).rowcount


def read_played(db: Database, row: PlayedRow) -> GameRecord:
    """Parse a played game's row. Raise one of GARBLED if it makes no sense."""
    if not all(isinstance(row[name], kind) for name, kind in _COLUMN_TYPES.items()):
        raise TypeError("a value of the wrong kind")
    if not all(str(row[name]).isprintable() for name in ("words", "answers")):
        raise ValueError("not a list's name")
    if not 0 <= (row["seconds"] or 0) < _MOST_SECONDS:
        raise ValueError("not a game's time")
    rules = Rules(Mode(row["mode"]), row["rounds"], row["boards"], bool(row["absurd"]))
    secrets = [word for word in row["secrets"].split(",") if word]
    if not rules.absurd:
        rules.check_secrets(secrets)
    source = WordSource(
        length=row["length"],
        words=row["words"],
        answers=row["answers"],
        fingerprint=row["lexicon"],
        version=row["dictionary"],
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
        id=row["id"],
        started=row["started"],
        daily=row["daily"],
        hints=row["hints"],
        seconds=row["seconds"],
    )
    if record.puzzle is not None and not record.is_standard:
        raise ValueError("not the real game")
    if record.over != row["finished"]:
        raise ValueError("turns are missing")
    return record


def count_games(db: Database) -> int:
    """Return how many games are stored, played and real, with the damaged ones."""
    query = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM real_games)"
    return int(db.read(query)[0][0])


def _parse_undamaged(parse: Callable[[Any], GameRecord], rows: Sequence[Any]) -> list[GameRecord]:
    """Parse each row, and skip and report those that are damaged.

    A damaged row stays in the file, and takes no other game with it.
    """
    records = []
    for row in rows:
        with suppress(*GARBLED):
            records.append(parse(row))
    report_garbled(len(rows) - len(records))
    return records


# The word lists of those games, so that a game goes on even if its file has changed or gone


def word_lists(db: Database, only: str | None = None) -> dict[str, str]:
    """Return the text of the undamaged word lists by fingerprint, or just that of `only`."""
    query = "SELECT fingerprint, words FROM lexicons WHERE fingerprint = coalesce(?, fingerprint)"
    lists = {}
    for fingerprint, packed in db.read(query, only):
        with suppress(*GARBLED, zlib.error):
            lists[fingerprint] = zlib.decompress(packed).decode()
    return lists


def store_word_list(db: Database, fingerprint: str, text: str) -> None:
    """Store a word list's text, compressed, unless its fingerprint is stored already."""
    packed = zlib.compress(text.encode())
    db.write("INSERT OR IGNORE INTO lexicons VALUES (?, ?)", [fingerprint, packed])


def _as_word_list(lexicon: Lexicon) -> str:
    undrawn = frozenset(lexicon.words) - set(lexicon.drawn)
    return write_list(
        WordList("", dict(lexicon.weights), undrawn, writing=lexicon.alphabet.writing)
    )


@lru_cache(maxsize=4)  # many games share one list
def _stored_lexicon(db: Database, source: WordSource) -> Lexicon:
    """Rebuild the lexicon that a stored game was played with."""
    if source.words in LANGUAGE_LISTS.values() and not source.answers:
        return build_lexicon(language_words(source.language))  # a language only ever gains words
    try:
        (text,) = word_lists(db, source.fingerprint).values()
        words = read_list("", text)
        return build_lexicon(replace(words, unfit=_unfit_in(words, source)))
    except GARBLED:
        raise StoreError("The words of that game are damaged. Start a new one.") from None


def _unfit_in(words: WordList, source: WordSource) -> Unfit:
    """Return the unfit words of a stored list.

    A stored list does not say which they are, so ask the list that it came from.
    """
    bundled = (BUNDLED, *LANGUAGE_LISTS.values())
    if source.answers in bundled:
        return unfit_words(language_of(source.answers))
    if source.words not in (None, *bundled):
        return Unfit()
    own_answers = {word for word, weight in words.weights.items() if weight and source.answers}
    return unfit_words(source.language).without(own_answers)
