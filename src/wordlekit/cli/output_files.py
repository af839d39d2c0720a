"""Files that a command writes on request."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from wordlekit.cli import user
from wordlekit.core.errors import InputError, WordleError, printable
from wordlekit.home.atomic import write_atomically


def check_writable(path: Path | None, *taken: str | Path | None) -> None:
    """Refuse a bad output file before any work is done. `taken` are the command's other files."""
    if path is None:
        return
    target = _real_path(path)
    if problem := _why_unwritable(path, target):
        raise InputError(f"Cannot write {printable(path)}: {problem}. Name another file.")
    is_replaced = target.is_file() or not path.exists()
    if is_replaced and any(other and _real_path(Path(other)) == target for other in taken):
        raise InputError(f"{printable(path)} would be overwritten while in use. Name another file.")


def _why_unwritable(path: Path, target: Path) -> str | None:
    """Return why a path cannot be written, or None. `target` is the path with links followed."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            return "it is a folder"
    except FileNotFoundError:
        if not target.parent.is_dir():
            return "its folder does not exist"
    except (OSError, ValueError) as error:  # such as a loop of links
        return (getattr(error, "strerror", None) or "it is no file name").lower()
    return "it is one of wordlekit's own data files" if user.home().owns(target) else None


def write_file(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, or write through to a stream, a device or a pipe."""
    if isinstance(content, str):
        # Without a byte order mark, Excel takes a CSV file for the local code page.
        needs_mark = path.suffix.lower() in (".csv", ".tsv") and not content.isascii()
        content = content.encode("utf-8-sig" if needs_mark else "utf-8")
    try:
        if (descriptor := _descriptor_of(path)) is not None:
            sys.stdout.flush()
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(content)
        elif path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            write_atomically(_real_path(path), content)
    except OSError as error:
        raise WordleError(
            f"Cannot write {printable(path)} ({error.strerror}). Name another file, or make room."
        ) from None


def _descriptor_of(path: Path) -> int | None:
    """Return the open file descriptor that a path such as /dev/stdout stands for, if any.

    Opening the path again would empty a file that the shell is appending to.
    """
    if path.parent in (Path("/dev/fd"), Path("/proc/self/fd")) and path.name.isdecimal():
        return int(path.name)
    for descriptor in (1, 2):  # stdout and stderr
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _real_path(path: Path) -> Path:
    """Return the absolute path with links followed, or the path itself if it is invalid."""
    with suppress(ValueError):
        return Path(os.path.realpath(path))
    return path
