"""The record of real answers. Each answer belongs to its source."""

from collections.abc import Mapping

from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import (
    AnswerSource,
    PastAnswers,
    RecordedAnswer,
    bundled_answers,
    is_real_word,
)
from wordlekit.real.calendar import LAST_NUMBER

_EVERY_PUZZLE = range(LAST_NUMBER + 1)


def recorded_answers(db: Database, puzzles: range = _EVERY_PUZZLE) -> dict[int, RecordedAnswer]:
    among, shipped = f"puzzle BETWEEN {puzzles.start} AND {puzzles[-1]}", bundled_answers()
    with db.transaction():
        of_games = db.read(f"SELECT puzzle, answer FROM real_games WHERE {among}")
        stored = db.read(f"SELECT * FROM past_answers WHERE {among}")
    found = {
        n: RecordedAnswer(word, AnswerSource.GAME) for n, word in of_games if is_real_word(word)
    }
    for n in range(max(0, puzzles.start), min(len(shipped), puzzles.stop)):
        found[n] = RecordedAnswer(shipped[n], AnswerSource.SHIPPED)
    for n, word, fetched in stored:
        if is_real_word(word):
            found[n] = RecordedAnswer(word, AnswerSource.FETCHED if fetched else AnswerSource.ADDED)
    return found


def recorded_answer(db: Database, puzzle: int) -> RecordedAnswer | None:
    """Return one puzzle's answer with its source, if it is known."""
    return recorded_answers(db, range(puzzle, puzzle + 1)).get(puzzle)


def known_answers(db: Database) -> PastAnswers:
    return {puzzle: answer.word for puzzle, answer in recorded_answers(db).items()}


def store_answers(db: Database, answers: Mapping[int, str], source: AnswerSource) -> None:
    fetched = True if source is AnswerSource.FETCHED else None
    rows = [(puzzle, word, fetched) for puzzle, word in answers.items()]
    db.write("REPLACE INTO past_answers VALUES (?, ?, ?)", *rows)


def delete_answer(db: Database, puzzle: int) -> bool:
    """Whether one had been added or fetched."""
    return db.write("DELETE FROM past_answers WHERE puzzle = ?", [puzzle]) > 0
