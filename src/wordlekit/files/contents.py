"""What a file holds, as text, lines or rows. Word lists, answers and games all start here."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.files.decoding import decode
from wordlekit.files.delimited import Row, delimited_rows
from wordlekit.files.reading import ReadOptions, check_size, read_bytes
from wordlekit.files.words.sheet import Table
from wordlekit.files.workbook import is_workbook, workbook_table

_LONGEST_LINE = 200_000  # a list of every answer fits on one


class Contents(NamedTuple):
    text: str  # for a workbook, a line for each row, with tabs between the cells
    workbook: Table | None = None
    notices: Sequence[str] = ()

    def rows(self, delimiter: str, most: int | None = None) -> list[Row]:
        """The table's rows with their line numbers. A workbook needs no delimiter."""
        if self.workbook is not None:
            return list(enumerate(self.workbook[:most], 1))
        return delimited_rows(self.text, delimiter, most)[0]


def read_contents(path: Path, options: ReadOptions) -> Contents:
    """Errors do not name the file."""
    return contents_of(read_bytes(path), options)


def contents_of(content: bytes, options: ReadOptions) -> Contents:
    if is_workbook(content):
        table = workbook_table(content, options.sheet)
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
