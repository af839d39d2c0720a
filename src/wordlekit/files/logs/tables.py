"""Logs in a table: a row for each game, or a column or a row for each player."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from statistics import fmean, median

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import Contents, Header, Row, filled
from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import ONLY_ANSWERS, Problem, Reading, is_score, puzzle_number
from wordlekit.files.logs.fields import DAYS, RESULTS, Column, Field, field_named, read_games
from wordlekit.files.reading import ReadOptions
from wordlekit.real.game import LOSS

_SURE_ROWS = 5  # with fewer, a player's scores may look like a sum of the others by chance
_LONGEST_MONTH = 31
_ROUNDING_ERROR = 0.06  # a mean may be written with one decimal place
_SUMMARY = re.compile(
    r"(?i)(?:\w+ )?(totals?|sum|averages?|avg|mean|median|best|worst|min|max|count|players|week|wk"
    r"|points|pts|wins|diff(?:erence)?|rank|place|round|par)(?: \S+)?\W*"
)
_SUMMARY_OR_NAME = {"min", "max"}  # people are called this too
_ABOUT_THE_DAY = re.compile(
    r"(?i)\W*(vowels|consonants|letters|syllables|difficulty|rating|streak|skill|luck|month|year"
    r"|winners?)\W*"
)
_NOT_A_NAME = re.compile(r"(?i)\d*|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?")
_AGGREGATES: list[Callable[[list[float]], float]] = [min, max, sum, fmean, median, len]


def table_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """Return the games in a table with a header, or None if the file is no such table.

    The days may run down a column or along the header. Several tables may stand below each other.
    """
    given_headings = {heading.casefold() for heading in options.column_kinds}

    def is_header(cells: list[str]) -> bool:
        if any(is_score(cell) and "/" in cell for cell in cells):
            return False  # this row is a game
        return _names_a_day_column(cells) or not given_headings.isdisjoint(filled(cells))

    if tables := _find_tables(contents, is_header):
        readings = [_read_table(header, rows, options) for header, rows in tables.items()]
    else:
        tables = _find_tables(contents, _is_a_row_of_days)
        readings = [_read_transposed(header, rows, options) for header, rows in tables.items()]
    return _join_readings([reading for reading in readings if reading])


def headless_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """Return the games in a table with no known heading, or None if the file is no such table.

    A bot's log is an example. The values show which columns hold the days and the scores.
    """
    for delimiter in contents.delimiters:
        rows = [(number, cells) for number, cells in contents.rows(delimiter) if filled(cells)]
        widths = {len(cells) for _, cells in rows}
        if len(widths) != 1:
            continue
        _, first_row = rows[0]
        has_a_header = not any(map(_day_heading, first_row))
        if has_a_header:
            header = first_row
            rows = rows[1:]
        else:
            header = [""] * len(first_row)
        header = _infer_headings(header, rows, has_a_header=has_a_header)
        if (has_a_header or "Score" in header) and _names_a_day_column(header):
            return _read_table(header, rows, options)
    return None


def _find_tables(
    contents: Contents, is_header: Callable[[list[str]], bool]
) -> dict[Header, list[Row]]:
    """Return the rows of the file, grouped by the header above them."""
    tables = defaultdict(list)
    for header, row in contents.table(is_header):
        tables[header].append(row)
    return tables


def _join_readings(readings: list[Reading]) -> Reading | None:
    """Return the readings of several tables as one, or None if there are none."""
    if not readings:
        return None
    found = [item for reading in readings for item in reading.found]
    columns = dict.fromkeys(heading for reading in readings for heading in reading.columns)
    passed_over = dict.fromkeys(heading for reading in readings for heading in reading.passed_over)
    return Reading(readings[0].form, found, list(columns), list(passed_over))


def _names_a_day_column(header: list[str]) -> bool:
    """Return whether a header has a heading such as Date or Puzzle."""
    return not DAYS.isdisjoint(map(field_named, header))


def _is_a_row_of_days(cells: list[str]) -> bool:
    """Return whether a row starts with a label and goes on with dates or puzzle numbers."""
    if _day_heading(cells[0]):
        return False
    days = [cell for cell in cells[1:4] if _day_heading(cell)]
    return len(days) > 1


def _day_heading(cell: str) -> str:
    """Return "Date" or "Puzzle" if a cell holds only a date or a puzzle's number, or else ""."""
    written, rest = take_date(cell)
    if written and not rest.strip():
        return "Date"
    if puzzle_number(cell.strip()) is None or is_score(cell.strip()):
        return ""
    return "Puzzle"


