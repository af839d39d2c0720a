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
from wordlekit.files.words.sheet import Sheet, is_comment, tidied, word_columns
from wordlekit.files.words.source_code import SUFFIXES, is_source_code, literals
from wordlekit.files.workbook import Table

_SAMPLE_LINES = 200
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
    """`affixes` is the affix file beside a hunspell dictionary."""
    if (document := parse_json(text, must_parse=suffix == ".json")) is not None:
        return document_sheet(document)
    if suffix not in (".csv", ".tsv") and is_source_code(text, suffix):
        if found := literals(text):
            return document_sheet(found)
        if suffix in SUFFIXES:
            raise InputError("it has no list of strings. Put one word on each line of a text file.")
    check_size(max(text.count("\n"), text.count("\r")) - 1)
    lines = [line for line in text.splitlines() if line.strip()]
    if is_hunspell(lines, suffix):
        return hunspell_sheet(lines, affixes)
    if suffix not in (".csv", ".tsv") and (records := markdown_records(lines)):
        return document_sheet(records)
    plain = list(filter(None, (_COMMENT.sub("", line) for line in lines))) if "#" in text else lines
    if len(plain) == 1 and not any(line[0] == "#" and line[1:2].strip(" #") for line in lines):
        words = [match[0] for match in islice(_IN_A_LINE.finditer(plain[0]), MAX_ENTRIES + 1)]
        check_size(len(words))
        if suffix in (".csv", ".tsv") and "word" in (word.strip('"').lower() for word in words):
            return Sheet([], header=words)
        return Sheet([[word] for word in words])
    sample = plain[:: len(plain) // _SAMPLE_LINES + 1]
    if 2 * sum(bool(_DEFINITION.match(line)) for line in sample) > len(sample):
        return Sheet([_DEFINITION.sub(r"\1\t", line, 1).split("\t", 1) for line in plain])
    if delimited := _delimited(text):
        return delimited
    if 2 * sum(len(line.split(None, 1)) > 1 for line in sample) > len(sample):
        check_size(len(plain), sum(len(line.split()) for line in plain))
        return Sheet(_lined_up([line.split() for line in plain]))
    return Sheet([[line] for line in plain])


def _delimited(text: str) -> Sheet | None:
    """The table under the delimiter that fits best. None if none divides most rows."""
    if stated := _STATED_DELIMITER.match(text):
        return Sheet([cells for _, cells in Contents(text[stated.end() :]).rows(stated[1])])
    contents = Contents(text)
    fits = {mark: fit for mark in contents.delimiters if (fit := _fit(contents, mark))}
    if not fits:
        return None
    chosen = max(fits, key=fits.__getitem__)
    notes = [
        f"took {quoted(chosen)} as the delimiter; for {quoted(rival)}, add a first line sep={rival}"
        for rival, fit in fits.items()
        if rival != chosen
        and fit[:-1] == fits[chosen][:-1]
        and fit.has_words
        and "\t" not in rival + chosen
    ]
    return Sheet([cells for _, cells in contents.rows(chosen)], notes=notes)


class _Fit(NamedTuple):
    """How well a delimiter explains the text. Better ones sort later."""

    few_quotes_left: int  # the number of quotes left inside the cells, negated
    is_regular: bool
    has_words: bool
    words_come_early: int  # in "apple,a fruit; red" the comma wins, as it gives "apple"


def _fit(contents: Contents, delimiter: str) -> _Fit | None:
    sample = [row for _, row in contents.rows(delimiter, _SAMPLE_LINES)]
    rows = [row for row in sample if any(map(str.strip, row)) and not is_comment(row)]
    # A tab that only ends a line or pads it separates nothing.
    divided = [row for row in rows if (sum(map(bool, row)) if delimiter == "\t" else len(row)) > 1]
    if not divided or 2 * len(divided) < len(rows):
        return None
    table = tidied(rows)
    columns = word_columns(table)
    before_words = sum(len(cell) + 1 for row in table for cell in row[: min(columns, default=0)])
    quotes_left = sum(cell.count('"') for row in sample for cell in row)
    return _Fit(-quotes_left, len(set(map(len, rows))) == 1, bool(columns), -before_words)


def _lined_up(rows: Table) -> Table:
    """Spaces cannot mark an empty cell, so a short row moves right if it fits better there."""
    widths = Counter(map(len, rows))
    usual = max(reversed(rows), key=lambda row: (widths[len(row)], len(row)))

    def likeness(row: list[str]) -> int:
        shapes = ([(cell.isalpha(), cell.isupper()) for cell in cells] for cells in (row, usual))
        return sum(map(operator.eq, *shapes))

    def lined_up(row: list[str]) -> list[str]:
        missing = [""] * (len(usual) - len(row))
        return max(row + missing, missing + row, key=likeness) if missing else row

    return list(map(lined_up, rows))
