"""Lists and objects as a table. They come from JSON, from source code or from Markdown."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from wordlekit.core.errors import counted
from wordlekit.files.reading import check_size
from wordlekit.files.words.sheet import Sheet

_MOST_NAMED_PARTS = 10  # an object with more keys has words for keys
_RULE = re.compile(r"(?=.*\|)\s*\|?(?:\s*:?-+:?\s*\|?)++\s*")
_MARKUP = re.compile(r"[*_`~]|\]\([^)]*\)|</?\w+>")


def document_sheet(document: object) -> Sheet:
    """Turn a parsed list or object into a table.

    It may be a list of words, of rows or of records; or an object of words, or of such lists.
    """
    while isinstance(document, dict):
        check_size(len(document))
        parts = {key: part for key, part in document.items() if isinstance(part, list | dict)}
        lists = {key: part for key, part in parts.items() if isinstance(part, list)}
        if parts and _is_keyed_by_number(document):
            document = _values_in_order(document)
        elif len(lists) > 1 and len(document) <= _MOST_NAMED_PARTS:
            return Sheet(_cells(zip_longest(*lists.values())), list(lists))
        elif len(document) <= _MOST_NAMED_PARTS and (len(lists) == 1 or len(parts) == 1):
            [document] = (lists or parts).values()  # the object only wraps this one part
        else:
            return Sheet(_cells(document.items()), ["word", "value"])
    assert isinstance(document, list)
    return _list_sheet(document)


def _list_sheet(items: list[object]) -> Sheet:
    """Turn a list of words, of rows or of records into a table."""
    check_size(len(items))
    records = [item for item in items if isinstance(item, dict)]
    if not records:
        return Sheet(_cells(item if isinstance(item, list) else [item] for item in items))
    keys = list(dict.fromkeys(key for record in records for key in record))
    check_size(len(records), len(records) * len(keys))
    others = len(items) - len(records)
    notes = [f"skipped {counted(others, 'item')} among its records"] if others else []
    return Sheet(_cells(map(record.get, keys) for record in records), keys, notes)


def markdown_records(lines: list[str]) -> list[dict[str, str]]:
    """Return the rows of a page's tables, each keyed by the headings of its own table."""
    # A rule is the line of dashes under a table's headings.
    rules = {n for n, line in enumerate(lines) if n > 0 and "-" in line and _RULE.fullmatch(line)}
    if not rules:
        return []
    headings: list[str] = []
    records = []
    for number, line in enumerate(lines):
        inside = _MARKUP.sub("", line).strip().removeprefix("|").removesuffix("|")
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", inside)]
        if number + 1 in rules:
            headings = []
            for place, cell in enumerate(map(str.lower, cells), 1):
                headings.append(f"{cell} {place}" if cell in headings else cell)
        elif headings and "|" in line and number not in rules:
            records.append(dict(zip(headings, cells, strict=False)))
    return records


def _is_keyed_by_number(value: dict[str, object]) -> bool:
    return all(key[:1].isdigit() for key in value)


def _values_in_order(value: object) -> list[object]:
    """Flatten an object whose keys are dates or numbers into a list of its values.

    The keys may be in levels: year, month, day.
    """
    values: list[object] = []
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and _is_keyed_by_number(value):
            waiting += reversed(value.values())
        else:
            values += value if isinstance(value, list) else [value]
    return values


def _cells(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    """Return the rows as text. A value that is neither text nor a number gives an empty cell."""

    def cell(value: object) -> str:
        if type(value) is float:
            return f"{value:e}"  # an exponent keeps 1.234 from being read as 1234
        return str(value) if type(value) in (int, str) else ""

    return [list(map(cell, row)) for row in rows]
