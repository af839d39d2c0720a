"""`entropy`, `minimax` and `most-groups` score every legal guess by the groups that it makes."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.metrics import ENTROPY, GROUP_COUNT, WORST_CASE, measure_groups
from wordlekit.engine.node import Candidates, EncodedLexicon, Node
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategies.scoring import Scores, first_of, rank_by_score
from wordlekit.engine.strategy import Question, Workspace
from wordlekit.engine.threads import ThreadPool

_MOST_PAIRS = 200_000_000  # of candidate and guess in one ranking; past it, candidates are sampled
_SMALLEST_SAMPLE = 200
_PAIRS_AT_ONCE = 1_000_000  # a slice of patterns that fits a core's cache
_BITS_FOR_A_BOARD = 3.0  # on several boards, solving one saves a whole turn


def rank_by_entropy(question: Question) -> list[Suggestion]:
    """Rank guesses by their information in bits, plus the chance of winning at once.

    Without the second part it would rather split a few unlikely words than play the likely one.
    """

    def score(node: Node) -> Scores:
        worth = _BITS_FOR_A_BOARD if len(node.boards) > 1 else 1.0
        bits = _summed_over_boards(question.workspace, node, ENTROPY)
        return Scores(node.legal, bits + worth * node.chances[node.legal])

    return rank_by_score(question, score)


def rank_by_worst_case(question: Question) -> list[Suggestion]:
    """Rank guesses by the share of the candidates that they leave in the worst case."""

    def score(node: Node) -> Scores:
        shares = _summed_over_boards(question.workspace, node, WORST_CASE)
        return Scores(node.legal, shares, higher_is_better=False)

    return rank_by_score(question, score)


def rank_by_group_count(question: Question) -> list[Suggestion]:
    """Rank guesses by how many different feedbacks they can get, whatever the weights.

    Equally likely words tie in alphabetical order, which gives this strategy's published total.
    """

    def score(node: Node) -> Scores:
        counts = _summed_over_boards(question.workspace, node, GROUP_COUNT)
        order = np.argsort(_alphabetical_ranks(node.encoded)[node.legal])
        return Scores(node.legal[order], counts[order])

    return rank_by_score(question, score)


choose_by_entropy = partial(first_of, rank_by_entropy)
choose_by_worst_case = partial(first_of, rank_by_worst_case)
choose_by_group_count = partial(first_of, rank_by_group_count)


@lru_cache(maxsize=1)
def _alphabetical_ranks(encoded: EncodedLexicon) -> Array:
    return np.argsort(np.argsort(encoded.lexicon.words))


def _summed_over_boards(workspace: Workspace, node: Node, measure: int) -> Array:
    """Return the measure of each legal guess, added up over the open boards."""
    pool = workspace.pool
    if len(node.boards) == 1:
        return _measure_legal_guesses(pool, node, measure)
    measure_all = workspace.kept(_new_measure_cache)
    total = sum(measure_all(pool, node.encoded, board, measure) for board in node.boards)
    return np.asarray(total)[node.legal]


@lru_cache(maxsize=1)  # advice asks again for the best familiar and the best possible word
def _measure_legal_guesses(pool: ThreadPool, node: Node, measure: int) -> Array:
    return measure_guesses(pool, node.encoded, node.boards[0], node.legal, measure)


def _new_measure_cache() -> Callable[[ThreadPool, EncodedLexicon, Candidates, int], Array]:
    """Return a function that measures every word on one board, with a new cache.

    On several boards the same candidates come up in many games.
    """

    @lru_cache(maxsize=256)
    def measure_all(
        pool: ThreadPool, encoded: EncodedLexicon, board: Candidates, measure: int
    ) -> Array:
        return measure_guesses(pool, encoded, board, np.arange(len(encoded.weights)), measure)

    return measure_all


def measure_guesses(
    pool: ThreadPool, encoded: EncodedLexicon, board: Candidates, guesses: Array, measure: int
) -> Array:
    """Return a measure of the groups into which each guess splits a board's candidates.

    `measure` is ENTROPY, GROUP_COUNT or WORST_CASE. A very large board is sampled.
    """
    sample = board.sampled(max(_MOST_PAIRS // len(guesses), _SMALLEST_SAMPLE))
    answers = encoded.spelling[sample.words]
    step = max(_PAIRS_AT_ONCE // len(sample), 256)

    def measure_slice(start: int) -> Array:
        letters = encoded.letters_of(guesses[start : start + step])
        return measure_groups(letters, answers, sample.weights, encoded.win, measure)

    measures = np.concatenate(pool.map(measure_slice, range(0, len(guesses), step)))
    return measures / sample.total if measure == WORST_CASE else measures
