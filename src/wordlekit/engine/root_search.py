"""The root of a search: its guesses compete for the first places, on all cores."""

import threading
from bisect import insort
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordlekit.core.draw import scramble
from wordlekit.core.rules import MAX_ROUNDS
from wordlekit.engine.kernels import NORMAL, Array
from wordlekit.engine.kernels.frame import NO_STRATEGY, Frame, Search
from wordlekit.engine.kernels.options import FRONT_RUNNERS
from wordlekit.engine.kernels.root import open_root
from wordlekit.engine.kernels.search import cheapest_guess
from wordlekit.engine.kernels.table import Key
from wordlekit.engine.node import Candidates, Node
from wordlekit.engine.pool import ThreadPool
from wordlekit.engine.results import Progress

_WIDE_GUESSES = 6  # later guesses of a very long game are not compared, which bounds the work
_HEAT_SIZE = 128  # guesses handed to a thread at once, after the front runners
_WORTH_AIMING = 30  # candidates
_SLACKS = 0.12, 0.15, 0.18, 0.22, 0.3, 0.5
_WORTH_SHARING = 30  # candidates; with fewer, threads cost more than they save


@dataclass(frozen=True)
class Settings:
    """See `Search`. Costs found under different settings never meet in the table."""

    width: int = 0
    loss_cost: int = 0


class Result(NamedTuple):
    """A guess's exact cost. Results sort best first: `rank` is the order of preference."""

    cost: int
    rank: int
    lost: int
    word: int


class RootSearch:
    """One position, set up for search. `options` are the guesses to try, likeliest winner first.

    The first `width` of them are those that the search would try further down; up to `spare`
    more follow. `ratings` are indexed by column: see `list_options`.
    """

    def __init__(
        self,
        node: Node,
        board: Candidates,
        settings: Settings,
        table: Array,
        workers: ThreadPool,
        *,
        spare: int = 0,
        sift: bool = True,
    ) -> None:
        self._node, self._workers = node, workers
        encoded, rounds = node.encoded, node.position.game.rules.rounds or MAX_ROUNDS
        self._search = Search(
            table=table,
            stop=np.frombuffer(workers.stop, np.uint8),
            mode=node.mode,
            letter_count=encoded.letter_count,
            win=encoded.win,
            width=settings.width,
            narrow_turns=rounds - _WIDE_GUESSES,
            loss_cost=settings.loss_cost,
            slots=np.zeros(encoded.win + 1, np.int64),
        )
        self._clues = _clues(node, board, settings)
        self._members = np.arange(len(board))
        self._limit = NO_STRATEGY if settings.loss_cost else node.turns * board.total + 1
        letters, columns = encoded.letters_of(node.legal), node.legal.searchsorted(board.words)
        outline = Frame(letters[:0], letters, len(node.legal), board.weights, board.words, columns)
        keep = np.ones(len(node.legal), np.bool_)
        self._frame, self.options, self.ratings, self.width = open_root(
            self._search, outline, self._members, keep, sift, node.turns, self._limit, spare
        )
        self.words = node.legal.compress(keep)  # of each column
        # Candidates come before other words, and each kind stays in lexicon order.
        self._ranks = np.arange(len(self.words), 2 * len(self.words))
        self._ranks[self._frame.columns] = self._frame.columns

    def run(self, options: Array, top: int, progress: Progress) -> list[Result]:
        """The best `top` of `options`. The outcome does not depend on which thread is faster."""
        if not self._search.width and len(self._members) >= _WORTH_AIMING and len(options):
            # Where promising guesses walk into a trap, nothing sets a limit, and refuting one
            # without a limit takes very long. So aim close to the bound first, then further off.
            options = options[np.argsort(self.ratings[options], kind="stable")]
            for slack in _SLACKS:
                aim = int(self.ratings[options[0]] * (1 + slack))
                leaders = self._run_below(min(aim, self._limit), options, top, progress)
                if len(leaders) == min(top, len(options)) or aim >= self._limit:
                    return leaders
        return self._run_below(self._limit, options, top, progress)

    def _run_below(self, limit: int, options: Array, top: int, progress: Progress) -> list[Result]:
        leaders: list[Result] = []
        lock = threading.Lock()
        heats = self._heats(options)
        anything = limit - 1, 2 * len(self.words)  # a cost and a rank that all results beat
        done = 0

        def run_heat(heat: Array) -> None:
            nonlocal done
            search = self._search._replace(slots=np.zeros_like(self._search.slots))
            while len(heat):
                with lock:
                    to_beat = leaders[-1][:2] if len(leaders) == top else anything
                result = self._cheapest(search, heat, *to_beat)
                if result is None:
                    break
                with lock:
                    insort(leaders, result)
                    del leaders[top:]
                if top == 1:
                    break
                heat = heat[self._ranks[heat] != result.rank]  # its second may place as well
            with lock:
                done += 1
                progress(done, len(heats))

        self._workers.map(run_heat, heats)
        return leaders

    def _heats(self, options: Array) -> list[Array]:
        if self._workers.hands == 1 or len(self._members) < _WORTH_SHARING:
            return [options]
        singles = len(options) if len(options) <= _HEAT_SIZE else FRONT_RUNNERS
        return np.split(options, [*range(1, singles), *range(singles, len(options), _HEAT_SIZE)])

    def _cheapest(self, search: Search, heat: Array, limit: int, rival: int) -> Result | None:
        position = self._frame, self._members, self._node.turns, self._clues
        cost, lost, column = cheapest_guess(
            search, *position, heat, self.ratings, limit, self._ranks, rival
        )
        self._workers.raise_if_stopped()
        if column < 0:
            return None
        return Result(cost, int(self._ranks[column]), lost, int(self.words[column]))


def _clues(node: Node, board: Candidates, settings: Settings) -> Key:
    """Everything that a cost depends on, other than the candidates and the turns."""
    position = node.position
    rows = () if node.mode == NORMAL else position.game.rows
    facts = repr(
        (
            position.lexicon.fingerprint,
            position.game.rules,
            settings,
            sorted(position.excluded),
            rows,
            board is node.boards[0] or board.weights.tolist(),  # a thinned board has its own
        )
    )
    return scramble(facts, 1) - 2**63, scramble(facts, 2) - 2**63
