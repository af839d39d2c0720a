"""How a typical player scores on a word. NumPy is loaded only if the word must be simulated."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from wordlekit.core.alphabet import fold_case
from wordlekit.core.errors import InputError, quoted
from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.core.record import GameRecord


@dataclass(frozen=True)
class Scores:
    """`distribution` is seven shares: the games won in 1 to 6, then those lost.

    >>> scores = Scores((0, 0, 0.25, 0.5, 0.25, 0, 0))
    >>> scores.mean, scores.beaten(4)
    (4.0, 0.5)
    """

    distribution: tuple[float, ...]

    @property
    def mean(self) -> float:
        """A loss counts as seven."""
        return round(sum(n * share for n, share in enumerate(self.distribution, 1)), 3)

    def beaten(self, score: int) -> float:
        """The share with a worse score, and half of those with the same. A loss is seven."""
        return round(sum(self.distribution[score:]) + self.distribution[score - 1] / 2, 4)

    def to_json(self) -> dict[str, Any]:
        return {"mean": self.mean, "distribution": list(self.distribution)}


def typical_scores(word: str, *, hard: bool = False) -> Scores:
    """The scores if the answer is `word`: any five letters from A to Z."""
    answer = fold_case(word)
    if not _is_playable(answer):
        raise InputError(
            f"The typical player knows only words of five letters from A to Z, not {quoted(word)}."
        )
    return _simulated(answer, hard)


def typical_for(record: GameRecord) -> Scores | None:
    """The scores on a game's answer, if it is a finished standard game whose answer is known.

    The player was checked only outside hard mode, so it plays there whatever the game's mode.
    """
    if record.over and record.is_standard and record.answer and _is_playable(record.answer):
        return typical_scores(record.answer)
    return None


def _is_playable(word: str) -> bool:
    return len(word) == DEFAULT_LENGTH and word.isascii() and word.isalpha()


@cache
def _simulated(answer: str, hard: bool) -> Scores:
    from wordlekit.engine.typical_player import typical_player

    shares = typical_player().distribution(answer, hard=hard)
    return Scores(tuple(round(share, 4) for share in shares))
