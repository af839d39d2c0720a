"""How an entry becomes a record.

Its number, date, score, grid and words must agree with each other, and with the known answers.
"""

from collections.abc import Iterable
from datetime import date

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import GREEN
from wordlekit.core.record import GameRecord
from wordlekit.files.logs.doubts import (
    doubt_of_answer,
    doubt_of_origin,
    settle_last_words,
    settle_remarks,
)
from wordlekit.files.logs.entry import Entry
from wordlekit.files.reading import DateOrder
from wordlekit.real.answers import LENGTH, PastAnswers, answers_of
from wordlekit.real.calendar import is_published, puzzle_on
from wordlekit.real.game import ROUNDS, real_record, with_answer


def as_record(
    entry: Entry, order: DateOrder, past: PastAnswers, today: date
) -> tuple[GameRecord, str]:
    """Return the entry's record, and why it is only a guess. That is empty for a fact.

    Raises InputError if the entry disagrees with itself or with the known answers.
    """
    puzzle = _find_puzzle(entry, order, past)
    if not is_published(puzzle, puzzle_on(today)):
        raise InputError("there has been no puzzle on that day")
    recorded = answers_of(puzzle, past)
    answers = [entry.answer] if entry.answer else recorded
    _end_at_the_answer(entry, answers)
    words_doubt = settle_last_words(entry, answers)
    result_doubt = settle_remarks(entry, answers)
    _tell_answer_from_guesses(entry, answers)
    _check_result(entry, answers)
    record = with_answer(_stated_record(entry, puzzle, answers), past.get(puzzle))
    origin_doubt = doubt_of_origin(entry, puzzle, recorded)
    doubt = origin_doubt or words_doubt or result_doubt or doubt_of_answer(entry, record, recorded)
    return record, doubt


def _check_result(entry: Entry, answers: list[str]) -> None:
    """Refuse the disagreements that a record cannot see for itself."""
    if entry.opener and entry.guesses[:1] not in ([], [entry.opener]):
        raise InputError("its starting word is not its first guess")
    if entry.won is False and entry.tries not in (None, ROUNDS) and not entry.gave_up:
        raise InputError(f"it is a loss, but has only {entry.tries} guesses")
    is_proven = entry.feedback or (entry.guesses and answers) or entry.won is False
    if entry.tries == ROUNDS and entry.unread and not is_proven:
        raise InputError(f"its six guesses may be a loss, as {entry.unread}")


def _stated_record(entry: Entry, puzzle: int, answers: list[str]) -> GameRecord:
    """Return the record of what the entry says, with nothing inferred."""
    rows = len(entry.guesses or entry.feedback)
    is_six_words = entry.tries == rows == ROUNDS
    is_given_up = entry.gave_up or (entry.may_stop_early and rows > 0)
    if not entry.guesses and len(answers) == 1:  # this saves making the record a second time
        stated = answers
    elif entry.answer:
        stated = [entry.answer]
    elif entry.guesses and entry.guesses[-1] in answers:
        stated = [entry.guesses[-1]]
    else:
        stated = []
    return real_record(
        puzzle,
        answers=stated,
        guesses=entry.guesses,
        feedback=entry.feedback,
        won=entry.won,
        score=None if entry.won is False or (is_six_words and answers) else entry.tries,
        gave_up=is_given_up and ROUNDS not in (rows, entry.tries),
        hard=entry.hard,
        helped=entry.helped,
        from_archive=entry.from_archive,
    )


def _find_puzzle(entry: Entry, order: DateOrder, past: PastAnswers) -> int:
    """Return the puzzle that an entry's number or date means. Raises InputError if unclear."""
    written = entry.date
    if entry.number is not None:
        # A result is often noted the day after, and time zones differ.
        dated = written.puzzles() if written and not entry.date_is_a_timestamp else []
        if dated and all(abs(puzzle - entry.number) > 1 for puzzle in dated):
            raise InputError("its date is not that of its puzzle number")
        return entry.number
    if written is None:
        raise InputError("it has no puzzle number and no date")
    dated = written.puzzles(order)
    if not dated:
        raise InputError(f"there is no such date as {quoted(written.text)}")
    if entry.date_is_a_timestamp:
        dated += [dated[0] - 1, dated[0] + 1]
    confirmed = [puzzle for puzzle in dated if _has_answer(entry, puzzle, past)]
    if not written.has_year and len(confirmed) != 1:
        raise InputError(f"{quoted(written.text)} needs its year")
    return (confirmed or dated)[0]


def evident_order(entries: Iterable[Entry], past: PastAnswers) -> DateOrder | None:
    """Return the order of day and month in which a date matches its entry's number or answer.

    The result is None if no entry shows it.
    """
    for entry in entries:
        if entry.date and entry.date.day_first != entry.date.month_first:
            for order in DateOrder:
                for puzzle in entry.date.puzzles(order):
                    if puzzle == entry.number or _has_answer(entry, puzzle, past):
                        return order
    return None


def _has_answer(entry: Entry, puzzle: int, past: PastAnswers) -> bool:
    """Return whether the entry names the puzzle's known answer, or ends with it."""
    last = entry.guesses[-2:] if entry.is_a_block else entry.guesses[-1:]  # a remark may follow
    return bool({entry.answer, *last} & set(answers_of(puzzle, past)))


def _end_at_the_answer(entry: Entry, answers: list[str]) -> None:
    """Drop what follows the answer in a block. A flaw before the answer spoils the game."""
    winning_turns = [turn for turn, word in enumerate(entry.guesses[:ROUNDS], 1) if word in answers]
    if not entry.is_a_block:
        end = None
    elif winning_turns:
        end = winning_turns[0]
    elif entry.tries:
        end = entry.tries
    elif entry.won is False or (answers and len(entry.guesses) >= ROUNDS):
        end = ROUNDS
    else:
        end = None
    for before, flaw in entry.flaws.items():
        if end is None or before < end:
            where = "" if flaw.place == entry.place else f" ({flaw.place})"
            raise InputError(flaw.reason + where)
    if end is not None and (winning_turns or entry.flaws):
        del entry.guesses[end:]


def _tell_answer_from_guesses(entry: Entry, answers: list[str]) -> None:
    """Move a word that is the answer, and no guess, out of the guesses.

    People note the answer beside a score or after a loss, and leave it out beside a grid.
    """
    words = entry.guesses
    if entry.gave_up and len(words) == 1 and words[0] not in answers:
        return
    is_won_at_once = entry.tries == 1 or (entry.won and not entry.tries)
    if len(words) == 1 and len(entry.feedback) != 2 and not is_won_at_once:
        if entry.feedback == [GREEN * LENGTH] or (entry.answer and not entry.tries):
            return
        if not answers:
            raise InputError("its one word may be the answer or a guess; give the score alone")
        if words[0] not in answers:
            raise InputError(f"{quoted(words[0])} is not its answer; give every guess, or no word")
        if not (entry.tries or entry.won is not None or entry.feedback):
            raise InputError("it has only the answer; add the score, or use: wordle past import")
        entry.answer = words.pop()
    elif len(words) == ROUNDS + 1 and (words[-1] in answers if answers else entry.won is False):
        entry.answer = words.pop()
    elif words and entry.feedback[len(words) :] == [GREEN * LENGTH]:
        if len(answers) == 1:
            words.append(answers[0])
        else:
            # The grid alone is still a whole game.
            entry.opener = None
            entry.guesses = []
