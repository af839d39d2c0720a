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
from wordlekit.engine.proof_interface import HOPELESS, ProofProgress, Verdict, Workers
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
    """An exact search that gives verdicts on the openers of one position. Threads may share it."""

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
        """Return for each word its exact cost, or the verdict that it costs at least `limit`."""
        indices = [self._node.encoded.lexicon.index[word] for word in words]
        if limit < self.search.ceiling and self.search.refutes_all(indices, limit):
            return [Verdict(word, limit, is_exact=False) for word in words]
        return [self._verdict(word, min(limit, self.search.ceiling)) for word in words]

    def _verdict(self, word: str, limit: int) -> Verdict:
        index = self._node.encoded.lexicon.index[word]
        is_unlimited = limit == self.search.ceiling
        # First ask only whether every game can be won, which is quicker than finding the cost.
        if is_unlimited and self._any_win and self._any_win.cost_below(index, limit) is None:
            return Verdict(word, HOPELESS, is_exact=True)
        cost = self.search.cost_below(index, limit)
        if cost is not None:
            return Verdict(word, cost, is_exact=True)
        if is_unlimited:
            return Verdict(word, HOPELESS, is_exact=True)
        return Verdict(word, limit, is_exact=False)


class OpenerProof:
    """A proof of the `top` openers of a position on one board, or with None of the cost of all."""

    def __init__(self, question: Question, top: int | None) -> None:
        self._question = question
        self._top = top
        self._options = question.workspace.proof
        position = question.position
        open_ledger = self._options.open_ledger
        self._ledger = open_ledger(position) if open_ledger else None
        self._known: dict[str, Verdict] = {}
        self._exact: list[Verdict] = []  # the cheapest first
        self._recent: deque[tuple[int, float]] = deque(maxlen=_RECENT_TASKS)  # words, seconds
        if self._ledger:
            for verdict in self._ledger.read():
                if verdict.word in position.lexicon:
                    self._remember(verdict)

    def run(self) -> list[Verdict]:
        """Settle every legal opener, and return the exact verdicts, the best first.

        Hopeless openers come last, if all were asked for.
        """
        node = node_of(self._question)
        words = list(map(node.word, node.legal))
        if not all(map(self._is_settled, words)):
            if self._options.workers:
                self._settle_on_workers(self._options.workers)
            else:
                self._settle_on_threads()
        if self._top is None:
            return self._exact
        return [verdict for verdict in self._exact[: self._top] if verdict.cost < HOPELESS]

    def _settle_on_workers(self, workers: Workers) -> None:
        workers.prepare(pickle.dumps(partial(_Judge, self._question.position)))
        self._settle(self._openers_by_promise(), workers.submit, workers.capacity)

    def _settle_on_threads(self) -> None:
        threads = self._question.workspace.pool.threads
        with ThreadPoolExecutor(threads) as executor:

            def submit(words: Sequence[str], limit: int) -> Future[list[Verdict]]:
                return executor.submit(self._judge.verdicts, words, limit)

            self._settle(self._openers_by_promise(), submit, lambda: threads)

    @cached_property
    def _judge(self) -> _Judge:
        return _Judge(self._question.position, self._question.workspace)

    def _openers_by_promise(self) -> list[str]:
        """Return every legal opener, likely winners first, so that the limit starts tight."""
        node = node_of(self._question)
        count = min((self._top or 0) + 3, 50)
        quiet = replace(self._question, workspace=Workspace(self._question.workspace.pool))
        likely = shortlist(quiet, count, 20 + 6 * count)
        by_bound = self._judge.search.by_rating(len(node.legal))
        return list(map(node.word, dict.fromkeys([*likely, *by_bound])))

    @property
    def _limit(self) -> int:
        """The cost at which a word can no longer reach the top, or tie with it."""
        if self._top is None or len(self._exact) < self._top:
            return HOPELESS
        return min(HOPELESS, self._exact[self._top - 1].cost + 1)

    def _is_settled(self, word: str) -> bool:
        """Return whether the word has an exact cost, or is known to miss the top."""
        known = self._known.get(word)
        return known is not None and (known.is_exact or known.cost >= self._limit)

    def _remember(self, verdict: Verdict) -> None:
        """Remember a verdict, if it says more than the one that its word already has."""
        known = self._known.get(verdict.word)
        if known is not None and known.is_exact:
            return
        if known is None or verdict.is_exact or verdict.cost > known.cost:
            self._known[verdict.word] = verdict
            if verdict.is_exact:
                insort(self._exact, verdict, key=lambda exact: (exact.cost, exact.word))

    def _settle(self, words: list[str], submit: Submit, capacity: Callable[[], int]) -> None:
        """Submit the unsettled words as tasks, `capacity()` at a time, until all are settled."""
        workspace = self._question.workspace
        waiting = deque(word for word in words if not self._is_settled(word))
        running: dict[Future[list[Verdict]], float] = {}  # with the time at which each began
        done = len(words) - len(waiting)
        try:
            while waiting or running:
                parallel = capacity()
                while waiting and len(running) < parallel:
                    task = [waiting.popleft() for _ in range(min(len(waiting), self._task_size))]
                    unsettled = [word for word in task if not self._is_settled(word)]
                    done += len(task) - len(unsettled)
                    running[submit(unsettled, self._limit)] = time.monotonic()
                for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                    verdicts = future.result()
                    self._record_task(verdicts, time.monotonic() - running.pop(future))
                    done += len(verdicts)
                workspace.pool.raise_if_stopped()
                workspace.progress(done, len(words))
                self._report(done, len(words), parallel)
        except BaseException:
            workspace.pool.stop[0] = 1
            for future in running:
                future.cancel()
            raise

    def _record_task(self, verdicts: list[Verdict], seconds: float) -> None:
        """Save and remember the verdicts of a finished task, and note how long it took."""
        if self._ledger:
            self._ledger.add(verdicts)
        for verdict in verdicts:
            self._remember(verdict)
        self._recent.append((len(verdicts), seconds))

    @property
    def _seconds_per_word(self) -> float | None:
        words = sum(count for count, _ in self._recent)
        return sum(seconds for _, seconds in self._recent) / words if words else None

    @property
    def _task_size(self) -> int:
        """The number of words that should take about `_TASK_SECONDS`, at the recent pace."""
        pace = self._seconds_per_word
        return max(1, min(_LARGEST_TASK, int(_TASK_SECONDS / pace))) if pace else 1

    def _report(self, done: int, total: int, parallel: int) -> None:
        if self._options.report:
            pace = self._seconds_per_word
            seconds_left = None if pace is None else (total - done) * pace / parallel
            cheapest = self._exact[: self._top or 10]
            leaders = [verdict for verdict in cheapest if verdict.cost < HOPELESS]
            self._options.report(ProofProgress(done, total, leaders, seconds_left))
