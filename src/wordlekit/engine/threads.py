"""Threads for compiled code, which holds no interpreter lock and so runs on every core."""

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from wordlekit.core.errors import InputError

Item = TypeVar("Item")
Value = TypeVar("Value")

_POLL_SECONDS = 0.2


class _ThisThread(threading.local):
    runs_jobs = False
    runs_parts = False


_this_thread = _ThisThread()


def available_cores() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def wait_for_result(future: Future[Value]) -> Value:
    """Wait for a future, and return its result.

    It waits in short steps: on Windows, a wait without a time limit ignores Ctrl-C.
    """
    while not future.done():
        wait([future], _POLL_SECONDS)
    return future.result()


class ThreadPool:
    """A runner of one job at a time on another thread, so that the caller can receive Ctrl-C.

    A job may share its parts among the cores with `map`. Kernels poll `stop`, a single byte.
    """

    def __init__(self, threads: int | None = None) -> None:
        if threads is not None and threads < 0:
            raise InputError("`threads` takes 1 or more. Leave it out to use every core.")
        self.threads = threads or available_cores()
        self.stop = bytearray(1)
        self._cancellations = 0
        self._lock = threading.Lock()
        self._jobs = ThreadPoolExecutor(1)
        self._parts = ThreadPoolExecutor(self.threads)

    def submit(self, job: Callable[[], Value]) -> Future[Value]:
        """Queue a job and return its future, without waiting for it."""
        cancellations = self._cancellations

        def run_unless_cancelled() -> Value:
            _this_thread.runs_jobs = True
            with self._lock:
                if self._cancellations != cancellations:
                    raise CancelledError
                self.stop[0] = 0
            return job()

        return self._jobs.submit(run_unless_cancelled)

    def run(self, job: Callable[[], Value]) -> Value:
        """Do a job and wait for it. Within another job, it is just a step of that one."""
        if _this_thread.runs_jobs or _this_thread.runs_parts:
            self.raise_if_stopped()
            return job()
        try:
            return wait_for_result(self.submit(job))
        except KeyboardInterrupt:
            self.cancel()
            raise

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> list[Value]:
        """Apply `function` on all cores. Work that is already shared out is not split again."""

        def run_part(item: Item) -> Value:
            self.raise_if_stopped()
            return function(item)

        def run_shared_part(item: Item) -> Value:
            _this_thread.runs_parts = True
            return run_part(item)

        work = list(items)
        if self.free_threads == 1 or len(work) == 1:
            return [run_part(item) for item in work]
        futures = [self._parts.submit(run_shared_part, item) for item in work]
        try:
            return [future.result() for future in futures]
        except BaseException:
            self.stop[0] = 1  # stop every part now, before the next job clears the flag
            wait([future for future in futures if not future.cancel()])
            raise

    @property
    def free_threads(self) -> int:
        """How many threads a `map` from this thread would use."""
        return 1 if _this_thread.runs_parts else self.threads

    def cancel(self) -> None:
        """Make the running job, and those that wait, end soon with CancelledError."""
        with self._lock:
            self._cancellations += 1
            self.stop[0] = 1

    def raise_if_stopped(self) -> None:
        """Raise CancelledError if the running job has been told to stop."""
        if self.stop[0]:
            raise CancelledError
