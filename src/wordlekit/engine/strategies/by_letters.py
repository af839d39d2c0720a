"""The simplest strategies: they count letters. They need no compile."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordlekit.core.grading import Row
from wordlekit.engine.kernels import Array
from wordlekit.engine.node import EncodedLexicon, Node, node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategies.scoring import Scores, first_of, rank_by_score
from wordlekit.engine.strategy import Question

_COVERAGE_OPENERS = 5
_COVERING_TURNS = 3


def rank_by_frequency(question: Question) -> list[Suggestion]:
    """Rank the candidates by how common their letters are among the candidates."""
    return rank_by_score(question, _frequency_scores)


def rank_by_coverage(question: Question) -> list[Suggestion]:
    """Rank guesses by their untried letters in the first turns, and later by frequency.

    The first guess is drawn from a few good openers.
    """
    node = node_of(question)
    if node.position.game.turns_used or not _is_covering(node):
        return rank_by_score(question, _coverage_scores)
    openers, others = _coverage_openers(question)
    random.Random(question.seed).shuffle(openers)
    return (openers + others)[: question.top]


def choose_by_frequency(question: Question) -> Suggestion:
    """Return the first word of `rank_by_frequency`."""
    return first_of(rank_by_frequency, question)


def choose_by_coverage(question: Question) -> Suggestion:
    """Return the first word of `rank_by_coverage`."""
    return first_of(rank_by_coverage, question)


def draw_coverage_openers(
    start: Question, games: Sequence[tuple[Row, ...]], seeds: Sequence[int]
) -> list[str | None]:
    """Return one of the good openers for each game."""
    openers: list[Suggestion] = []
    if _is_covering(node_of(start)):
        openers, _ = _coverage_openers(start)
    if not openers:
        openers = rank_by_coverage(start)
    choices = start.position.fit_to_show(pick.word for pick in openers)
    return [choices[seed % len(choices)] if choices else None for seed in seeds]


def _coverage_openers(question: Question) -> tuple[list[Suggestion], list[Suggestion]]:
    """Return the few best words without a repeated letter, and the next best words."""
    wider = replace(question, top=question.top + 10 * _COVERAGE_OPENERS)
    ranked = sorted(rank_by_score(wider, _coverage_scores), key=_repeats_a_letter)
    openers = [pick for pick in ranked[:_COVERAGE_OPENERS] if not _repeats_a_letter(pick)]
    return openers, ranked[len(openers) :]


def _repeats_a_letter(pick: Suggestion) -> bool:
    return len(set(pick.word)) < len(pick.word)


def _is_covering(node: Node) -> bool:
    """Return whether `coverage` still plays untried letters, and not yet to win."""
    is_early = node.position.game.turns_used < _COVERING_TURNS
    return is_early and node.turns > 2 and max(map(len, node.boards)) > 2


def _frequency_scores(node: Node) -> Scores:
    """Score by their letters the candidates that are at least a tenth as likely as the best."""
    words = node.all_candidates
    words = words[10 * node.chances[words] >= node.chances[words].max()]
    return Scores(words, _letter_scores(node.encoded, words, _letter_shares(node)))


def _coverage_scores(node: Node) -> Scores:
    """Score the legal words by their untried letters, or by frequency once that is of no use."""
    if _is_covering(node):
        shares = _letter_shares(node)
        shares[node.encoded.spell("".join(node.position.game.guesses))] = 0
        scores = _letter_scores(node.encoded, node.legal, shares)
        if scores.any():
            return Scores(node.legal, scores)
    return _frequency_scores(node)


def _letter_shares(node: Node) -> Array:
    """Return for each letter the share of the candidates that contain it."""
    words = node.all_candidates
    return np.asarray(node.chances[words] @ node.encoded.has_letter[words] / len(node.boards))


def _letter_scores(encoded: EncodedLexicon, words: Array, shares: Array) -> Array:
    """Return the sum of the shares of each word's letters. A repeated letter counts once."""
    table = encoded.has_letter
    return np.asarray((table if len(words) == len(table) else table[words]) @ shares)
