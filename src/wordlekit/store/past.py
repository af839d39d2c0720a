"""The real answers that the user has added. They win over the ones that we ship."""

import sqlite3

from wordlekit.core.errors import WordleError
from wordlekit.real.answers import PastAnswers, bundled_answers, is_real_word
from wordlekit.store.database import Database


def known_answers() -> PastAnswers:
    return {**bundled_answers(), **own_answers()}


def own_answers() -> PastAnswers:
    query = "SELECT puzzle, answer FROM past_answers WHERE puzzle >= 0"
    rows = Database().read(lambda connection: connection.execute(query).fetchall()) or []
    return {puzzle: answer for puzzle, answer in rows if is_real_word(answer)}


def add_answers(answers: PastAnswers) -> None:
    def add(connection: sqlite3.Connection) -> bool:
        connection.executemany("REPLACE INTO past_answers VALUES (?, ?)", answers.items())
        return True

    if answers and not Database().write(add):
        raise WordleError("Nothing was recorded.")


def remove_answer(puzzle: int) -> bool:
    """Whether the user had added one."""
    query = "DELETE FROM past_answers WHERE puzzle = ?"
    return bool(Database().write(lambda connection: connection.execute(query, [puzzle]).rowcount))
