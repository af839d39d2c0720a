"""The tables of a Markdown page, as one table."""

import re
from collections import Counter

from wordlekit.files.reading import check_size
from wordlekit.files.words.sheet import Sheet

_RULE = re.compile(r"(?=.*\|)\s*\|?(?:\s*:?-+:?\s*\|?)++\s*")
_MARKS = re.compile(r"[*_`~]|\]\([^)]*\)|</?\w+>")

Heading = tuple[str, int]  # its text, and how many headings to its left have the same text


def markdown_sheet(lines: list[str]) -> Sheet | None:
    """Columns with the same heading are joined, wherever they stand. None if there is no table."""
    rules = {n for n, line in enumerate(lines) if n and "-" in line and _RULE.fullmatch(line)}
    if not rules:
        return None
    columns: dict[Heading, int] = {}
    places: list[int] = []  # of the present table's columns
    rows: list[dict[int, str]] = []
    for number, line in enumerate(lines):
        if number + 1 in rules:
            places = [columns.setdefault(heading, len(columns)) for heading in _headings(line)]
        elif places and "|" in line and number not in rules:
            rows.append(dict(zip(places, _cells(line), strict=False)))
    check_size(len(rows), len(rows) * len(columns))
    table = [[row.get(place, "") for place in range(len(columns))] for row in rows]
    return Sheet(table, header=[text for text, _ in columns])


def _cells(line: str) -> list[str]:
    inside = _MARKS.sub("", line).strip().removeprefix("|").removesuffix("|")
    return re.split(r"(?<!\\)\|", inside)


def _headings(line: str) -> list[Heading]:
    seen: Counter[str] = Counter()
    headings = []
    for cell in _cells(line):
        text = cell.strip().lower()
        headings.append((text, seen[text]))
        seen[text] += 1
    return headings
