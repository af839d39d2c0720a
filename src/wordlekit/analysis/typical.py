"""How a typical player scores on a word. NumPy is loaded only if the word must be simulated."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.loader import bundled_file
from wordlekit.core.record import GameRecord
from wordlekit.real.answers import is_real_word, read_real_word

TABLE_FILE = "typical-scores.tsv"  # the words that a game may draw, and the past answers
PARTS = 10_000  # a share is a whole number of these


@dataclass(frozen=True)
class Scores:
    """How often the typical player gets each score on one word.

    `distribution` is seven shares: the games won in 1 to 6, then those lost.

    >>> scores = Scores((0, 0, 0.25, 0.5, 0.25, 0, 0))
    >>> scores.mean, scores.beaten(4)
    (4.0, 0.5)
    """

    distribution: tuple[float, ...]

    @property
    def mean(self) -> float:
        """The mean score, with a loss as seven."""
        return round(sum(n * share for n, share in enumerate(self.distribution, 1)), 4)

    def beaten(self, score: int) -> float:
        """Return the share of games with a worse score, plus half of those with the same.

        A loss is seven.
        """
        return round(sum(self.distribution[score:]) + self.distribution[score - 1] / 2, 4)

    def to_json(self) -> dict[str, Any]:
        """Return the scores as `--json` gives them."""
        return {"mean": self.mean, "distribution": list(self.distribution)}


def typical_scores(word: str, *, hard: bool = False) -> Scores:
    """Return the typical player's scores if the answer is `word`: any five letters from A to Z."""
    try:
        answer = read_real_word(word)
    except InputError:
        raise InputError(
            f"The typical player plays only words of five letters from A to Z, not {quoted(word)}."
        ) from None
    if hard or not is_tabulated(answer):
        return simulated_scores(answer, hard=hard)
    return Scores(tuple(int(count) / PARTS for count in _table()[answer].split()))


def typical_for(record: GameRecord) -> Scores | None:
    """Return the scores on a game's answer, if it is a finished standard game with a known one.

    The player was checked only outside hard mode, so it plays there whatever the game's mode.
    """
    answer = comparable_answer(record)
    return typical_scores(answer) if answer else None


def comparable_answer(record: GameRecord) -> str | None:
    """Return a game's answer if the typical player's scores apply to it, or else None."""
    is_comparable = record.over and record.is_standard and is_real_word(record.answer)
    return record.answer if is_comparable else None


def is_tabulated(answer: str) -> bool:
    """Return whether the bundled table has this answer, so that it need not be simulated."""
    return answer in _table()


@cache
def simulated_scores(answer: str, *, hard: bool = False) -> Scores:
    """Simulate the typical player on an answer, and return its scores rounded as in the table."""
    from wordlekit.engine.typical_player import typical_player

    counts = [round(share * PARTS) for share in typical_player().distribution(answer, hard=hard)]
    counts[counts.index(max(counts))] += PARTS - sum(counts)  # what rounding lost or added
    return Scores(tuple(count / PARTS for count in counts))


@cache
def _table() -> dict[str, str]:
    """Return each word of the bundled table with its counts, still unparsed."""
    lines = bundled_file(TABLE_FILE).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines if not line.startswith("#"))
