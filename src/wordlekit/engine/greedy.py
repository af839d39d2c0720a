"""Strategies that look one guess ahead at most."""

import random
from abc import abstractmethod
from functools import lru_cache

import numpy as np

from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.metrics import measure_groups
from wordlekit.engine.kernels.patterns import grade_guesses
from wordlekit.engine.node import Candidates, EncodedLexicon, Node
from wordlekit.engine.pool import ThreadPool
from wordlekit.engine.results import Progress, Suggestion
from wordlekit.engine.strategy import Strategy, suggestion

_MOST_PAIRS = 200_000_000  # of candidate and guess in one ranking; past it, candidates are thinned
_FEWEST_THINNED = 200
_PAIRS_AT_ONCE = 1_000_000  # a slice of patterns that fits a core's cache


class Random(Strategy):
    """Any candidate: the baseline."""

    def rank(self, node: Node, top: int, seed: int) -> list[Suggestion]:
        words = min(node.boards, key=len).words
        places = random.Random(seed).sample(range(len(words)), min(top, len(words)))
        return [suggestion(node, words[place]) for place in places]


class Scored(Strategy):
    """Plays the word with the best score. Ties go to the likelier, then the more familiar word."""

    higher_is_better = True

    @abstractmethod
    def score(self, node: Node) -> tuple[Array, Array]:
        """The words worth playing, in lexicon order, and the score of each."""

    def rank(self, node: Node, top: int, seed: int) -> list[Suggestion]:
        if node.turns == 1:  # a probe would be wasted
            words = _all_candidates(node)
            return [suggestion(node, w) for w in words[_leaders(node.chances[words], top)]]
        words, scores = self.score(node)
        # Rounded, so that equal splits tie whatever the order in which they were added up.
        merit = np.round(scores if self.higher_is_better else -scores, 9)
        merit[np.isin(words, _sure_words(node))] = np.inf
        if node.turns <= len(node.boards):  # every guess has to solve a board
            merit = np.where(node.chances[words] > 0, merit, -np.inf)
        places = _leaders(merit, top, node.chances[words])
        return [suggestion(node, words[p], score=float(scores[p])) for p in places]

    def choose(self, node: Node, seed: int) -> str:
        sure = _sure_words(node)
        if len(sure) == 1 and node.turns > 1:
            return node.word(sure[0])
        return super().choose(node, seed)


class Frequency(Scored):
    """The candidate whose letters are commonest among the candidates."""

    def score(self, node: Node) -> tuple[Array, Array]:
        words = _all_candidates(node)
        words = words[10 * node.chances[words] >= node.chances[words].max()]
        return words, _letter_score(node.encoded, words, _letter_shares(node))


class Coverage(Frequency):
    """Spends the first guesses on untried letters, then plays like `Frequency`."""

    _OPENERS = 5
    _SPENDING_TURNS = 3

    def score(self, node: Node) -> tuple[Array, Array]:
        if not self._is_spending(node):
            return super().score(node)
        shares = _letter_shares(node)
        shares[node.encoded.spell("".join(node.position.game.guesses))] = 0
        scores = _letter_score(node.encoded, node.legal, shares)
        return (node.legal, scores) if scores.any() else super().score(node)

    def rank(self, node: Node, top: int, seed: int) -> list[Suggestion]:
        if node.position.game.turns_used or not self._is_spending(node):
            return super().rank(node, top, seed)
        ranked = super().rank(node, top + 10 * self._OPENERS, seed)
        ranked.sort(key=lambda pick: len(set(pick.word)) < len(pick.word))
        openers = [p for p in ranked[: self._OPENERS] if len(set(p.word)) == len(p.word)]
        random.Random(seed).shuffle(openers)
        return (openers + ranked[len(openers) :])[:top]

    def _is_spending(self, node: Node) -> bool:
        early = node.position.game.turns_used < self._SPENDING_TURNS
        return early and node.turns > 2 and max(map(len, node.boards)) > 2


