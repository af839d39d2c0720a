"""From a path to a word list."""

from pathlib import Path

from wordlekit.core.errors import InputError, errors_about, printable
from wordlekit.core.wordlist import WordList
from wordlekit.files.decoding import decode
from wordlekit.files.reading import ReadOptions, read_bytes
from wordlekit.files.sheet import Sheet
from wordlekit.files.words.cleaning import clean
from wordlekit.files.words.columns import Column, choose_column
from wordlekit.files.words.hunspell import stated_encoding
from wordlekit.files.words.text import text_sheet
from wordlekit.files.workbook import is_workbook, workbook_table


def read_word_file(path: Path, options: ReadOptions | None = None) -> WordList:
    """The file's words. Its kind is told by its content, since names are often wrong."""
    options = options or ReadOptions()
    with errors_about(path):
        return clean(printable(path), _word_column(path, options), options)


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
