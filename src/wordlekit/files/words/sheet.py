"""A table of text cells, and what its columns hold."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlekit.files.contents import NO_VALUE
from wordlekit.files.words.numbers import is_number
from wordlekit.files.workbook import Table


class Sheet(NamedTuple):
    """A table from a file. If `header` is None, the first rows may still hold a header."""

    rows: Table
    header: list[str] | None = None
    notes: Sequence[str] = ()


SAMPLE_ROWS = 500
_PADDING = " \t\r\n\xa0\ufeff\u200b\"'“”‘’,;[]"


def tidy_table(table: Table) -> Table:
    """Return the table without empty rows, and without spaces or quotes around its cells."""
    rows = ([cell.strip(_PADDING) for cell in row] for row in table)
    return [row for row in rows if any(row)]


def cells_at(rows: Table, place: int) -> list[str]:
    """Return the cells of one column, with "" where a row is too short."""
    return [row[place] if place < len(row) else "" for row in rows]


def is_wordlike(cell: str) -> bool:
    """Return whether a cell is two or more letters and nothing else."""
    return len(cell) > 1 and cell.isalpha()


def word_columns(table: Table) -> list[int]:
    """Return the indices of the columns that are mostly words.

    One that repeats a few labels, such as "noun", counts only if there is no other.
    """
    mostly_words = []
    varied = []
    for place, cells in enumerate(_sampled_columns(table)):
        words = [cell for cell in cells if is_wordlike(cell)]
        if 2 * len(words) > len(cells):
            mostly_words.append(place)
            if len(set(words)) > max(len(words) / 2, 1):
                varied.append(place)
    return varied or mostly_words


def number_columns(table: Table) -> list[int]:
    """Return the indices of the columns in which at least half the filled cells are numbers."""
    return [
        place
        for place, cells in enumerate(_sampled_columns(table))
        if cells and 2 * sum(map(is_number, cells)) >= len(cells)
    ]


def is_comment(row: list[str]) -> bool:
    """Return whether a row is a comment.

    `# my list` is one, but `#,word` is a header and `#12,crane` is an entry.
    """
    first = row[0].lstrip()
    if any(row[1:]):
        return first.startswith(("# ", "##"))
    return first.startswith("#")


def _sampled_columns(table: Table) -> list[list[str]]:
    """Return the filled cells of each column, in rows from all over the table."""
    sample = table[:: len(table) // SAMPLE_ROWS + 1]
    columns: list[list[str]] = [[] for _ in range(max(map(len, sample), default=0))]
    for row in sample:
        for column, cell in zip(columns, row, strict=False):
            if cell.lower() not in NO_VALUE or cell.isalpha():
                column.append(cell)
    return columns
