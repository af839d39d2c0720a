"""Writing a file in one step, so that a crash or a full disk leaves the old file whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write. It then replaces `path`, and takes over its owner and permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # On Windows, `tempfile` retries almost for ever in a folder that cannot be written.
    folder = path.with_name(f".wordlekit-draft-{os.urandom(8).hex()}")
    folder.mkdir(mode=0o700)
    try:
        draft = folder / "draft"
        yield draft
        if path.exists():
            with suppress(OSError, AttributeError):  # not everyone may, and not on every system
                os.chown(draft, path.stat().st_uid, path.stat().st_gid)
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file at `path` with `content` in one step. Text is written as UTF-8."""
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
