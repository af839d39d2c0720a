"""CSV and similar text: read its rows, and find its delimiter."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordlekit.core.errors import quoted
from wordlekit.files.reading import MAX_BYTES, check_size
from wordlekit.files.words.sheet import Sheet, is_comment, tidied, word_columns

Row = tuple[int, list[str]]  # the number of its first line, and its cells

DELIMITERS = "\t;,|"
_SAMPLE_RECORDS = 300
_STATED = re.compile(
    r'\s*"?sep=([^"\r\n])"?[^\w\r\n]*[\r\n]+', re.I
)  # Excel's note of the delimiter


class _Fit(NamedTuple):
    """How well a delimiter explains the text. Better ones sort later."""

    is_well_quoted: bool
    few_quotes_left: int  # the number of quotes left inside the cells, negated
    is_regular: bool
    has_words: bool
    words_come_early: int  # in "apple,a fruit; red" the comma wins, as it gives "apple"


def delimited_sheet(text: str) -> Sheet | None:
    """The table under the delimiter that fits best. None if none divides most rows."""
    if stated := _STATED.match(text):
        return Sheet([cells for _, cells in delimited_rows(text[stated.end() :], stated[1])[0]])
    fits = {mark: fit for mark in DELIMITERS if mark in text and (fit := _fit(text, mark))}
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
    return Sheet([cells for _, cells in delimited_rows(text, chosen)[0]], notes=notes)


def _fit(text: str, delimiter: str) -> _Fit | None:
    rows, is_well_quoted = delimited_rows(text, delimiter, _SAMPLE_RECORDS)
    records = [row for _, row in rows if any(map(str.strip, row)) and not is_comment(row)]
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


def delimited_rows(text: str, delimiter: str, most: int | None = None) -> tuple[list[Row], bool]:
    """The first `most` rows, or all, and whether their quoting is valid.

    If it is not, each line is read on its own, so that an open quote cannot swallow the next ones.
    """
    if most is None:
        check_size(0, text.count(delimiter))
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    try:
        return list(islice(_strict_rows(text, delimiter), most)), True
    except (csv.Error, ValueError):
        lines = islice(text.splitlines(), most)
        rows = (next(csv.reader([line], delimiter=delimiter)) for line in lines)
        return list(enumerate(rows, 1)), False


def _strict_rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    number = 1
    for cells in reader:
        yield number, cells
        number = reader.line_num + 1
