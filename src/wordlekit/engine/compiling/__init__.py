"""Compile in the background while the user thinks, and speak of it only if they have to wait."""

import logging
import threading
from collections.abc import Callable
from functools import cache

_log = logging.getLogger(__name__)
_LOADING_SECONDS = 2  # a warm-up that takes longer is compiling, not loading
_idle = threading.Event()
_idle.set()


def in_background(warm_up: Callable[[], None]) -> None:
    def run() -> None:
        try:
            warm_up()
        finally:
            _idle.set()

    if _idle.is_set():
        _idle.clear()
        threading.Thread(target=run, daemon=True).start()


def await_background() -> None:
    if not _idle.wait(_LOADING_SECONDS):
        _announce_once()
        _idle.wait()


def announce_compile() -> None:
    if _idle.is_set():
        _announce_once()


@cache
def _announce_once() -> None:
    _log.info("Compiling the solver. This happens once and takes about 20 seconds.")
