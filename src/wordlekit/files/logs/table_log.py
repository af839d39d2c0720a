"""Logs in a table with a header: a row for each game, or a column or a row for each player."""

import re
from collections.abc import Callable, Iterator

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import Contents
from wordlekit.files.dates import take_date
from wordlekit.files.delimited import DELIMITERS, Row
from wordlekit.files.logs.entry import NUMBER, Found, Problem, is_score
from wordlekit.files.logs.fields import Field, entry_of, field_named
from wordlekit.files.sheet import NO_VALUE

_HEAD_ROWS = 21  # a header is looked for among these
_DAYS = {Field.DATE, Field.DAY, Field.NUMBER, Field.TIMESTAMP}
_RESULTS = {Field.SCORE, Field.RESULT, Field.WON, Field.GUESSES, Field.GUESS, Field.FEEDBACK}
_ABOUT_SCORES = re.compile(r"(?i)score|result|guess|tries|attempt|wordle")
_SUMS = re.compile(r"(?i)\W*(totals?|sum|averages?|avg|mean)\W*")


def table_entries(contents: Contents) -> list[Found] | None:
    """None if the file is no such table."""
    for delimiter in DELIMITERS:
        if delimiter not in contents.text:
            continue
        for height, (_, header) in enumerate(contents.rows(delimiter, _HEAD_ROWS), 1):
            if (layout := _layout(header)) is None:
                continue
            rows = [row for row in contents.rows(delimiter)[height:] if _has_data(row[1], header)]
            if (found := layout(header, rows)) is not None:
                return found
    return None


def _layout(header: list[str]) -> Callable[[list[str], list[Row]], list[Found] | None] | None:
    fields = set(map(field_named, header))
    if fields & _DAYS and fields & _RESULTS:
        return _a_row_for_each_game
    if fields & _DAYS:
        return _a_column_for_each_player
    if len(header) > 2 and all(_day_field(cell) for cell in header[1:3]):
        return _a_row_for_each_player
    return None


def _has_data(row: list[str], header: list[str]) -> bool:
    """False for an empty row, a line of dashes, a row of sums, or the header again."""
    cells = [cell.strip().lower() for cell in row if any(map(str.isalnum, cell))]
    headings = [cell.strip().lower() for cell in header if any(map(str.isalnum, cell))]
    return bool(cells) and cells != headings and not _SUMS.fullmatch(cells[0])


def _a_row_for_each_game(header: list[str], rows: list[Row]) -> list[Found]:
    names = _with_days_settled(header, rows)
    found: list[Found] = []
    for number, cells in rows:
        if any(cell.strip() for cell in cells[len(header) :]):
            found.append(Problem(f"line {number}", "it has more cells than the header"))
        else:
            found.append(entry_of(f"line {number}", zip(names, cells, strict=False)))
    return found


def _with_days_settled(header: list[str], rows: list[Row]) -> list[str]:
    """A column headed Day or # may number the puzzles, or only count the rows."""
    fields, names = list(map(field_named, header)), list(header)
    for place, field in enumerate(fields):
        cells = [cells[place].strip() for _, cells in rows if place < len(cells)]
        if field in (Field.DAY, Field.NUMBER) and cells and all(map(_is_a_number, cells)):
            has_another = bool(_DAYS & {*fields[:place], *fields[place + 1 :]})
            counts_rows = cells == [str(n) for n in range(1, len(cells) + 1)]
            is_vague = header[place].strip().lower() in ("day", "#", "no", "no.", "nr")
            is_passed_over = counts_rows and (has_another or is_vague)
            names[place] = (
                "" if is_passed_over or (has_another and field is Field.DAY) else "number"
            )
    return names


def _a_column_for_each_player(header: list[str], rows: list[Row]) -> list[Found] | None:
    def holds_scores(place: int) -> bool:
        cells = [cells[place].strip() for _, cells in rows if place < len(cells)]
        filled = [cell for cell in cells if cell.lower() not in NO_VALUE]
        return 2 * sum(map(is_score, filled)) > len(filled) > 0

    names = _with_days_settled(header, rows)
    others = [place for place, name in enumerate(header) if name.strip() and not field_named(name)]
    players = [place for place in others if holds_scores(place) and not _SUMS.match(header[place])]
    if not players:
        return None
    if len(players) == 1 and _ABOUT_SCORES.search(header[players[0]]):
        names[players[0]] = "score"
        return _a_row_for_each_game(names, rows)
    if len(players) == 1:  # one column of small numbers could be anything
        heading = quoted(header[players[0]])
        raise InputError(f"its column {heading} may not hold scores. If it does, head it Score.")
    found = []
    for number, cells in rows:
        pairs = zip(names, cells, strict=False)
        shared = [(name, cell) for name, cell in pairs if field_named(name)]
        for place in players:
            if place < len(cells):
                own = [("player", header[place]), ("score", cells[place])]
                found.append(entry_of(f"line {number}", [*own, *shared]))
    return found


def _a_row_for_each_player(header: list[str], rows: list[Row]) -> list[Found] | None:
    def games() -> Iterator[Found]:
        for number, (name, *scores) in rows:
            for day, score in zip(header[1:], scores, strict=False):
                if kind := _day_field(day):
                    yield entry_of(
                        f"line {number}", [("player", name), (kind, day), ("score", score)]
                    )

    is_of_players = rows and all(re.search(r"[^\W\d]", cells[0]) for _, cells in rows)
    return list(games()) if is_of_players and not _day_field(header[0]) else None


def _day_field(cell: str) -> str | None:
    """The field that a cell is, if it holds nothing but a date or a puzzle's number."""
    written, rest = take_date(cell)
    if written and not rest.strip():
        return "date"
    return "number" if _is_a_number(cell) and not is_score(cell.strip()) else None


def _is_a_number(cell: str) -> bool:
    return bool(re.fullmatch(rf"(?i)(?:wordle )?#?(?:{NUMBER})(?:\.0)?", cell.strip()))
