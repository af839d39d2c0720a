"""What a guess leads to on several boards: exact in a small position, and otherwise an estimate."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from wordlekit.core.draw import scramble
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.boards import ANY_GUESS, Table, grade_all, score_columns, value_guess
from wordlekit.engine.node import Candidates, EncodedLexicon, node_of
from wordlekit.engine.strategy import Question
from wordlekit.engine.threads import ThreadPool

MOST_EXACT = 8  # candidates, on all boards together, for which every guess is searched
_MOST_FOLLOWED = 10_000  # combinations of answers; with more, a sample of games is played
_MORE_ON_TWO_BOARDS = 5  # times as many, since large boards have far fewer groups than words
_MOST_FOLLOWED_WIDELY = 2_000  # combinations for which twice as many guesses are valued
_MOST_ROWS = 2_400  # candidates; past this, they are sampled
_PROBES = 256  # later guesses beside the candidates; a sample values few guesses, and takes all
_SAMPLED_MEMBERS = 4_000_000  # games in a sample times candidates, within the next two limits
_FEWEST_GAMES = 400
_MOST_GAMES = 2_000
_BITS_FOR_A_WIN = 5.5
_BITS_FOR_NEXT_TURN = 3.0  # what it is worth to be sure of a board's answer after the guess
_RARE_WORD = 0.002  # of a board's weight
_RARE_OUTCOME = 0.001  # outcomes of a guess with a lower chance are sampled
_MOST_SCORED_PAIRS = 32_000_000  # of candidate and guess on one board; past it, they are sampled
_SMALLEST_SAMPLE = 200
_PAIRS_AT_ONCE = 500_000  # a slice of patterns that fits a core's cache
_NO_GAMES = np.empty((0, 0), np.int64)


class Value(NamedTuple):
    """The expected guesses after a word, itself included, and the chance of a loss."""

    guesses: float
    lost: float


class Lookahead:
    """A search that values guesses in a position with two or more open boards."""

    def __init__(self, question: Question) -> None:
        node = node_of(question)
        self.node = node
        self.is_exact = sum(map(len, node.boards)) <= MOST_EXACT
        answer_sets = math.prod(map(len, node.boards))
        most_followed = _MOST_FOLLOWED * (_MORE_ON_TWO_BOARDS if len(node.boards) == 2 else 1)
        self.is_sampled = answer_sets > most_followed
        is_wide = answer_sets <= _MOST_FOLLOWED_WIDELY and not self.is_exact
        self.width = question.effort.width * (2 if is_wide else 1)  # guesses worth valuing
        self._question = question

    @cached_property
    def scores(self) -> Array:
        """The score of each word, in bits.

        It is infinity for a certain answer, and minus infinity for a guess that must lose.
        """
        node = self.node
        workspace = self._question.workspace
        scores_of = workspace.kept(_new_score_cache)
        scores = _BITS_FOR_A_WIN * node.chances
        for board in node.boards:
            if len(board) == 1:
                scores[board.words] = np.inf
            else:
                scores += scores_of(workspace.pool, node.encoded, board)
        if node.turns <= len(node.boards):  # every guess has to solve a board
            scores[node.chances == 0] = -np.inf
        # Rounded, so that equal splits tie whatever the order in which they were added up.
        rounded: Array = scores.round(9)
        return rounded

    @cached_property
    def by_score(self) -> Array:
        """The legal words, the most promising first. Ties go to the more familiar word."""
        legal = self.node.legal
        return legal[np.argsort(-self.scores[legal], kind="stable")]

    def values(self, guesses: Sequence[str]) -> list[Value]:
        """Return the expected guesses and the chance of a loss after each guess.

        A guess may be any string of letters. Its value does not depend on the others.
        """
        later = self._later_guesses()
        table = self._build_search_table(later, guesses, self._question.effort.loss_cost)
        games = self._sample_games() if self.is_sampled else _NO_GAMES

        def value(column: int) -> Value:
            expected, lost, _ = value_guess(table, self.node.turns, column, games)
            return Value(round(expected, 9), round(lost, 9))

        return self._question.workspace.pool.map(value, range(len(later), table.patterns.shape[1]))

    def optimum(self, loss_cost: int) -> tuple[int, float]:
        """Return the best legal word and its expected guesses. The position must be exact."""
        later = self._later_guesses()
        table = self._build_search_table(later, (), loss_cost)
        expected, _, column = value_guess(table, self.node.turns, ANY_GUESS, _NO_GAMES)
        return int(later[column]), round(expected, 9)

    @cached_property
    def _boards(self) -> list[Candidates]:
        """The candidates of each open board, thinned, and sampled if they are still too many."""
        boards = list(map(_thin_rare_words, self.node.boards))
        if sum(map(len, set(boards))) <= _MOST_ROWS:
            return boards
        return [board.sampled(_MOST_ROWS // len(set(boards))) for board in boards]

    @cached_property
    def _answers(self) -> Array:
        """The words that are a candidate on any of `_boards`, in the lexicon's order."""
        return np.unique(np.concatenate([board.words for board in self._boards]))

    def _later_guesses(self) -> Array:
        """Return the words that may be played later: the candidates, and then the probes."""
        if self.node.guesses is GuessPool.POSSIBLE:
            return self._answers
        if self.is_exact:
            return np.concatenate([self._answers, self._one_probe_of_each_kind])
        others = self.by_score[~np.isin(self.by_score, self._answers)]
        count = _MOST_SCORED_PAIRS // len(self._answers) if self.is_sampled else _PROBES
        # The best words are much alike, and a later turn needs other letters.
        return np.concatenate([self._answers, others[:: 1 + len(others) // count]])

    @cached_property
    def _one_probe_of_each_kind(self) -> Array:
        """One probe for each set of pairs of candidates that a probe can tell apart.

        Probes that tell the same pairs apart are as good as each other.
        """
        encoded = self.node.encoded
        legal = self.node.legal
        patterns = grade_all(encoded.letters_of(legal), encoded.spelling[self._answers])
        kinds = np.zeros(len(legal), np.int32)
        for board in self._boards:
            for one, other in combinations(np.searchsorted(self._answers, board.words), 2):
                kinds = 2 * kinds + (patterns[one] != patterns[other])
        is_probe = self.node.chances[legal] == 0
        kinds, first = np.unique(kinds[is_probe], return_index=True)
        probes: Array = legal[is_probe][first[::-1]]  # those that tell most tend to come first
        return probes

    def _build_search_table(self, later: Array, guesses: Sequence[str], loss_cost: int) -> Table:
        """Build the kernel's table, with a column for each of `later` and then of `guesses`."""
        encoded = self.node.encoded
        boards = self._boards
        spelling = np.vstack([encoded.spelling[later], *map(encoded.spell, guesses)])
        patterns = grade_all(np.ascontiguousarray(spelling.T), encoded.spelling[self._answers])
        rows = np.searchsorted(self._answers, np.concatenate([board.words for board in boards]))
        return _build_table(patterns, rows, boards, encoded.win)._replace(
            probes=0 if self.node.guesses is GuessPool.POSSIBLE else len(later),
            bits_for_a_win=_BITS_FOR_A_WIN,
            loss_cost=float(loss_cost),
            is_exhaustive=self.is_exact,
        )

    def _sample_games(self) -> Array:
        """Return a sample of games, each a row that holds one answer for each board.

        The answers lie at even steps of each board's weight, paired in a fixed, shuffled order.
        """
        members = sum(map(len, self._boards))
        count = min(max(_SAMPLED_MEMBERS // members, _FEWEST_GAMES), _MOST_GAMES)
        games = np.empty((count, len(self._boards)), np.int64)
        start = 0
        for number, board in enumerate(self._boards):
            marks = (_shuffled(count, number) + 0.5) * (board.total / count)
            games[:, number] = start + np.searchsorted(board.weights.cumsum(), marks)
            start += len(board)
        return games


def _thin_rare_words(board: Candidates) -> Candidates:
    """Return the candidates with a few of the rare words standing for all of them.

    The work then goes to the likely words.
    """
    unit = min(int(board.total * _RARE_WORD), int(board.weights[0]) // 8)
    common = int(np.count_nonzero(board.weights >= unit))
    if len(board) - common <= MOST_EXACT:
        return board
    units = (board.weights[common:].cumsum() + unit // 2) // unit
    kept = common + np.flatnonzero(np.diff(units, prepend=0))
    words = np.concatenate([board.words[:common], board.words[kept]])
    return Candidates(words, board.weights[: len(words)].clip(unit))


@lru_cache(maxsize=16)
def _shuffled(count: int, seed: int) -> Array:
    """Return the numbers below `count` in an order that depends only on the seed."""
    return np.array(sorted(range(count), key=lambda place: scramble(seed, place)))


def _build_table(patterns: Array, rows: Array, boards: Sequence[Candidates], win: int) -> Table:
    """Build a table that is enough to score guesses. A search must also set its limits."""
    weights = np.concatenate([board.weights for board in boards]).astype(np.int64)
    return Table(
        patterns=patterns,
        rows=rows,
        boards=np.repeat(np.arange(len(boards)), list(map(len, boards))),
        weights=weights,
        twins=np.array([boards.index(board) for board in boards]),
        probes=0,
        win=win,
        bits_for_a_win=0.0,
        bits_for_next_turn=_BITS_FOR_NEXT_TURN,
        rare=_RARE_OUTCOME,
        loss_cost=0.0,
        is_exhaustive=False,
    )


def _new_score_cache() -> Callable[[ThreadPool, EncodedLexicon, Candidates], Array]:
    """Return `_score_every_word` with a new cache: the same candidates come up in many games."""
    return lru_cache(maxsize=512)(_score_every_word)


def _score_every_word(pool: ThreadPool, encoded: EncodedLexicon, board: Candidates) -> Array:
    """Return the score of each word on one board, without the reward for a win."""
    count = len(encoded.weights)
    sample = _thin_rare_words(board).sampled(max(_MOST_SCORED_PAIRS // count, _SMALLEST_SAMPLE))
    answers = encoded.spelling[sample.words]
    members = np.arange(len(sample))
    step = max(_PAIRS_AT_ONCE // len(sample), 256)

    def score_slice(start: int) -> Array:
        patterns = grade_all(encoded.letters[:, start : start + step].copy(), answers)
        return score_columns(_build_table(patterns, members, [sample], encoded.win), members)

    return np.concatenate(pool.map(score_slice, range(0, count, step)))
