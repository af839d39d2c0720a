"""From a path to a word list."""

import sys
from pathlib import Path

from wordlekit.core.errors import InputError, errors_about, printable
from wordlekit.core.wordlist import WordList
from wordlekit.files.cleaning import clean
from wordlekit.files.columns import Column, choose_column
from wordlekit.files.decoding import decode
from wordlekit.files.hunspell import stated_encoding
from wordlekit.files.options import MAX_BYTES, ReadOptions
from wordlekit.files.table import Sheet
from wordlekit.files.text import text_sheet
from wordlekit.files.workbook import is_workbook, workbook_table

STANDARD_INPUT = Path("-")


def read_word_file(path: Path, options: ReadOptions | None = None) -> WordList:
    """The file's words. Its kind is told by its content, since names are often wrong."""
    options = options or ReadOptions()
    with errors_about(path):
        return clean(printable(path), _word_column(path, options), options)


def read_bytes(path: Path) -> bytes:
    """The content of a file or pipe, within the size limit. Errors do not name the file."""
    too_large = InputError(f"it is larger than {MAX_BYTES // 10**6} MB. Use a shorter list.")
    try:
        if path == STANDARD_INPUT:
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif path.is_dir():
            raise InputError("it is a folder. Name a file in it.")
        elif path.stat().st_size > MAX_BYTES:
            raise too_large
        else:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        cause = getattr(error, "strerror", None) or "not a file name"
        raise InputError(f"it cannot be read ({cause.lower()}). Check the name.") from None
    if len(content) > MAX_BYTES:
        raise too_large
    return content


def _word_column(path: Path, options: ReadOptions) -> Column:
    content, suffix = read_bytes(path), path.suffix.lower()
    if is_workbook(content):
        return choose_column(Sheet(workbook_table(content, options.sheet)), options, is_sheet=True)
    affix_file = path.with_suffix(".aff") if suffix == ".dic" else None
    affixes = read_bytes(affix_file) if affix_file and affix_file.is_file() else b""
    encoding = options.encoding or (None if content.isascii() else stated_encoding(affixes))
    text, notes = decode(content, encoding)
    if not text.strip():
        raise InputError("it is empty. Put one word on each line.")
    sheet = text_sheet(
        text, suffix, affixes.decode(encoding or "utf-8", "replace") if affixes else ""
    )
    column = choose_column(sheet, options, is_sheet=suffix in (".csv", ".tsv"))
    return column._replace(notes=notes + column.notes)
