"""The shortest win against the adversary.

The adversary's reply to each guess is fixed, so a game is just a sequence of guesses. Try to win in
one, then in two, and so on. If no guess makes more than K groups of the words alive, then none does
of fewer words, so with g guesses to go at most K ** (g - 1) words may be alive.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from wordlekit.core.game import Game
from wordlekit.core.loop import adversarys_choice
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.metrics import GROUP_COUNT, WORST_CASE
from wordlekit.engine.node import Candidates, Node, node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategies.by_groups import measure_guesses
from wordlekit.engine.strategy import Question

_NARROW = 20  # guesses
# Work is counted in the steps of `Effort.most_work`.
_WORK_OF_A_POSITION = 300_000
_WORK_OF_A_GUESS = 60  # to measure it twice and sort it
_WORK_OF_A_PAIR = 2  # of word and guess
_WORK_OF_A_GRADE = 1500  # in plain Python


def rank_against_adversary(question: Question) -> list[Suggestion]:
    """Return guesses that win as soon as any can; none if the turns do not suffice."""
    node = node_of(question)
    game = node.position.game
    index = node.encoded.lexicon.index
    alive = _alive_words(node)
    for guesses in range(1, node.turns + 1):
        # A narrow search usually finds a win. Only proving that there is none needs every guess.
        quick = _Search(question, _NARROW).winners(game, alive, guesses)
        winners = list(islice(quick, question.top))
        if not winners:
            exhaustive = _Search(question, None).winners(game, alive, guesses)
            winners = list(islice(exhaustive, 1))
        if winners:
            figures = {"expected_guesses": guesses, "loss_probability": 0.0, "proven": True}
            return [node.suggestion(index[word], **figures) for word in winners]
    return []


def rank_quick_wins(question: Question) -> list[Suggestion]:
    """Return the shortest wins that a narrow search finds within the effort's budget, if any.

    Each length may take half of the work that is left, so a failure leaves some for a longer win.
    """
    node = node_of(question)
    game = node.position.game
    index = node.encoded.lexicon.index
    alive = _alive_words(node)
    offered = node.offered(question)
    work_left: float = question.effort.most_work
    for guesses in range(1, node.turns + 1):
        search = _Search(question, _NARROW, most_work=work_left / 2)
        winners = list(islice(search.winners(game, alive, guesses, offered), question.top))
        if winners:
            figures = {"expected_guesses": guesses, "loss_probability": 0.0}
            return [node.suggestion(index[word], **figures) for word in winners]
        work_left -= search.work
        if work_left <= 0:
            break
    return []


def _alive_words(node: Node) -> list[str]:
    """Return the words that the adversary can still claim."""
    words = list(map(node.word, node.boards[0].words.tolist()))
    drawn = set(node.encoded.lexicon.answers)
    return [word for word in words if word in drawn] or words


class _Search:
    """A search of the `width` guesses that leave the fewest words; with None, all that could win.

    It finds no more wins once its `work` has passed `most_work`.
    """

    def __init__(self, question: Question, width: int | None, most_work: float = math.inf) -> None:
        self._question = question
        self._width = width
        self._most_work = most_work
        self.work = 0
        self._failed: set[object] = set()

    def winners(
        self, game: Game, alive: list[str], guesses: int, offered: Array | None = None
    ) -> Iterator[str]:
        """Yield the words that win the game within `guesses`, of those marked `offered`."""
        if len(alive) == 1:
            yield alive[0]
            return
        if guesses == 1 or self.work > self._most_work:
            return
        node = self._node(game)
        pool = self._question.workspace.pool
        words = np.array([node.encoded.lexicon.index[word] for word in alive])
        board = Candidates(words, np.ones_like(words))
        work_of_a_guess = _WORK_OF_A_GUESS + _WORK_OF_A_PAIR * len(alive)
        self.work += _WORK_OF_A_POSITION + work_of_a_guess * len(node.legal)
        counts = measure_guesses(pool, node.encoded, board, node.legal, GROUP_COUNT)
        most_left = min(int(counts.max()) ** (guesses - 2), len(alive) - 1)
        shares = measure_guesses(pool, node.encoded, board, node.legal, WORST_CASE)
        left = np.round(shares * len(alive))
        hopeful = np.argsort(left, kind="stable")[: np.count_nonzero(left <= most_left)]
        if offered is not None:
            hopeful = hopeful[offered[node.legal[hopeful]]]
        for place in hopeful[: self._width]:
            guess = node.word(node.legal[place])
            self.work += _WORK_OF_A_GRADE * len(alive)
            feedback, group = adversarys_choice(guess, alive)
            if self._can_win(game.after(guess, feedback), group, guesses - 1):
                yield guess

    def _can_win(self, game: Game, alive: list[str], guesses: int) -> bool:
        """Return whether some word wins the game within `guesses`. Failures are cached."""
        self._question.workspace.pool.raise_if_stopped()
        is_free = game.rules.mode is Mode.NORMAL  # in other modes, the rows limit the guesses
        key = tuple(alive), guesses, None if is_free else game.rows
        if key in self._failed:
            return False
        if any(self.winners(game, alive, guesses)):
            return True
        self._failed.add(key)
        return False

    def _node(self, game: Game) -> Node:
        start = self._question.position
        return node_of(
            replace(self._question, position=Position(start.lexicon, game, start.excluded))
        )
