"""From a path to a word list."""

from dataclasses import replace
from pathlib import Path

from wordlekit.core.errors import errors_about, printable
from wordlekit.core.wordlist import WordList
from wordlekit.files.contents import read_contents
from wordlekit.files.reading import ReadOptions, read_bytes
from wordlekit.files.sheet import Sheet
from wordlekit.files.words.cleaning import clean
from wordlekit.files.words.columns import Column, choose_column
from wordlekit.files.words.hunspell import stated_encoding
from wordlekit.files.words.text import text_sheet


def read_word_file(path: Path, options: ReadOptions | None = None) -> WordList:
    """The file's words. Its format is detected from its content, as suffixes are often wrong."""
    options = options or ReadOptions()
    with errors_about(path):
        return clean(printable(path), _word_column(path, options), options)


def _word_column(path: Path, options: ReadOptions) -> Column:
    suffix = path.suffix.lower()
    affix_file = path.with_suffix(".aff") if suffix == ".dic" else None
    affixes = read_bytes(affix_file) if affix_file and affix_file.is_file() else b""
    encoding = options.encoding
    if affixes and not encoding and not read_bytes(path).isascii():
        encoding = stated_encoding(affixes)
    contents = read_contents(path, replace(options, encoding=encoding))
    if contents.workbook is not None:
        return choose_column(Sheet(contents.workbook), options, is_sheet=True)
    affix_text = affixes.decode(encoding or "utf-8", "replace") if affixes else ""
    sheet = text_sheet(contents.text, suffix, affix_text)
    column = choose_column(sheet, options, is_sheet=suffix in (".csv", ".tsv"))
    return column._replace(notes=[*contents.notices, *column.notes])
