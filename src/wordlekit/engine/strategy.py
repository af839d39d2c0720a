"""The interface of every strategy."""

from abc import ABC, abstractmethod
from typing import Any

from wordlekit.engine.node import Node
from wordlekit.engine.pool import ThreadPool
from wordlekit.engine.results import Progress, Suggestion


class Strategy(ABC):
    """Ranks guesses from the position alone. It never sees the host."""

    def __init__(self, workers: ThreadPool, progress: Progress) -> None:
        self.workers = workers
        self.progress = progress

    @abstractmethod
    def rank(self, node: Node, top: int, seed: int) -> list[Suggestion]:
        """Up to `top` legal guesses, best first. Every open board has a candidate."""

    def choose(self, node: Node, seed: int) -> str:
        """The first word of `rank`. A strategy may find it faster than the ranking."""
        return self.rank(node, 1, seed)[0].word

    def check(self, node: Node) -> None:  # noqa: B027 (most strategies take anything)
        """Raise InputError if the position is beyond this strategy."""


def suggestion(node: Node, word: int, **values: Any) -> Suggestion:
    probability = 0.0
    for board in node.boards:
        place = board.words.searchsorted(word)
        if place < len(board) and board.words[place] == word:
            probability += (1 - probability) * int(board.weights[place]) / board.total
    return Suggestion(node.word(word), probability, **values)
