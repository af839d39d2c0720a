"""Where wordlekit keeps things. No other module knows the user's folders."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

_APP = "wordlekit"
_DRAFT = ".wordlekit-draft-"
_DRAFT_SECONDS = 3600  # no write takes so long


def data_folder() -> Path:
    """History, settings and imported lists."""
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    """What can be made again: the compiled kernels."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def bundled_file(name: str) -> Path:
    """A file of `data/`: inside the package in a wheel, beside `src/` in a checkout."""
    package = Path(__file__).parents[1]
    in_wheel = package / "data"
    return (in_wheel if in_wheel.is_dir() else package.parents[1] / "data") / name


def is_our_own(path: Path) -> bool:
    """Whether a resolved path is, or would be taken for, stored or bundled data."""
    data, bundled = (Path(os.path.realpath(folder)) for folder in (data_folder(), bundled_file("")))
    if path.parent == data:
        return path.name == "settings.json" or (
            path.name.startswith("history") and ".sqlite3" in path.name
        )
    return path.parent in (data / "lists", data / "proofs") or path.is_relative_to(bundled)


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


def _home() -> Path | None:
    home = os.environ.get("WORDLE_HOME")
    return Path(home).expanduser() if home else None
