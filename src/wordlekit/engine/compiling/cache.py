"""Compiled kernels on disk: one checksummed file for each, written in one step.

Numba's own cache would miss an edit in another file, crash on a damaged one, fail without a
writable folder, and mix up two processes that save at once. It also starts the whole compiler
before it loads anything, which takes longer than most searches.
"""

import logging
import pickle
import shutil
import sys
import zlib
from contextlib import suppress
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

import numba
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys

from wordlekit.core.errors import printable
from wordlekit.engine.compiling import announce_compile, being_compiled
from wordlekit.home.atomic import write_atomically
from wordlekit.home.home import cache_folder

_log = logging.getLogger(__name__)
# Every file in engine/ that a compiled function stands in, or takes a name from.
_SOURCES = "compiling/*.py", "kernels/*.py", "feedback_table.py"
_CHECKSUM_LENGTH = 8  # characters at the start of a file
_OLDER_FOLDERS_KEPT = 3  # they may belong to other installations


class KernelCache(NullCache):  # type: ignore[misc]
    """The files of one kernel: one for each signature and kind of processor."""

    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, signature: object, context: Any) -> object:
        """Return the stored kernel, or None if its file is missing or damaged.

        Numba compiles the kernel after a None, so that is also when the user is told.
        """
        with suppress(OSError):
            stored = self._path(signature, context).read_bytes()
            checksum = stored[:_CHECKSUM_LENGTH]
            content = stored[_CHECKSUM_LENGTH:]
            if content and checksum == _checksum(content).encode():
                rtsys.initialize(context)
                return CompileResult._rebuild(context, *pickle.loads(content))
        being_compiled.add(self._name)
        announce_compile()
        return None

    def save_overload(self, signature: object, compiled: Any) -> None:
        """Store a kernel that has just been compiled, or tell the user that it cannot be stored."""
        being_compiled.discard(self._name)
        content = serialize.dumps(compiled._reduce())
        try:
            path = self._path(signature, compiled.target_context)
            write_atomically(path, _checksum(content).encode() + content)
        except OSError:
            _announce_unwritable()

    def _path(self, signature: object, context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        variant = _checksum(f"{signature}{processor}".encode())
        return _folder() / f"{self._name}-{variant}"


@cache
def _folder() -> Path:
    """Return the folder for this version of the kernels. If it is new, delete the oldest ones.

    An edit to any compiled code, or another Python or Numba, starts a new folder.
    """
    engine = Path(__file__).parents[1]
    sources = sorted(path for pattern in _SOURCES for path in engine.glob(pattern))
    # A free-threaded build has the same version, but another layout of objects.
    abi = sys.implementation.cache_tag, getattr(sys, "abiflags", ""), EXTENSION_SUFFIXES[0]
    versions = f"{abi}{numba.__version__}".encode()
    code = b"".join(source.read_bytes() for source in sources)
    folder = cache_folder() / "kernels" / _checksum(versions + code)
    with suppress(OSError):
        if not folder.exists():
            by_age = sorted(folder.parent.iterdir(), key=lambda old: -old.stat().st_mtime)
            for stale in by_age[_OLDER_FOLDERS_KEPT:]:
                shutil.rmtree(stale)
    return folder


def _checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):0{_CHECKSUM_LENGTH}x}"


@cache  # once
def _announce_unwritable() -> None:
    _log.info(
        f"Cannot write to {printable(cache_folder())}, so the solver is compiled on every run. "
        "Set WORDLE_HOME to a folder with room to write."
    )
