"""What is known about a real game besides its record. The journal places a game by it."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Evidence:
    """What the user said about a game, and what a reader found beside it."""

    # From the user: options, or replies to questions.
    puzzle: int | None = None
    answer: str | None = None
    may_replace: bool = False  # the game that is saved for its day

    # From a reader.
    taken_on: date | None = None  # the date in a picture's name or metadata
    not_after: date | None = None  # when its file was last written; copying a file resets that
    # Why the record is the reader's best guess and not what the file states. It is a clause, such
    # as "only 4 of the board's six rows are in view". Empty if the record is a fact.
    doubt: str = ""
