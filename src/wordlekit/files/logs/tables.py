"""Logs in a table: a row for each game, or a column or a row for each player."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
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
_SUMMARY = re.compile(
    r"(?i)(?:\w+ )?(totals?|sum|averages?|avg|mean|median|best|worst|min|max|count|players|week|wk"
    r"|points|pts|wins|diff(?:erence)?|rank|place|round|par)(?: \S+)?\W*"
)
_ALSO_NAMES = {"min", "max"}
_NO_PLAYER = re.compile(
    r"(?i)\W*(vowels|consonants|letters|syllables|difficulty|rating|streak|skill|luck|month|year"
    r"|winners?)\W*"
)
_NO_NAME = re.compile(r"(?i)\d*|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?")
_SUMS: list[Callable[[list[float]], float]] = [min, max, sum, fmean, median, len]


def table_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """None if the file is no such table. Several tables may stand below each other."""
    named = {heading.casefold() for heading in options.column_kinds}

    def has_a_day(header: list[str]) -> bool:
        is_a_game = any(is_score(cell) and "/" in cell for cell in header)
        return not is_a_game and bool(
            DAYS & set(map(field_named, header)) or named & set(filled(header))
        )

    def has_days(header: list[str]) -> bool:
        return not _day_kind(header[0]) and len(list(filter(_day_kind, header[1:4]))) > 1

    readings = [_read(*table, options) for table in _tables(contents, has_a_day)]
    readings = readings or [_read_turned(*table, options) for table in _tables(contents, has_days)]
    if not (parts := list(filter(None, readings))):
        return None
    found = [item for part in parts for item in part.found]
    columns = dict.fromkeys(heading for part in parts for heading in part.columns)
    passed_over = dict.fromkeys(heading for part in parts for heading in part.passed_over)
    return Reading(parts[0].form, found, list(columns), list(passed_over))


def _tables(
    contents: Contents, is_header: Callable[[list[str]], bool]
) -> Iterable[tuple[Header, list[Row]]]:
    tables = defaultdict(list)
    for header, row in contents.table(is_header):
        tables[header].append(row)
    return tables.items()


def _read_turned(header: Sequence[str], rows: list[Row], options: ReadOptions) -> Reading | None:
    """A table with a row for each player. It is turned, so that each has a column."""
    names, *days = zip_longest(header, *(cells for _, cells in rows), fillvalue="")
    turned = [(number, list(day)) for number, day in enumerate(days, 2) if _day_kind(day[0])]
    if not all(re.search(r"[^\W\d]", name) for name in names[1:]):
        return None
    reading = _read([_day_kind(turned[0][1][0]), *names[1:]], turned, options, unit="column")
    no_days = [heading for heading in header[1:] if heading and not _day_kind(heading)]
    return reading and reading._replace(passed_over=[*reading.passed_over, *no_days])


def headless_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """A table with no known heading, such as a bot's log. The values tell its days and scores."""
    for delimiter in contents.delimiters:
        rows = [row for row in contents.rows(delimiter) if filled(row[1])]
        if len({len(cells) for _, cells in rows}) != 1:
            continue
        has_a_header = not any(map(_day_kind, rows[0][1]))
        header = rows.pop(0)[1] if has_a_header else [""] * len(rows[0][1])
        days = [cells for _, cells in rows if not _is_a_summary([], cells)]
        for place, cells in enumerate(zip(*days, strict=True)):
            kinds = {"Score" if is_score(cell.strip()) else _day_kind(cell) for cell in cells}
            kind = kinds.pop() if len(kinds) == 1 else ""
            if kind and kind not in header and (kind == "Date" or not has_a_header):
                header[place] = kind
            header[place] = header[place] or f"column {place + 1}"
        if (has_a_header or "Score" in header) and DAYS & set(map(field_named, header)):
            return _read(header, rows, options)
    return None


def _day_kind(cell: str) -> str:
    """The heading for a cell that holds nothing but a date or a puzzle's number."""
    written, rest = take_date(cell)
    if written and not rest.strip():
        return "Date"
    return "" if puzzle_number(cell.strip()) is None or is_score(cell.strip()) else "Puzzle"


def _read(
    header: Sequence[str], rows: list[Row], options: ReadOptions, unit: str = "line"
) -> Reading | None:
    ragged = {number for number, cells in rows if filled(cells[len(header) :])}
    rows = [row for row in rows if row[0] not in ragged and not _is_a_summary(header, row[1])]
    lines = zip_longest(header, *(cells[: len(header)] for _, cells in rows), fillvalue="")
    columns = [Column(heading, at, cells, options) for at, (heading, *cells) in enumerate(lines, 1)]
    _settle_days(columns)
    if not any(column.field in RESULTS for column in columns):
        _find_players(columns)
    fields = {column.field for column in columns}
    if not fields & {*RESULTS, Field.PLAYER}:
        if Field.ANSWER in fields:
            raise InputError(ONLY_ANSWERS)
        return None
    form = "a group's table" if Field.PLAYER in fields else "a table"
    reading = read_games(form, [f"{unit} {number}" for number, _ in rows], columns)
    for heading in reading.columns:
        if heading and reading.columns.count(heading) > 1:
            raise InputError(
                f"it has {quoted(heading)} twice as a heading. Put tables below each other, "
                "and head each player's scores with the player's name."
            )
    reading.found.extend(
        Problem(f"{unit} {n}", "it has more cells than the header") for n in ragged
    )
    return reading


