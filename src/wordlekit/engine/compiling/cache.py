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
_CHECKSUM = 8  # characters at the start of a file
_OLDER_FOLDERS_KEPT = 3  # they may belong to other installations


class KernelCache(NullCache):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, signature: object, context: Any) -> object:
        with suppress(OSError):
            stored = self._path(signature, context).read_bytes()
            checksum, content = stored[:_CHECKSUM], stored[_CHECKSUM:]
            if content and checksum == _crc(content).encode():
                rtsys.initialize(context)
                return CompileResult._rebuild(context, *pickle.loads(content))
        being_compiled.add(self._name)
        announce_compile()
        return None

    def save_overload(self, signature: object, compiled: Any) -> None:
        being_compiled.discard(self._name)
        content = serialize.dumps(compiled._reduce())
        try:
            path = self._path(signature, compiled.target_context)
            write_atomically(path, _crc(content).encode() + content)
        except OSError:
            _announce_unwritable()

    def _path(self, signature: object, context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        return _folder() / f"{self._name}-{_crc(f'{signature}{processor}'.encode())}"


@cache
def _folder() -> Path:
    """An edit to any compiled code, or another Python or Numba, starts a new folder."""
    engine = Path(__file__).parents[1]
    sources = sorted(path for pattern in _SOURCES for path in engine.glob(pattern))
    # A free-threaded build has the same version, but another layout of objects.
    abi = sys.implementation.cache_tag, getattr(sys, "abiflags", ""), EXTENSION_SUFFIXES[0]
    versions = f"{abi}{numba.__version__}".encode()
    folder = cache_folder() / "kernels" / _crc(versions + b"".join(map(Path.read_bytes, sources)))
    with suppress(OSError):
        if not folder.exists():
            by_age = sorted(folder.parent.iterdir(), key=lambda old: -old.stat().st_mtime)
            for stale in by_age[_OLDER_FOLDERS_KEPT:]:
                shutil.rmtree(stale)
    return folder


def _crc(content: bytes) -> str:
    return f"{zlib.crc32(content):0{_CHECKSUM}x}"


@cache  # once
def _announce_unwritable() -> None:
    _log.info(
        f"Cannot write to {printable(cache_folder())}, so the solver is compiled on every run. "
        "Set WORDLE_HOME to a folder with room to write."
    )
