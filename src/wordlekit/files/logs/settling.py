"""From what a log says to a real game. Number, date, score, grid, words and record must agree."""

from collections.abc import Container
from datetime import date

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import GREEN
from wordlekit.core.record import GameRecord
from wordlekit.files.dates import DateOrder
from wordlekit.files.logs.entry import Entry
from wordlekit.real.answers import LENGTH, PastAnswers, answers_of
from wordlekit.real.calendar import FIRST_DAY, is_published, puzzle_on, today
from wordlekit.real.game import ROUNDS, real_game, with_answer


def settle(
    entry: Entry, order: DateOrder, past: PastAnswers, dictionary: Container[str]
) -> GameRecord:
    """Raises InputError if the entry is in doubt, or disagrees with itself or the record."""
    puzzle = _puzzle(entry, order, past)
    if not is_published(puzzle):
        raise InputError("there has been no puzzle on that day")
    answers = [entry.answer] if entry.answer else answers_of(puzzle, past)
    _end_at_the_answer(entry, answers)
    _tell_answer_from_guesses(entry, answers)
    if not (answers or entry.feedback or entry.tries or entry.won is not None):
        # Nothing confirms the words, and the last one is about to be taken for the answer.
        for word in entry.guesses:
            if word not in dictionary:
                raise InputError(f"{quoted(word)} is not in the dictionary; add the game's score")
    if entry.opener and entry.guesses[:1] not in ([], [entry.opener]):
        raise InputError("its starting word is not its first guess")
    if entry.won is False and entry.tries not in (None, ROUNDS):
        raise InputError(f"it is a loss, but has only {entry.tries} guesses")
    is_six_words = entry.tries == len(entry.guesses or entry.feedback) == ROUNDS
    record = real_game(
        puzzle,
        answers=entry.answer,
        guesses=entry.guesses,
        feedback=entry.feedback,
        won=entry.won,
        score=None if entry.won is False or (is_six_words and answers) else entry.tries,
        hard=entry.hard,
        helped=entry.helped,
        from_archive=entry.from_archive,
    )
    return with_answer(record, past.get(puzzle))


def _puzzle(entry: Entry, order: DateOrder, past: PastAnswers) -> int:
    written = entry.date
    if entry.number is not None:
        # A result is often noted the day after, and time zones differ.
        days = written.days if written else []
        if days and all(abs(puzzle_on(day) - entry.number) > 1 for day in days):
            raise InputError("its date is not that of its puzzle number")
        return entry.number
    if written and written.has_year:
        if (day := written.read(order)) is None:
            raise InputError(f"there is no such date as {quoted(written.text)}")
        return puzzle_on(day)
    if written:
        years = range(FIRST_DAY.year, today().year + 1)
        days = [day for year in years if (day := written.in_year(year))]
        if len(fitting := _with_its_answer(entry, days, past)) != 1:
            raise InputError(f"{quoted(written.text)} needs its year")
        return fitting[0]
    if entry.saved_on:
        near = puzzle_on(entry.saved_on)
        return next((n for n in (near, near - 1, near + 1) if has_answer(entry, n, past)), near)
    raise InputError("it has no puzzle number and no date")


def _with_its_answer(entry: Entry, days: list[date], past: PastAnswers) -> list[int]:
    return [puzzle for puzzle in map(puzzle_on, days) if has_answer(entry, puzzle, past)]


def has_answer(entry: Entry, puzzle: int, past: PastAnswers) -> bool:
    last = entry.guesses[-2:] if entry.is_a_block else entry.guesses[-1:]  # a remark may follow
    return bool({entry.answer, *last} & set(answers_of(puzzle, past)))


def _end_at_the_answer(entry: Entry, answers: list[str]) -> None:
    """In a block, what follows the answer is a remark. A doubt before it spoils the game."""
    ends = [turn for turn, word in enumerate(entry.guesses[:ROUNDS], 1) if word in answers]
    end = min(ends, default=None) if entry.is_a_block else None
    if end is None and entry.is_a_block and (entry.tries or entry.won is False):
        end = entry.tries or ROUNDS
    if end is None and answers and entry.is_a_block and len(entry.guesses) >= ROUNDS:
        end = ROUNDS
    for before, doubt in entry.doubts.items():
        if end is None or before < end:
            raise InputError(
                doubt.reason + ("" if doubt.place == entry.place else f" ({doubt.place})")
            )
    if end is not None and (ends or entry.doubts):
        del entry.guesses[end:]


def _tell_answer_from_guesses(entry: Entry, answers: list[str]) -> None:
    """People note the answer beside a score or after a loss, and leave it out beside a grid."""
    words = entry.guesses
    is_won_at_once = entry.tries == 1 or (entry.won and not entry.tries)
    if len(words) == 1 and len(entry.feedback) != 2 and not is_won_at_once:
        if entry.feedback == [GREEN * LENGTH] or (entry.answer and not entry.tries):
            return
        if not answers:
            raise InputError("its one word may be the answer or a guess; give the score alone")
        if words[0] in answers and (entry.tries or entry.won is not None or entry.feedback):
            entry.answer = words.pop()
        elif words[0] in answers:
            raise InputError(
                "its one word is the answer; add the score, or use: wordle past import"
            )
    elif len(words) == ROUNDS + 1 and (words[-1] in answers if answers else entry.won is False):
        entry.answer = words.pop()
    elif words and entry.feedback[len(words) :] == [GREEN * LENGTH]:
        if len(answers) == 1:
            words.append(answers[0])
        else:
            entry.opener, entry.guesses = None, []  # the grid alone is still a whole game
