"""Tell what a log states from what is inferred.

Each function here returns a doubt: a clause that says why the game is only the reader's best guess.
It is empty where the log, or the known answer, leaves no doubt. `answers` are those that the game
is known to have, from the log or from the record, and `recorded` those from the record alone.
"""

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import GREEN
from wordlekit.core.record import GameRecord
from wordlekit.files.logs.entry import Entry
from wordlekit.files.logs.remarks import Remark, Verdict, is_remark_word, read_remark
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import date_of
from wordlekit.real.game import ROUNDS
from wordlekit.real.weights import real_dictionary

# Time zones differ by a day, and a result is often shared on the morning after.
_MOST_DAYS_EARLY = 1
_MOST_DAYS_LATE = 2


def settle_last_words(entry: Entry, answers: list[str]) -> str:
    """Take a remark of five-letter words off the end of the guesses, and return any doubt."""
    words = entry.guesses
    if len(words) < 2 or entry.feedback or words[-1] in answers or entry.tries == len(words):
        return ""
    if not (entry.set_apart or is_remark_word(words[-1])):
        return ""
    start = entry.set_apart or len(words) - 1
    last = words[start:]
    if not last:
        return ""
    is_over_before = words[start - 1] in answers or entry.tries == start < ROUNDS
    if is_over_before or (is_remark_word(last[0]) and (entry.set_apart or start == ROUNDS)):
        text = " ".join(last)
        entry.remarks = (read_remark(text) or Remark(text), *entry.remarks)
        del words[start:]
        return ""
    is_a_whole_loss = len(words) >= ROUNDS and (answers or entry.won is False)
    if entry.won or is_a_whole_loss or (entry.gave_up and not entry.set_apart) or start >= ROUNDS:
        return ""
    return f"{last[0].upper()} may be a remark, and not a guess"


def settle_remarks(entry: Entry, answers: list[str]) -> str:
    """Give the entry the result that its remarks tell, and return any doubt.

    Raises InputError if they say that it is unfinished, or contradict it.
    """
    telling = [remark for remark in entry.remarks if remark.verdict]
    if not telling:
        return ""
    # A sure remark comes before an unsure one, and then a loss before "not finished".
    remark = max(telling, key=lambda each: (each.is_sure, each.verdict is not Verdict.UNFINISHED))
    if remark.verdict is not Verdict.UNFINISHED:
        return _settle_loss(entry, remark, answers)
    has_a_result = entry.won is not None or (entry.tries and not remark.is_sure)
    if has_a_result or _ends_in_a_win(entry, answers) or len(entry.guesses) >= ROUNDS:
        return ""
    raise InputError(f"{quoted(remark.text)} says that it is not finished")


def _settle_loss(entry: Entry, remark: Remark, answers: list[str]) -> str:
    """Weigh a remark that tells of a loss against the rest of the entry."""
    shown = quoted(remark.text)
    if entry.won or _ends_in_a_win(entry, answers):
        if remark.is_sure:
            raise InputError(f"it is a win, but {shown} says that it was lost. Fix one of them")
        return ""
    is_short_of_the_answer = len(entry.guesses) > 1 and bool(answers)
    is_sure = remark.is_sure or is_short_of_the_answer or entry.won is False
    gave_up = remark.verdict is Verdict.GAVE_UP
    if not is_sure and entry.tries:
        return f"its score is taken for a win, though {shown} stands beside it"
    entry.lose(gave_up=gave_up)
    if entry.tries not in (None, ROUNDS) and not gave_up:
        entry.gave_up = True
        return f"{shown} is taken for a loss, though its score is {entry.tries}"
    return "" if is_sure else f"{shown} is taken to mean that it was lost"


def _ends_in_a_win(entry: Entry, answers: list[str]) -> bool:
    """Return whether its last row is the answer. A lone or a seventh word may only name it."""
    words = entry.guesses
    is_a_guess = 1 < len(words) <= ROUNDS or len(words) == entry.tries
    return entry.feedback[-1:] == [GREEN * LENGTH] or (is_a_guess and words[-1] in answers)


def doubt_of_answer(entry: Entry, record: GameRecord, recorded: list[str]) -> str:
    """Return the doubt about an answer that only this log gives."""
    if recorded:
        return ""
    if record.answer and record.answer not in real_dictionary():
        return f"its answer {record.answer.upper()} is not in the dictionary"
    if entry.answer or entry.feedback or entry.tries or entry.won is not None:
        return ""
    for word in record.guesses:
        if word not in real_dictionary():
            return f"its guess {word.upper()} is not in the dictionary"
    if record.answer and record.guesses[0] == "stuck":  # the one such word that is no opener
        return "STUCK may be a remark, and not a guess"
    if record.answer and entry.remarks:
        shown = quoted(entry.remarks[0].text)
        return f"{record.answer.upper()} is taken for the answer, though {shown} stands beside it"
    return ""


def is_of_its_day(puzzle: int, sent: int) -> bool:
    """Return whether `puzzle` is one that people share on the day of the puzzle `sent`."""
    return -_MOST_DAYS_EARLY <= sent - puzzle <= _MOST_DAYS_LATE


def doubt_of_origin(entry: Entry, puzzle: int, recorded: list[str]) -> str:
    """Return the doubt that a share is of the Times's puzzle. Other sites number theirs otherwise.

    Raises InputError if it was sent before the Times had that puzzle.
    """
    if puzzle in entry.sent or not (entry.sent or entry.link) or entry.from_archive:
        return ""
    days = entry.sent
    if not days and entry.date:
        days = entry.date.puzzles()
    if any(is_of_its_day(puzzle, day) for day in days) or set(entry.guesses) & set(recorded):
        return ""
    if not entry.sent:
        return f"it links to {quoted(entry.link)}, so it may be that site's game"
    sent = date_of(min(entry.sent, key=lambda day: abs(day - puzzle)))
    if max(entry.sent) < puzzle:
        raise InputError(
            f"it was sent on {sent}, before the Times's puzzle {puzzle}, so it is another site's"
        )
    return (
        f"it was sent on {sent}, but puzzle {puzzle} is of {date_of(puzzle)}, "
        "so it may be another site's"
    )
