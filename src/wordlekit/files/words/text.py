"""Turn any text into a table, trying the formats that are easiest to recognise first."""

import operator
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import Contents
from wordlekit.files.json_text import parse_json
from wordlekit.files.reading import MAX_ENTRIES, check_size
from wordlekit.files.words.documents import document_sheet, markdown_records
from wordlekit.files.words.hunspell import hunspell_sheet, is_hunspell
from wordlekit.files.words.sheet import Sheet, is_comment, tidy_table, word_columns
from wordlekit.files.words.source_code import SUFFIXES, find_literals, is_source_code
from wordlekit.files.workbook import Table

_SAMPLE_LINES = 200
_TABLE_SUFFIXES = (".csv", ".tsv")
_COMMENT = re.compile(r"^\s*#.*|\s#(?!\d).*")  # "#955" in a line is a number
_DEFINITION = re.compile(
    r"""^\s*+([\w'-]++)(?:
        (?::|\ [-–—=])\                          # apple: a fruit
        | (?<=[^\W\d]):(?=["\w])                 # apple:a fruit
        | (?<=[^\W\d])\ +(?=
            (?:"[^"]*+"|\([^()]*+\)|\[[^][]*+])\s*$  # apple (a fruit)
            | \(?(?:n|v|adj|adv)\.\)?\ ))        # apple n. a fruit
    """,
    re.X,
)
_STATED_DELIMITER = re.compile(r'\s*"?sep=([^"\r\n])"?[^\w\r\n]*[\r\n]+', re.I)  # Excel's note
_IN_A_LINE = re.compile(r"[^\s,;|\[\](){}]+")


def text_sheet(text: str, suffix: str, affixes: str = "") -> Sheet:
    """Detect the format of a file's text, and parse it into a table.

    `affixes` is the text of the affix file beside a hunspell dictionary.
    """
    document = parse_json(text, must_parse=suffix == ".json")
    if document is not None:
        return document_sheet(document)
    if suffix not in _TABLE_SUFFIXES and is_source_code(text, suffix):
        if variables := find_literals(text):
            return document_sheet(variables)
        if suffix in SUFFIXES:
            raise InputError("it has no list of strings. Put one word on each line of a text file.")
    check_size(max(text.count("\n"), text.count("\r")) - 1)
    lines = [line for line in text.splitlines() if line.strip()]
    if is_hunspell(lines, suffix):
        return hunspell_sheet(lines, affixes)
    if suffix not in _TABLE_SUFFIXES and (records := markdown_records(lines)):
        return document_sheet(records)
    return _plain_text_sheet(text, lines, suffix)


def _plain_text_sheet(text: str, lines: list[str], suffix: str) -> Sheet:
    """Parse one line of words, definitions, a table, or else a word on each line.

    `lines` are the lines of `text` that are not blank.
    """
    plain = _without_comments(lines) if "#" in text else lines
    if len(plain) == 1 and not any(map(_starts_with_hash_label, lines)):
        return _one_line_sheet(plain[0], suffix)
    sample = plain[:: len(plain) // _SAMPLE_LINES + 1]
    if 2 * sum(bool(_DEFINITION.match(line)) for line in sample) > len(sample):
        return Sheet([_DEFINITION.sub(r"\1\t", line, 1).split("\t", 1) for line in plain])
    if delimited := _delimited_sheet(text):
        return delimited
    if 2 * sum(len(line.split(None, 1)) > 1 for line in sample) > len(sample):
        check_size(len(plain), sum(len(line.split()) for line in plain))
        return Sheet(_pad_short_rows([line.split() for line in plain]))
    return Sheet([[line] for line in plain])


def _without_comments(lines: list[str]) -> list[str]:
    stripped = (_COMMENT.sub("", line) for line in lines)
    return [line for line in stripped if line]


def _starts_with_hash_label(line: str) -> bool:
    """Return whether a line starts like `#crane` or `#1,crane`, and not like `# my list`."""
    return line[0] == "#" and line[1:2] not in ("", " ", "#")


def _one_line_sheet(line: str, suffix: str) -> Sheet:
    """Parse a file's only line as a list of words, unless it is the header of an empty table."""
    words = [match[0] for match in islice(_IN_A_LINE.finditer(line), MAX_ENTRIES + 1)]
    check_size(len(words))
    if suffix in _TABLE_SUFFIXES and "word" in (word.strip('"').lower() for word in words):
        return Sheet([], header=words)
    return Sheet([[word] for word in words])


def _delimited_sheet(text: str) -> Sheet | None:
    """Parse the text with the delimiter that fits best. Return None if none divides most rows."""
    if stated := _STATED_DELIMITER.match(text):
        return Sheet([cells for _, cells in Contents(text[stated.end() :]).rows(stated[1])])
    contents = Contents(text)
    fits = {mark: fit for mark in contents.delimiters if (fit := _measure_fit(contents, mark))}
    if not fits:
        return None
    chosen = max(fits, key=fits.__getitem__)
    notes = []
    for rival, fit in fits.items():
        is_as_good = fit.has_words and fit[:-1] == fits[chosen][:-1]  # but for the tie-break
        if rival != chosen and is_as_good and "\t" not in (rival, chosen):
            notes.append(
                f"took {quoted(chosen)} as the delimiter; "
                f"for {quoted(rival)}, add a first line sep={rival}"
            )
    return Sheet([cells for _, cells in contents.rows(chosen)], notes=notes)


class _Fit(NamedTuple):
    """How well a delimiter explains the text. Better ones sort later."""

    few_quotes_left: int  # the number of quotes left inside the cells, negated
    is_regular: bool
    has_words: bool
    words_come_early: int  # in "apple,a fruit; red" the comma wins, as it gives "apple"


def _measure_fit(contents: Contents, delimiter: str) -> _Fit | None:
    """Measure how well `delimiter` explains the text. Return None if it divides too few rows."""
    sample = [row for _, row in contents.rows(delimiter, _SAMPLE_LINES)]
    rows = [row for row in sample if any(map(str.strip, row)) and not is_comment(row)]
    if delimiter == "\t":  # a tab that only ends a line or pads it separates nothing
        divided = [row for row in rows if sum(map(bool, row)) > 1]
    else:
        divided = [row for row in rows if len(row) > 1]
    if not divided or 2 * len(divided) < len(rows):
        return None
    table = tidy_table(rows)
    columns = word_columns(table)
    first_column = min(columns, default=0)
    before_words = sum(len(cell) + 1 for row in table for cell in row[:first_column])
    quotes_left = sum(cell.count('"') for row in sample for cell in row)
    return _Fit(
        few_quotes_left=-quotes_left,
        is_regular=len(set(map(len, rows))) == 1,
        has_words=bool(columns),
        words_come_early=-before_words,
    )


def _pad_short_rows(rows: Table) -> Table:
    """Pad the short rows of a table that was split at spaces to the usual width.

    Spaces cannot mark an empty cell, so a short row moves right if it fits better there.
    """
    widths = Counter(map(len, rows))
    usual = max(reversed(rows), key=lambda row: (widths[len(row)], len(row)))

    def shapes(row: list[str]) -> list[tuple[bool, bool]]:
        return [(cell.isalpha(), cell.isupper()) for cell in row]

    def likeness(row: list[str]) -> int:
        return sum(map(operator.eq, shapes(row), shapes(usual)))

    def pad(row: list[str]) -> list[str]:
        missing = [""] * (len(usual) - len(row))
        return max(row + missing, missing + row, key=likeness) if missing else row

    return list(map(pad, rows))
