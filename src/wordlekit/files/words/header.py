"""Find where a table's title and header end, and its data begins."""

from collections.abc import Iterable

from wordlekit.files.numbers import is_number
from wordlekit.files.sheet import NO_VALUE, Table, is_wordlike, number_columns

_USUAL_NAMES = set(
    "word words wordlist answer answers guesses solution solutions lemma count frequency "  # noqa: SIM905
    "palabra palabras wort wörter kelime kelimeler слово слова mot mots".split()
)
_HEAD_ROWS = 20  # a header is looked for among these


def header_height(table: Table, wanted: Iterable[str | None], *, is_sheet: bool) -> int:
    """How many rows come before the data. `wanted` are the columns that the user asked for."""
    # Skip one-letter names: A means the first column, and would match the word "a" in the data.
    for name in (name for name in wanted if name and len(name) > 1):
        for height, row in enumerate(table[:_HEAD_ROWS], 1):
            if place_in(row, name) is not None:
                return height
    return _above_numbers(table) or _among_words(table, is_sheet)


def place_in(header: list[str], name: str) -> int | None:
    names = [cell.casefold() for cell in header]
    wanted = name.strip().casefold()
    return names.index(wanted) if wanted in names and not wanted.isdecimal() else None


def has_usual_name(row: list[str]) -> bool:
    return any(cell.lower() in _USUAL_NAMES for cell in row)


def _above_numbers(table: Table) -> int:
    """A header has text where the rows below have numbers."""
    numeric, labelled = number_columns(table), []
    for height, row in enumerate(table[:_HEAD_ROWS], 1):
        cells = [row[at] for at in numeric if at < len(row) and row[at].lower() not in NO_VALUE]
        if cells and all(map(is_number, cells)):
            break
        if cells:
            labelled.append(height)
    # Prefer a row with a name such as "word", then the fullest row: a title has fewer cells.
    return max(
        labelled,
        key=lambda height: (has_usual_name(table[height - 1]), sum(map(bool, table[height - 1]))),
        default=0,
    )


def _among_words(table: Table, is_sheet: bool) -> int:
    """Without numbers, a header shows by a name such as "word", or by its case or length."""
    if is_sheet and all(map(has_usual_name, table)):
        return len(table)  # a header and nothing below it
    titles = 0  # rows above that could be words; a plain list has none, a sheet at most one
    for height, row in enumerate(table[:3], 1):
        cells = [cell for cell in row if cell.lower() not in NO_VALUE]
        labels = [cell for cell in cells if not is_number(cell)]
        below = [
            cell for later in table[height : height + 50] for cell in later if is_wordlike(cell)
        ]
        stands_out = bool(below) and _stands_out(labels, below)
        is_in_place = is_sheet and not titles and labels == cells
        if has_usual_name(labels) and (stands_out or is_in_place):
            return height
        if len(cells) > 1 and stands_out and all(map(is_wordlike, cells)) and not titles:
            return height
        titles += any(map(is_wordlike, cells))
        if titles > is_sheet:
            break
    return 0


def _stands_out(cells: list[str], below: list[str]) -> bool:
    features = (len, str.islower, str.isupper)
    usual = [(feature, set(map(feature, below))) for feature in features]
    return any(len(seen) == 1 and set(map(feature, cells)) - seen for feature, seen in usual)
