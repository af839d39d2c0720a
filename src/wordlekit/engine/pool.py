"""Threads for compiled code, which holds no lock and so runs on every core."""

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_role = threading.local()


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class ThreadPool:
    """Runs work off the calling thread, which so stays free to receive Ctrl-C.

    Kernels poll `stop`, a single byte.
    """

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads or available_cores()
        self.stop = bytearray(1)
        self._director = ThreadPoolExecutor(1, initializer=_become, initargs=("director",))
        self._crew = ThreadPoolExecutor(self.threads, initializer=_become, initargs=("crew",))

    def run(self, job: Callable[[], Result]) -> Result:
        """Do one job, which may share out its parts with `map`."""
        if hasattr(_role, "name"):
            return job()

        def fresh_job() -> Result:
            self.stop[0] = 0
            return job()

        future = self._director.submit(fresh_job)
        try:
            return future.result()
        except KeyboardInterrupt:
            future.cancel()
            self.cancel()
            raise

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """Apply `function` on all cores. Work that is already shared out is not split again."""

        def checked(item: Item) -> Result:
            self.raise_if_stopped()
            return function(item)

        work = list(items)
        if self.hands == 1 or len(work) == 1:
            return [checked(item) for item in work]
        futures = [self._crew.submit(checked, item) for item in work]
        try:
            return [future.result() for future in futures]
        except BaseException:
            self.cancel()
            for future in futures:  # none may outlive this job and meet a lowered flag
                if not future.cancel():
                    future.exception()
            raise

    @property
    def hands(self) -> int:
        """How many threads a `map` from this thread would use."""
        return 1 if getattr(_role, "name", None) == "crew" else self.threads

    def cancel(self) -> None:
        """Make the running job end soon, with CancelledError."""
        self.stop[0] = 1

    def raise_if_stopped(self) -> None:
        if self.stop[0]:
            raise CancelledError


def _become(name: str) -> None:
    _role.name = name
