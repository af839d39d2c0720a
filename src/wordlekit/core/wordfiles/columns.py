"""Find a table's header, its column of words and its column of weights."""

import re
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.wordfiles.numbers import ends_in_its_sum, is_number
from wordlekit.core.wordfiles.options import ReadOptions, Table, check_size

_HEADER_NAMES = set(
    "word words wordlist answer answers guesses solution solutions lemma count frequency "  # noqa: SIM905
    "palabra palabras wort wörter kelime kelimeler слово слова mot mots".split()
)
_NO_VALUE = {"", "-", "na", "n/a", "nan", "null", "none", "#n/a"}
_PADDING = " \t\xa0\ufeff\u200b\"'“”‘’,;[]"
_HEAD_ROWS = 20  # a header is looked for among these
_SAMPLE_ROWS = 500
_RUNNING_TEXT = 4  # with this many columns of nothing but words, lines are just wrapped


class Column(NamedTuple):
    entries: list[str]
    weights: list[str] | None
    notes: list[str]


def choose_column(table: Table, options: ReadOptions, *, is_sheet: bool) -> Column:
    """`is_sheet` says that the file is of a kind which usually has a header."""
    table = _tidied(table)
    width = max(map(len, table), default=0)
    if options.column == "all" or (not options.column and _is_running_text(table, width)):
        table, width = [[cell] for row in table for cell in row if cell], 1
        check_size(len(table))
    top = _header_height(table, options, is_sheet or width > 1)
    header, body = table[top - 1] if top else [], table[top:]
    if options.column and (width > 1 or _place(header, options.column) is not None):
        words = _find(header, body, options.column, "--column")
    else:
        words = _only_word_column(header, body) if width > 1 else 0
    notes = []
    # A header that could have been meant as a word is never dropped in silence.
    label = "".join(header[words : words + 1])
    if label.isalpha() and (width == 1 or not (options.column or _has_header_name(header))):
        notes.append(f"took {quoted(label)} for a header")
    if _ends_in_a_total(body, words):
        notes.append(f"took {quoted(body.pop()[words])} for the row of sums")
    weights = None
    if options.weight_column:
        weights = _cells(body, _weight_column(header, body, options.weight_column))
    return Column(_cells(body, words), weights, notes)


def word_columns(table: Table) -> list[int]:
    """Columns that are mostly words. One that repeats a few labels, such as "noun", is not."""
    found = {}
    for place, cells in enumerate(_sampled_columns(table)):
        words = [cell for cell in cells if _is_wordlike(cell)]
        if 2 * len(words) > len(cells):
            found[place] = len(words), len(set(words))
    varied = [place for place, (count, distinct) in found.items() if distinct > max(count / 2, 1)]
    return varied or list(found)


def spreadsheet_column(letters: str) -> int:
    """A is 0, and AA is 26."""
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _tidied(table: Table) -> Table:
    rows = ([cell.strip(_PADDING) for cell in row] for row in table)
    return [row for row in rows if any(row) and not _is_comment(row)]


def _is_comment(row: list[str]) -> bool:
    return row[0].startswith("#") and (row[0] != "#" or not any(row[1:]))


def _is_wordlike(cell: str) -> bool:
    return len(cell) > 1 and (
        cell.isalpha() or bool(re.fullmatch(r"([^\W\d_][\u0300-\u036f]*)+", cell))
    )


def _cells(rows: Table, place: int) -> list[str]:
    return [row[place] if place < len(row) else "" for row in rows]


