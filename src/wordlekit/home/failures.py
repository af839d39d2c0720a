"""What can go wrong with stored data. A failure raises: it never looks like an empty result."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from wordlekit.core.errors import WordleError, counted, printable

Value = TypeVar("Value")

GARBLED = ValueError, TypeError, AttributeError, IndexError  # what a senseless stored value raises
_log = logging.getLogger(__name__)
_warned_of: set[str] = set()


class StoreError(WordleError):
    """Something in the data folder cannot be read or written."""

    @classmethod
    def caused_by(cls, error: Exception, path: Path) -> "StoreError":
        """Return the error that tells the user that `path` cannot be used, and why."""
        cause = printable(getattr(error, "strerror", None) or error)
        return cls(
            f"{printable(path)} cannot be used ({cause}). "
            "Check the disk and its permissions, or set WORDLE_HOME to another folder."
        )


class DamagedHistoryError(StoreError):
    """The history's file itself is broken.

    A mistake in our SQL, or one bad row, does not raise this.
    """

    def __init__(self, path: Path, inode: int) -> None:
        super().__init__(
            f"The history is damaged: {printable(path)}. Move that file away to start a new one, "
            "then restore your backup with: wordle games import"
        )
        self._path = path
        self._inode = inode

    def set_aside(self) -> None:
        """Rename the damaged file, so that a new history can begin, and warn the user."""
        with failures_of(self._path):
            if not self._path.exists() or self._path.stat().st_ino != self._inode:
                return  # another terminal was faster
            kept = self._path.with_name(f"history-damaged-{time.time_ns()}.sqlite3")
            self._path.rename(kept)
        _log.warning(f"The history was damaged. It is kept as {printable(kept)}; a new one begins.")


@contextmanager
def failures_of(path: Path) -> Iterator[None]:
    """Turn an error of the file system into a StoreError that names `path`."""
    try:
        yield
    except OSError as error:
        raise StoreError.caused_by(error, path) from None


def despite_failure(work: Callable[[], Value], fallback: Value) -> Value:
    """Return the result of `work`, or `fallback` if the store fails.

    This is for a game in progress, which must go on whatever happens to its files.

    A damaged history is set aside and a new one begins. Any other failure gives one warning.
    """
    try:
        try:
            return work()
        except DamagedHistoryError as damage:
            damage.set_aside()
            return work()
    except StoreError as error:
        warn_once("The game goes on, but is not saved.", error)
        return fallback


def report_garbled(games: int) -> None:
    """Warn once that this many stored games make no sense, unless there are none.

    Such a game stays in the file, and takes no other game with it.
    """
    if games:
        warn_once(f"The history has {counted(games, 'damaged game')}, kept but not counted.")


def warn_once(headline: str, cause: object = "") -> None:
    """Log a warning, unless this process has already logged one with the same headline."""
    if headline not in _warned_of:
        _warned_of.add(headline)
        _log.warning(f"{headline} {cause}".strip())


@contextmanager
def ignoring_cache_failures() -> Iterator[None]:
    """Turn a StoreError into a warning, around code that only caches results.

    The results can be worked out again, and are right even if storing them fails.
    """
    try:
        yield
    except StoreError as error:
        warn_once("Results are not kept for next time.", error)
