"""What a log says about one game. Every reader fills in an `Entry`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.dates import WrittenDate
from wordlekit.files.logs.remarks import Remark
from wordlekit.real.game import ROUNDS

NUMBER = r"[0-9][,. \xa0\u202f'’][0-9]{3}(?![0-9/])|[0-9]{1,5}"
ONLY_ANSWERS = "it lists answers, and no games. Use: wordle past import"
_PUZZLE = re.compile(rf"(?:wordle|puzzle|no\.)? ?#?({NUMBER})(?:\.0)?", re.I)
_SCORE = re.compile(r"([1-7]|x|fail(?:ed)?|lost|loss|dnf)(?:[.,]0+)?( ?/ ?6)?(\*?)", re.I)
_UNIX_TIME = re.compile(r"[0-9]{10}([0-9]{3})?(\.[0-9]+)?")


class Problem(NamedTuple):
    """A part of a log that could not be read, with its place and the reason."""

    place: str  # such as "line 4"
    reason: str
    player: str | None = None

    def in_file(self, name: str) -> str:
        """Return the problem as a sentence that starts with the file's name, if it has one."""
        return f"{name}, {self.place}: {self.reason.rstrip('.')}.".removeprefix(", ")

    def order(self) -> list[int]:
        """Return the numbers in its place, as a key that sorts problems into the file's order."""
        return [int(number) for number in re.findall(r"\d+", self.place)]


@dataclass(slots=True)
class Entry:
    """What a log says about one game. None, or an empty list, means that it does not say."""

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
    may_stop_early: bool = False  # it is called a loss, which is more than "not won"
    gave_up: bool = False
    hard: bool | None = None
    helped: bool = False
    from_archive: bool = False
    unread: str | None = None  # what stands beside it and was not understood, with the way out
    is_a_block: bool = False  # with a line for each guess, so that remarks may follow the last
    flaws: dict[int, Problem] = field(default_factory=dict)  # by the guesses read before them
    remarks: tuple[Remark, ...] = ()
    set_apart: int | None = None  # the words from this index on are not written as the others are
    link: str | None = None  # the host of a link beside a share, which may be the game's site
    sent: Sequence[int] = ()  # the puzzle of the day on which it was shared, or each that may be

    @property
    def has_result(self) -> bool:
        """Whether it has rows, a score or a result, apart from its remarks."""
        return bool(self.guesses or self.feedback or self.tries) or self.won is not None

    @property
    def has_content(self) -> bool:
        """Whether it tells of a game, if only in a remark such as "gave up"."""
        return self.has_result or any(remark.is_sure for remark in self.remarks)

    @property
    def has_a_day(self) -> bool:
        """Whether it has a date or a puzzle's number."""
        return self.date is not None or self.number is not None

    def say(self, part: str, value: Any) -> None:
        """Note a part of the game. If the log gives it twice, both must agree."""
        if getattr(self, part) not in (None, [], value):
            raise InputError(f"it gives two different values for the {_PART_NAMES.get(part, part)}")
        setattr(self, part, value)

    def merge(self, other: "Entry") -> None:
        """Note all that another account of this game says."""
        for part in ("number", "guesses", "feedback", "won", "tries", "hard", "link"):
            if getattr(other, part) not in (None, []):
                self.say(part, getattr(other, part))
        self.from_archive |= other.from_archive

    def add_remark(self, remark: Remark | None) -> None:
        """Note text that stands beside the game."""
        if remark:
            self.remarks += (remark,)

    def add_flaw(self, problem: Problem) -> None:
        """Note a line that spoils the game, unless the record shows that the game was over."""
        self.flaws.setdefault(len(self.guesses), problem)

    def read_score(self, text: str) -> None:
        """Note a score such as 3, 3/6, X/6* or failed. Many people write 7 for a loss."""
        match = _SCORE.fullmatch(text)
        if not match:
            raise InputError(f"{quoted(text)} is not a score; write 1 to 6, or X for a loss")
        score, out_of_six, star = match.groups()
        if score.isdigit() and int(score) <= ROUNDS:
            self.say("tries", int(score))
            if out_of_six:
                self.say("won", True)
        else:
            self.lose()
        if star:
            self.say("hard", True)

    def lose(self, *, gave_up: bool = False) -> None:
        """Note that the log calls the game lost, or given up."""
        self.say("won", False)
        self.may_stop_early = True
        self.gave_up |= gave_up


Found = Entry | Problem


class Reading(NamedTuple):
    """What a reader took from a file."""

    form: str  # for the user, such as "a WhatsApp chat"
    found: list[Found]
    columns: Sequence[str] = ()
    passed_over: Sequence[str] = ()  # other columns
    names: Collection[str] = ()  # of the players in a chat, as it writes them

    @property
    def entries(self) -> list[Entry]:
        """The entries that were found, without the problems."""
        return [item for item in self.found if isinstance(item, Entry)]

    @property
    def problems(self) -> list[Problem]:
        """The problems that were found, without the entries."""
        return [item for item in self.found if isinstance(item, Problem)]


_PART_NAMES = {
    "number": "puzzle's number",
    "feedback": "colours",
    "won": "result",
    "tries": "score",
    "hard": "mode",
}


def is_score(text: str) -> bool:
    """Return whether a text is a score, such as 3, 3/6, X/6* or failed."""
    return bool(_SCORE.fullmatch(text))


def puzzle_number(text: str) -> int | None:
    """Return the number in a text such as 1700, #1,700 or Wordle 1700, or else None."""
    match = _PUZZLE.fullmatch(text)
    return int("".join(filter(str.isdigit, match[1]))) if match else None


def read_number(text: str) -> int:
    """Parse a puzzle's number. Raises InputError if the text is not one."""
    if (number := puzzle_number(text)) is None:
        raise InputError(f"{quoted(text)} is not a puzzle's number")
    return number


def day_of_unix_time(text: str) -> str | None:
    """Return the local ISO date of a count of seconds or milliseconds, or None for other text."""
    match = _UNIX_TIME.fullmatch(text)
    if not match:
        return None
    seconds = float(text) / 1000 if match[1] else float(text)
    return str(date.fromtimestamp(seconds))
