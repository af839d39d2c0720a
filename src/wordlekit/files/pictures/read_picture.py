"""The way in: whether a name stands for a picture, and the game that a picture shows."""

import os
import re
import shlex
from contextlib import suppress
from dataclasses import replace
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
_WINDOWS_PATH = re.compile(r"""['"]?(?:[A-Za-z]:\\|\\\\)""")
_ESCAPED = re.compile(r"\\\W")
_SUFFIXES = ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif"


def is_picture(name: str | Path) -> bool:
    """Return whether a file's name ends as a picture's does."""
    return str(name).lower().endswith(_SUFFIXES)


def dropped_path(text: str) -> Path:
    """Return the path of a dropped file, which a terminal may quote, escape or make an address."""
    text = text.strip().removeprefix("& ")  # as PowerShell would run it
    if text.startswith("file://"):
        address = urlparse(text)
        host = "" if address.netloc in ("", "localhost") else f"//{address.netloc}"
        text = host + re.sub(r"^/(?=[A-Za-z]:)", "", unquote(address.path))
    elif _WINDOWS_PATH.match(text):  # its backslashes escape nothing
        text = text.strip("'\"")
    elif text[:1] in ("'", '"') or _ESCAPED.search(text):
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
    A won game with a word that cannot be read has its answer and its score, but no guesses.
    """
    record, evidence = read_screenshot(path, replace(options or ReadOptions(), may_lack_words=True))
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
        name, content = _read_clipboard() if path is None else _read_file(Path(path))
        picture, stamps = decode_picture(content)
        record, rows_in_view = read_board(picture, options)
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


def _read_file(path: Path) -> tuple[str, bytes]:
    return path.name, read_bytes(path)


def _read_clipboard() -> tuple[str, bytes]:
    """Return the name and the content of the clipboard's picture. Only a copied file has a name."""
    from io import BytesIO

    from PIL import Image, ImageGrab

    try:
        held = ImageGrab.grabclipboard()
    except (NotImplementedError, OSError):
        program = "wl-clipboard" if os.getenv("WAYLAND_DISPLAY") else "xclip"  # as Pillow chooses
        raise InputError(
            f"pictures cannot be taken from it here. On Linux, install {program}; "
            "or drop the file on the terminal."
        ) from None
    if isinstance(held, list) and held:  # files that were copied
        return _read_file(Path(held[0]))
    if not isinstance(held, Image.Image):
        raise InputError("it holds no picture. Copy one, or drop its file on the terminal.")
    content = BytesIO()
    held.save(content, "PNG", compress_level=0)
    return "", content.getvalue()
