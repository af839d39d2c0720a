"""Value or refute every legal first guess, and so prove which are the best.

The most promising openers get their exact cost, and the worst of the `top` sets a limit. To
*refute* another word is to show that it costs at least that. This is far quicker than valuing it.
"""

import pickle
import time
from bisect import insort
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import cached_property, partial

from wordlekit.core.position import Position
from wordlekit.engine.node import node_of
from wordlekit.engine.proof_interface import HOPELESS, ProofProgress, Verdict
from wordlekit.engine.root_search import ANY_WIN, EXACT_SEARCH, RootSearch
from wordlekit.engine.shortlists import shortlist
from wordlekit.engine.strategy import Question, Workspace

_TABLE_MEGABYTES = 512
_WORTH_A_LARGE_TABLE = 500  # candidates
_FEW_TURNS = 5  # with this many turns or fewer, most openers lose some game
_TASK_SECONDS = 0.5
_LARGEST_TASK = 128  # words
_POLL_SECONDS = 0.2
_RECENT_TASKS = 20  # the speed is estimated from this many tasks

Submit = Callable[[Sequence[str], int], Future[list[Verdict]]]


class _Judge:
    """Gives verdicts on the openers of one position. Threads may share it."""

    def __init__(self, position: Position, workspace: Workspace) -> None:
        self._node = node_of(Question(position, workspace))
        if len(self._node.boards[0]) > _WORTH_A_LARGE_TABLE:
            workspace = Workspace(workspace.pool, table_megabytes=_TABLE_MEGABYTES)
        self.search = RootSearch(self._node, EXACT_SEARCH, workspace)
        self.search.count_groups()
        self._any_win = None
        if self._node.turns <= _FEW_TURNS:
            self._any_win = RootSearch(self._node, ANY_WIN, workspace)

    def verdicts(self, words: Sequence[str], limit: int) -> list[Verdict]:
        indices = [self._node.encoded.lexicon.index[word] for word in words]
        if limit < self.search.ceiling and self.search.refutes_all(indices, limit):
            return [Verdict(word, limit, is_exact=False) for word in words]
        return [self._verdict(word, min(limit, self.search.ceiling)) for word in words]

    def _verdict(self, word: str, limit: int) -> Verdict:
        index, is_unlimited = self._node.encoded.lexicon.index[word], limit == self.search.ceiling
        # First ask only whether every game can be won, which is quicker than finding the cost.
        if is_unlimited and self._any_win and self._any_win.cost_below(index, limit) is None:
            return Verdict(word, HOPELESS, is_exact=True)
        cost = self.search.cost_below(index, limit)
        if cost is not None:
            return Verdict(word, cost, is_exact=True)
        return Verdict(word, HOPELESS if is_unlimited else limit, is_exact=is_unlimited)


class OpenerProof:
    """Finds the `top` openers of a position on one board, or with None the cost of all."""

    def __init__(self, question: Question, top: int | None) -> None:
        self._question, self._top = question, top
        self._options = question.workspace.proof
        position = question.position
        open_ledger = self._options.open_ledger
        self._ledger = open_ledger(position) if open_ledger else None
        self._known: dict[str, Verdict] = {}
        self._exact: list[Verdict] = []  # the cheapest first
        self._recent: deque[tuple[int, float]] = deque(maxlen=_RECENT_TASKS)  # words, seconds
        for verdict in self._ledger.read() if self._ledger else ():
            if verdict.word in position.lexicon:
                self._note(verdict)

    def run(self) -> list[Verdict]:
        """Exact verdicts, the best first. Hopeless openers come last, if all were asked for."""
        node, options = node_of(self._question), self._options
        words = list(map(node.word, node.legal))
        if not all(map(self._is_settled, words)):
            if workers := options.workers:
                workers.prepare(pickle.dumps(partial(_Judge, self._question.position)))
                self._settle(self._in_order(), workers.submit, workers.capacity)
            else:
                threads = self._question.workspace.pool.threads
                with ThreadPoolExecutor(threads) as executor:

                    def submit(words: Sequence[str], limit: int) -> Future[list[Verdict]]:
                        return executor.submit(self._judge.verdicts, words, limit)

                    self._settle(self._in_order(), submit, lambda: threads)
        if self._top is None:
            return self._exact
        return [verdict for verdict in self._exact[: self._top] if verdict.cost < HOPELESS]

    @cached_property
    def _judge(self) -> _Judge:
        return _Judge(self._question.position, self._question.workspace)

    def _in_order(self) -> list[str]:
        """Likely winners first, so that the limit is tight from the start."""
        node = node_of(self._question)
        count = min((self._top or 0) + 3, 50)
        quiet = replace(self._question, workspace=Workspace(self._question.workspace.pool))
        likely = shortlist(quiet, count, 20 + 6 * count)
        by_bound = self._judge.search.by_rating(len(node.legal))
        return list(map(node.word, dict.fromkeys([*likely, *by_bound])))

    @property
    def _limit(self) -> int:
        """A word that costs this much or more cannot reach the top, or tie with it."""
        if self._top is None or len(self._exact) < self._top:
            return HOPELESS
        return min(HOPELESS, self._exact[self._top - 1].cost + 1)

    def _is_settled(self, word: str) -> bool:
        known = self._known.get(word)
        return known is not None and (known.is_exact or known.cost >= self._limit)

    def _note(self, verdict: Verdict) -> None:
        known = self._known.get(verdict.word)
        if known is None or (
            not known.is_exact and (verdict.is_exact or verdict.cost > known.cost)
        ):
            self._known[verdict.word] = verdict
            if verdict.is_exact:
                insort(self._exact, verdict, key=lambda exact: (exact.cost, exact.word))

    def _settle(self, words: list[str], submit: Submit, capacity: Callable[[], int]) -> None:
        workspace = self._question.workspace
        waiting = deque(word for word in words if not self._is_settled(word))
        running: dict[Future[list[Verdict]], float] = {}  # with the time at which each began
        done = len(words) - len(waiting)
        try:
            while waiting or running:
                parallel = capacity()
                while waiting and len(running) < parallel:
                    some = [waiting.popleft() for _ in range(min(len(waiting), self._task_size))]
                    unsettled = [word for word in some if not self._is_settled(word)]
                    done += len(some) - len(unsettled)
                    running[submit(unsettled, self._limit)] = time.monotonic()
                for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                    verdicts = future.result()
                    self._take(verdicts, time.monotonic() - running.pop(future))
                    done += len(verdicts)
                workspace.pool.raise_if_stopped()
                workspace.progress(done, len(words))
                self._report(done, len(words), parallel)
        except BaseException:
            workspace.pool.stop[0] = 1
            for future in running:
                future.cancel()
            raise

    def _take(self, verdicts: list[Verdict], seconds: float) -> None:
        if self._ledger:
            self._ledger.add(verdicts)
        for verdict in verdicts:
            self._note(verdict)
        self._recent.append((len(verdicts), seconds))

    @property
    def _seconds_a_word(self) -> float | None:
        words = sum(count for count, _ in self._recent)
        return sum(seconds for _, seconds in self._recent) / words if words else None

    @property
    def _task_size(self) -> int:
        pace = self._seconds_a_word
        return max(1, min(_LARGEST_TASK, int(_TASK_SECONDS / pace))) if pace else 1

    def _report(self, done: int, total: int, parallel: int) -> None:
        if self._options.report:
            pace = self._seconds_a_word
            seconds_left = None if pace is None else (total - done) * pace / parallel
            leaders = [v for v in self._exact[: self._top or 10] if v.cost < HOPELESS]
            self._options.report(ProofProgress(done, total, leaders, seconds_left))
