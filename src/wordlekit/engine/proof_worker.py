"""The part of a proof that runs in another process, and the check that it runs our code."""

import hashlib
import pickle
import threading
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from functools import cache
from pathlib import Path
from uuid import uuid4

from wordlekit.core.errors import WordleError
from wordlekit.engine.proof_interface import Judge, Verdict
from wordlekit.engine.strategy import Workspace

_TASKS_AT_ONCE = 8  # an executor does not say how many it can run

_lock = threading.Lock()
_latest: dict[str, Judge] = {}  # by the proof's name; only one, since its table is large


@cache  # a process keeps the code that it loaded, even if the files are upgraded later
def source_digest() -> str:
    """Return a hash of the package's source code.

    It changes with any edit to the package, but not with its folder or its line ends.
    """
    package = Path(__file__).parents[1]
    sources = sorted(
        (path.relative_to(package).as_posix(), path.read_text(encoding="utf-8"))
        for path in package.rglob("*.py")
    )
    return hashlib.blake2b(ascii(sources).encode(), digest_size=16).hexdigest()


def code_mismatch_error(worker: str) -> WordleError:
    """Return the error for a worker whose source code differs from ours."""
    return WordleError(
        f"{worker} does not run the same wordlekit as this machine, so it was refused. "
        "Install this one there and restart the worker."
    )


def verdicts(
    name: str, recipe: bytes, stop: bytearray, words: Sequence[str], limit: int
) -> list[Verdict]:
    """Do one task of the proof `name`, and keep its search for the next task.

    `recipe` is a pickled function from a workspace to a judge. Setting `stop[0]` ends the search.
    """
    with _lock:
        if name not in _latest:
            _latest.clear()
            workspace = Workspace()
            workspace.pool.stop = stop
            _latest[name] = pickle.loads(recipe)(workspace)
        judge = _latest[name]
    return judge.verdicts(words, limit)


def _checked_verdicts(
    digest: str, name: str, recipe: bytes, words: Sequence[str], limit: int
) -> list[Verdict]:
    """Call `verdicts`, or raise if this worker's source code does not have that digest."""
    if digest != source_digest():
        raise code_mismatch_error("A worker")
    return verdicts(name, recipe, bytearray(1), words, limit)


class ExecutorWorkers:
    """The workers of any executor. It cannot address one of them, so each task has the recipe."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._name = uuid4().hex
        self._recipe = b""

    def prepare(self, recipe: bytes) -> None:
        """Keep the recipe for a judge, to send with each task."""
        self._recipe = recipe

    def submit(self, words: Sequence[str], limit: int) -> Future[list[Verdict]]:
        """Start a task that judges `words` on one of the executor's workers."""
        return self._executor.submit(
            _checked_verdicts, source_digest(), self._name, self._recipe, words, limit
        )

    def capacity(self) -> int:
        """Return how many tasks to run at once, which is a fixed guess."""
        return _TASKS_AT_ONCE
