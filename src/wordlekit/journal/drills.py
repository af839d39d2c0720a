"""The positions that `wordle train` will ask again, and when."""

from collections.abc import Mapping
from datetime import date, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH, read_language
from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.core.rules import Mode, Rules

_LAST_YEAR = 9000  # leaves room for any interval, in any time zone
_MOST_STABILITY = 1e6  # days


class DrillKind(StrEnum):
    """The kinds of position that `wordle train` asks."""

    MISTAKES = "mistakes"
    SECOND = "second"
    TRAPS = "traps"
    ENDGAMES = "endgames"


class Drill(NamedTuple):
    """A position to practise. It holds no answer."""

    game: Game
    kind: DrillKind
    day: date | None = None  # of the user's game that it comes from
    is_real: bool = False  # whether that game was a real puzzle
    language: str = ENGLISH

    @property
    def key(self) -> str:
        """The text under which the drill is stored.

        An example is "hard crane=bbygb moist=bbbbg", or in Spanish "es:normal aireo=bbbyb".
        """
        prefix = "" if self.language == ENGLISH else f"{self.language}:"
        return prefix + " ".join([self.game.rules.mode, *self.game.written_rows()])


class Card(NamedTuple):
    """A drill on the schedule. Stability and difficulty are the memory model of FSRS."""

    drill: Drill
    reviewed: datetime
    due: datetime
    stability: float
    difficulty: float

    def to_json(self) -> dict[str, Any]:
        """Return the card's fields, as both an export and the `drills` table hold them."""
        return {
            "position": self.drill.key,
            "kind": self.drill.kind.value,
            "day": self.drill.day.isoformat() if self.drill.day else None,
            "is_real": self.drill.is_real,
            "reviewed": self.reviewed.isoformat(),
            "due": self.due.isoformat(),
            "stability": self.stability,
            "difficulty": self.difficulty,
        }

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Card":
        """Parse and validate the fields that `to_json` gives."""
        day = None if fields["day"] is None else date.fromisoformat(fields["day"])
        prefix, _, rows = str(fields["position"]).rpartition(":")
        game = _parse_game(rows)
        kind = DrillKind(fields["kind"])
        stability = float(fields["stability"])
        difficulty = float(fields["difficulty"])
        if not (0 < stability < _MOST_STABILITY and 1 <= difficulty <= 10):
            raise ValueError("not a state of FSRS")
        reviewed = _parse_time(fields["reviewed"])
        due = _parse_time(fields["due"])
        drill = Drill(game, kind, day, bool(fields["is_real"]), read_language(prefix or ENGLISH))
        return cls(drill, reviewed, due, stability, difficulty)


def _parse_game(key: str) -> Game:
    """Parse a mode and its rows, such as "hard crane=bbygb", as a game in progress."""
    mode, *rows = key.split()
    game = Game(Rules(Mode(mode)))
    for row in rows:
        guess, feedback = row.split("=")
        if not (guess.isalpha() and len(guess) == DEFAULT_LENGTH):
            raise ValueError("not a word")
        game = game.after(guess.lower(), feedback)
    if game.over or not rows:
        raise ValueError("not a game in progress")
    return game


def _parse_time(text: str) -> datetime:
    """Parse an ISO 8601 time, which must have a time zone and a plausible year."""
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not 1970 <= moment.year <= _LAST_YEAR:
        raise ValueError("not a time of a review")
    return moment
