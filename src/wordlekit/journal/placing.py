"""Place a real game: settle its day, its answer, and whether it replaces a saved game.

Every route into the journal comes through `place`. What the evidence does not settle becomes a
question, so that no guess is stored as a fact.
"""

from dataclasses import replace
from enum import Flag, auto

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.journal.dating import day_of_picture
from wordlekit.journal.questions import YES, Question, Topic
from wordlekit.journal.real_games import Update, plan_update
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import recorded_answer
from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import AnswerSource
from wordlekit.real.calendar import describe
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import ROUNDS, agree, fits, with_answer
from wordlekit.real.weights import real_dictionary


class Purpose(Flag):
    """What a game is placed for. To be saved it needs a day, and to be reviewed an answer."""

    SAVE = auto()
    REVIEW = auto()


def place(
    db: Database, today: int, record: GameRecord, evidence: Evidence, purpose: Purpose
) -> GameRecord | Update | Question:
    """Return the game to review, or the update that saves it, or the first open question.

    Raise InputError if the game contradicts the evidence.
    """
    if record.feedback and not (record.over or record.answers):
        raise InputError("That game is not finished. For help with it, use: wordle solve")
    if evidence.doubt:
        problem = f"It reads as {record.describe()}, but {evidence.doubt}."
        return _doubt_question(problem, evidence, replace(evidence, doubt=""))

    placed = _with_day(db, today, record, evidence, purpose)
    if isinstance(placed, GameRecord):
        evidence = replace(evidence, puzzle=placed.puzzle)  # so that later questions know the day
        placed = _with_answer(db, placed, evidence, purpose)
    if isinstance(placed, Question) or Purpose.SAVE not in purpose:
        return placed

    update = plan_update(db, today, placed, may_replace=evidence.may_replace)
    if update.conflict and not evidence.may_replace:
        choices = {YES: replace(evidence, may_replace=True)}
        return Question(Topic.REPLACE, update.conflict, evidence, choices)
    return update


def _with_day(
    db: Database, today: int, record: GameRecord, evidence: Evidence, purpose: Purpose
) -> GameRecord | Question:
    """Return the game with its puzzle's number, or a question about its day."""
    if record.puzzle is not None:
        return record
    if evidence.puzzle is not None:
        return replace(record, puzzle=evidence.puzzle)
    day = day_of_picture(db, today, record, evidence)
    if isinstance(day, int):
        return replace(record, puzzle=day)
    question = day
    if Purpose.SAVE in purpose or not (record.answers or evidence.answer):
        return question
    # A review stores nothing, and can do without a day. It takes the inferred one only if that is
    # also the likeliest choice.
    if question.inference is not None:
        likeliest, *_ = question.choices.values()
        if question.inference == likeliest:
            return replace(record, puzzle=likeliest.puzzle)
    return record


def _with_answer(
    db: Database, record: GameRecord, evidence: Evidence, purpose: Purpose
) -> GameRecord | Question:
    """Return the game with its answer where the purpose needs one, or a question about it."""
    if evidence.answer:
        return _with_given_answer(record, evidence.answer, purpose)
    if record.puzzle is None or (record.answers and Purpose.SAVE in purpose):
        return record
    recorded = recorded_answer(db, record.puzzle)
    if recorded is None:
        return _with_unknown_answer(record, evidence, purpose)
    if fits(record, recorded.word):
        answered = with_answer(record, recorded.word)
        if Purpose.SAVE not in purpose:
            return answered
        # An answer that only the saved game gives must not decide on a game that replaces it.
        saved = games.real_game(db, record.puzzle)
        if recorded.source is not AnswerSource.GAME or (saved and agree(saved, answered)):
            needs_answer = Purpose.REVIEW in purpose or not record.over
            return answered if needs_answer else record
    elif Purpose.SAVE not in purpose:  # saving says itself what disagrees, or offers to replace it
        raise InputError(_describe_mismatch(record, record.puzzle))
    return _with_unknown_answer(record, evidence, purpose)


def _with_given_answer(record: GameRecord, answer: str, purpose: Purpose) -> GameRecord:
    """Return the game with the answer that the user gave. Raise InputError if they disagree.

    An unfinished game may be reviewed, but not saved.
    """
    if fits(record, answer):
        return with_answer(record, answer)
    if answer in record.guesses[:-1]:
        raise InputError(f"If {answer.upper()} was the answer, drop the words after it.")
    if record.over:
        raise InputError("That game does not fit that answer. Check both.")
    if Purpose.SAVE in purpose:
        raise InputError("That game is not finished. Give all its guesses to save it.")
    return replace(record, answers=[answer])


def _with_unknown_answer(
    record: GameRecord, evidence: Evidence, purpose: Purpose
) -> GameRecord | Question:
    """Settle a game whose day has no usable answer on record, or return a question.

    The last word is taken for the answer, if only that can have ended the game.
    """
    assert record.puzzle is not None
    if record.answers or not record.guesses:
        return record
    last = record.guesses[-1]
    last_won = replace(evidence, answer=last)
    may_be_lost = len(record.guesses) == ROUNDS
    if record.over or (may_be_lost and Purpose.SAVE in purpose):
        if Purpose.REVIEW not in purpose:
            return record
        problem = f"The answer of {describe(record.puzzle)} is not known."
        if record.over:
            return Question(Topic.ANSWER, problem, evidence)
        problem += " A game of six guesses may be a loss."
        return Question(Topic.ANSWER, problem, evidence, {last.upper(): last_won})
    if Purpose.SAVE in purpose and last not in real_dictionary():
        problem = f"{last.upper()} would be the answer, but it is not in the dictionary."
        return _doubt_question(problem, evidence, last_won)
    return _with_given_answer(record, last, purpose)


def _doubt_question(problem: str, evidence: Evidence, accepted: Evidence) -> Question:
    """Build a yes-or-no question, to which yes gives the evidence `accepted`."""
    return Question(Topic.DOUBT, problem, evidence, {YES: accepted}, inference=accepted)


def _describe_mismatch(record: GameRecord, puzzle: int) -> str:
    if record.over:
        return f"That game does not fit the answer of {describe(puzzle)}. Check the day."
    return (
        f"That game is not finished: it does not end with the answer of {describe(puzzle)}. "
        "Give all its guesses, or another `answer`."
    )
