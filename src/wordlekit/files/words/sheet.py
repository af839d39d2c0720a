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


def tidied(table: Table) -> Table:
    """The table without empty rows, and without spaces or quotes around its cells."""
    rows = ([cell.strip(_PADDING) for cell in row] for row in table)
    return [row for row in rows if any(row)]


def cells_at(rows: Table, place: int) -> list[str]:
    return [row[place] if place < len(row) else "" for row in rows]


def is_wordlike(cell: str) -> bool:
    return len(cell) > 1 and cell.isalpha()


def word_columns(table: Table) -> list[int]:
    """Columns that are mostly words. One that repeats a few labels, such as "noun", is not."""
    found = {}
    for place, cells in enumerate(_sampled_columns(table)):
        words = [cell for cell in cells if is_wordlike(cell)]
        if 2 * len(words) > len(cells):
            found[place] = len(words), len(set(words))
    varied = [place for place, (count, distinct) in found.items() if distinct > max(count / 2, 1)]
    return varied or list(found)


def number_columns(table: Table) -> list[int]:
    columns = enumerate(_sampled_columns(table))
    return [place for place, cells in columns if 2 * sum(map(is_number, cells)) >= len(cells) > 0]


def is_comment(row: list[str]) -> bool:
    """`# my list` is a comment, but `#,word` is a header and `#12,crane` is an entry."""
    first = row[0].lstrip()
    if any(row[1:]):
        return first.startswith(("# ", "##"))
    return first.startswith("#")


def _sampled_columns(table: Table) -> list[list[str]]:
    """The filled cells of each column, in rows from all over the table."""
    sample = table[:: len(table) // SAMPLE_ROWS + 1]
    columns: list[list[str]] = [[] for _ in range(max(map(len, sample), default=0))]
    for row in sample:
        for column, cell in zip(columns, row, strict=False):
            if cell.lower() not in NO_VALUE or cell.isalpha():
                column.append(cell)
    return columns
