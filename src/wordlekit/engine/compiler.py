"""Compile kernels with Numba, and keep the machine code in a cache that can be trusted."""

import logging
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

from wordlekit.core.paths import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_log = logging.getLogger(__name__)
# Kernels never divide by zero, so they need no checks for it; nogil lets threads share the cores.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls."""
    compiled = numba.njit(**_OPTIONS)(function)
    compiled._cache = _open_cache(function) or compiled._cache
    return cast(Function, compiled)


def inner(function: Function) -> Function:
    """Compile a function that only other compiled code calls. It is cached inside its callers."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Paste a function into its caller: Numba lets a function call itself, but not by a detour."""
    return cast(Function, numba.njit(inline="always")(function))


def leaf(function: Function) -> Function:
    """Like `inner`, for a hot function that allocates nothing: it skips reference counting."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))


class _CheckedCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache with a checksum: loading damaged machine code could crash the process."""

    def load_overload(self, signature: object, context: object) -> object:
        loaded = None
        if self._is_intact():
            # The public method first prepares the whole compiler, which takes longer than
            # most searches. Finished machine code needs only Numba's memory manager.
            rtsys.initialize(context)
            with suppress(OSError):
                loaded = self._load_overload(signature, context)
        else:
            with suppress(OSError):
                self.flush()
        if loaded is None:
            _announce(
                "Compiling the solver for this machine. This happens once, and takes about 20 s."
            )
        return loaded

    def save_overload(self, signature: object, compiled: object) -> None:
        try:
            if not self._is_intact():
                self.flush()
            super().save_overload(signature, compiled)
            Path(self.cache_path, "checksum").write_bytes(self._checksum())
        except OSError:
            _announce_unwritable()

    def _is_intact(self) -> bool:
        with suppress(OSError):
            return Path(self.cache_path, "checksum").read_bytes() == self._checksum()
        return False

    def _checksum(self) -> bytes:
        return _crc(sorted(Path(self.cache_path).glob("*.nb?"))).encode()


def _open_cache(function: Callable[..., Any]) -> _CheckedCache | None:
    folder = _versioned_folder() / function.__name__
    previous = numba.config.CACHE_DIR, numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_DIR = str(folder)
    numba.config.CACHE_LOCATOR_CLASSES = "UserProvidedCacheLocator"
    try:
        return _CheckedCache(function)
    except RuntimeError:  # how Numba reports a folder that it cannot write
        _announce_unwritable()
        return None
    finally:
        numba.config.CACHE_DIR, numba.config.CACHE_LOCATOR_CLASSES = previous


@cache
def _versioned_folder() -> Path:
    """Numba notices an edit only in a kernel's own file, so any edit starts a new folder."""
    root = cache_folder() / "kernels"
    folder = root / _crc(sorted(Path(__file__).parent.glob("kernels/*.py")))
    if not folder.exists():
        with suppress(OSError):
            by_age = sorted(root.iterdir(), key=lambda old: old.stat().st_mtime, reverse=True)
            for stale in by_age[2:]:  # the newest may belong to another installation
                shutil.rmtree(stale)
    return folder


def _crc(files: list[Path]) -> str:
    return f"{zlib.crc32(b''.join(file.read_bytes() for file in files)):08x}"


def _announce_unwritable() -> None:
    _announce(
        f"Cannot write to {cache_folder()}, so the solver is compiled on every run. "
        "Set WORDLE_HOME to a folder with room to write."
    )


@cache  # once each
def _announce(message: str) -> None:
    _log.info(message)
