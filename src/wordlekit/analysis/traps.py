"""Traps: several likely words that differ only in a letter or two, such as those in -ATCH."""

from typing import NamedTuple

from wordlekit.core.colours import GREEN
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.position import Position

_FEWEST_WORDS = 3
_LEAST_CHANCE = 0.25  # that the answer is in the trap
_MOST_OPEN_PLACES = 2


class Trap(NamedTuple):
    pattern: str  # such as -atch
    words: list[str]  # the likely words that match it


def trap_of(position: Position, guess: str) -> Trap | None:
    """The heaviest trap that `guess` walks into: it matches the words, and tells few apart."""
    weights, likely = position.candidates(), position.likely()
    traps = []
    for feedback, group in group_by_feedback(guess, likely).items():
        open_places = len(guess) - feedback.count(GREEN)
        if len(group) > open_places and 1 <= open_places <= _MOST_OPEN_PLACES:
            tiles = zip(guess, feedback, strict=True)
            pattern = "".join(letter if mark == GREEN else "-" for letter, mark in tiles)
            traps.append(Trap(pattern, [word for word in likely if _matches(word, pattern)]))

    def chance(trap: Trap) -> float:
        return sum(weights[word] for word in trap.words) / sum(weights.values())

    heavy = [t for t in traps if len(t.words) >= _FEWEST_WORDS and chance(t) >= _LEAST_CHANCE]
    return max(heavy, key=chance, default=None)


def _matches(word: str, pattern: str) -> bool:
    return all(wanted in ("-", letter) for letter, wanted in zip(word, pattern, strict=True))
