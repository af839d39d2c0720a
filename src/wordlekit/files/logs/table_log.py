"""Game logs in a table whose header names the columns."""

import re

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import Notation
from wordlekit.files.contents import Contents
from wordlekit.files.dates import take_date
from wordlekit.files.delimited import DELIMITERS
from wordlekit.files.logs.entry import Entry, Problem, read_number
from wordlekit.files.sheet import NO_VALUE
from wordlekit.real.answers import LENGTH, read_real_word

_HEAD_ROWS = 21  # a header is looked for among these
_COLUMNS = {
    "date": r"date|day|played|date played",
    "number": r"#|no|nr|number|(wordle|puzzle|game)( ?(#|no|number))?",
    "answer": r"answer|solution|word",
    "score": r"score|result|tries|attempts|turns",
    "guesses": r"guesses|words|(guess|word|try|g) ?#?[1-6]|[1-6](st|nd|rd|th)( guess)?",
    "feedback": r"feedback|colou?rs|grid",
    "hard": r"hard( mode)?",
}


def table_entries(contents: Contents) -> list[Entry | Problem] | None:
    """A game for each row below the header. None if the file has no header."""
    for delimiter in DELIMITERS:
        for height, (_, header) in enumerate(contents.rows(delimiter, _HEAD_ROWS), 1):
            kinds = [_kind(cell) for cell in header]
            if {"date", "number"} & set(kinds) and {"score", "guesses"} & set(kinds):
                rows = contents.rows(delimiter)[height:]
                return [
                    _entry(f"line {n}", header, row) for n, row in rows if _has_data(row, kinds)
                ]
    return None


def _kind(heading: str) -> str | None:
    name = " ".join(heading.lower().replace("_", " ").strip(" .:*\xa0\ufeff").split())
    return next((kind for kind, names in _COLUMNS.items() if re.fullmatch(names, name)), None)


def _has_data(row: list[str], kinds: list[str | None]) -> bool:
    """False for an empty row, a line of dashes, or a repeat of the header."""
    return any(map(str.isalnum, "".join(row))) and [_kind(cell) for cell in row] != kinds


def _entry(place: str, header: list[str], row: list[str]) -> Entry | Problem:
    entry = Entry(place)
    # Guess 1 comes before Guess 2, wherever its column is.
    cells = sorted(zip(header, row, strict=False), key=lambda pair: re.sub(r"\D", "", pair[0]))
    try:
        if any(cell.strip() for cell in row[len(header) :]):
            raise InputError("it has more cells than the header")
        for heading, cell in cells:
            kind, turn = _kind(heading), re.sub(r"\D", "", heading)
            if kind and cell.strip().lower() not in NO_VALUE:
                if kind == "guesses" and turn and int(turn) != len(entry.guesses) + 1:
                    raise InputError(f"a guess before guess {turn} is missing")
                _read_cell(entry, kind, cell.strip())
    except InputError as error:
        return Problem(place, str(error).rstrip("."))
    return entry


def _read_cell(entry: Entry, kind: str, cell: str) -> None:
    if kind == "date":
        entry.date = take_date(cell)[0] or entry.date
        if entry.date is None and not re.fullmatch(r"[A-Za-z]+", cell):  # or a weekday
            raise InputError(f"{quoted(cell)} is not a date")
    elif kind == "number":
        entry.number = read_number(cell)
    elif kind == "answer":
        entry.answer = read_real_word(cell)
    elif kind == "score" and cell.lower() in ("win", "won"):
        entry.won = True
    elif kind == "score" or (kind == "guesses" and len(cell.split("/")[0].split(".")[0]) == 1):
        entry.read_score(cell)
    elif kind == "guesses":
        entry.guesses += map(read_real_word, re.findall(r"[^\W_]+", cell))
    elif kind == "feedback":
        entry.feedback += (Notation().read(row, LENGTH) for row in cell.replace(",", " ").split())
    else:
        entry.hard = cell.lower() in ("1", "true", "y", "yes", "hard", "*")
