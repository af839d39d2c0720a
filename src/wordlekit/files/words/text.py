"""Turn any text into a table, trying the formats that are easiest to recognise first."""

import re
from collections import Counter
from itertools import islice

from wordlekit.core.errors import InputError
from wordlekit.files.delimited import delimited_sheet
from wordlekit.files.json_text import parse_json
from wordlekit.files.reading import MAX_ENTRIES, check_size
from wordlekit.files.words.hunspell import hunspell_sheet, is_hunspell
from wordlekit.files.words.jsontable import document_sheet
from wordlekit.files.words.markdown import markdown_sheet
from wordlekit.files.words.sheet import Sheet, Table
from wordlekit.files.words.source_code import SUFFIXES, is_source_code, literals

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
    if suffix not in (".csv", ".tsv") and (markdown := markdown_sheet(lines)):
        return markdown
    plain = (
        [line for line in (_COMMENT.sub("", line) for line in lines) if line]
        if "#" in text
        else lines
    )
    if len(plain) == 1 and not any(line[0] == "#" and line[1:2].strip(" #") for line in lines):
        words = [match[0] for match in islice(_IN_A_LINE.finditer(plain[0]), MAX_ENTRIES + 1)]
        check_size(len(words))
        if suffix in (".csv", ".tsv") and "word" in (word.strip('"').lower() for word in words):
            return Sheet([], header=words)
        return Sheet([[word] for word in words])
    sample = plain[:: len(plain) // _SAMPLE_LINES + 1]
    if 2 * sum(bool(_DEFINITION.match(line)) for line in sample) > len(sample):
        return Sheet([_DEFINITION.sub(r"\1\t", line, 1).split("\t", 1) for line in plain])
    if delimited := delimited_sheet(text):
        return delimited
    if 2 * sum(len(line.split(None, 1)) > 1 for line in sample) > len(sample):
        check_size(len(plain), sum(len(line.split()) for line in plain))
        return Sheet(_lined_up([line.split() for line in plain]))
    return Sheet([[line] for line in plain])


def _lined_up(rows: Table) -> Table:
    """Spaces cannot mark an empty cell, so shift a short row right if it fits better there."""
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda cells: (widths[cells], cells))
    usual = [_shape(cell) for cell in next(row for row in reversed(rows) if len(row) == width)]

    def likeness(shapes: list[str], row: list[str]) -> int:
        return sum(shape == _shape(cell) for shape, cell in zip(shapes, row, strict=True))

    def lined_up(row: list[str]) -> list[str]:
        missing = width - len(row)
        if missing > 0 and likeness(usual[missing:], row) > likeness(usual[:-missing], row):
            return [""] * missing + row
        return row

    return list(map(lined_up, rows))


def _shape(cell: str) -> str:
    if not cell.isalpha():
        return "other"
    return "capitals" if cell.isupper() else "letters"
