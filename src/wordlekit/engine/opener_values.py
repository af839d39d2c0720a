"""The expected guesses after an opener. Each takes a long search, and most games repeat one."""

import threading
from collections.abc import Callable

from wordlekit.engine import book
from wordlekit.engine.strategy import Question

_values: dict[tuple[object, ...], float] = {}
_locks: dict[tuple[object, ...], threading.Lock] = {}


def remembered(question: Question, opener: str, search: Callable[[Question], float]) -> float:
    """Search once in a process. A thread that asks meanwhile waits for that search."""
    key = book.key(question), question.effort, opener
    with _locks.setdefault(key, threading.Lock()):
        if key not in _values:
            _values[key] = search(question)
        return _values[key]
