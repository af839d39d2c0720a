"""Quick searches that pick the guesses, or two-word openings, that deserve a full one."""

from dataclasses import replace

import numpy as np

from wordlekit.engine.kernels import Array
from wordlekit.engine.node import node_of
from wordlekit.engine.root_search import Limits, RootSearch
from wordlekit.engine.strategy import Question

_SCREENING_WIDTH = 3
# The cost of a loss is low here, because a wider search saves most of the games that this loses.
_PLAIN_PLAY = Limits(width=1, loss_cost=50)
_ESTIMATING = Limits(width=1, loss_cost=1)
_FIRST_WORDS = 500  # one word of a good pair is a good opener, but it need not be among the best
_PARTNERS = 8  # kept for each first word


def shortlist(question: Question, count: int, screened: int) -> list[int]:
    """Return the `count` best words in a quick, narrow search of the `screened` most promising."""
    effort = question.effort
    limits = Limits(_SCREENING_WIDTH, effort.loss_cost, attacks_traps=effort.attacks_traps)
    return _best_of_promising(question, limits, count, screened)


def best_played_out(question: Question, count: int, played: int) -> list[int]:
    """Return the `count` best of `played` words, if each later guess is simply the best estimate.

    That is quick enough for a thousand words. It finds openers that tell less than others, and make
    up for it by leaving few traps.
    """
    return _best_of_promising(question, _PLAIN_PLAY, count, played)


def _best_of_promising(question: Question, limits: Limits, count: int, tried: int) -> list[int]:
    """Search the `tried` most promising words under `limits`, and return the `count` best."""
    node = node_of(question)
    sample = node.boards[0].sampled(question.effort.screened_pairs // len(node.legal))
    if node.turns == 1:
        return list(sample.words[:count])
    search = RootSearch(node, limits, question.workspace, sample=sample)
    promising = search.by_rating(tried, node.offered(question))
    return [valued.word for valued in search.best(promising, count)]


def promising_pairs(question: Question, count: int) -> list[tuple[str, str]]:
    """Return the `count` two-word openings with the lowest estimated cost, the best first."""
    node = node_of(question)
    workspace = question.workspace
    sample = node.boards[0].sampled(question.effort.most_pairs // len(node.legal))
    firsts = RootSearch(node, _ESTIMATING, workspace, sample=sample).by_rating(_FIRST_WORDS)
    done: list[int] = []

    def best_partners(first: int) -> list[tuple[int, int, int]]:
        """Return the best pairs that begin with `first`, each as its cost and its two words."""
        totals = _estimates_after(question, node.word(first))
        done.append(first)
        workspace.progress(len(done), len(firsts))
        seconds = np.argsort(totals, kind="stable")[: _PARTNERS + 1].tolist()
        return [(int(totals[second]), first, second) for second in seconds if second != first]

    ranked = sorted(pair for pairs in workspace.pool.map(best_partners, firsts) for pair in pairs)
    return [(node.word(first), node.word(second)) for _, first, second in ranked[:count]]


def _estimates_after(question: Question, first: str) -> Array:
    """Return for each second word the estimated cost of all the groups that `first` makes."""
    node = node_of(question)
    encoded = node.encoded
    totals = np.zeros(len(encoded.weights), np.int64)
    for pattern in np.unique(encoded.patterns(first, node.boards[0].words)).tolist():
        position = node.position.after(first, encoded.feedback(pattern))
        if not position.game.over:
            after = node_of(replace(question, position=position))
            totals += RootSearch(after, _ESTIMATING, question.workspace).ratings_by_word()
    return totals