def _sampled_columns(table: Table) -> list[list[str]]:
    """The filled cells of each column, in rows from all over the table."""
    sample = table[:: len(table) // _SAMPLE_ROWS + 1]
    columns: list[list[str]] = [[] for _ in range(max(map(len, sample), default=0))]
    for row in sample:
        for column, cell in zip(columns, row, strict=False):
            if cell.lower() not in _NO_VALUE or cell.isalpha():
                column.append(cell)
    return columns


def _number_columns(table: Table) -> list[int]:
    columns = _sampled_columns(table)
    return [
        at for at, cells in enumerate(columns) if 2 * sum(map(is_number, cells)) >= len(cells) > 0
    ]


def _is_running_text(table: Table, width: int) -> bool:
    if len(table) == 1:
        return True
    cells = [cell for row in table[:_SAMPLE_ROWS] for cell in row if cell]
    if width < _RUNNING_TEXT or _has_header_name(table[0][:1]):
        return False
    return sum(map(_is_wordlike, cells)) >= 0.9 * len(cells) and len(set(cells)) > 0.8 * len(cells)


def _header_height(table: Table, options: ReadOptions, is_sheet: bool) -> int:
    """How many rows come before the data: the header, and any title above it."""
    head = table[:_HEAD_ROWS]
    for name in filter(None, (options.column, options.weight_column)):
        for height, row in enumerate(head, 1):
            if _place(row, name) is not None:
                return height
    height = 0
    if numeric := _number_columns(table):
        for number, row in enumerate(head, 1):
            above = [
                row[at] for at in numeric if at < len(row) and row[at].lower() not in _NO_VALUE
            ]
            if above and all(map(is_number, above)):
                break
            height = number if above else height
            if above and _has_header_name(row):
                break
    return height or _named_header_height(table, is_sheet)


def _named_header_height(table: Table, is_sheet: bool) -> int:
    """Among words alone, a header has a header's name, or is written unlike the rows below."""
    if is_sheet and all(_has_header_name(row) for row in table):
        return len(table)  # a header and nothing below it
    is_first_word = True
    for height, row in enumerate(table[:3], 1):
        cells = [cell for cell in row if cell]
        below = [cell for later in table[height:][:50] for cell in later if _is_wordlike(cell)]
        words = [cell for cell in cells if not is_number(cell)]
        stands_out = bool(below) and _stands_out(words, below)
        is_in_place = is_sheet and is_first_word and words == cells
        if _has_header_name(words) and (stands_out or is_in_place):
            return height
        if len(cells) > 1 and stands_out and words == cells:
            return height
        is_first_word &= not any(map(_is_wordlike, cells))
    return 0


def _has_header_name(row: list[str]) -> bool:
    return any(cell.lower() in _HEADER_NAMES for cell in row)


def _ends_in_a_total(body: Table, words: int) -> bool:
    if "".join(_cells(body[-1:], words)).lower() not in ("total", "totals", "sum"):
        return False
    return any(ends_in_its_sum(_cells(body, place)) for place in _number_columns(body))


def _stands_out(cells: list[str], below: list[str]) -> bool:
    features = (len, str.islower, str.isupper)
    usual = [(feature, set(map(feature, below))) for feature in features]
    return any(len(seen) == 1 and set(map(feature, cells)) - seen for feature, seen in usual)


def _place(header: list[str], name: str) -> int | None:
    names = [cell.casefold() for cell in header]
    wanted = name.strip().casefold()
    return names.index(wanted) if wanted in names and not wanted.isdecimal() else None


def _find(header: list[str], body: Table, name: str, option: str) -> int:
    width = max(map(len, body), default=0)
    place = _place(header, name)
    if place is None and re.fullmatch(r"[0-9]{1,6}", name):
        place = int(name) - 1
    elif place is None and re.fullmatch(r"[A-Za-z]", name):
        place = spreadsheet_column(name)
    if place is None or not 0 <= place < width:
        choices = _describe(header, body, list(range(width)))
        raise InputError(f"it has no column {quoted(name)}. {option} takes one of: {choices}.")
    return place


def _only_word_column(header: list[str], body: Table) -> int:
    places = word_columns(body)
    if len(places) > 1:
        raise InputError(
            f"several columns hold words: {_describe(header, body, places)}. "
            "Choose one with --column, or take them together with --column all."
        )
    if not places:
        raise InputError("no column holds mostly words. Name the one to read with --column.")
    return places[0]


def _weight_column(header: list[str], body: Table, name: str) -> int:
    place, numeric = _find(header, body, name, "--weight-column"), _number_columns(body)
    if place not in numeric and _place(header, name) is not None:
        place += max(map(len, body)) - len(header)  # a short header lines up from the right
    if place not in numeric:
        choices = f"Choose from: {_describe([], body, numeric)}." if numeric else "Leave it out."
        raise InputError(f"--weight-column {quoted(name)} does not hold numbers. {choices}")
    return place


def _describe(header: list[str], body: Table, places: list[int]) -> str:
    def label(place: int) -> str:
        name = header[place] if place < len(header) else ""
        example = next(filter(None, _cells(body[:_HEAD_ROWS], place)), "")
        return f"{place + 1} ({quoted(name) if name else quoted(example) + ', ...'})"

    return ", ".join(map(label, places[:8]))
