"""Writing a file in one step."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT = ".wordlekit-draft-"
_DRAFT_SECONDS = 3600  # no write takes so long


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then replaces `path` in one step and takes over its mode.

    So a crash or a full disk leaves the old file whole.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_drafts(path.parent)
    draft = path.with_name(f"{_DRAFT}{os.getpid()}-{os.urandom(4).hex()}")
    try:
        old = path.stat() if path.exists() else None
        draft.touch(0o600 if old else 0o666, exist_ok=False)
        yield draft
        if old:
            with suppress(OSError, AttributeError):  # not everyone may, and not on every system
                os.chown(draft, old.st_uid, old.st_gid)
            draft.chmod(stat.S_IMODE(old.st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _clear_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(f"{_DRAFT}*"):
        with suppress(OSError, ValueError, OverflowError):
            writer = int(draft.name.removeprefix(_DRAFT).partition("-")[0])
            if _has_ended(writer) or draft.stat().st_mtime < time.time() - _DRAFT_SECONDS:
                draft.unlink()


def _has_ended(process: int) -> bool:
    if os.name == "nt":
        return False  # there, asking would end it
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


def write_atomically(path: Path, content: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
