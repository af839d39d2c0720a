"""Read a published list of past answers. A line gives an answer only if all of it is understood."""

import re
from collections.abc import Iterable, Iterator

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import Contents, numbered_lines
from wordlekit.files.dates import take_date
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs.entry import Entry, Found, Problem, Reading
from wordlekit.files.logs.fields import Field, field_named
from wordlekit.real.answers import is_real_word

_COMMENT = re.compile(r"\s*(?:#(?! ?[0-9])|//|```)")
_RULE = re.compile(r"(?!\W{5}$)[^\w?]*")  # but ----- may stand for a day
_NUMBER = re.compile(r"\W*([1-9][,.\xa0\u202f][0-9]{3}|[0-9]{1,5})[ab]?\b")
_WORD = re.compile(r"\W*([A-Za-z]{5})\b")
_LABEL = re.compile(
    r"(?i)\W*(?:no|wordle|puzzle|answer|solution|word|the|for|is|was|today['’]s"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)?day"
    r"|(?:today|daily)(?=[ ,:]+[a-z]))\b"  # at the end, these two are the answer
)
_REMARK = re.compile(r"\W*?(?:[\t|;(]|,(?! )| [-–—] )")
_WORD_AND_REMARK = re.compile(r"\W*([A-Z]{5})[:,] .*")  # in capitals, unlike "Sorry, not yet"
_DAY = re.compile(r"[0-9]{1,2}")
_ROW_ID = re.compile(r"(?i)(?:(?:wordle|puzzle|game)[ _]?)?(?:id|index)")
_READ = Field.ANSWER, Field.DATE, Field.DAY, Field.NUMBER

Lines = dict[int, list[Entry]]
"""What each line gives: nothing, if it is not understood."""


def read_answer_list(contents: Contents) -> Reading:
    """An entry for each answer, in the file's order, and a problem for each other line."""
    for form, lines in _readings(contents):
        if any(lines.values()):
            found: list[Found] = []
            for at, entries in lines.items():
                found += entries or [Problem(f"line {at}", "it is no answer")]
            return Reading(form, found)
    raise InputError("it holds no five-letter answer in a known form. Try: 2026-08-21 TRACE")


def _readings(contents: Contents) -> Iterator[tuple[str, Lines]]:
    """The file in each form that it may have, the most definite first."""
    if (document := parse_json(contents.text)) is not None:
        items = enumerate(_json_items(document), 1)
        yield "JSON", {at: _json_entry(at, key, item) for at, (key, item) in items}
        return
    if rows := list(contents.table(lambda header: Field.ANSWER in map(_field, header))):
        taken = [quoted(name) for name in rows[0][0] if _field(name) in _READ]
        lines = {at: _record(at, zip(header, row, strict=False)) for header, (at, row) in rows}
        yield f"a table, by {', '.join(taken)}", lines
    texts = {
        at: text
        for at, text in numbered_lines(contents.text)
        if not (_COMMENT.match(text) or _RULE.fullmatch(text))
    }
    placed = {at: _placed_line(at, text) for at, text in texts.items()}
    bare = {at: _bare_words(at, text) for at, text in texts.items()}
    if not _only_frame(placed, bare):
        yield "dated or numbered lines", placed
    yield "bare words", bare


def _only_frame(placed: Lines, bare: Lines) -> bool:
    """Whether the dated or numbered lines are only a title or a footer of a bare list."""
    places = [at for at, found in placed.items() if found]
    words = [at for at, found in bare.items() for _ in found]
    return not places or (len(words) >= len(places) and words[-1] > places[0])


def _placed_line(line: int, text: str) -> list[Entry]:
    """The word and a date or a number, in any order. Labels may come between, and a remark last."""
    entry, rest = Entry(f"line {line}"), text.replace("_", " ")
    while any(map(str.isalnum, rest)):
        written, without_date = (None, rest) if entry.date else take_date(rest)
        if written:
            entry.date, rest = written, without_date
        elif entry.answer and entry.has_a_day and _REMARK.match(rest):
            break
        elif entry.number is None and (found := _NUMBER.match(rest)):
            entry.number, rest = _number(found[0]), rest[found.end() :]
        elif found := _LABEL.match(rest):
            rest = rest[found.end() :]
        elif not entry.answer and (
            found := (entry.has_a_day and _WORD_AND_REMARK.match(rest)) or _WORD.match(rest)
        ):
            entry.answer, rest = found[1].lower(), rest[found.end() :]
        else:
            return []
    return [entry] if entry.answer and entry.has_a_day else []


def _bare_words(line: int, text: str) -> list[Entry]:
    words = re.findall(r"[^\W_]+", text.lower())
    is_understood = all(map(is_real_word, words)) and words != ["words"]  # which is a title
    return [Entry(f"line {line}", answer=word) for word in words] if is_understood else []


def _json_items(document: object) -> Iterator[tuple[str, object]]:
    """Each entry, and its key if that is a date or a number."""
    if isinstance(document, list):
        yield from (("", item) for item in document)
    elif isinstance(document, dict) and _record(0, document.items()):
        yield "", document
    elif isinstance(document, dict):
        for key, value in document.items():
            yield from [(key, value)] if re.search(r"\d", key) else _json_items(value)


def _json_entry(line: int, key: str, item: object) -> list[Entry]:
    if isinstance(item, dict):
        return _record(line, [("day", key), *item.items()])
    text = " ".join(map(str, [key, *item] if isinstance(item, list) else [key, item]))
    is_word = not key and isinstance(item, str)
    return _placed_line(line, text) or (_bare_words(line, text) if is_word else [])


def _record(line: int, values: Iterable[tuple[str, object]]) -> list[Entry]:
    """A row or an object. The names decide what each value is, and other names are passed over."""
    entry, row_id, needs_a_place = Entry(f"line {line}"), None, False
    for name, value in _with_whole_date(list(values)):
        field, text = _field(name), str(value).strip(' "*`_')
        if field is Field.ANSWER and isinstance(value, str):
            entry.answer = entry.answer or text.lower()
        elif field in _READ and field is not Field.ANSWER:
            written, rest = take_date(text)
            entry.date = entry.date or written
            needs_a_place |= field is not Field.DAY and bool(text)
            if entry.number is None and field is not Field.DATE:
                entry.number = _number(rest)
        elif _ROW_ID.fullmatch(name.strip()):
            row_id = _number(text)
    if not entry.has_a_day:
        entry.number = row_id  # only now, since the New York Times's ids are not puzzle numbers
    return [entry] if is_real_word(entry.answer) and (entry.has_a_day or not needs_a_place) else []


def _with_whole_date(values: list[tuple[str, object]]) -> list[tuple[str, object]]:
    """Return a row's values, with its year, month and day joined if they are in three columns."""
    cells = {name.strip().lower(): str(value).strip() for name, value in values}
    day_name = next((name for name in ("day", "date") if _DAY.fullmatch(cells.get(name, ""))), "")
    if not (day_name and "year" in cells and "month" in cells):
        return values
    year, month, day = cells["year"], cells["month"], cells[day_name]
    whole = f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"
    others = [pair for pair in values if pair[0].strip().lower() not in (day_name, "year", "month")]
    return [("date", whole), *others]


def _field(name: str) -> Field | None:
    if name == "days_since_launch":
        return Field.NUMBER
    return field_named(name) or field_named(re.sub(r"(?i)^\W*wordle[ _]|s$", "", name.strip()))


def _number(text: str) -> int | None:
    found = _NUMBER.match(_LABEL.sub("", text))
    return int(re.sub(r"\D", "", found[1])) if found else None
