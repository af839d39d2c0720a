"""Text as a table: one word a line, CSV and its kin, a hunspell dictionary, or JSON."""

import csv
import re
from itertools import islice

from wordlekit.files.jsontable import json_table
from wordlekit.files.options import MAX_ENTRIES, check_size
from wordlekit.files.table import Table

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 200
_COMMENT = re.compile(r"^\s*#.*|\s#(?!\d).*")  # "#955" in a line is a number
_NUMBERED_HEADER = re.compile(r"#[\t;,|]")  # as in "#,word,count"
_PREAMBLE = re.compile(r"(?:\s*+(?:#|//|```).*+)*+\s*")  # comments, or a Markdown fence
_DEFINITION = re.compile(r"^\s*+([\w'-]++)(?::| [-–—=]) ")  # as in "apple: a fruit"
_IN_A_LINE = re.compile(r"[^\s,;|\[\](){}]+")
_HUNSPELL_FLAGS = re.compile(r"[/\t].*| +\w\w:.*")


def text_table(text: str, suffix: str) -> Table:
    preamble = _PREAMBLE.match(text)
    if preamble and text.startswith(("[", "{"), preamble.end()):
        table = json_table(text[preamble.end() :].rstrip("`\r\n "), must_parse=suffix == ".json")
        if table is not None:
            return table
    check_size(max(text.count("\n"), text.count("\r")) - 1)
    lines = [line for line in text.rstrip("\0\x1a").splitlines() if line.strip()]
    if _is_hunspell(lines, suffix):
        entries = (line for line in lines[1:] if line[0] not in "\t#")
        return [[_HUNSPELL_FLAGS.sub("", line)] for line in entries]
    if "#" in text:
        lines = [line for line in map(_uncommented, lines) if line]
    if lines and re.fullmatch(r'"?sep=."?\s*', lines[0]):  # Excel's note of the delimiter
        del lines[0]
    if len(lines) == 1:
        words = [match[0] for match in islice(_IN_A_LINE.finditer(lines[0]), MAX_ENTRIES + 1)]
        check_size(len(words))
        return [[word] for word in words]
    return _split_lines(lines, text)


def _uncommented(line: str) -> str:
    return line if _NUMBERED_HEADER.match(line) else _COMMENT.sub("", line)


def _is_hunspell(lines: list[str], suffix: str) -> bool:
    """Its first line is the number of entries, and a slash sets off an entry's flags."""
    starts_with_count = bool(lines) and lines[0].split()[0].isdigit()
    flagged = lines and lines[0].strip().isdigit() and any("/" in x for x in lines[:_SAMPLE_LINES])
    return starts_with_count and (suffix == ".dic" or bool(flagged))


def _split_lines(lines: list[str], text: str) -> Table:
    sample = lines[:: len(lines) // _SAMPLE_LINES + 1]
    if 2 * sum(bool(_DEFINITION.match(line)) for line in sample) > len(sample):
        return [_DEFINITION.sub(r"\1\t", line, 1).split("\t", 1) for line in lines]
    for delimiter in _DELIMITERS:
        # A delimiter that only ends lines or pads them separates nothing.
        if 2 * sum(delimiter in line.strip() for line in sample) >= max(len(sample), 1):
            check_size(len(lines), text.count(delimiter))
            return _split_delimited(lines, delimiter)
    if 2 * sum(len(line.split(None, 1)) > 1 for line in sample) > len(sample):
        check_size(len(lines), sum(len(line.split()) for line in lines))
        return [line.split() for line in lines]
    return [[line] for line in lines]


def _split_delimited(lines: list[str], delimiter: str) -> Table:
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quote would swallow the lines after it, so quotes are taken as text.
        return [line.split(delimiter) for line in lines]
