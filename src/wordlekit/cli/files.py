"""Files that a command writes on request."""

from pathlib import Path

from wordlekit.core.errors import InputError, WordleError, printable
from wordlekit.core.paths import write_atomically


def check_writable(path: Path | None, *taken: str | Path | None) -> None:
    """Refuse before the work, not after it. `taken` are the other files of this command."""
    if path is None:
        return
    if path.is_dir() or not path.parent.is_dir():
        problem = "it is a folder" if path.is_dir() else "its folder does not exist"
        raise InputError(f"Cannot write {printable(path)}: {problem}. Name another file.")
    if any(other and Path(other).resolve() == path.resolve() for other in taken):
        raise InputError(f"{printable(path)} would be overwritten while in use. Name another file.")


def write_file(path: Path, text: str) -> None:
    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):  # such as /dev/stdout
            path.write_text(text, encoding="utf-8")
        else:
            write_atomically(path, text)
    except OSError as error:
        raise WordleError(
            f"Cannot write {printable(path)} ({error.strerror}). Name another file, or make room."
        ) from None
