"""Logs in a table: a row for each game, or a column or a row for each player."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from statistics import fmean, median

from wordlekit.core.errors import InputError
from wordlekit.files.contents import Contents
from wordlekit.files.dates import take_date
from wordlekit.files.delimited import DELIMITERS, Row
from wordlekit.files.logs.entry import NUMBER, ONLY_ANSWERS, Problem, Reading, is_score
from wordlekit.files.logs.fields import DAYS, RESULTS, Column, Field, field_named, read_games
from wordlekit.files.reading import ReadOptions
from wordlekit.real.game import LOSS

_HEAD_ROWS = 21  # a header is looked for among these
_SURE_ROWS = 5  # with fewer, a player's scores may look like a sum of the others by chance
_SUMMARY = re.compile(
    r"(?i)(?:\w+ )?(totals?|sum|averages?|avg|mean|median|best|worst|min|max|count|players|week|wk)"
    r"(?: \S+)?\W*"
)
_ALSO_NAMES = {"min", "max"}
_NO_PLAYER = re.compile(
    r"(?i)\W*(vowels|consonants|letters|syllables|difficulty|rating|streak|skill|luck|month|year)\W*"
)
_SUMS: list[Callable[[list[float]], float]] = [min, max, sum, fmean, median, len]


def find_table(
    contents: Contents, is_header: Callable[[list[str]], object]
) -> tuple[list[str], list[Row]] | None:
    """The first header, and the rows below it but for empty ones and the header again."""
    for delimiter in filter(contents.text.__contains__, DELIMITERS):
        for height, (_, header) in enumerate(contents.rows(delimiter, _HEAD_ROWS), 1):
            if len(header) > 1 and is_header(header):
                rows, headings = contents.rows(delimiter)[height:], _filled(header)
                return header, [row for row in rows if _filled(row[1]) not in ([], headings)]
    return None


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells if any(map(str.isalnum, cell))]


def table_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """None if the file is no such table."""
    named = {heading.casefold() for heading in options.column_kinds}

    def has_a_day(header: list[str]) -> bool:
        is_a_game = any(is_score(cell) and "/" in cell for cell in header)
        return (
            bool(DAYS & set(map(field_named, header)) or named & set(_filled(header)))
            and not is_a_game
        )

    def has_days(header: list[str]) -> bool:
        return not _day_kind(header[0]) and len(list(filter(_day_kind, header[1:4]))) > 1

    if table := find_table(contents, has_a_day):
        return _read(*table, options)
    if (table := find_table(contents, has_days)) and table[1]:
        header, rows = table  # a row for each player: turn it, so that each has a column
        names, *days = zip_longest(header, *(cells for _, cells in rows), fillvalue="")
        turned = [(number, list(day)) for number, day in enumerate(days, 2) if _day_kind(day[0])]
        if turned and all(re.search(r"[^\W\d]", name) for name in names[1:]):
            return _read([_day_kind(turned[0][1][0]), *names[1:]], turned, options, unit="column")
    return None


def headless_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """A table without a header, such as a bot's log. The values tell its days and scores."""
    for delimiter in filter(contents.text.__contains__, DELIMITERS):
        rows = [row for row in contents.rows(delimiter) if _filled(row[1])]
        if len({len(cells) for _, cells in rows}) != 1:
            continue
        header = []
        for number, cells in enumerate(zip(*(cells for _, cells in rows), strict=True), 1):
            kinds = {"Score" if is_score(cell.strip()) else _day_kind(cell) for cell in cells}
            kind = kinds.pop() if len(kinds) == 1 else ""
            header.append(kind if kind and kind not in header else f"column {number}")
        if "Score" in header and DAYS & set(map(field_named, header)):
            return _read(header, rows, options)
    return None


def _day_kind(cell: str) -> str:
    """The heading for a cell that holds nothing but a date or a puzzle's number."""
    written, rest = take_date(cell)
    if written and not rest.strip():
        return "Date"
    is_a_number = re.fullmatch(rf"(?i)(?:wordle )?#?(?:{NUMBER})(?:\.0)?", cell.strip())
    return "Puzzle" if is_a_number and not is_score(cell.strip()) else ""


def _read(
    header: list[str], rows: list[Row], options: ReadOptions, unit: str = "line"
) -> Reading | None:
    ragged = {number for number, cells in rows if _filled(cells[len(header) :])}
    rows = [row for row in rows if row[0] not in ragged and not _is_a_summary(row[1])]
    places = [f"{unit} {number}" for number, _ in rows]
    columns = [
        Column(
            heading,
            place + 1,
            [cells[place] if cells[place:] else "" for _, cells in rows],
            options,
        )
        for place, heading in enumerate(header)
    ]
    _settle_days(columns)
    has_results = any(column.field in RESULTS for column in columns)
    if not has_results:
        _find_players(columns)
        if not any(column.field in (Field.SCORE, Field.PLAYER) for column in columns):
            if any(column.field is Field.ANSWER for column in columns):
                raise InputError(ONLY_ANSWERS)
            return None
    is_of_a_group = any(column.field is Field.PLAYER for column in columns)
    reading = read_games("a group's table" if is_of_a_group else "a table", places, columns)
    reading.found.extend(
        Problem(f"{unit} {n}", "it has more cells than the header") for n in ragged
    )
    return reading


def _is_a_summary(cells: list[str]) -> bool:
    """Such as a row of averages. A player may be called Max, but then the row has a day."""
    return bool(_SUMMARY.fullmatch(_filled(cells)[0])) and not any(
        _day_kind(cell) == "Date" or (_day_kind(cell) and len(_filled(cells)[0]) == len("max"))
        for cell in cells
    )


def _settle_days(columns: Sequence[Column]) -> None:
    """A column headed Day or # may number the puzzles, or only count the rows."""
    for column in columns:
        texts = column.texts
        if column.field in (Field.DAY, Field.NUMBER) and all(map(str.isdecimal, texts)):
            has_another = any(other.field in DAYS for other in columns if other is not column)
            counts_rows = texts == [str(n) for n in range(1, len(texts) + 1)]
            is_vague = column.heading.lower() in ("day", "#", "no", "no.", "nr")
            is_a_count = counts_rows and (has_another or is_vague)
            is_passed_over = is_a_count or (has_another and column.field is Field.DAY)
            column.field = Field.IGNORE if is_passed_over else Field.NUMBER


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
            raise column.question(
                "Does it hold your scores?", {"Yes": Field.SCORE, "No": Field.IGNORE}
            )
        if (
            not (is_a_name and column.heading)
            or is_suspect
            or has_many_aces
            or column.share_of_scores < 0.5
        ):
            raise column.question("Is it a player?", {"Yes": Field.PLAYER, "No": Field.IGNORE})
        column.field = Field.PLAYER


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
