"""Where the helper was left in a game, so that it can go on from there."""

from dataclasses import replace
from typing import NamedTuple

from wordlekit.core.position import Position
from wordlekit.core.rules import Mode


class Bookmark(NamedTuple):
    """The rows of a game that is played elsewhere."""

    rows: str  # as `wordle solve` takes them, separated by spaces
    excluded: str  # words that the game refused, likewise


def bookmark_name(position: Position, puzzle: int | None) -> str:
    """Return the name of a game's bookmark: a real puzzle's number, or the words and the rules."""
    if puzzle is not None:
        return str(puzzle)
    # A bundled language gains words, and so would not keep its fingerprint.
    words = position.lexicon.language or position.lexicon.fingerprint
    return f"{words} {replace(position.game.rules, mode=Mode.NORMAL).key}"
