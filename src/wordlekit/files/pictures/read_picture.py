"""The way in: whether a name stands for a picture, and the game that a picture shows."""

import shlex
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlparse

from wordlekit.core.errors import InputError, errors_about
from wordlekit.core.record import GameRecord
from wordlekit.files.pictures.days import day_passed_on, day_taken, day_written
from wordlekit.files.reading import STANDARD_INPUT, ReadOptions, read_bytes
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import ROUNDS

_CLIPBOARD = "The clipboard"
_SUFFIXES = ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif"


def is_picture(name: str | Path) -> bool:
    return str(name).lower().endswith(_SUFFIXES)


def dropped_path(text: str) -> Path:
    """A terminal pastes a dropped file as its path: perhaps quoted, escaped or as an address."""
    text = text.strip()
    if text.startswith("file://"):
        text = unquote(urlparse(text).path)
    elif text[:1] in ("'", '"') or "\\ " in text:
        with suppress(ValueError):
            (text,) = shlex.split(text)
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)


class Screenshot(NamedTuple):
    """The game in a picture, and what else the picture says about it."""

    record: GameRecord  # it names no puzzle
    evidence: Evidence


def read_picture(
    path: str | Path | None, options: ReadOptions | None = None, *, yes: bool = False
) -> GameRecord:
    """Return the game in a screenshot, or with None in the clipboard's. It names no puzzle.

    A picture that may not show the whole game is refused, unless `yes` says that it does.
    """
    record, evidence = read_screenshot(path, options)
    if evidence.doubt and not yes:
        with errors_about(path or _CLIPBOARD):
            raise InputError(f"{evidence.doubt}. If no guess is missing, add `yes`.")
    return record


def read_screenshot(path: str | Path | None, options: ReadOptions | None = None) -> Screenshot:
    """Read a screenshot, or with None the clipboard's, and say what is in doubt."""
    from wordlekit.files.pictures.board import read_board
    from wordlekit.files.pictures.decoding import decode_picture

    options = options or ReadOptions()
    with errors_about(path or _CLIPBOARD):
        name, content = _clipboard() if path is None else _file(Path(path))
        picture, stamps = decode_picture(content)
        rows, rows_in_view = read_board(picture, options)
    record = GameRecord([row.guess for row in rows], feedback=[row.feedback for row in rows])
    written = None if path is None or Path(path) == STANDARD_INPUT else day_written(Path(path))
    evidence = Evidence(
        taken_on=day_taken(name, stamps, options.today),
        not_after=day_passed_on(name, options.today) or written,
        doubt=_doubt(rows_in_view),
    )
    return Screenshot(record, evidence)


def _doubt(rows_in_view: int) -> str:
    """Return why a guess may be missing, or nothing if the whole board is in view."""
    if rows_in_view == ROUNDS:
        return ""
    verb = "is" if rows_in_view == 1 else "are"
    return f"only {rows_in_view} of the board's six rows {verb} in view"


def _file(path: Path) -> tuple[str, bytes]:
    return path.name, read_bytes(path)


def _clipboard() -> tuple[str, bytes]:
    """Return the name and the content of the clipboard's picture. Only a copied file has a name."""
    from io import BytesIO

    from PIL import Image, ImageGrab

    try:
        held = ImageGrab.grabclipboard()
    except (NotImplementedError, OSError):
        raise InputError(
            "pictures cannot be taken from it here. On Linux, install wl-clipboard or xclip; "
            "or drop the file on the terminal."
        ) from None
    if isinstance(held, list) and held:  # files that were copied
        return _file(Path(held[0]))
    if not isinstance(held, Image.Image):
        raise InputError("it holds no picture. Copy one, or drop its file on the terminal.")
    content = BytesIO()
    held.save(content, "PNG", compress_level=0)
    return "", content.getvalue()
