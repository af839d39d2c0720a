"""The checks that every real game passes before it is stored, whatever route it came by."""

from dataclasses import replace
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord, Origin
from wordlekit.core.rules import Mode
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import delete_answer, recorded_answers
from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import AnswerSource, RecordedAnswer, bundled_answers
from wordlekit.real.calendar import describe, is_published
from wordlekit.real.game import agree, fits, real_record, with_answer, with_past_answer

NEAR_DAYS = 3  # a game with the answer of a day so near was put on the wrong day


class Update(NamedTuple):
    """How saving a game would change its day."""

    puzzle: int
    record: GameRecord  # merged with what is saved
    answer: RecordedAnswer | None  # from a source other than a game, if it stays
    drops_added_answer: bool
    conflict: str  # what the game disagrees with, and so would replace; empty if nothing


def plan_update(db: Database, today: int, record: GameRecord, *, may_replace: bool) -> Update:
    """Check a game against the calendar, the known answers and the saved game. Store nothing."""
    puzzle = record.puzzle
    assert puzzle is not None
    record = _finished_real_game(puzzle, today, record)
    near = recorded_answers(db, range(puzzle - NEAR_DAYS, puzzle + NEAR_DAYS + 1))
    _check_day(puzzle, record, near)

    answer = near.get(puzzle)
    if answer and answer.source is AnswerSource.GAME:
        answer = None
    conflict = ""
    drops_added_answer = False
    if answer and not fits(record, answer.word):
        answer = _fallback_answer(puzzle, record, answer)
        conflict = f"You have added another answer for {describe(puzzle)}."
        drops_added_answer = True

    if saved := games.real_game(db, puzzle):
        if not agree(saved, record):
            conflict = conflict or _describe_conflict(puzzle, saved, record)
        elif may_replace:
            record = replace(record.merged(saved), helped=record.helped)
        else:
            record = saved.merged(record)
    return Update(puzzle, record, answer, drops_added_answer, conflict)


def store_update(db: Database, update: Update) -> GameRecord:
    """Store a planned update, and return the game as the journal now has it."""
    puzzle, record, answer, drops_added_answer, _ = update
    if drops_added_answer:
        delete_answer(db, puzzle)
    if answer and answer.source is AnswerSource.SHIPPED:
        record = with_answer(record, answer.word)
    elif answer and not record.guesses:
        record = replace(record, answers=())  # the user could still take that answer back
    games.store_real(db, record)
    return with_past_answer(record, {puzzle: answer.word} if answer else {})


def _finished_real_game(puzzle: int, today: int, record: GameRecord) -> GameRecord:
    """Validate a real game, and return it without what only `wordle play` knows.

    Strict mode counts as hard.
    """
    if not is_published(puzzle, today):
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet.")
    if not (record.over or record.guesses or record.feedback):
        raise InputError("That game has no guess and no result, so there is nothing to save.")
    if not record.is_standard:
        raise InputError("The real game has one board, six guesses and the English words.")
    try:
        record = record.as_finished()
    except InputError as error:
        raise InputError(f"The game is not saved: {error}.") from None
    if record.origin is Origin.ELSEWHERE and record.rules.mode is not Mode.STRICT:
        return record
    return real_record(
        puzzle,
        guesses=record.guesses,
        answers=record.answers,
        feedback=record.feedback,
        won=record.won,
        score=record.score,
        gave_up=record.gave_up and bool(record.guesses),
        hard=record.hard,
        helped=record.helped,
        from_archive=record.from_archive,
    )


def _check_day(puzzle: int, record: GameRecord, near: dict[int, RecordedAnswer]) -> None:
    """Raise InputError if the game's answer is that of a nearby day, and not of its own."""
    days = [day for day, answer in near.items() if answer.word == record.answer]
    if record.answer and days and puzzle not in days:
        raise InputError(
            f"The game is not saved: {record.answer.upper()} was the answer of "
            f"{describe(days[0])}. Did you mean that day?"
        )


def _fallback_answer(
    puzzle: int, record: GameRecord, answer: RecordedAnswer
) -> RecordedAnswer | None:
    """Return the shipped answer, if any, that applies once the user's added one is dropped.

    Only an added answer can give way to a game. The game must fit a shipped or a fetched one.
    """
    shipped = bundled_answers().get(puzzle)
    if answer.source is not AnswerSource.ADDED or (shipped and not fits(record, shipped)):
        raise InputError(
            f"The game is not saved: it does not fit the answer of {describe(puzzle)}. "
            "Check the words and the day, or correct the record with: wordle past add"
        )
    return RecordedAnswer(shipped, AnswerSource.SHIPPED) if shipped else None


def _describe_conflict(puzzle: int, saved: GameRecord, record: GameRecord) -> str:
    difference = f"{saved.describe()}, and this is {record.describe()}"
    if saved.describe() == record.describe():
        difference = "it has other words or colours"
    return f"Another game is saved for {describe(puzzle)}: {difference}."
