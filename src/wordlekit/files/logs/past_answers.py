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
_USED_FIELDS = Field.ANSWER, Field.DATE, Field.DAY, Field.NUMBER

Lines = dict[int, list[Entry]]
"""What each line gives: nothing, if it is not understood."""


def read_answer_list(contents: Contents) -> Reading:
    """Return an entry for each answer, in the file's order, and a problem for each other line."""
    for form, lines in _read_in_each_form(contents):
        if any(lines.values()):
            found: list[Found] = []
            for line, entries in lines.items():
                found += entries or [Problem(f"line {line}", "it is no answer")]
            return Reading(form, found)
    raise InputError("it holds no five-letter answer in a known form. Try: 2026-08-21 TRACE")


def _read_in_each_form(contents: Contents) -> Iterator[tuple[str, Lines]]:
    """Yield the name of each form that the file may have, and its lines as read in that form.

    The most definite form comes first.
    """
    if (document := parse_json(contents.text)) is not None:
        items = enumerate(_json_items(document), 1)
        yield "JSON", {number: _read_json_item(number, key, item) for number, (key, item) in items}
        return
    if rows := list(contents.table(lambda header: Field.ANSWER in map(_field_of_heading, header))):
        first_header, _ = rows[0]
        taken = [quoted(name) for name in first_header if _field_of_heading(name) in _USED_FIELDS]
        lines = {
            line: _read_named_values(line, zip(header, cells, strict=False))
            for header, (line, cells) in rows
        }
        yield f"a table, by {', '.join(taken)}", lines
    texts = {
        line: text
        for line, text in numbered_lines(contents.text)
        if not (_COMMENT.match(text) or _RULE.fullmatch(text))
    }
    placed = {line: _read_placed_line(line, text) for line, text in texts.items()}
    bare = {line: _read_bare_words(line, text) for line, text in texts.items()}
    if not _is_a_bare_list(placed, bare):
        yield "dated or numbered lines", placed
    yield "bare words", bare


def _is_a_bare_list(placed: Lines, bare: Lines) -> bool:
    """Return whether any dated or numbered lines are only a title or a footer of a bare list."""
    placed_lines = [line for line, entries in placed.items() if entries]
    if not placed_lines:
        return True
    word_lines = [line for line, entries in bare.items() for _ in entries]  # once for each word
    return len(word_lines) >= len(placed_lines) and word_lines[-1] > placed_lines[0]


def _read_placed_line(line: int, text: str) -> list[Entry]:
    """Return the entry of a line with a word and a date or a number, or no entry.

    They may be in any order. Labels may come between them, and a remark last.
    """
    entry = Entry(f"line {line}")
    rest = text.replace("_", " ")
    while any(map(str.isalnum, rest)):
        if not entry.date:
            entry.date, without_date = take_date(rest)
            if entry.date:
                rest = without_date
                continue
        if entry.answer and entry.has_a_day and _REMARK.match(rest):
            break
        length = _read_next_part(entry, rest)
        if length is None:
            return []
        rest = rest[length:]
    return [entry] if entry.answer and entry.has_a_day else []


def _read_next_part(entry: Entry, text: str) -> int | None:
    """Read the number, label or answer that a text starts with, and return its length.

    The result is None if the text starts with anything else.
    """
    if entry.number is None and (match := _NUMBER.match(text)):
        entry.number = _leading_number(match[0])
        return match.end()
    if match := _LABEL.match(text):
        return match.end()
    if entry.answer:
        return None
    match = _WORD_AND_REMARK.match(text) if entry.has_a_day else None
    match = match or _WORD.match(text)
    if not match:
        return None
    entry.answer = match[1].lower()
    return match.end()


def _read_bare_words(line: int, text: str) -> list[Entry]:
    """Return an entry for each word of a line, if it holds only words of five letters."""
    words = re.findall(r"[^\W_]+", text.lower())
    is_understood = all(map(is_real_word, words)) and words != ["words"]  # which is a title
    return [Entry(f"line {line}", answer=word) for word in words] if is_understood else []


def _json_items(document: object) -> Iterator[tuple[str, object]]:
    """Yield each item of a JSON list of answers, after its key if that is a date or a number."""
    if isinstance(document, list):
        for item in document:
            yield "", item
    elif isinstance(document, dict) and _read_named_values(0, document.items()):
        yield "", document
    elif isinstance(document, dict):
        for key, value in document.items():
            if re.search(r"\d", key):
                yield key, value
            else:
                yield from _json_items(value)


def _read_json_item(line: int, key: str, item: object) -> list[Entry]:
    """Return the entries in one JSON item, which may be an object, a list or a plain value."""
    if isinstance(item, dict):
        return _read_named_values(line, [("day", key), *item.items()])
    values = item if isinstance(item, list) else [item]
    text = " ".join(map(str, [key, *values]))
    if placed := _read_placed_line(line, text):
        return placed
    is_a_bare_word = not key and isinstance(item, str)
    return _read_bare_words(line, text) if is_a_bare_word else []


def _read_named_values(line: int, values: Iterable[tuple[str, object]]) -> list[Entry]:
    """Return the entry of a table's row or a JSON object, or no entry if it is not understood.

    The names decide what each value is, and unknown names are passed over.
    """
    entry = Entry(f"line {line}")
    row_id = None
    needs_a_day = False
    for name, value in _with_whole_date(list(values)):
        field = _field_of_heading(name)
        text = str(value).strip(' "*`_')
        if field is Field.ANSWER and isinstance(value, str):
            entry.answer = entry.answer or text.lower()
        elif field in _USED_FIELDS and field is not Field.ANSWER:
            written, rest = take_date(text)
            entry.date = entry.date or written
            if text and field is not Field.DAY:  # that column may hold only a weekday
                needs_a_day = True
            if entry.number is None and field is not Field.DATE:
                entry.number = _leading_number(rest)
        elif _ROW_ID.fullmatch(name.strip()):
            row_id = _leading_number(text)
    if not entry.has_a_day:
        entry.number = row_id  # only now, since the New York Times's ids are not puzzle numbers
    return [entry] if is_real_word(entry.answer) and (entry.has_a_day or not needs_a_day) else []


def _with_whole_date(values: list[tuple[str, object]]) -> list[tuple[str, object]]:
    """Return a row's values, with its year, month and day joined if they are in three columns."""
    cells = {name.strip().lower(): str(value).strip() for name, value in values}
    day_name = next((name for name in ("day", "date") if _DAY.fullmatch(cells.get(name, ""))), "")
    if not (day_name and "year" in cells and "month" in cells):
        return values
    year = cells["year"]
    month = cells["month"]
    day = cells[day_name]
    whole = f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"
    joined = (day_name, "year", "month")
    others = [(name, value) for name, value in values if name.strip().lower() not in joined]
    return [("date", whole), *others]


def _field_of_heading(name: str) -> Field | None:
    """Return the field that a heading names. It may start with "Wordle", or be a plural."""
    if name == "days_since_launch":
        return Field.NUMBER
    return field_named(name) or field_named(re.sub(r"(?i)^\W*wordle[ _]|s$", "", name.strip()))


def _leading_number(text: str) -> int | None:
    """Return the puzzle's number that a text starts with, ignoring labels, or None."""
    match = _NUMBER.match(_LABEL.sub("", text))
    return int(re.sub(r"\D", "", match[1])) if match else None
