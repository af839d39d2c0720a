"""The root of a search: the guesses of one position are valued on all cores."""

import threading
from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordlekit.core.draw import scramble
from wordlekit.core.rules import MAX_ROUNDS, Rules
from wordlekit.engine.effort import Effort
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import NO_STRATEGY, Frame, Search, Subgame
from wordlekit.engine.kernels.groups import new_partition
from wordlekit.engine.kernels.move_order import FRONT_RUNNERS, Options
from wordlekit.engine.kernels.root import open_root
from wordlekit.engine.kernels.search import cheapest_guess
from wordlekit.engine.kernels.transpositions import Key, new_table
from wordlekit.engine.node import Candidates, Node
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategy import Workspace

Words = Sequence[int] | Array

WIDE_TURNS = 4  # after this many turns, a limited search tries only one guess in a position
_SHORT_GAME = 4  # rounds; its tree is shallow, so a search can afford more width
_CHUNK = 128  # guesses handed to a thread at once, after the front runners
_WORTH_SHARING = 30  # candidates; with fewer, threads cost more than they save
_WORTH_AIMING = 30  # candidates
_UNLIMITED_WORK = 2**62
_NO_MARKS = np.ones(0, np.bool_)
_SLACKS = 0.12, 0.15, 0.18, 0.22, 0.3, 0.5  # how far above the bound to aim, in turn


@dataclass(frozen=True)
class Limits:
    """How wide a search is, and what it charges for a loss.

    See `Search` for the fields. The table keeps the costs of different limits apart.
    """

    width: int
    loss_cost: int
    width_times_size: int = 8000
    attacks_traps: bool = False
    any_win: bool = False

    @classmethod
    def of(cls, effort: Effort, rules: Rules) -> "Limits":
        """Return the limits under which `best` searches, with that effort and those rules."""
        is_short = rules.rounds is not None and rules.rounds <= _SHORT_GAME
        factor = effort.short_game_factor if is_short else 1
        return cls(
            width=effort.width_in(rules.mode) * factor,
            loss_cost=effort.loss_cost,
            width_times_size=effort.width_times_size * factor,
            attacks_traps=effort.attacks_traps,
        )


EXACT_SEARCH = Limits(width=0, loss_cost=0)
ANY_WIN = Limits(width=0, loss_cost=0, any_win=True)


class OutOfWorkError(Exception):
    """A trial has spent its budget."""


class ValuedGuess(NamedTuple):
    """A guess and what it costs. These sort best first."""

    cost: int
    rank: int  # breaks ties: candidates come before other words, each in lexicon order
    guesses: int  # the cost with a loss counted as one more turn, in place of the search's charge
    lost: int  # the weight of the games that are lost
    word: int


def as_suggestion(node: Node, valued: ValuedGuess, least_possible: int) -> Suggestion:
    """Turn a valued guess into a suggestion, proven if its guesses total `least_possible`."""
    total = node.boards[0].total
    return node.suggestion(
        valued.word,
        expected_guesses=valued.guesses / total,
        loss_probability=valued.lost / total,
        proven=valued.guesses == least_possible,
    )


def rank_last_guess(node: Node, top: int) -> list[Suggestion]:
    """Rank the candidates by weight, for a position with one turn or one candidate left.

    A miss counts as one more guess.
    """
    board = node.boards[0]
    least = 2 * board.total - int(board.weights[0])
    ranked = []
    for word, weight in zip(board.words[:top], board.weights.tolist(), strict=False):
        missed = board.total - weight
        guesses = board.total + missed
        ranked.append(as_suggestion(node, ValuedGuess(guesses, 0, guesses, missed, word), least))
    return ranked


