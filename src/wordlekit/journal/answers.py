"""The rules for the record of answers: no answer that a user adds may contradict a saved game."""

import logging

from wordlekit.core.errors import InputError, quoted
from wordlekit.journal.tables.answers import (
    delete_answer,
    known_answers,
    recorded_answer,
    store_answers,
)
from wordlekit.journal.tables.database import Database
from wordlekit.journal.tables.games import real_games
from wordlekit.real.answers import AnswerSource, PastAnswers, bundled_answers, read_real_word
from wordlekit.real.calendar import describe, is_published
from wordlekit.real.game import fits

_log = logging.getLogger(__name__)


def add_answer(db: Database, today: int, puzzle: int, text: str) -> str | None:
    """Record a puzzle's answer, and return the different one that it replaces, if any."""
    try:
        word = read_real_word(text)
    except InputError:
        raise InputError(
            f"{quoted(text)} cannot be an answer. Give a word of five letters."
        ) from None
    if not is_published(puzzle, today):
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Check `puzzle`.")
    before = recorded_answer(db, puzzle)
    if before is None or before.word != word or before.source is AnswerSource.GAME:
        store_answers(db, {puzzle: word}, AnswerSource.ADDED)
        _require_agreement(db, puzzle)
    return before.word if before and before.word != word else None


def add_agreeing(db: Database, answers: PastAnswers) -> PastAnswers:
    """Record the answers that no saved game disagrees with, and return them."""
    saved = {record.puzzle: record for record in real_games(db)}
    agreeing = {n: word for n, word in answers.items() if n not in saved or fits(saved[n], word)}
    store_answers(db, agreeing, AnswerSource.ADDED)
    for puzzle in answers.keys() - agreeing.keys():
        _log.warning(f"An answer is left out. {describe_disagreement(puzzle)}")
    return agreeing


def add_fetched(db: Database, answers: PastAnswers) -> None:
    """Record answers from the service, and warn of each saved game that disagrees.

    The service outranks such a game, but the game stays.
    """
    store_answers(db, answers, AnswerSource.FETCHED)
    for puzzle in disagreements(db) & answers.keys():
        _log.warning(describe_disagreement(puzzle))


def remove_answer(db: Database, puzzle: int) -> None:
    """Remove an answer that was added or fetched. If we ship one, that applies again."""
    if delete_answer(db, puzzle):
        _require_agreement(db, puzzle)
        return
    way_out = "See: wordle past"
    if puzzle in bundled_answers():
        way_out = "To correct ours: wordle past add"
    elif recorded_answer(db, puzzle):
        way_out = f"It goes with your game: wordle games remove --puzzle {puzzle}"
    raise InputError(f"You have added no answer for {describe(puzzle)}. {way_out}")


def disagreements(db: Database) -> set[int]:
    """Return the puzzles whose saved game does not fit the recorded answer."""
    saved = {record.puzzle: record for record in real_games(db)}
    return {n for n, word in known_answers(db).items() if n in saved and not fits(saved[n], word)}


def describe_disagreement(puzzle: int) -> str:
    """Return the message for a saved game that does not fit its day's answer."""
    return (
        f"Your saved game of {describe(puzzle)} does not fit that day's answer. "
        f"If the game is wrong: wordle games remove --puzzle {puzzle}"
    )


def _require_agreement(db: Database, puzzle: int) -> None:
    if puzzle in disagreements(db):
        raise InputError(f"The record is unchanged. {describe_disagreement(puzzle)}")
