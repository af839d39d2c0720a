"""What is particular to a record of the real puzzle."""

from contextlib import suppress
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode, Rules
from wordlekit.real.answers import SECOND_ANSWERS, PastAnswers
from wordlekit.real.calendar import date_of

ROUNDS = 6
LOSS = ROUNDS + 1  # the score of a lost game, in means
_NORMAL_RULES = Rules()
_HARD_RULES = Rules(Mode.HARD)


def real_record(puzzle: int, *, hard: bool | None = None, **parts: Any) -> GameRecord:
    """Return a record of a real puzzle, made from those of `parts` that are not None.

    `hard` is None if the mode is not known.
    """
    known = {name: part for name, part in parts.items() if part is not None}
    rules = _HARD_RULES if hard else _NORMAL_RULES
    return GameRecord(**known, puzzle=puzzle, rules=rules, mode_is_known=hard is not None)


def with_answer(record: GameRecord, recorded: str | None) -> GameRecord:
    """Return the finished game, given its day's `recorded` answer.

    Raise InputError if they disagree.
    """
    second = SECOND_ANSWERS.get(record.puzzle or 0)
    if second and second in (record.answer, *record.guesses[-1:]):
        recorded = second
    elif second and not (record.answer or record.guesses):
        recorded = None  # it may have been either
    return record.as_finished(recorded)


def with_past_answer(record: GameRecord, past: PastAnswers) -> GameRecord:
    """Return the record with its day's answer, if it has none of its own."""
    with suppress(InputError):  # a game that disagrees is shown as it was saved
        if record.puzzle is not None and record.puzzle in past and not record.answers:
            return with_answer(record, past[record.puzzle])
    return record


def fits(record: GameRecord, answer: str) -> bool:
    """Return whether `answer` can have been this game's answer."""
    try:
        with_answer(record, answer)
    except InputError:
        return False
    return True


def agree(one: GameRecord, other: GameRecord) -> bool:
    """Return whether two records can be of the same game."""
    try:
        one.merged(other)
    except InputError:
        return False
    return True


def real_game_json(record: GameRecord) -> dict[str, Any]:
    """Return a real game's fields for JSON. `gave_up` and `from_archive` appear only if true."""
    assert record.puzzle is not None
    fields = {
        "puzzle": record.puzzle,
        "date": str(date_of(record.puzzle)),
        "answer": record.answer,
        "guesses": list(record.guesses) or None,
        "feedback": list(record.feedback) or None,
        "won": record.won,
        "score": record.score,
        "hard": record.hard,
        "helped": record.helped,
    }
    if record.gave_up:
        fields["gave_up"] = True
    if record.from_archive:
        fields["from_archive"] = True
    return fields
