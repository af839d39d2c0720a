"""What a log says about one game, and how that becomes a record.

Every reader fills in an `Entry`. Its number, date, score, grid and words must then agree with each
other, and with the known answers.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import GREEN
from wordlekit.core.record import GameRecord
from wordlekit.files.dates import WrittenDate
from wordlekit.files.reading import DateOrder
from wordlekit.real.answers import LENGTH, PastAnswers, answers_of
from wordlekit.real.calendar import is_published, puzzle_on
from wordlekit.real.game import ROUNDS, real_record, with_answer
from wordlekit.real.weights import real_dictionary

NUMBER = r"[0-9][,. \xa0\u202f'’][0-9]{3}(?![0-9/])|[0-9]{1,5}"
ONLY_ANSWERS = "it lists answers, and no games. Use: wordle past import"
_PUZZLE = re.compile(rf"(?:wordle|puzzle|no\.)? ?#?({NUMBER})(?:\.0)?", re.I)
_SCORE = re.compile(r"([1-7]|x|fail(?:ed)?|lost|loss|dnf)(?:[.,]0+)?( ?/ ?6)?(\*?)", re.I)


class Problem(NamedTuple):
    place: str  # such as "line 4"
    reason: str
    player: str | None = None

    def in_file(self, name: str) -> str:
        return f"{name}, {self.place}: {self.reason.rstrip('.')}.".removeprefix(", ")

    def order(self) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", self.place)]


@dataclass
class Entry:
    """None, or an empty list, means that the log does not say."""

    place: str
    player: str | None = None
    number: int | None = None
    date: WrittenDate | None = None
    date_is_a_timestamp: bool = False  # then it may be a day off
    answer: str | None = None
    guesses: list[str] = field(default_factory=list)
    opener: str | None = None
    feedback: list[str] = field(default_factory=list)
    won: bool | None = None
    tries: int | None = None  # six of them may have been a loss
    hard: bool | None = None
    helped: bool = False
    from_archive: bool = False
    unread: str | None = None  # what stands beside it and was not understood, with the way out
    is_a_block: bool = False  # with a line for each guess, so that remarks may follow the last
    doubts: dict[int, Problem] = field(default_factory=dict)  # by the guesses read before them

    @property
    def has_content(self) -> bool:
        return bool(self.guesses or self.feedback or self.tries) or self.won is not None

    @property
    def has_a_day(self) -> bool:
        return self.date is not None or self.number is not None

    def say(self, part: str, value: Any) -> None:
        """Note a part of the game. If the log gives it twice, both must agree."""
        if getattr(self, part) not in (None, [], value):
            raise InputError(f"it gives two different values for the {_PART_NAMES.get(part, part)}")
        setattr(self, part, value)

    def take(self, other: "Entry") -> None:
        """Note all that another account of this game says."""
        for part in ("number", "guesses", "feedback", "won", "tries", "hard"):
            if getattr(other, part) not in (None, []):
                self.say(part, getattr(other, part))
        self.from_archive |= other.from_archive

    def doubt(self, problem: Problem) -> None:
        """Note a line that spoils the game, unless the record shows that the game was over."""
        self.doubts.setdefault(len(self.guesses), problem)

    def read_score(self, text: str) -> None:
        """As in 3, 3/6, X/6* or failed. Many people write 7 for a loss."""
        found = _SCORE.fullmatch(text)
        if not found:
            raise InputError(f"{quoted(text)} is not a score; write 1 to 6, or X for a loss")
        if found[1].isdigit() and int(found[1]) <= ROUNDS:
            self.say("tries", int(found[1]))
            if found[2]:
                self.say("won", True)
        else:
            self.say("won", False)
        if found[3]:
            self.say("hard", True)


Found = Entry | Problem


class Reading(NamedTuple):
    """What a reader took from a file."""

    form: str  # for the user, such as "a WhatsApp chat"
    found: list[Found]
    columns: Sequence[str] = ()
    passed_over: Sequence[str] = ()  # other columns

    @property
    def entries(self) -> list[Entry]:
        return [item for item in self.found if isinstance(item, Entry)]

    @property
    def problems(self) -> list[Problem]:
        return [item for item in self.found if isinstance(item, Problem)]


_PART_NAMES = {
    "number": "puzzle's number",
    "feedback": "colours",
    "won": "result",
    "tries": "score",
    "hard": "mode",
}


def is_score(text: str) -> bool:
    return bool(_SCORE.fullmatch(text))


def puzzle_number(text: str) -> int | None:
    """As in 1700, #1,700 or Wordle 1700."""
    found = _PUZZLE.fullmatch(text)
    return int("".join(filter(str.isdigit, found[1]))) if found else None


