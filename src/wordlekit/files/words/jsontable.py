"""JSON as a table: a list of words, of rows or of records, or an object of words or of lists."""

from collections.abc import Iterable
from itertools import zip_longest

from wordlekit.core.errors import counted
from wordlekit.files.reading import check_size
from wordlekit.files.words.sheet import Sheet

_MOST_NAMED_PARTS = 10  # an object with more keys has words for keys


def document_sheet(document: object) -> Sheet:
    while isinstance(document, dict):
        check_size(len(document))
        parts = {key: part for key, part in document.items() if isinstance(part, list | dict)}
        lists = {key: part for key, part in parts.items() if isinstance(part, list)}
        if parts and _is_keyed_by_number(document):
            document = _values_in_order(document)
        elif len(lists) > 1 and len(document) <= _MOST_NAMED_PARTS:
            return _sheet(lists, zip_longest(*lists.values()))
        elif len(document) <= _MOST_NAMED_PARTS and (len(lists) == 1 or len(parts) == 1):
            document = next(iter((lists or parts).values()))
        else:
            return _sheet(["word", "value"], document.items())
    assert isinstance(document, list)
    return _list_sheet(document)


def _is_keyed_by_number(value: dict[str, object]) -> bool:
    return all(key[:1].isdigit() for key in value)


def _values_in_order(by_date: dict[str, object]) -> list[object]:
    """The keys are dates or numbers, perhaps in levels: year, month, day."""
    values: list[object] = []
    waiting: list[object] = [by_date]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and _is_keyed_by_number(value):
            waiting += reversed(value.values())
        elif isinstance(value, list):
            values += value
        else:
            values.append(value)
    return values


def _list_sheet(items: list[object]) -> Sheet:
    check_size(len(items))
    records = [item for item in items if isinstance(item, dict)]
    if not records:
        rows = [item if isinstance(item, list) else [item] for item in items]
        return Sheet([list(map(_cell, row)) for row in rows])
    keys = list(dict.fromkeys(key for record in records for key in record))
    check_size(len(records), len(records) * len(keys))
    sheet = _sheet(keys, ([record.get(key) for key in keys] for record in records))
    if others := len(items) - len(records):
        return sheet._replace(notes=[f"skipped {counted(others, 'item')} among its records"])
    return sheet


def _sheet(keys: Iterable[str], rows: Iterable[Iterable[object]]) -> Sheet:
    return Sheet([list(map(_cell, row)) for row in rows], header=list(keys))


def _cell(value: object) -> str:
    # An exponent keeps 1.234 from being read as 1234.
    if type(value) is float:
        return f"{value:e}"
    return str(value) if type(value) in (int, str) else ""