class _ByGroups(Scored):
    """Scores every legal guess by the groups that it makes, summed over the boards."""

    entropy: bool

    def __init__(self, workers: ThreadPool, progress: Progress) -> None:
        super().__init__(workers, progress)
        # On several boards the same group comes up in many games.
        self._remembered = lru_cache(maxsize=256)(self._measure_words)

    def measures(self, node: Node) -> Array:
        if len(node.boards) == 1:
            return self._measure(node.encoded, node.boards[0], node.legal)
        keys = ((node.encoded, b.words.tobytes(), b.weights.tobytes()) for b in node.boards)
        return np.asarray(sum(self._remembered(*key) for key in keys))[node.legal]

    def _measure_words(self, encoded: EncodedLexicon, words: bytes, weights: bytes) -> Array:
        board = Candidates(np.frombuffer(words, np.int64), np.frombuffer(weights, np.int64).copy())
        return self._measure(encoded, board, np.arange(len(encoded.weights)))

    def _measure(self, encoded: EncodedLexicon, board: Candidates, guesses: Array) -> Array:
        sample = board.thinned(max(_MOST_PAIRS // len(guesses), _FEWEST_THINNED))
        answers = encoded.spelling[sample.words]
        step = max(_PAIRS_AT_ONCE // len(sample), 256)

        def measure_slice(start: int) -> Array:
            letters = encoded.letters_of(guesses[start : start + step])
            patterns = np.empty((len(sample), letters.shape[1]), encoded.dtype)
            grade_guesses(letters, answers, patterns)
            return measure_groups(patterns, sample.weights, encoded.win, self.entropy)

        measures = np.concatenate(self.workers.map(measure_slice, range(0, len(guesses), step)))
        return measures if self.entropy else measures / sample.total


class Entropy(_ByGroups):
    """The most information in bits, plus the chance of winning at once.

    Without the second part it would rather split a few unlikely words than play the likely one.
    """

    entropy = True
    # On several boards a solved board saves a whole turn, which is worth more than a bit.
    _BITS_FOR_A_BOARD = 3.0

    def score(self, node: Node) -> tuple[Array, Array]:
        worth = self._BITS_FOR_A_BOARD if len(node.boards) > 1 else 1.0
        return node.legal, self.measures(node) + worth * node.chances[node.legal]


class Minimax(_ByGroups):
    """The smallest share of the candidates left in the worst case."""

    entropy = False
    higher_is_better = False

    def score(self, node: Node) -> tuple[Array, Array]:
        return node.legal, self.measures(node)


def _leaders(merit: Array, top: int, tie_break: Array | None = None) -> Array:
    """The places of the `top` highest merits, best first."""
    cutoff = np.partition(merit, -top)[-top] if top < len(merit) else -np.inf
    places = np.flatnonzero((merit >= cutoff) & (merit > -np.inf))
    second = merit if tie_break is None else tie_break
    return places[np.lexsort((-second[places], -merit[places]))][:top]


def _sure_words(node: Node) -> list[int]:
    """Words that have to be played some time, and so are best played now, for their clues."""
    return [board.words[0] for board in node.boards if len(board) == 1]


def _all_candidates(node: Node) -> Array:
    return np.flatnonzero(node.chances)


def _letter_shares(node: Node) -> Array:
    """For each letter, the share of the candidates that contain it."""
    words = _all_candidates(node)
    spelling, is_new = _distinct_letters(node.encoded, words)
    weights = is_new * node.chances[words, None] / len(node.boards)
    return np.bincount(spelling.ravel(), weights.ravel(), node.encoded.letter_count)


def _letter_score(encoded: EncodedLexicon, words: Array, shares: Array) -> Array:
    spelling, is_new = _distinct_letters(encoded, words)
    return np.asarray((shares[spelling] * is_new).sum(axis=1))


def _distinct_letters(encoded: EncodedLexicon, words: Array) -> tuple[Array, Array]:
    """The words' letters, and a mask that hides each repeat."""
    letters = encoded.letters_of(words)
    is_new = [(letters[:place] != letters[place]).all(axis=0) for place in range(len(letters))]
    return letters.T, np.array(is_new).T