class RootSearch:
    """One position, set up for search. Words are indices into the lexicon.

    `options` are the words that the search would try if it met the position further down, the
    most promising first. A `sample` stands in for the candidates. `sift` drops the words that
    cannot be better than some other.
    """

    def __init__(
        self,
        node: Node,
        limits: Limits,
        workspace: Workspace,
        *,
        sample: Candidates | None = None,
        sift: bool = False,
    ) -> None:
        # Not the workspace itself: it may keep this search, and a cycle would hold their memory.
        self._pool = workspace.pool
        self._progress = workspace.progress
        self._work_left = workspace.work_left
        self._limits = limits
        board = sample or node.boards[0]
        encoded = node.encoded
        rounds = node.position.game.rules.rounds or MAX_ROUNDS
        self._search = Search(
            table=workspace.kept(new_table, workspace.table_megabytes),
            stop=np.frombuffer(workspace.pool.stop, np.uint8),
            mode=node.mode,
            letter_count=encoded.letter_count,
            win=encoded.win,
            width=limits.width,
            width_times_size=limits.width_times_size,
            narrow_turns=0 if limits.any_win else rounds - WIDE_TURNS,
            loss_cost=limits.loss_cost,
            attacks_traps=limits.attacks_traps,
            any_win=limits.any_win,
            most_groups=encoded.win + 1,
            slots=np.zeros(encoded.win + 1, np.int64),
            work_left=np.array([_UNLIMITED_WORK]),
            opening_turns=0,
        )
        # If no game may be lost, none costs more than all its turns.
        self.ceiling = NO_STRATEGY if limits.loss_cost else node.turns * board.total + 1
        letters = encoded.letters_of(node.legal)
        ungraded = Frame(
            patterns=letters[:0],  # none yet: `open_root` fills them in
            letters=letters,
            guesses=len(node.legal),
            weights=board.weights,
            words=board.words,
            columns=node.legal.searchsorted(board.words),
            slices=np.empty((0, 0), np.uint64),
        )
        clues = _hash_clues(node, board, limits)
        keep = np.ones(len(node.legal), np.bool_)
        self._root, options = open_root(
            self._search, Subgame(ungraded, np.arange(len(board)), node.turns, clues), keep, sift
        )
        self._words = node.legal[keep] if sift else node.legal  # of each column
        self._columns = self._words  # of each word
        if len(self._words) < len(encoded.weights):
            self._columns = np.empty(len(encoded.weights), np.int64)
            self._columns[self._words] = np.arange(len(self._words))
        self._ratings = options.ratings
        self.options: Array = self._words[options.columns]

    @property
    def least_rating(self) -> int:
        """The best rating of any word. In an exhaustive search, no guess costs less."""
        return int(self._ratings.min())

    def by_rating(self, count: int, offered: Array | None = None) -> list[int]:
        """Return the `count` most promising words, of those marked `offered` if that is given.

        They are rated by their bounds, or in a limited search by their estimates.
        """
        words = self._words
        ratings = self._ratings
        if offered is not None:
            is_offered = offered[words]
            words = words[is_offered]
            ratings = ratings[is_offered]
        if count < len(words):  # so that only the leaders are sorted
            leads = ratings <= np.partition(ratings, count)[count]
            words = words[leads]
            ratings = ratings[leads]
        return list(words[np.argsort(ratings, kind="stable")[:count]].tolist())

    def ratings_by_word(self) -> Array:
        """Return the rating of every word of the lexicon.

        A word that is not legal gets the best rating, since the best word is played instead.
        """
        ratings = np.full(len(self._columns), self.least_rating)
        ratings[self._words] = self._ratings
        return ratings

    def count_groups(self) -> None:
        """Find the most groups that a guess makes, which gives large groups a bound for free."""
        patterns = self._root.frame.patterns
        kinds = self._search.win + 1
        if kinds < len(patterns):  # otherwise no group is large enough to gain
            seen = np.zeros((patterns.shape[1], kinds), np.bool_)
            columns = np.arange(patterns.shape[1])
            for row in patterns:
                seen[columns, row] = True
            self._search = self._search._replace(most_groups=int(seen.sum(axis=1).max()))

    def cost_below(self, word: int, limit: int) -> int | None:
        """Return the cost of one guess, or None if it is not below `limit`.

        Any thread may ask. A guess that tells nothing has a cost too: it wastes a turn.
        """
        search = self._for_this_thread()._replace(opening_turns=self._root.turns)
        valued = self._cheapest(search, self._columns[[word]], limit, 0)
        return None if valued is None else valued.cost

    def refutes_all(self, words: Words, limit: int) -> bool:
        """Return whether `cost_below` would be None for each word.

        One call of this is quicker than many of that.
        """
        search = self._for_this_thread()._replace(opening_turns=self._root.turns)
        return self._cheapest(search, self._columns[words], limit, 0) is None

    def best(self, words: Words, top: int) -> list[ValuedGuess]:
        """Search `words`, and return the best `top` of them, the cheapest first.

        The outcome does not depend on which thread is faster.
        """
        columns = self._columns[words]
        if not self._limits.width and len(self._root.members) >= _WORTH_AIMING and len(columns):
            # Where promising guesses walk into a trap, nothing sets a limit, and refuting one
            # without a limit takes very long. So aim close to the bound first, then further off.
            columns = columns[np.argsort(self._ratings[columns], kind="stable")]
            for slack in _SLACKS:
                aim = int(self._ratings[columns[0]] * (1 + slack))
                leaders = self._best_under(min(aim, self.ceiling), columns, top)
                if len(leaders) == min(top, len(columns)) or aim >= self.ceiling:
                    return leaders
        return self._best_under(self.ceiling, columns, top)

    def patterns_of(self, word: int, rows: list[int]) -> list[int]:
        """Return the patterns that a word gets from the candidates at these places."""
        return list(self._root.frame.patterns[:, self._columns[word]].take(rows).tolist())

    def best_word_for(self, rows: list[int], turns: int) -> int:
        """Return the best word once only the candidates at these places, and `turns`, are left.

        The search must be in normal mode and not sifted, so that the guesses stay the same.
        """
        search = self._for_this_thread()
        later = Subgame(self._root.frame, np.array(rows), turns, self._root.clues)
        _, options = open_root(search, later, _NO_MARKS, False)
        room = new_partition(len(rows))
        _, _, column, _ = cheapest_guess(search, later, options, room, self.ceiling, 0)
        self._pool.raise_if_stopped()
        return int(self._words[column])

    def _best_under(self, limit: int, columns: Array, top: int) -> list[ValuedGuess]:
        """Return the best `top` of the guesses in `columns` that cost less than `limit`."""
        leaders: list[ValuedGuess] = []
        lock = threading.Lock()
        chunks = self._split_into_chunks(columns)
        done = 0

        def search_chunk(chunk: Array) -> None:
            nonlocal done
            search = self._for_this_thread()
            while len(chunk):
                with lock:
                    if len(leaders) == top:
                        cost = leaders[-1].cost
                        rank = leaders[-1].rank
                    else:
                        cost = limit
                        rank = 0  # no rank is below 0, so a tie is not enough
                valued = self._cheapest(search, chunk, cost, rank)
                if valued is None:
                    break
                with lock:
                    insort(leaders, valued)
                    del leaders[top:]
                if top == 1:
                    break
                # The runner-up may be in the top too.
                chunk = chunk[self._words[chunk] != valued.word]
            with lock:
                done += 1
                self._progress(done, len(chunks))

        self._pool.map(search_chunk, chunks)
        return leaders

    def _for_this_thread(self) -> Search:
        """Return a copy of the search with scratch arrays that no other thread uses."""
        search = self._search
        work_left = self._work_left
        if work_left is None:
            work_left = search.work_left.copy()
        return search._replace(slots=np.zeros_like(search.slots), work_left=work_left)

    def _split_into_chunks(self, columns: Array) -> list[Array]:
        """Split the columns into tasks for the threads. The most promising get a task each."""
        is_alone = self._pool.free_threads == 1 or self._work_left is not None
        if is_alone or len(self._root.members) < _WORTH_SHARING:
            return [columns]
        singles = len(columns) if len(columns) <= _CHUNK else FRONT_RUNNERS
        return np.split(columns, [*range(1, singles), *range(singles, len(columns), _CHUNK)])

    def _cheapest(self, search: Search, chunk: Array, limit: int, rival: int) -> ValuedGuess | None:
        """Return the chunk's best guess, or None if none beats the cost `limit`.

        A guess that costs just `limit` beats it if its rank is below `rival`.
        """
        options = Options(chunk, self._ratings)
        room = new_partition(len(self._root.members))
        cost, lost, column, rank = cheapest_guess(search, self._root, options, room, limit, rival)
        self._pool.raise_if_stopped()
        if search.work_left[0] < 0:
            raise OutOfWorkError
        if column < 0:
            return None
        guesses = cost - (self._limits.loss_cost - 1) * lost
        return ValuedGuess(cost, rank, guesses, lost, int(self._words[column]))


def _hash_clues(node: Node, board: Candidates, limits: Limits) -> Key:
    """Return a hash of everything that a cost depends on, but for the candidates and the turns."""
    position = node.position
    rows = () if node.is_unrestricted else position.game.rows
    sample_weights = None if board is node.boards[0] else board.weights.tolist()
    facts = position.lexicon.fingerprint, position.game.rules, sorted(position.excluded)
    text = repr((facts, limits, node.guesses, rows, sample_weights))
    return scramble(text, 1) - 2**63, scramble(text, 2) - 2**63