def read_number(text: str) -> int:
    if (number := puzzle_number(text)) is None:
        raise InputError(f"{quoted(text)} is not a puzzle's number")
    return number


def as_record(entry: Entry, order: DateOrder, past: PastAnswers, today: date) -> GameRecord:
    """Raises InputError if the entry is in doubt, or disagrees with itself or the record."""
    puzzle = _puzzle(entry, order, past)
    if not is_published(puzzle, puzzle_on(today)):
        raise InputError("there has been no puzzle on that day")
    answers = [entry.answer] if entry.answer else answers_of(puzzle, past)
    _end_at_the_answer(entry, answers)
    _tell_answer_from_guesses(entry, answers)
    if not (answers or entry.feedback or entry.tries or entry.won is not None):
        # Nothing confirms the words, and the last one is about to be taken for the answer.
        for word in entry.guesses:
            if word not in real_dictionary():
                raise InputError(f"{quoted(word)} is not in the dictionary; add the game's score")
    if entry.opener and entry.guesses[:1] not in ([], [entry.opener]):
        raise InputError("its starting word is not its first guess")
    if entry.won is False and entry.tries not in (None, ROUNDS):
        raise InputError(f"it is a loss, but has only {entry.tries} guesses")
    is_proven = entry.feedback or (entry.guesses and answers) or entry.won is False
    if entry.tries == ROUNDS and entry.unread and not is_proven:
        raise InputError(f"its six guesses may be a loss, as {entry.unread}")
    is_six_words = entry.tries == len(entry.guesses or entry.feedback) == ROUNDS
    record = real_record(
        puzzle,
        answers=entry.answer or [word for word in entry.guesses[-1:] if word in answers],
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
        dated = written.puzzles() if written and not entry.date_is_a_timestamp else []
        if dated and all(abs(puzzle - entry.number) > 1 for puzzle in dated):
            raise InputError("its date is not that of its puzzle number")
        return entry.number
    if written is None:
        raise InputError("it has no puzzle number and no date")
    if not (dated := written.puzzles(order)):
        raise InputError(f"there is no such date as {quoted(written.text)}")
    if entry.date_is_a_timestamp:
        dated += [dated[0] - 1, dated[0] + 1]
    confirmed = [puzzle for puzzle in dated if _has_answer(entry, puzzle, past)]
    if not written.has_year and len(confirmed) != 1:
        raise InputError(f"{quoted(written.text)} needs its year")
    return (confirmed or dated)[0]


def evident_order(entries: Iterable[Entry], past: PastAnswers) -> DateOrder | None:
    """The order of day and month in which a date matches its entry's number or answer."""
    for entry in entries:
        if entry.date and entry.date.day_first != entry.date.month_first:
            for order in DateOrder:
                for puzzle in entry.date.puzzles(order):
                    if puzzle == entry.number or _has_answer(entry, puzzle, past):
                        return order
    return None


def _has_answer(entry: Entry, puzzle: int, past: PastAnswers) -> bool:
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
            entry.opener, entry.guesses = None, []  # the grid alone is still a whole game
