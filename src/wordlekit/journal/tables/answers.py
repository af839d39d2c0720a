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
    """Return the known answers of these puzzles, each with its source.

    An added or fetched answer outranks a shipped one, which outranks one from the user's game.
    """
    among = f"puzzle BETWEEN {puzzles.start} AND {puzzles[-1]}"
    shipped = bundled_answers()
    with db.transaction():
        of_games = db.read(f"SELECT puzzle, answer FROM real_games WHERE {among}")
        stored = db.read(f"SELECT * FROM past_answers WHERE {among}")
    answers = {}
    for puzzle, word in of_games:
        if is_real_word(word):
            answers[puzzle] = RecordedAnswer(word, AnswerSource.GAME)
    for puzzle in range(max(0, puzzles.start), min(len(shipped), puzzles.stop)):
        answers[puzzle] = RecordedAnswer(shipped[puzzle], AnswerSource.SHIPPED)
    for puzzle, word, fetched in stored:
        if is_real_word(word):
            source = AnswerSource.FETCHED if fetched else AnswerSource.ADDED
            answers[puzzle] = RecordedAnswer(word, source)
    return answers


def recorded_answer(db: Database, puzzle: int) -> RecordedAnswer | None:
    """Return one puzzle's answer with its source, if it is known."""
    return recorded_answers(db, range(puzzle, puzzle + 1)).get(puzzle)


def known_answers(db: Database) -> PastAnswers:
    """Return every known answer by its puzzle, without its source."""
    return {puzzle: answer.word for puzzle, answer in recorded_answers(db).items()}


def store_answers(db: Database, answers: Mapping[int, str], source: AnswerSource) -> None:
    """Store added or fetched answers, in place of any that are stored for those puzzles."""
    fetched = True if source is AnswerSource.FETCHED else None
    rows = [(puzzle, word, fetched) for puzzle, word in answers.items()]
    db.write("REPLACE INTO past_answers VALUES (?, ?, ?)", *rows)


def delete_answer(db: Database, puzzle: int) -> bool:
    """Delete a puzzle's added or fetched answer, and return whether it had one."""
    return db.write("DELETE FROM past_answers WHERE puzzle = ?", [puzzle]) > 0
