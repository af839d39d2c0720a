"""Writing a file in one step, so that a crash or a full disk leaves the old file whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write. It then replaces `path`, and takes over its owner and permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".wordlekit-draft-", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        if path.exists():
            with suppress(OSError, AttributeError):  # not everyone may, and not on every system
                os.chown(draft, path.stat().st_uid, path.stat().st_gid)
            shutil.copymode(path, draft)
        draft.replace(path)


def write_atomically(path: Path, content: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
