"""Familiar second guesses, valued after every colouring of an opener."""

from dataclasses import replace

import numpy as np

from wordlekit.core.position import Position
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.kernels import Array
from wordlekit.engine.node import node_of
from wordlekit.engine.results import Progress, ValuedReplies
from wordlekit.engine.root_search import ValuedGuess
from wordlekit.engine.strategies.best import affordable_search
from wordlekit.engine.strategy import Question

_SHORTLIST = 8  # words that are searched after every colouring
_WORDS_TIMES_SIZE = 3000  # a large group gets only its most promising words of the shortlist
_FEWEST_WORDS = 2


class _Group:
    """The answers that give the opener the same colours. Words are indices into the lexicon."""

    def __init__(self, question: Question, position: Position) -> None:
        question = replace(question, position=position, offered=GuessPool.FAMILIAR)
        node = node_of(question)
        self.board = node.boards[0]
        self._offered = node.offered(question)
        assert self._offered is not None
        self.likeliest = int(self.board.words[self._offered[self.board.words]][0])
        if position.withholds(node.word(self.likeliest)):  # no familiar word fits
            self.likeliest = position.lexicon.index[position.fit_to_show(position.candidates())[0]]
        # For each word, what it is estimated to save against the likeliest; 0 if it is illegal.
        self.savings = np.zeros(len(node.encoded.weights), np.int64)
        self._is_legal = np.zeros(len(self.savings), np.bool_)
        self._search = None
        if len(self.board) > 1:
            question, self._search = affordable_search(node, question)
            self._most_offered = question.effort.most_offered
            self._is_legal[node.legal] = True
            self._ratings = self._search.ratings_by_word()
            savings = self._ratings[self.likeliest] - self._ratings
            self.savings[node.legal] = savings[node.legal].clip(min=0)

    def contests(self, shortlist: list[int]) -> list[list[int]]:
        """Return the lists of words to search. Only the best word of each list gets a figure."""
        if self._search is None:
            return [[self.likeliest]]
        count = min(len(self._search.options), self._most_offered)
        legal = [word for word in shortlist if self._is_legal[word] and word != self.likeliest]
        legal.sort(key=lambda word: int(self._ratings[word]))
        del legal[max(_FEWEST_WORDS, _WORDS_TIMES_SIZE // len(self.board)) :]
        promising = self._search.by_rating(count, self._offered)
        return [promising, [self.likeliest], *([word] for word in legal)]

    def best_of(self, words: list[int]) -> list[ValuedGuess]:
        """Search `words`, and return a list that holds only the best of them."""
        if self._search is None:
            return [ValuedGuess(self.board.total, 0, self.board.total, 0, self.likeliest)]
        return self._search.best(words, 1)


def value_replies(question: Question, opener: str, progress: Progress) -> list[ValuedReplies]:
    """Value familiar second guesses after each colouring of `opener` that does not win.

    There is one entry for each colouring, the commonest first.
    """
    node = node_of(question)
    pool = question.workspace.pool
    board = node.boards[0]
    encoded = node.encoded
    patterns = encoded.patterns(opener, board.words)
    weights = np.bincount(patterns, board.weights, encoded.win + 1)[: encoded.win]
    commonest = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
    feedbacks = [encoded.feedback(pattern) for pattern in commonest]
    if not feedbacks:
        return []
    groups = pool.map(lambda seen: _Group(question, node.position.after(opener, seen)), feedbacks)
    familiar = np.flatnonzero(encoded.is_familiar)
    savings = np.array([group.savings[familiar] for group in groups])
    shortlist = familiar[_promising_columns(savings)].tolist()
    contests = [(group, words) for group in groups for words in group.contests(shortlist)]
    valued: list[tuple[_Group, list[ValuedGuess]]] = []

    def search(contest: tuple[_Group, list[int]]) -> None:
        group, words = contest
        valued.append((group, group.best_of(words)))
        progress(len(valued), len(contests))

    pool.map(search, contests)
    expected: dict[_Group, dict[str, float]] = {group: {} for group in groups}
    for group, guesses in sorted(valued, key=lambda result: result[1]):
        for guess in guesses:
            expected[group][node.word(guess.word)] = guess.guesses / group.board.total
    return [
        ValuedReplies(
            feedback, group.board.total / board.total, node.word(group.likeliest), expected[group]
        )
        for feedback, group in zip(feedbacks, groups, strict=True)
    ]


def _promising_columns(savings: Array) -> list[int]:
    """Return the columns (words) that save much together, if each row (group) takes its best.

    Each word chosen is the one that adds most to those before it.
    """
    chosen: list[int] = []
    saved = np.zeros((len(savings), 1), np.int64)
    for _ in range(min(_SHORTLIST, savings.shape[1])):
        totals = np.maximum(savings, saved).sum(axis=0)
        totals[chosen] = -1
        chosen.append(int(totals.argmax()))
        saved = np.maximum(saved, savings[:, chosen[-1:]])
    return chosen