def _infer_headings(header: list[str], rows: list[Row], *, has_a_header: bool) -> list[str]:
    """Return the header with the headings that the values imply: Date, Puzzle or Score.

    Only Date replaces a heading of the file's own. A column left without one is numbered.
    """
    headings = list(header)
    games = [cells for _, cells in rows if not _is_a_summary_row([], cells)]
    for index, column in enumerate(zip(*games, strict=True)):
        kinds = {"Score" if is_score(cell.strip()) else _day_heading(cell) for cell in column}
        implied = kinds.pop() if len(kinds) == 1 else ""
        if implied and implied not in headings and (implied == "Date" or not has_a_header):
            headings[index] = implied
        elif not headings[index]:
            headings[index] = f"column {index + 1}"
    return headings


def _read_transposed(header: Header, rows: list[Row], options: ReadOptions) -> Reading | None:
    """Return the games in a table with a row for each player and a column for each day.

    The result is None if a row does not start with a name, or if the table holds no results.
    """
    first_column, *columns = zip_longest(header, *(cells for _, cells in rows), fillvalue="")
    names = first_column[1:]
    if not all(re.search(r"[^\W\d]", name) for name in names):
        return None
    # Each day's column becomes a row, which gives the usual table with a column for each player.
    days = [
        (number, list(cells)) for number, cells in enumerate(columns, 2) if _day_heading(cells[0])
    ]
    _, first_day = days[0]
    reading = _read_table([_day_heading(first_day[0]), *names], days, options, unit="column")
    if reading is None:
        return None
    not_days = [heading for heading in header[1:] if heading and not _day_heading(heading)]
    return reading._replace(passed_over=[*reading.passed_over, *not_days])


def _read_table(
    header: Sequence[str], rows: list[Row], options: ReadOptions, unit: str = "line"
) -> Reading | None:
    """Return the games in one table, or None if no column holds results.

    `unit` is what the rows are in the file, for places such as "line 4" or "column 4".
    """
    too_long = {number for number, cells in rows if filled(cells[len(header) :])}
    rows = [
        (number, cells)
        for number, cells in rows
        if number not in too_long and not _is_a_summary_row(header, cells)
    ]
    columns = _make_columns(header, rows, options)
    _classify_day_columns(columns)
    if not any(column.field in RESULTS for column in columns):
        _mark_player_columns(columns)
        _ignore_known_extras(columns)

    fields = {column.field for column in columns}
    if fields.isdisjoint({*RESULTS, Field.PLAYER}):
        if Field.ANSWER in fields:
            raise InputError(ONLY_ANSWERS)
        return None
    form = "a group's table" if Field.PLAYER in fields else "a table"
    reading = read_games(form, [f"{unit} {number}" for number, _ in rows], columns)
    _refuse_repeated_headings(reading.columns)
    for number in too_long:
        reading.found.append(Problem(f"{unit} {number}", "it has more cells than the header"))
    return reading


def _make_columns(header: Sequence[str], rows: list[Row], options: ReadOptions) -> list[Column]:
    """Return a column for each heading. A short row is padded with empty cells."""
    trimmed = [cells[: len(header)] for _, cells in rows]
    columns = zip_longest(header, *trimmed, fillvalue="")
    return [
        Column(heading, number, cells, options)
        for number, (heading, *cells) in enumerate(columns, 1)
    ]


def _refuse_repeated_headings(headings: Sequence[str]) -> None:
    for heading in headings:
        if heading and headings.count(heading) > 1:
            raise InputError(
                f"it has {quoted(heading)} twice as a heading. Put tables below each other, "
                "and head each player's scores with the player's name."
            )


def _is_a_summary_row(header: Sequence[str], cells: list[str]) -> bool:
    """Return whether a row sums up others, as one of totals or averages does."""
    if not _SUMMARY.fullmatch(filled(cells)[0]):
        return False
    # A game may start with "Max" or "Week 1" too, but it has a day.
    for heading, cell in zip_longest(header, cells, fillvalue=""):
        kind = _day_heading(cell)
        if kind == "Date" or (kind == "Puzzle" and field_named(heading) in DAYS):
            return False
    return True


def _classify_day_columns(columns: Sequence[Column]) -> None:
    """Set the field of each column with a heading such as Day, Game, Wordle or #."""
    for column in columns:
        if column.field not in (Field.DAY, Field.NUMBER) or column.is_given:
            continue
        has_another_day = any(other.field in DAYS for other in columns if other is not column)
        if has_another_day and column.heading.lower() == "wordle" and column.is_mostly_scores:
            column.field = Field.SCORE  # beside the scores of other games
        elif all(map(str.isdecimal, column.filled)):
            column.field = _field_of_numbers(column, has_another_day=has_another_day)


