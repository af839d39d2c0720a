"""Keep a timed game's time when its terminal is closed."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
_KILLED = 128  # plus the signal's number, as shells report it


@contextmanager
def on_hangup(save: Callable[[], None]) -> Iterator[None]:
    """If the process is told to end within this block, call `save` first."""
    savers: list[threading.Thread] = []

    def save_and_exit(number: int) -> None:
        try:
            save()
        finally:
            os._exit(_KILLED + number)

    def handle(number: int, frame: object) -> None:
        # On a thread of its own, since the signal may have come in the middle of a transaction.
        savers.append(threading.Thread(target=save_and_exit, args=[number]))
        savers[-1].start()

    handled = [number for number in _SIGNALS if signal.getsignal(number) is signal.SIG_DFL]
    for number in handled:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for saver in savers:
            saver.join()
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
