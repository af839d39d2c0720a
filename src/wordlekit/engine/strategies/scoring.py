"""Shared code for the strategies that score each guess without looking further ahead."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wordlekit.engine.kernels import Array
from wordlekit.engine.node import Node, node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategy import Question


class Scores(NamedTuple):
    """The words that a strategy would play, and the score of each."""

    words: Array  # those worth playing, in the order that breaks the last ties
    values: Array
    higher_is_better: bool = True


def rank_by_score(question: Question, score: Callable[[Node], Scores]) -> list[Suggestion]:
    """Return the words with the best scores, the best first.

    Ties go to the likelier, then to the more familiar word.
    """
    node = node_of(question)
    top = question.top
    if node.turns == 1:  # a word that cannot be the answer would be wasted
        words = node.all_candidates
        return [node.suggestion(word) for word in words[_highest(node.chances[words], top)]]
    words, values, higher_is_better = score(node)
    # Rounded, so that equal splits tie whatever the order in which they were added up.
    merit = np.round(values if higher_is_better else -values, 9)
    if sure := sure_words(node):
        merit[np.isin(words, sure)] = np.inf
    if node.turns <= len(node.boards):  # every guess has to solve a board
        merit = np.where(node.chances[words] > 0, merit, -np.inf)
    if (offered := node.offered(question)) is not None:
        merit = np.where(offered[words], merit, -np.inf)
    places = _highest(merit, top, node.chances[words])
    return [node.suggestion(words[place], score=float(values[place])) for place in places]


def first_of(rank: Callable[[Question], list[Suggestion]], question: Question) -> Suggestion:
    """Return the first suggestion of `rank`, without any scoring if one answer is certain.

    A certain answer comes first in any ranking.
    """
    node = node_of(question)
    sure = sure_words(node)
    if len(sure) == 1 and node.turns > 1:
        return node.suggestion(sure[0])
    return rank(question)[0]


def sure_words(node: Node) -> list[int]:
    """Return the answers that are already certain.

    They must be played anyway, so it is best to get their clues now.
    """
    return [board.words[0] for board in node.boards if len(board) == 1]


def _highest(merit: Array, top: int, tie_break: Array | None = None) -> Array:
    """Return the places of the `top` highest merits, best first."""
    cutoff = -np.inf
    if top == 1:
        cutoff = merit.max(initial=-np.inf)
    elif 1 < top < len(merit):
        cutoff = np.partition(merit, -top)[-top]
    places = np.flatnonzero((merit >= cutoff) & (merit > -np.inf))
    second = merit if tie_break is None else tie_break
    return places[np.lexsort((-second[places], -merit[places]))][:top]
