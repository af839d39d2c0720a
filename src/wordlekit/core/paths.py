"""Where wordlekit keeps things. No other module knows the user's folders."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

_APP = "wordlekit"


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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then replaces `path` in one step.

    So a crash or a full disk leaves the old file whole.
    """
    import tempfile  # slow to import, and most runs write nothing

    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        draft = Path(scratch, path.name)
        yield draft
        draft.replace(path)


def write_atomically(path: Path, content: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def _home() -> Path | None:
    home = os.environ.get("WORDLE_HOME")
    return Path(home).expanduser() if home else None
