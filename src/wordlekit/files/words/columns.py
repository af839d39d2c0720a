"""Find a table's header, its column of words and its column of weights."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.files.contents import HEAD_ROWS, NO_VALUE
from wordlekit.files.reading import ReadOptions, check_size
from wordlekit.files.words.numbers import ends_in_its_sum, is_number
from wordlekit.files.words.sheet import (
    SAMPLE_ROWS,
    Sheet,
    cells_at,
    is_comment,
    is_wordlike,
    number_columns,
    tidy_table,
    word_columns,
)
from wordlekit.files.workbook import Table

EXPORTED_HEADER = ["word", "weight", "drawn"]  # of a list with words that a game never draws
_MOST_COLUMNS_CHECKED = 50
_RUNNING_TEXT = 4  # this many columns of words alone are a wrapped list, not a table
_USUAL_NAMES = set(
    "word words wordlist answer answers guesses solution solutions lemma count frequency "  # noqa: SIM905
    "palabra palabras wort wörter kelime kelimeler слово слова mot mots".split()
)


class WordColumn(NamedTuple):
    """The cells of a table that make a word list, with notices about how they were chosen."""

    entries: list[str]
    weights: list[str] | None
    notes: list[str]
    undrawn: list[str]  # the entries that a game never draws


def choose_column(sheet: Sheet, options: ReadOptions, *, is_sheet: bool) -> WordColumn:
    """Find a table's words and, if they are wanted, their weights.

    `is_sheet` is true for CSV and workbooks, which often have headers.
    """
    table = tidy_table(sheet.rows)
    wanted = options.column
    notes = list(sheet.notes)
    is_raw = sheet.header is None  # so it may have comments, a title and a header
    if is_raw:
        table = _drop_comments(table, notes)
    width = max(map(len, table), default=0)

    if wanted == "all" or (not wanted and is_raw and _is_running_text(table, width, is_sheet)):
        table = _as_one_column(table, notes, may_have_header=is_raw and is_sheet and width > 1)
        width = 1
        wanted = None

    named = (wanted, options.weight_column)
    top = _header_height(table, is_sheet or width > 1, named) if is_raw else 0
    header = table[top - 1] if top else (sheet.header or [])
    body = table[top:]
    if not body:
        raise InputError("it has no words. Put one on each line, below any header.")

    place = 0
    if wanted and width > 1:
        place = _find_column(header, body, wanted, "`column`")
    elif width > 1:
        place = _detect_word_column(header, body, notes)
    notes += _header_notices(cells_at(table[:top], place), width, wanted)
    if _ends_in_a_total(body, place):
        total = body.pop()
        notes.append(f"took {quoted(total[place])} for the row of sums")
    while sheet.header and body and not cells_at(body[-1:], place)[0]:
        body.pop()  # the chosen list may be shorter than those beside it

    weights = _weight_cells(header, body, options.weight_column, notes)
    return WordColumn(cells_at(body, place), weights, notes, _undrawn_entries(header, body))


def _drop_comments(table: Table, notes: list[str]) -> Table:
    """Return the table without its comments, and add to `notes` if any of them held words."""
    with_words = [row for row in table if is_comment(row) and any(map(is_wordlike, row[1:]))]
    if with_words:
        notes.append(f"skipped {counted(len(with_words), 'comment')} ({quoted(with_words[0][0])})")
    return [row for row in table if not is_comment(row)]


def _as_one_column(table: Table, notes: list[str], *, may_have_header: bool) -> Table:
    """Return a table with each filled cell in a row of its own. A header goes to `notes`."""
    if may_have_header and len(table) > 1 and _header_height(table, is_sheet=True) == 1:
        notes.append(f"took {quoted(', '.join(table[0]))} for a header")
        table = table[1:]
    column = [[cell] for row in table for cell in row if cell]
    check_size(len(column))
    return column


def _weight_cells(
    header: list[str], body: Table, name: str | None, notes: list[str]
) -> list[str] | None:
    """Return the cells of the weight column `name`, or None if no weights are wanted.

    A list that we exported keeps its weights without being asked.
    """
    if not name and header == EXPORTED_HEADER:
        name = "weight"
    if not name:
        if _place_in(header, "weight") is not None:
            notes.append("its weights are not used without `weight_column='weight'`")
        return None
    cells = cells_at(body, _find_weight_column(header, body, name))
    _check_no_split_numbers(body)
    return cells


def _undrawn_entries(header: list[str], body: Table) -> list[str]:
    """Return the entries that a list that we exported marks as never drawn."""
    if header != EXPORTED_HEADER:
        return []
    return [row[0] for row in body if len(row) > 2 and row[2].lower() == "no"]


def _header_notices(head: list[str], width: int, wanted: str | None) -> Iterator[str]:
    """Yield notices for a skipped title or header that could also be a word of the list.

    `head` holds the cells above the words, of which the last is the header.
    """
    *above, label = head or [""]
    if titles := list(filter(is_wordlike, above)):
        yield f"skipped {counted(len(titles), 'row')} above the header ({quoted(titles[0])})"
    is_surely_a_header = width > 1 and label.lower() in (*_USUAL_NAMES, (wanted or "").lower())
    if is_wordlike(label) and not is_surely_a_header:
        yield f"took {quoted(label)} for a header"


def _is_running_text(table: Table, width: int, is_sheet: bool) -> bool:
    """Return whether the table is really one list of words, with several on each line."""
    if len(table) == 1:
        return True
    cells = [cell for row in table[:SAMPLE_ROWS] for cell in row if cell]
    if width < _RUNNING_TEXT or _has_usual_name(table[0][:1]):
        return False
    if is_sheet and len(set(map(len, cells))) > 1:
        return False  # a spreadsheet is one list only if all its words have one length
    return sum(map(is_wordlike, cells)) >= 0.9 * len(cells) and len(set(cells)) > 0.8 * len(cells)


def _ends_in_a_total(body: Table, word_place: int) -> bool:
    """Return whether the last row is labelled as a total, and holds the sum of a column."""
    [label] = cells_at(body[-1:], word_place)
    if label.lower() not in ("total", "totals", "sum"):
        return False
    return any(ends_in_its_sum(cells_at(body, place)) for place in number_columns(body))


def _find_column(header: list[str], body: Table, name: str, option: str) -> int:
    """Return the index of the column that the user gave by its heading, number or letter.

    If there is none, raise an InputError that names `option`.
    """
    width = max(map(len, body), default=0)
    place = _place_in(header, name)
    if place is None and re.fullmatch(r"[0-9]{1,6}", name):
        place = int(name) - 1
    elif place is None and re.fullmatch(r"[A-Za-z]", name):
        place = ord(name.upper()) - ord("A")
    if place is None or not 0 <= place < width:
        choices = _describe_columns(header, body, list(range(width)))
        raise InputError(f"it has no column {quoted(name)}. {option} takes one of: {choices}.")
    return place


def _detect_word_column(header: list[str], body: Table, notes: list[str]) -> int:
    """Return the index of the column of words, and add any doubts about it to `notes`."""
    places = word_columns(body)
    named = _place_in(header, "word")
    if named is not None and any(map(is_wordlike, cells_at(body[:SAMPLE_ROWS], named))):
        if others := [place for place in places if place != named]:
            choices = _describe_columns(header, body, others)
            notes.append(f"read the column 'word'; `column` also takes {choices}")
        return named
    if len(places) > 1:
        raise InputError(
            f"several columns hold words: {_describe_columns(header, body, places)}. "
            "Choose one with `column`, or take them together with `column='all'`."
        )
    if not places:
        width = max(map(len, body))
        with_a_word = [at for at in range(width) if any(map(is_wordlike, cells_at(body, at)))]
        if not with_a_word:
            raise InputError("it has no words. Put one on each line.")
        choices = _describe_columns(header, body, with_a_word)
        raise InputError(f"no column holds mostly words. `column` takes one of: {choices}.")
    if others := _doubtful_columns(header, body, places[0]):
        read = _describe_columns(header, body, places)
        passed_over = _describe_columns(header, body, others)
        notes.append(f"read column {read}, and passed over {passed_over}")
    return places[0]


def _doubtful_columns(header: list[str], body: Table, chosen: int) -> list[int]:
    """Return the other columns that the user may have meant.

    These are a column with a single word, and, in a table without a header, phrases to the left of
    the chosen column: in `crane/a bird, large`, the word is in the first cell.
    """
    doubtful = []
    sample = body[:SAMPLE_ROWS]
    for place in range(min(max(map(len, sample)), _MOST_COLUMNS_CHECKED)):
        cells = list(filter(None, cells_at(sample, place)))
        is_one_word = len(cells) == 1 and is_wordlike(cells[0])
        phrases = [cell for cell in cells if cell[:2].isalpha() and not cell.isalpha()]
        is_text = len(phrases) > len(cells) / 2
        if place != chosen and (is_one_word or (is_text and place < chosen and not header)):
            doubtful.append(place)
    return doubtful


def _find_weight_column(header: list[str], body: Table, name: str) -> int:
    """Return the index of the column `name`. Raise InputError unless it holds numbers."""
    place = _find_column(header, body, name, "`weight_column`")
    numeric = number_columns(body)
    if place not in numeric and _place_in(header, name) is not None:
        place += max(map(len, body)) - len(header)  # a short header lines up from the right
    if place not in numeric:
        choices = (
            f"Choose from: {_describe_columns([], body, numeric)}." if numeric else "Leave it out."
        )
        raise InputError(f"`weight_column` {quoted(name)} does not hold numbers. {choices}")
    return place


def _check_no_split_numbers(body: Table) -> None:
    """Refuse a row such as `crane,1,234`, where the delimiter has cut a number in two."""
    narrowest = min((len(row) for row in body if len(row) > 1), default=0)
    for row in body:
        if len(row) <= narrowest:
            continue
        halves = row[narrowest - 1 :][:2]  # the usual last cell, and the one after it
        if re.fullmatch(r"\d{1,3} \d{3}", " ".join(halves)):
            raise InputError(
                f"the row {quoted(','.join(row))} has more cells than others. "
                "Put quotes around numbers that hold a comma."
            )


def _describe_columns(header: list[str], body: Table, places: list[int]) -> str:
    """List columns for a message, each by its number and its heading or first cell."""

    def label(place: int) -> str:
        name = header[place] if place < len(header) else ""
        example = next(filter(None, cells_at(body[:SAMPLE_ROWS], place)), "")
        return f"{place + 1} ({quoted(name) if name else quoted(example) + ', ...'})"

    return ", ".join(map(label, places[:8]))


def _header_height(table: Table, is_sheet: bool, wanted: Iterable[str | None] = ()) -> int:
    """Return how many rows come before the data.

    `wanted` are the columns that the user asked for.
    """
    # Skip one-letter names: A means the first column, and would match the word "a" in the data.
    names = [name for name in wanted if name and len(name) > 1]
    for name in names:
        for height, row in enumerate(table[:HEAD_ROWS], 1):
            if _place_in(row, name) is not None:
                return height
    return _header_above_numbers(table) or _header_among_words(table, is_sheet)


def _place_in(header: list[str], name: str) -> int | None:
    """Return the index of the heading `name` in any case, or None. A number is no heading."""
    names = [cell.casefold() for cell in header]
    wanted = name.strip().casefold()
    return names.index(wanted) if wanted in names and not wanted.isdecimal() else None


def _has_usual_name(row: list[str]) -> bool:
    return any(cell.lower() in _USUAL_NAMES for cell in row)


def _header_above_numbers(table: Table) -> int:
    """Return the header's height, found as text above a column of numbers, or 0 if none is."""
    numeric = number_columns(table)
    labelled = []
    for height, row in enumerate(table[:HEAD_ROWS], 1):
        cells = [row[at] for at in numeric if at < len(row) and row[at].lower() not in NO_VALUE]
        if cells and all(map(is_number, cells)):
            break
        if cells:
            labelled.append(height)
    # Prefer a row with a name such as "word", then the fullest row: a title has fewer cells.
    return max(
        labelled,
        key=lambda height: (_has_usual_name(table[height - 1]), sum(map(bool, table[height - 1]))),
        default=0,
    )