def _field_of_numbers(column: Column, *, has_another_day: bool) -> Field:
    """Return NUMBER if a column numbers the puzzles, or IGNORE if it counts rows or days.

    Raises AmbiguityError if it may do either, and no other column gives the day.
    """
    numbers = [int(text[:9]) for text in column.filled]
    counts_rows = numbers == list(range(1, len(numbers) + 1))
    if has_another_day:
        return Field.IGNORE if counts_rows or column.field is Field.DAY else Field.NUMBER
    has_a_vague_heading = not re.search(r"(?i)wordle|puzzle", column.heading)
    if has_a_vague_heading and numbers and (counts_rows or max(numbers) <= _LONGEST_MONTH):
        raise column.question("Are these the puzzles' own numbers?", Field.NUMBER)
    return Field.NUMBER


def _mark_player_columns(columns: Sequence[Column]) -> None:
    """Set the field of each unknown column that holds one player's scores.

    Raises AmbiguityError for a column of scores that only the user can explain.
    """
    given = [column for column in columns if column.field is Field.PLAYER]
    candidates = [
        column
        for column in columns
        if column.field is None
        and not _ABOUT_THE_DAY.fullmatch(column.heading)
        and column.share_of_scores > 0
    ]
    likely_players = _likely_players(candidates, given)
    for column in candidates:
        others = [player for player in likely_players if player is not column]
        is_derived = _counts_weeks(column) or _is_an_aggregate_of(column, others)
        if _is_no_player(column, is_derived=is_derived):
            continue
        if len(candidates) + len(given) == 1 and column.heading:
            raise column.question("Does it hold your scores?", Field.SCORE)
        if _is_a_doubtful_player(column, is_derived=is_derived):
            raise column.question("Is it a player?", Field.PLAYER)
        column.field = Field.PLAYER


def _likely_players(candidates: list[Column], given: list[Column]) -> list[Column]:
    """Return the columns from which a total or a mean may have been worked out."""
    named = [column for column in candidates if not _SUMMARY.fullmatch(column.heading)]
    players = [column for column in named + given if column.is_mostly_scores]
    players += [column for column in candidates if column.heading.lower() in _SUMMARY_OR_NAME]
    return players


def _is_no_player(column: Column, *, is_derived: bool) -> bool:
    """Return whether a column with some scores in it is surely a summary, or other numbers."""
    if _is_only_a_summary(column.heading) and (is_derived or column.share_of_scores < 1):
        return True
    return not column.is_mostly_scores and all(map(_cell_value, column.filled))


def _is_a_doubtful_player(column: Column, *, is_derived: bool) -> bool:
    """Return whether a column's heading or its scores would be odd for a player."""
    if _is_only_a_summary(column.heading) or _NOT_A_NAME.fullmatch(column.heading):
        return True
    if is_derived and (_SUMMARY.fullmatch(column.heading) or len(column.filled) >= _SURE_ROWS):
        return True
    has_many_wins_in_one = column.filled.count("1") > max(1, len(column.filled) / 4)
    return has_many_wins_in_one or not column.is_mostly_scores


def _is_only_a_summary(heading: str) -> bool:
    """Return whether a heading names a summary, such as Total, and cannot be a person's name."""
    return bool(_SUMMARY.fullmatch(heading)) and heading.lower() not in _SUMMARY_OR_NAME


def _ignore_known_extras(columns: Sequence[Column]) -> None:
    """Mark the unread columns with headings such as Total or Difficulty as ignored.

    They are about the day, and so cast no doubt on a player's six.
    """
    for column in columns:
        is_known = _SUMMARY.fullmatch(column.heading) or _ABOUT_THE_DAY.fullmatch(column.heading)
        if column.field is None and is_known:
            column.field = Field.IGNORE


def _is_an_aggregate_of(column: Column, others: Sequence[Column]) -> bool:
    """Return whether each cell is the best, the total, the mean or the like of the others'."""
    if len(others) < 2:
        return False
    rows = []
    for text, *cells in zip(column.texts, *(other.texts for other in others), strict=True):
        value = _cell_value(text)
        scores = [score for score in map(_cell_value, cells) if score]
        if value and scores:
            rows.append((value, scores))
    for aggregate in _AGGREGATES:
        if all(abs(value - aggregate(scores)) < _ROUNDING_ERROR for value, scores in rows):
            return True
    return False


def _counts_weeks(column: Column) -> bool:
    """Return whether a column's numbers only ever stay or move on by one, in one direction."""
    numbers = [_cell_value(text) for text in column.filled]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    if steps <= {0}:  # a player, too, may score 4 every day
        return "week" in column.heading.lower()
    return steps <= {0, 1} or steps <= {0, -1}


def _cell_value(text: str) -> float:
    """Return the number in a cell such as 3.5 or 4/6, LOSS for one such as X, or else 0."""
    if match := re.match(r"\d+(?:[.,]\d+)?(?=$|/6|\*)", text):
        return float(match[0].replace(",", "."))
    return LOSS if is_score(text) else 0
