"""What a file holds, as text, lines or rows. Word lists, answers and games all start here."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.files.decoding import decode
from wordlekit.files.reading import MAX_BYTES, AmbiguityError, ReadOptions, check_size
from wordlekit.files.workbook import Table, is_workbook, read_sheets

Row = tuple[int, list[str]]  # the number of its first line, and its cells
Header = tuple[str, ...]
NO_VALUE = {"", "-", "?", "na", "n/a", "nan", "null", "none", "tbd", "#n/a"}
OPENING = 20_000  # characters, by which a form is recognised
HEAD_ROWS = 21  # a header is looked for among these
_LONGEST_LINE = 200_000  # a list of every answer fits on one
_EMPHASIS = re.compile(r"(\*\*?|__?|`)(.+)\1")  # in Markdown


class Contents(NamedTuple):
    """The text of a file and, if it is a workbook, the cells of one sheet."""

    text: str  # for a workbook, a line for each row, with tabs between the cells
    workbook: Table | None = None
    notices: Sequence[str] = ()

    @property
    def delimiters(self) -> list[str]:
        """The delimiters that occur in the text, any of which may separate its cells."""
        return [delimiter for delimiter in "\t;,|" if delimiter in self.text]

    def rows(self, delimiter: str, most: int | None = None) -> Iterator[Row]:
        """Return the first `most` rows, or all of them. A workbook ignores the delimiter."""
        if self.workbook is not None:
            return enumerate(self.workbook[:most], 1)
        text = self.text[: most * OPENING] if most else self.text
        check_size(0, text.count(delimiter))
        return islice(_csv_rows(text, delimiter), most)

    def table(self, is_header: Callable[[list[str]], object]) -> Iterator[tuple[Header, Row]]:
        """Yield each filled row with the header above it, or nothing if there is no header.

        The first delimiter that gives a header is used. A later header must start as the first one
        does.
        """
        for delimiter in self.delimiters:
            for height, (_, cells) in enumerate(self.rows(delimiter, HEAD_ROWS), 1):
                if len(cells) > 1 and is_header(_strip_cells(cells)):
                    below = islice(self.rows(delimiter), height, None)
                    yield from _with_headers(tuple(_strip_cells(cells)), below, is_header)
                    return


def contents_of(
    content: bytes, options: ReadOptions, is_wanted: Callable[[Table], object]
) -> Contents:
    """Return the contents of a text file or a workbook.

    Of several sheets, the one that `is_wanted` is read, or the first if none is. Raises
    AmbiguityError if several are.
    """
    if is_workbook(content):
        sheets = read_sheets(content, options.sheet)
        wanted = {name: table for name, table in sheets.items() if is_wanted(table)}
        if len(wanted) > 1:
            raise AmbiguityError(
                f"it has several sheets: {', '.join(wanted)}. Choose one with `sheet`.",
                "Which sheet?",
                {name: replace(options, sheet=name) for name in wanted},
            )
        tables = list((wanted or sheets).values())
        table = tables[0] if tables else []
        lines = ("\t".join(" ".join(cell.split()) for cell in row) for row in table)
        return Contents("\n".join(lines), table)
    text, notices = decode(content, options.encoding)
    if not text or text.isspace():
        raise InputError("it is empty. Put one entry on each line.")
    return Contents(text.rstrip("\x1a"), notices=notices)  # old programs end a file with Ctrl-Z


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, from 1. Refuse too many lines, or too long a one."""
    lines = text.splitlines()
    check_size(len(lines))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(f"line {number} is too long. Put each entry on a line of its own.")
        yield number, line


def filled(cells: Sequence[str]) -> list[str]:
    """Return the cells that have a letter or a digit, stripped and in lower case."""
    return [cell.strip().lower() for cell in cells if any(map(str.isalnum, cell))]


def _with_headers(
    header: Header, rows: Iterator[Row], is_header: Callable[[list[str]], object]
) -> Iterator[tuple[Header, Row]]:
    """Yield each filled row with the latest header above it, starting with `header`."""
    first_heading = _first_filled(header)
    for number, written in rows:
        cells = _strip_cells(written)
        first_cell = _first_filled(cells)
        if first_cell == first_heading and is_header(cells):
            header = tuple(cells)
        elif first_cell:
            yield header, (number, cells)


def _first_filled(cells: Sequence[str]) -> str:
    """Return the first cell with a letter or a digit, in lower case, or an empty text."""
    return next((cell.lower() for cell in cells if any(map(str.isalnum, cell))), "")


def _strip_cells(cells: list[str]) -> list[str]:
    """Return the cells without the spaces or the Markdown emphasis around each."""
    stripped = map(str.strip, cells)
    return [match[2] if (match := _EMPHASIS.fullmatch(cell)) else cell for cell in stripped]


def _csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    """Yield the rows of CSV text, each with the number of its first line.

    A line whose quoting is broken is read alone, so that an open quote swallows no other line.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    lines = io.StringIO(text, newline="")
    line_number = 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    while (start := lines.tell()) < len(text):
        before = reader.line_num
        try:
            cells = next(reader)
            height = reader.line_num - before
        except csv.Error:
            lines.seek(start)
            line = lines.readline().rstrip("\r\n")
            cells = next(csv.reader([line], delimiter=delimiter))
            height = 1
        yield line_number, cells
        line_number += height