def _header_among_words(table: Table, is_sheet: bool) -> int:
    """Return the header's height, found without the help of numbers, or 0 if none is.

    Such a header shows by a name such as "word", or by its case or length.
    """
    if is_sheet and all(map(_has_usual_name, table)):
        return len(table)  # a header and nothing below it
    titles = 0  # rows above that could be words
    most_titles = 1 if is_sheet else 0
    for height, row in enumerate(table[:3], 1):
        cells = [cell for cell in row if cell.lower() not in NO_VALUE]
        labels = [cell for cell in cells if not is_number(cell)]
        below = [
            cell for later in table[height : height + 50] for cell in later if is_wordlike(cell)
        ]
        stands_out = bool(below) and _stands_out(labels, below)
        is_in_place = is_sheet and not titles and labels == cells
        if _has_usual_name(labels) and (stands_out or is_in_place):
            return height
        if len(cells) > 1 and stands_out and all(map(is_wordlike, cells)) and not titles:
            return height
        if any(map(is_wordlike, cells)):
            titles += 1
        if titles > most_titles:
            break
    return 0


def _stands_out(cells: list[str], below: list[str]) -> bool:
    """Return whether a cell differs in length or case from the words below, which all agree."""
    for feature in (len, str.islower, str.isupper):
        usual = set(map(feature, below))
        if len(usual) == 1 and any(feature(cell) not in usual for cell in cells):
            return True
    return False
