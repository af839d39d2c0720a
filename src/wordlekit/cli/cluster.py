"""The workers of a Dask cluster, for one proof. Importing this needs Dask."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from typing import Any
from uuid import uuid4

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

from wordlekit.cli.streams import notice
from wordlekit.core.errors import WordleError, printable
from wordlekit.engine.proof_interface import Verdict
from wordlekit.engine.proof_worker import code_mismatch_error, source_digest

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 1  # between two counts of the workers' threads
_DASK_LOGGERS = "distributed", "tornado", "asyncio"


@contextmanager
def dask_workers(address: str) -> Iterator["DaskWorkers"]:
    """Connect to the scheduler at `address` and yield its workers.

    Dask's failures within the block become errors that say what to do.
    """
    _silence_dask()
    where = f"the scheduler at {printable(address)}"
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise WordleError(f"Cannot reach {where}. Check the address, and that it runs.") from None
    workers = DaskWorkers(client)
    try:
        yield workers
    except ImportError as error:
        if error.name != workers.name:
            raise
        raise code_mismatch_error(f"The worker at {printable(error)}") from None
    except KilledWorker:
        raise WordleError(
            "Several workers died on the same task. See their logs. "
            "The same command goes on where it was."
        ) from None
    except (CancelledError, OSError):
        raise WordleError(
            f"The connection to {where} broke off. "
            "Once it runs again, the same command goes on where it was."
        ) from None
    finally:
        workers.close()


def _silence_dask() -> None:
    """Turn off Dask's logging, which prints tracebacks for the failures that we report.

    Each logger is set, since some of Dask's modules set a level of their own.
    """
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(_DASK_LOGGERS):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)


class DaskWorkers:
    """The workers of a Dask cluster, which do the tasks of one proof.

    The proof's thread gives out the tasks, and the main thread may close at any time.
    """

    def __init__(self, client: Any) -> None:
        self.name = f"wordlekit-{uuid4().hex}"
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._task = _new_task(self.name, source_digest())
        self._lock = threading.Lock()
        self._is_prepared = False
        self._threads = 0
        self._next_count = 0.0

    def prepare(self, recipe: bytes) -> None:
        """Send the proof's recipe to every worker, including those that join later."""
        with self._connected():
            self._client.register_plugin(_new_plugin(recipe), name=self.name)
            self._is_prepared = True
            if not self._client.nthreads():
                notice("The scheduler has no worker yet. The proof begins when one joins.")

    def submit(self, words: Sequence[str], limit: int) -> Future[list[Verdict]]:
        """Start a task that judges these openers, and return its future."""
        with self._connected():
            future: Future[list[Verdict]] = self._executor.submit(self._task, words, limit)
        return future

    def capacity(self) -> int:
        """Return the number of the workers' threads as last counted, and at least 1."""
        if time.monotonic() >= self._next_count:
            with self._connected():
                self._threads = sum(self._client.nthreads().values())
            self._next_count = time.monotonic() + _RECOUNT_SECONDS
        return max(self._threads, 1)

    def close(self) -> None:
        """Stop the running tasks, and disconnect.

        Dask itself cancels only the tasks that have not begun.
        """
        with self._lock:
            if self._is_prepared and self._client.status == "running":
                with suppress(OSError):  # the scheduler has just gone
                    self._client.unregister_worker_plugin(self.name)
            self._client.close()

    @contextmanager
    def _connected(self) -> Iterator[None]:
        """Keep the client open within this block, or raise ConnectionError if it is closed.

        A call to the client would never return if the client were closed in its middle.
        """
        with self._lock:
            if self._client.status != "running":
                raise ConnectionError
            yield


# The plugin and the task are defined inside functions, so that Dask sends their code and not
# their names. They therefore load on a worker that has another wordlekit, or none.


def _new_plugin(recipe: bytes) -> object:
    """Return a plugin that holds the proof's recipe and its stop flag on a worker.

    The scheduler gives a plugin to each worker once, also to those that join later.
    """

    class Proof(WorkerPlugin):  # type: ignore[misc]
        def __init__(self) -> None:
            self.recipe = recipe
            self.stop = bytearray(1)

        def teardown(self, worker: object) -> None:
            self.stop[0] = 1

    return Proof()


def _new_task(name: str, digest: str) -> Callable[[Sequence[str], int], list[Verdict]]:
    """Return the function that judges openers on a worker.

    It raises ImportError on a worker that lacks wordlekit, or whose source has another digest.
    """

    def judge_openers(words, limit):  # type: ignore[no-untyped-def]  # types would be sent too
        worker = get_worker()
        refusal = ImportError(worker.address, name=name)
        try:
            from wordlekit.engine import proof_worker
        except ImportError:
            raise refusal from None
        if proof_worker.source_digest() != digest:
            raise refusal
        proof = worker.plugins[name]
        return proof_worker.verdicts(name, proof.recipe, proof.stop, words, limit)

    return judge_openers
