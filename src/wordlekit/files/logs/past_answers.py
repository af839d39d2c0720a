"""Read a published list of past answers. Each form has a reader, which may decline the file."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.files.contents import Contents, numbered_lines, read_contents
from wordlekit.files.dates import WrittenDate, take_date
from wordlekit.files.delimited import DELIMITERS
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs.fields import Field, field_named
from wordlekit.files.reading import ReadOptions
from wordlekit.real.answers import is_real_word

_HEAD_ROWS = 21  # a header is looked for among these
_NUMBER = re.compile(r"(?<![\w.])([1-9][,.\xa0\u202f][0-9]{3}|[0-9]{1,5})[ab]?(?!\w)")
_NO_ENTRY = re.compile(r"\s*(?:#(?! ?[0-9])|//|```|(?!\W{5}$)[^\w?]*$)")  # but ----- may be a day
_LABEL = r"today['’]s|today|daily|\w*day|no|wordle|puzzle|answer|solution|word|the|for|is|was"
_REMARK = r"\W*?(?:[\t|;(]|,(?! )| [-–—] ).*"
_ANSWER = re.compile(
    rf"(?i:[\W\d]*+(?:(?:{_LABEL})\W++){{0,9}})"
    rf"(?:([A-Z]{{5}})[:,] .*|([A-Za-z]{{5}})(?:[\W\d]*|{_REMARK}))"
)


class ListedAnswer(NamedTuple):
    line: int
    word: str
    date: WrittenDate | None = None
    number: int | None = None


Lines = dict[int, list[ListedAnswer]]
"""What each line gives: nothing, if it is not understood. Empty if the reader declines."""


def read_answer_list(path: Path, options: ReadOptions) -> tuple[list[ListedAnswer], list[int]]:
    """The entries in the file's order, and the numbers of the lines that were skipped."""
    contents = read_contents(path, options)
    if (document := parse_json(contents.text)) is not None:
        lines = {at: _json_entry(at, *item) for at, item in enumerate(_json_items(document), 1)}
    else:
        texts = {
            at: text for at, text in numbered_lines(contents.text) if not _NO_ENTRY.match(text)
        }
        lines = _table(contents) or _placed_lines(texts) or _bare_words(texts)
    entries = [entry for found in lines.values() for entry in found]
    if not entries:
        raise InputError("it holds no five-letter answer in a known form. Try: 2026-08-21 TRACE")
    return entries, [at for at, found in lines.items() if not found and at > entries[0].line]


def _table(contents: Contents) -> Lines:
    for delimiter in filter(contents.text.__contains__, DELIMITERS):
        for height, (_, header) in enumerate(contents.rows(delimiter, _HEAD_ROWS), 1):
            if len(header) > 1 and Field.ANSWER in map(_field, header):
                rows = contents.rows(delimiter)[height:]
                rows = [(at, row) for at, row in rows if not _NO_ENTRY.match("".join(row))]
                lines = {at: _record(at, zip(header, row, strict=False)) for at, row in rows}
                if any(lines.values()):
                    return lines
    return {}


def _placed_lines(texts: dict[int, str]) -> Lines:
    """Dated or numbered lines, unless they are only a title or a footer of a bare list."""
    lines = {at: _placed_line(at, text) for at, text in texts.items()}
    placed = [at for at in lines if lines[at]]
    bare = [at for at, found in _bare_words(texts).items() for _ in found]
    return lines if placed and (len(placed) > len(bare) or max(bare) < placed[0]) else {}


def _placed_line(line: int, text: str) -> list[ListedAnswer]:
    """A date, a number or both, and the word. Labels may come before it, and a remark after."""
    written, rest = take_date(text)
    number, found = _number(rest), _ANSWER.fullmatch(_NUMBER.sub(" ", rest, 1).replace("_", " "))
    if not found or (written is None and number is None):
        return []
    return [ListedAnswer(line, (found[1] or found[2]).lower(), written, number)]


def _bare_words(texts: dict[int, str]) -> Lines:
    lines: Lines = {}
    for at, text in texts.items():
        words = re.findall(r"[^\W_]+", text.lower())
        is_title = not lines and words == ["words"]
        is_understood = all(map(is_real_word, words)) and not is_title
        lines[at] = [ListedAnswer(at, word) for word in words] if is_understood else []
    return lines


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
    text = "\t".join(map(str, [key, *item] if isinstance(item, list) else [key, item]))
    is_word = not key and isinstance(item, str)
    return _placed_line(line, text) or (_bare_words({line: text})[line] if is_word else [])


def _record(line: int, values: Iterable[tuple[str, object]]) -> list[ListedAnswer]:
    """A row or an object. The names decide what each value is, and other names are passed over."""
    word, written, number, row_id = "", None, None, None
    for name, value in values:
        field, text = _field(name), str(value).strip(' "*`_')
        if field is Field.ANSWER and isinstance(value, str):
            word = word or text.lower()
        elif field in (Field.DATE, Field.DAY, Field.NUMBER):
            day, rest = take_date(text)
            written = written or day
            number = _number(rest) if number is None and field is not Field.DATE else number
        elif name.strip().lower() in ("id", "index"):
            row_id = _number(text)
    if written is None and number is None:
        number = row_id  # only now, since the New York Times's ids are not puzzle numbers
    return [ListedAnswer(line, word, written, number)] if is_real_word(word) else []


def _field(name: str) -> Field | None:
    if name == "days_since_launch":
        return Field.NUMBER
    return field_named(name) or field_named(re.sub(r"(?i)^\W*wordle[ _]|s$", "", name.strip()))


def _number(text: str) -> int | None:
    found = _NUMBER.search(text)
    return int(re.sub(r"\D", "", found[1])) if found else None
