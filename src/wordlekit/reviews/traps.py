"""Traps: several likely words that differ only in a letter or two, such as those in -ATCH."""

from typing import NamedTuple

from wordlekit.core.colours import GREEN
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode

_FEWEST_WORDS = {1: 3, 2: 4}  # in a trap with this many open places
_LEAST_CHANCE = {1: 0.0, 2: 0.25}  # any guess leaves some words that share three letters


class Trap(NamedTuple):
    pattern: str  # such as -atch
    words: list[str]  # the likely words that match it
    chance: float  # that the answer is one of them

    def has(self, word: str) -> bool:
        return _matches(word, self.pattern)

    def extra_guesses(self, mode: Mode) -> float:
        """Roughly what it costs on average to try the words in turn. A probe limits that to one."""
        in_turn = (len(self.words) - 2) / 2
        return self.chance * (min(1.0, in_turn) if mode is Mode.NORMAL else in_turn)


def trap_of(position: Position, guess: str) -> Trap | None:
    """The dearest trap that `guess` walks into: it matches the words, and tells few apart."""
    weights, likely = position.candidates(), position.likely()
    traps = []
    for feedback, group in group_by_feedback(guess, likely).items():
        open_places = len(guess) - feedback.count(GREEN)
        if open_places in _FEWEST_WORDS and len(group) > open_places:
            tiles = zip(guess, feedback, strict=True)
            pattern = "".join(letter if mark == GREEN else "-" for letter, mark in tiles)
            words = [word for word in likely if _matches(word, pattern)]
            chance = sum(weights[word] for word in words) / sum(weights.values())
            if len(words) >= _FEWEST_WORDS[open_places] and chance >= _LEAST_CHANCE[open_places]:
                traps.append(Trap(pattern, words, chance))
    return max(traps, key=lambda trap: trap.extra_guesses(position.game.rules.mode), default=None)


def _matches(word: str, pattern: str) -> bool:
    return all(wanted in ("-", letter) for letter, wanted in zip(word, pattern, strict=True))