def _is_a_summary(header: Sequence[str], cells: list[str]) -> bool:
    """Such as a row of averages. A game may start with "Max" or "Week 1" too, but it has a day."""
    return bool(_SUMMARY.fullmatch(filled(cells)[0])) and not any(
        _day_kind(cell) == "Date" or (_day_kind(cell) and field_named(heading) in DAYS)
        for heading, cell in zip_longest(header, cells, fillvalue="")
    )


def _settle_days(columns: Sequence[Column]) -> None:
    """A column headed Day, Game or # may number the puzzles, or count rows or a month's days."""
    for column in columns:
        if column.field not in (Field.DAY, Field.NUMBER) or column.is_given:
            continue
        has_another = any(other.field in DAYS for other in columns if other is not column)
        if has_another and column.heading.lower() == "wordle" and column.share_of_scores >= 0.5:
            column.field = Field.SCORE  # beside the scores of other games
        elif all(map(str.isdecimal, column.filled)):
            numbers = [int(text[:9]) for text in column.filled]
            counts_rows = numbers == list(range(1, len(numbers) + 1))
            is_vague = not re.search(r"(?i)wordle|puzzle", column.heading)
            if (
                not has_another
                and is_vague
                and numbers
                and (counts_rows or max(numbers) <= _LONGEST_MONTH)
            ):
                raise column.question("Are these the puzzles' own numbers?", Field.NUMBER)
            is_a_count = has_another and (counts_rows or column.field is Field.DAY)
            column.field = Field.IGNORE if is_a_count else Field.NUMBER


def _find_players(columns: Sequence[Column]) -> None:
    """Each column that holds scores is a player, a known kind or a question."""
    unknown = [c for c in columns if c.field is None and not _NO_PLAYER.fullmatch(c.heading)]
    scored = [column for column in unknown if column.share_of_scores]
    plain = [column for column in scored if not _SUMMARY.fullmatch(column.heading)]
    named = [column for column in columns if column.field is Field.PLAYER]
    for column in scored:
        is_summary = column not in plain
        others = [c for c in [*plain, *named] if c is not column and c.share_of_scores >= 0.5]
        others += [c for c in scored if c.heading.lower() in _ALSO_NAMES and c is not column]
        is_derived = _counts_weeks(column) or _sums_up(column, others)
        is_a_name = not is_summary or column.heading.lower() in _ALSO_NAMES
        if not is_a_name and (is_derived or column.share_of_scores < 1):
            continue
        if column.share_of_scores < 0.5 and all(map(_number, column.filled)):
            continue  # most of its numbers are no scores
        has_many_aces = column.filled.count("1") > max(1, len(column.filled) / 4)
        is_suspect = is_derived and (is_summary or len(column.filled) >= _SURE_ROWS)
        if len(scored) + len(named) == 1 and column.heading:
            raise column.question("Does it hold your scores?", Field.SCORE)
        is_unnamed = not is_a_name or _NO_NAME.fullmatch(column.heading)
        if is_unnamed or is_suspect or has_many_aces or column.share_of_scores < 0.5:
            raise column.question("Is it a player?", Field.PLAYER)
        column.field = Field.PLAYER
    for column in columns:  # these are about the day, and so cast no doubt on a player's six
        is_known = _SUMMARY.fullmatch(column.heading) or _NO_PLAYER.fullmatch(column.heading)
        if column.field is None and is_known:
            column.field = Field.IGNORE


def _sums_up(column: Column, others: Sequence[Column]) -> bool:
    """Whether each of its cells is the best, the total, the mean or the like of the others'."""
    rows = [
        (own, scores)
        for text, *cells in zip(column.texts, *(other.texts for other in others), strict=True)
        if (own := _number(text)) and (scores := list(filter(None, map(_number, cells))))
    ]
    return len(others) > 1 and any(
        all(abs(own - summed(scores)) < 0.06 for own, scores in rows) for summed in _SUMS
    )


def _counts_weeks(column: Column) -> bool:
    """Whether it only ever stays or moves on by one, in one direction."""
    numbers = list(map(_number, column.filled))
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    may_stay = "week" in column.heading.lower()  # a player, too, may score 4 every day
    return (steps <= {0, 1} or steps <= {0, -1}) and (may_stay or bool(steps - {0}))


def _number(text: str) -> float:
    """0 if it is none."""
    found = re.match(r"\d+(?:[.,]\d+)?(?=$|/6|\*)", text)
    return float(found[0].replace(",", ".")) if found else LOSS if is_score(text) else 0
