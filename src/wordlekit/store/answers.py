"""The real answers that the user has added. Where we ship another, the user's applies."""

from wordlekit.real.answers import PastAnswers, bundled_answers, is_real_word
from wordlekit.store.database import transaction
from wordlekit.store.failures import despite_failure


def known_answers() -> PastAnswers:
    return {**bundled_answers(), **own_answers()}


def answers_for_a_game() -> PastAnswers:
    """The same, but if the store fails, the ones that we ship."""
    return despite_failure(known_answers, bundled_answers())


def own_answers() -> PastAnswers:
    with transaction() as connection:
        rows = connection.execute("SELECT puzzle, answer FROM past_answers WHERE puzzle >= 0")
        return {puzzle: answer for puzzle, answer in rows if is_real_word(answer)}


def add_answers(answers: PastAnswers) -> None:
    if answers:
        with transaction(writes=True) as connection:
            connection.executemany("REPLACE INTO past_answers VALUES (?, ?)", answers.items())


def remove_answer(puzzle: int) -> bool:
    """Whether the user had added one."""
    query = "DELETE FROM past_answers WHERE puzzle = ?"
    with transaction(writes=True) as connection:
        return connection.execute(query, [puzzle]).rowcount > 0
