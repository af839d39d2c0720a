"""What a log says about one game. Every reader fills in the same `Entry`."""

import datetime
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.dates import WrittenDate
from wordlekit.real.game import ROUNDS

NUMBER = r"[0-9][,. \xa0\u202f'’][0-9]{3}(?![0-9/])|[0-9]{1,5}"
_SCORE = re.compile(r"([1-7]|x|fail(?:ed)?|lost|loss|dnf)(?:[.,]0+)?( ?/ ?6)?(\*?)", re.I)


class Problem(NamedTuple):
    place: str  # such as "line 4"
    reason: str
    player: str | None = None

    def in_file(self, name: str) -> str:
        return f"{name}, {self.place}: {self.reason.rstrip('.')}."

    def order(self) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", self.place)]


@dataclass
class Entry:
    """None, or an empty list, means that the log does not say."""

    place: str
    player: str | None = None
    number: int | None = None
    date: WrittenDate | None = None
    saved_on: datetime.date | None = None  # by a timestamp, so it may be a day off
    answer: str | None = None
    guesses: list[str] = field(default_factory=list)
    opener: str | None = None
    feedback: list[str] = field(default_factory=list)
    won: bool | None = None
    tries: int | None = None  # six of them may have been a loss
    hard: bool | None = None
    helped: bool = False
    from_archive: bool = False
    is_a_block: bool = False  # with a line for each guess, so that remarks may follow the last
    doubts: dict[int, Problem] = field(default_factory=dict)  # by the guesses read before them

    @property
    def has_content(self) -> bool:
        return bool(self.guesses or self.feedback or self.tries) or self.won is not None

    def say(self, part: str, value: Any) -> None:
        """Note a part of the game. If the log gives it twice, both must agree."""
        if getattr(self, part) not in (None, [], value):
            raise InputError(f"it gives two different values for {_PART_NAMES.get(part, part)}")
        setattr(self, part, value)

    def doubt(self, problem: Problem) -> None:
        """Note a line that spoils the game, unless the record shows that the game was over."""
        self.doubts.setdefault(len(self.guesses), problem)

    def read_score(self, text: str) -> None:
        """As in 3, 3/6, X/6* or failed. Many people write 7 for a loss."""
        found = _SCORE.fullmatch(text)
        if not found:
            raise InputError(f"{quoted(text)} is not a score")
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


_PART_NAMES = {
    "number": "the puzzle's number",
    "date": "the date",
    "answer": "the answer",
    "guesses": "the guesses",
    "feedback": "the colours",
    "won": "the result",
    "tries": "the score",
    "hard": "hard mode",
}


def is_score(text: str) -> bool:
    return bool(_SCORE.fullmatch(text))


def read_number(text: str) -> int:
    digits = re.sub(r"(?i)^(?:wordle|puzzle|no\.)? ?#?", "", text).removesuffix(".0")
    if not re.fullmatch(NUMBER, digits):
        raise InputError(f"{quoted(text)} is not a puzzle's number")
    return int(re.sub(r"\D", "", digits))
