"""A file of entries, such as answers or games, as numbered lines of text."""

import json
from collections.abc import Iterator
from pathlib import Path

from wordlekit.core.errors import InputError
from wordlekit.files.decoding import decode
from wordlekit.files.reading import ReadOptions, check_size, read_bytes
from wordlekit.files.workbook import is_workbook, workbook_table

_LONGEST_LINE = 200_000  # a list of every answer fits on one


def read_text(path: Path, options: ReadOptions) -> str:
    """A workbook comes as lines with tabs between its cells. Errors do not name the file."""
    content = read_bytes(path)
    if is_workbook(content):
        rows = workbook_table(content, options.sheet)
        return "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows)
    text, _ = decode(content, options.encoding)
    if not text.strip():
        raise InputError("it is empty.")
    return text.rstrip("\0\x1a")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    lines = text.splitlines()
    check_size(len(lines))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(f"line {number} is too long. Put each entry on a line of its own.")
        yield number, line


def as_json(text: str) -> object:
    """The document, or None if the text is not JSON. JSON Lines come as a list."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    for document in text, f"[{','.join(filter(str.strip, text.splitlines()))}]":
        try:
            return json.loads(document)
        except (ValueError, RecursionError):
            continue
    return None
