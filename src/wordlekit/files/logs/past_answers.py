"""Read a published list of past answers: words, each perhaps with a date or a number."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import numbered_lines, read_contents
from wordlekit.files.dates import WrittenDate, take_date
from wordlekit.files.json_text import parse_json
from wordlekit.files.reading import ReadOptions

_WORD = re.compile(r"(?<![\w'’])[A-Za-z]{5}(?![\w'’])")
_NUMBER = re.compile(r"(?<![\w.])(?:[1-9][,.  ][0-9]{3}(?![0-9])|[0-9]{1,5})(?!\w)")
_COMMENT = re.compile(r"\s*(?:#(?! ?[0-9])|//)")
_LABEL = re.compile(r"\b(?:today's|today|daily|day|no\.|wordle|puzzle|answers?|words?)\b", re.I)
_ANSWER_KEYS = "answer", "solution", "word"
_NUMBER_KEYS = "puzzle", "number", "num", "day", "index", "id"


class ListedAnswer(NamedTuple):
    line: int
    word: str
    date: WrittenDate | None
    number: int | None


def read_answer_list(path: Path, options: ReadOptions) -> tuple[list[ListedAnswer], list[int]]:
    """The entries in the file's order, and the numbers of the lines that were skipped."""
    text = read_contents(path, options).text
    document = parse_json(text)
    lines = numbered_lines(text if document is None else "\n".join(_json_lines(document)))
    entries, skipped = [], []
    for number, line in lines:
        if any(map(str.isalnum, line)) and not _COMMENT.match(line):
            found = _entries_of(number, line)
            entries += found
            if not found:
                skipped.append(number)
    # In a list of dated or numbered entries, a line of words alone is a title or a header.
    placed = [entry for entry in entries if entry.date or entry.number is not None]
    if 2 * len(placed) > len(entries) or (placed and placed == entries[-len(placed) :]):
        skipped += {entry.line for entry in entries} - {entry.line for entry in placed}
        entries = placed
    if not entries:
        raise InputError("it holds no five-letter answer. Put one on each line.")
    return entries, sorted(line for line in skipped if line > entries[0].line)


def _entries_of(line: int, text: str) -> list[ListedAnswer]:
    written, rest = take_date(text)
    words, number = _WORD.findall(rest), _NUMBER.search(rest)
    if not (written or number):
        is_prose = any(len(token) != len("crane") for token in re.findall(r"[^\W\d_]+", rest))
        return [] if is_prose else [ListedAnswer(line, word.lower(), None, None) for word in words]
    if len(words) > 1:  # such as a definition, or "Today's answer: CRANE"
        cells = [cell.strip(' "*') for cell in re.split(r"[,;\t|]", rest)]
        choices = (
            _WORD.findall(_LABEL.sub(" ", rest)),
            [word for word in words if word.isupper()],
            [cell for cell in cells if _WORD.fullmatch(cell)],
        )
        words = next((choice for choice in choices if len(choice) == 1), words)
    if len(words) > 1:
        raise InputError(
            f"line {line} has several words, such as {quoted(words[0])} and {quoted(words[1])}. "
            "Keep one answer on each line."
        )
    puzzle = int(re.sub(r"\D", "", number[0])) if number else None
    return [ListedAnswer(line, word.lower(), written, puzzle) for word in words]


def _json_lines(document: object) -> Iterator[str]:
    """A line for each entry of a list, or of an object keyed by date or number."""
    if isinstance(document, list):
        for item in document:
            yield _json_entry(item)
    elif isinstance(document, dict):
        for key, value in document.items():
            if any(map(str.isdigit, key)):
                yield f"{key}\t{_json_entry(value)}"
            elif isinstance(value, list | dict):
                yield from _json_lines(value)


def _json_entry(item: object) -> str:
    if isinstance(item, dict):
        fields = {key.lower(): value for key, value in item.items()}
        dates = [value for key, value in fields.items() if "date" in key]
        numbers = [fields[key] for key in ("days_since_launch", *_NUMBER_KEYS) if key in fields]
        item = dates[:1] + numbers[:1] + [fields[key] for key in _ANSWER_KEYS if key in fields][:1]
    parts = item if isinstance(item, list) else [item]
    return "\t".join(" ".join(str(part).split()) for part in parts if part is not None)
