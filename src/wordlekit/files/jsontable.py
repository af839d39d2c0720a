"""JSON as a table: a list of words, of rows or of records, or an object of words or of lists."""

import json
import re
from collections.abc import Iterable
from itertools import zip_longest

from wordlekit.core.errors import InputError
from wordlekit.files.options import check_size
from wordlekit.files.table import Table

_TRAILING_COMMA = re.compile(r",(?=\s*[]}])")


def json_table(text: str, *, must_parse: bool) -> Table | None:
    """None if the text only starts like JSON."""
    check_size(text.count("{") + text.count("[") - 1, text.count(","))
    try:
        document = _parse(text)
    except (ValueError, RecursionError) as error:
        if not must_parse:
            return None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"its JSON is broken{where}. Mend it, or save it as text.") from None
    while isinstance(document, dict):
        parts = {key: part for key, part in document.items() if isinstance(part, list | dict)}
        lists = {key: part for key, part in parts.items() if isinstance(part, list)}
        if len(lists) > 1 and len(document) <= 10:
            return _with_header(lists, zip_longest(*lists.values()))
        if len(document) > 10 or not (len(lists) == 1 or len(parts) == 1):
            check_size(len(document))
            return _with_header(["word", "value"], ((k, _number(v)) for k, v in document.items()))
        document = next(iter((lists or parts).values()))
    assert isinstance(document, list)
    return _list_table(document)


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            return json.loads(_TRAILING_COMMA.sub("", text))
        return [json.loads(line) for line in text.splitlines() if line.strip()]  # JSON Lines


def _list_table(items: list[object]) -> Table:
    check_size(len(items))
    records = [item for item in items if isinstance(item, dict)]
    if not records:
        return [
            list(map(_cell, item)) if isinstance(item, list) else [_cell(item)] for item in items
        ]
    keys = list(dict.fromkeys(key for record in records for key in record))
    check_size(len(records), len(records) * len(keys))
    return _with_header(keys, ([record.get(key) for key in keys] for record in records))


def _with_header(keys: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    """A last column numbers the rows, so that the keys can never be taken for words."""
    return [[*keys, "row number"], *([*map(_cell, row), str(n)] for n, row in enumerate(rows, 1))]


def _cell(value: object) -> str:
    return value if isinstance(value, str) else _number(value)


def _number(value: object) -> str:
    # An exponent keeps 1.234 from being read as a thousand and more.
    return f"{value:e}" if type(value) is float else str(value) if type(value) is int else ""
