"""Read a published list of past answers. A line gives an answer only if all of it is understood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import Contents, numbered_lines
from wordlekit.files.dates import WrittenDate, take_date
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs.fields import Field, field_named
from wordlekit.files.logs.tables import find_table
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
_PLACES = (Field.DATE, Field.DAY, Field.NUMBER)


@dataclass
class ListedAnswer:
    line: int
    word: str = ""
    date: WrittenDate | None = None
    number: int | None = None

    @property
    def is_placed(self) -> bool:
        return self.date is not None or self.number is not None


class AnswerList(NamedTuple):
    form: str
    entries: list[ListedAnswer]  # in the file's order
    skipped: list[int]  # the lines that were not understood


Lines = dict[int, list[ListedAnswer]]
"""What each line gives: nothing, if it is not understood."""


def read_answer_list(contents: Contents) -> AnswerList:
    for form, lines in _readings(contents):
        if entries := [entry for found in lines.values() for entry in found]:
            return AnswerList(form, entries, [at for at, found in lines.items() if not found])
    raise InputError("it holds no five-letter answer in a known form. Try: 2026-08-21 TRACE")


def _readings(contents: Contents) -> Iterator[tuple[str, Lines]]:
    """The file in each form that it may have, the most definite first."""
    if (document := parse_json(contents.text)) is not None:
        items = enumerate(_json_items(document), 1)
        yield "JSON", {at: _json_entry(at, key, item) for at, (key, item) in items}
        return
    if table := find_table(contents, lambda header: Field.ANSWER in map(_field, header)):
        header, rows = table
        taken = [
            quoted(name.strip()) for name in header if _field(name) in (Field.ANSWER, *_PLACES)
        ]
        lines = {at: _record(at, zip(header, row, strict=False)) for at, row in rows}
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


def _placed_line(line: int, text: str) -> list[ListedAnswer]:
    """The word and a date or a number, in any order. Labels may come between, and a remark last."""
    entry, rest = ListedAnswer(line), text.replace("_", " ")
    while any(map(str.isalnum, rest)):
        written, without_date = (None, rest) if entry.date else take_date(rest)
        if written:
            entry.date, rest = written, without_date
        elif entry.word and entry.is_placed and _REMARK.match(rest):
            break
        elif entry.number is None and (found := _NUMBER.match(rest)):
            entry.number, rest = _number(found[0]), rest[found.end() :]
        elif found := _LABEL.match(rest):
            rest = rest[found.end() :]
        elif not entry.word and (
            found := (entry.is_placed and _WORD_AND_REMARK.match(rest)) or _WORD.match(rest)
        ):
            entry.word, rest = found[1].lower(), rest[found.end() :]
        else:
            return []
    return [entry] if entry.word and entry.is_placed else []


def _bare_words(line: int, text: str) -> list[ListedAnswer]:
    words = re.findall(r"[^\W_]+", text.lower())
    is_understood = all(map(is_real_word, words)) and words != ["words"]  # which is a title
    return [ListedAnswer(line, word) for word in words] if is_understood else []


def _json_items(document: object) -> Iterator[tuple[str, object]]:
    """Each entry, and its key if that is a date or a number."""
    if isinstance(document, list):
        yield from (("", item) for item in document)
    elif isinstance(document, dict) and _record(0, document.items()):
        yield "", document
    elif isinstance(document, dict):
        for key, value in document.items():
            yield from [(key, value)] if re.search(r"\d", key) else _json_items(value)


def _json_entry(line: int, key: str, item: object) -> list[ListedAnswer]:
    if isinstance(item, dict):
        return _record(line, [("day", key), *item.items()])
    text = " ".join(map(str, [key, *item] if isinstance(item, list) else [key, item]))
    is_word = not key and isinstance(item, str)
    return _placed_line(line, text) or (_bare_words(line, text) if is_word else [])


def _record(line: int, values: Iterable[tuple[str, object]]) -> list[ListedAnswer]:
    """A row or an object. The names decide what each value is, and other names are passed over."""
    entry, row_id, needs_a_place = ListedAnswer(line), None, False
    for name, value in values:
        field, text = _field(name), str(value).strip(' "*`_')
        if field is Field.ANSWER and isinstance(value, str):
            entry.word = entry.word or text.lower()
        elif field in _PLACES:
            written, rest = take_date(text)
            entry.date = entry.date or written
            needs_a_place |= field is not Field.DAY and bool(text)
            if entry.number is None and field is not Field.DATE:
                entry.number = _number(rest)
        elif name.strip().lower() in ("id", "index"):
            row_id = _number(text)
    if not entry.is_placed:
        entry.number = row_id  # only now, since the New York Times's ids are not puzzle numbers
    return [entry] if is_real_word(entry.word) and (entry.is_placed or not needs_a_place) else []


def _field(name: str) -> Field | None:
    if name == "days_since_launch":
        return Field.NUMBER
    return field_named(name) or field_named(re.sub(r"(?i)^\W*wordle[ _]|s$", "", name.strip()))


def _number(text: str) -> int | None:
    found = _NUMBER.match(_LABEL.sub("", text))
    return int(re.sub(r"\D", "", found[1])) if found else None
