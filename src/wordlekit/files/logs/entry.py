"""What the readers of game logs fill in, and the notations that they share."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.dates import WrittenDate
from wordlekit.real.game import ROUNDS

NUMBER = r"[0-9][,. \xa0\u202f'’][0-9]{3}(?![0-9/])|[0-9]{1,5}"
_SCORE = re.compile(r"([1-7]|x|fail(?:ed)?|lost|loss|dnf)(?:[.,]0+)?(?: ?/ ?6)?(\*?)", re.I)


class Problem(NamedTuple):
    place: str  # such as "line 4"
    reason: str


@dataclass
class Entry:
    """One game, as far as it has been read."""

    place: str
    date: WrittenDate | None = None
    number: int | None = None
    answer: str | None = None
    guesses: list[str] = field(default_factory=list)
    feedback: list[str] = field(default_factory=list)
    won: bool | None = None
    score: int | None = None
    hard: bool | None = None
    helped: bool = False

    @property
    def has_content(self) -> bool:
        return bool(self.guesses or self.feedback) or self.won is not None

    def read_score(self, text: str) -> None:
        """As in 3, 3/6, X/6* or failed. Many people write 7 for a loss."""
        found = _SCORE.fullmatch(text)
        if not found:
            raise InputError(f"{quoted(text)} is not a score")
        self.won = found[1].isdigit() and int(found[1]) <= ROUNDS
        self.score = int(found[1]) if self.won else None
        if found[2]:
            self.hard = True


def is_score(text: str) -> bool:
    return bool(_SCORE.fullmatch(text))


def read_number(text: str) -> int:
    digits = text.removeprefix("#").removesuffix(".0")
    if not re.fullmatch(NUMBER, digits):
        raise InputError(f"{quoted(text)} is not a puzzle's number")
    return int(re.sub(r"\D", "", digits))
