"""CSV and its kin. The delimiter is the one under which the records parse into a regular table."""

import csv
import io
import re
from itertools import islice
from typing import NamedTuple

from wordlekit.core.errors import quoted
from wordlekit.files.reading import MAX_BYTES, check_size
from wordlekit.files.sheet import Sheet, Table, is_comment, tidied, word_columns

_DELIMITERS = "\t;,|"
_SAMPLE_RECORDS = 300
_STATED = re.compile(r'\s*"?sep=(.)"?[^\w\r\n]*[\r\n]+', re.I)  # Excel's note of the delimiter


class _Fit(NamedTuple):
    """How well a delimiter explains the text. Better ones sort later."""

    is_well_quoted: bool
    quotes_explained: int  # minus those that are left inside the cells
    is_regular: bool
    has_words: bool
    words_come_early: int  # in "apple,a fruit; red" the entry is the first word, not the last


def delimited_sheet(text: str) -> Sheet | None:
    """None if no delimiter divides most records."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    if stated := _STATED.match(text):
        return Sheet(_records(text[stated.end() :], stated[1])[0])
    fits = {mark: fit for mark in _DELIMITERS if mark in text and (fit := _fit(text, mark))}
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
    return Sheet(_records(text, chosen)[0], notes=notes)


def _fit(text: str, delimiter: str) -> _Fit | None:
    records, is_well_quoted = _records(text, delimiter, _SAMPLE_RECORDS)
    records = [row for row in records if any(map(str.strip, row)) and not is_comment(row)]
    # A delimiter that only ends lines or pads them separates nothing.
    divided = [
        row for row in records if len(row) > 1 and (delimiter != "\t" or sum(map(bool, row)) > 1)
    ]
    if not divided or 2 * len(divided) < len(records):
        return None
    table = tidied(records)
    columns = word_columns(table)
    before_words = (
        sum(len(cell) + 1 for row in table for cell in row[: columns[0]]) if columns else 0
    )
    quotes_left = sum(cell.count('"') for row in records for cell in row)
    is_regular = len(set(map(len, records))) == 1
    return _Fit(is_well_quoted, -quotes_left, is_regular, bool(columns), -before_words)


def _records(text: str, delimiter: str, most: int | None = None) -> tuple[Table, bool]:
    """The records, and whether their quoting is sound."""
    if most is None:
        check_size(0, text.count(delimiter))
    lines = io.StringIO(text, newline="")
    try:
        reader = csv.reader(
            lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True
        )
        return list(islice(reader, most)), True
    except (csv.Error, ValueError):
        # A stray quote would swallow the lines after it, so quotes are taken as text.
        return [line.split(delimiter) for line in islice(text.splitlines(), most)], False
