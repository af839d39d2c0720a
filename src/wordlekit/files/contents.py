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
    text: str  # for a workbook, a line for each row, with tabs between the cells
    workbook: Table | None = None
    notices: Sequence[str] = ()

    @property
    def delimiters(self) -> list[str]:
        """Those that it may have."""
        return [delimiter for delimiter in "\t;,|" if delimiter in self.text]

    def rows(self, delimiter: str, most: int | None = None) -> Iterator[Row]:
        """The first `most` rows, or all. A workbook needs no delimiter."""
        if self.workbook is not None:
            return enumerate(self.workbook[:most], 1)
        text = self.text[: most * OPENING] if most else self.text
        check_size(0, text.count(delimiter))
        return islice(_csv_rows(text, delimiter), most)

    def table(self, is_header: Callable[[list[str]], object]) -> Iterator[tuple[Header, Row]]:
        """Each filled row with the header above it. A later header starts as the first one does."""
        for delimiter in self.delimiters:
            for height, (_, row) in enumerate(self.rows(delimiter, HEAD_ROWS), 1):
                if len(row) < 2 or not is_header(_bare(row)):
                    continue
                header = tuple(_bare(row))
                start = _first_filled(header)
                for number, written in islice(self.rows(delimiter), height, None):
                    first = _first_filled(cells := _bare(written))
                    if first == start and is_header(cells):
                        header = tuple(cells)
                    elif first:
                        yield header, (number, cells)
                return


def contents_of(
    content: bytes, options: ReadOptions, is_wanted: Callable[[Table], object]
) -> Contents:
    """Of a workbook with several sheets, the only one that `is_wanted` is read."""
    if is_workbook(content):
        sheets = read_sheets(content, options.sheet)
        wanted = {name: table for name, table in sheets.items() if is_wanted(table)}
        if len(wanted) > 1:
            raise AmbiguityError(
                f"it has several sheets: {', '.join(wanted)}. Choose one with `sheet`.",
                "Which sheet?",
                {name: replace(options, sheet=name) for name in wanted},
            )
        table = next(iter((wanted or sheets).values()), [])
        lines = ("\t".join(" ".join(cell.split()) for cell in row) for row in table)
        return Contents("\n".join(lines), table)
    text, notices = decode(content, options.encoding)
    if not text or text.isspace():
        raise InputError("it is empty. Put one entry on each line.")
    return Contents(text.rstrip("\x1a"), notices=notices)  # old programs end a file with Ctrl-Z


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    lines = text.splitlines()
    check_size(len(lines))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(f"line {number} is too long. Put each entry on a line of its own.")
        yield number, line


def filled(cells: Sequence[str]) -> list[str]:
    """The cells with a letter or a digit, in lower case."""
    return [cell.strip().lower() for cell in cells if any(map(str.isalnum, cell))]


def _first_filled(cells: Sequence[str]) -> str:
    return next((cell.lower() for cell in cells if any(map(str.isalnum, cell))), "")


def _bare(cells: list[str]) -> list[str]:
    """Without spaces or emphasis around each."""
    stripped = map(str.strip, cells)
    return [found[2] if (found := _EMPHASIS.fullmatch(cell)) else cell for cell in stripped]


def _csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    """A line whose quoting is broken is read alone, so an open quote swallows no other."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    lines, done = io.StringIO(text, newline=""), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    while (start := lines.tell()) < len(text):
        before = reader.line_num
        try:
            cells, height = next(reader), reader.line_num - before
        except csv.Error:
            lines.seek(start)
            line = lines.readline().rstrip("\r\n")
            cells, height = next(csv.reader([line], delimiter=delimiter)), 1
        yield done + 1, cells
        done += height
