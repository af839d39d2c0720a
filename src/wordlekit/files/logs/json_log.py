"""Game logs in JSON: the browser's saved state, and our own."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.files.dates import WrittenDate, take_date
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs.entry import Entry, Problem, read_number
from wordlekit.real.answers import read_real_word

EXPORT_FORMAT = "wordlekit games"
EXPORT_VERSION = 1
_DEEPEST = 10
_RESULTS = {"WIN": True, "FAIL": False}


def json_entries(document: object) -> Iterator[Entry | Problem]:
    if isinstance(document, dict) and document.get("format") == EXPORT_FORMAT:
        if document.get("version") != EXPORT_VERSION:
            raise InputError("it is from a newer wordlekit. Upgrade to import it.")
        document = document.get("games")
    for number, (fields, written) in zip(count(1), _games_in(document, None, 0)):
        try:
            yield _entry(Entry(f"game {number}", written), fields)
        except InputError as error:
            yield Problem(f"game {number}", str(error))
        except (TypeError, AttributeError):
            yield Problem(f"game {number}", "a value in it is of the wrong kind")


def _games_in(
    value: object, written: WrittenDate | None, depth: int
) -> Iterator[tuple[dict[str, Any], WrittenDate | None]]:
    """Each object that holds a game, and the date that is given in it or around it."""
    if isinstance(value, str):  # the browser keeps JSON within strings
        value = parse_json(value)
    if isinstance(value, dict):
        for key in "printDate", "print_date", "date":
            if isinstance(value.get(key), str):
                written = take_date(value[key])[0]
        if value.keys() & {"boardState", "guesses", "feedback", "score"}:
            yield value, written
            return
        value = list(value.values())
    if isinstance(value, list) and depth < _DEEPEST:
        for item in value:
            yield from _games_in(item, written, depth + 1)


def _entry(entry: Entry, fields: dict[str, Any]) -> Entry:
    def first(*keys: str) -> Any:
        return next((fields[key] for key in keys if fields.get(key) not in (None, "")), None)

    if (number := first("puzzle", "dayOffset")) is not None:
        entry.number = read_number(str(number))
    if answer := first("answer", "solution"):
        entry.answer = read_real_word(answer)
    entry.guesses = [read_real_word(word) for word in first("boardState", "guesses") or () if word]
    entry.feedback = [colours.lower() for colours in first("feedback") or ()]
    if status := first("status", "gameStatus"):
        if status not in _RESULTS:
            raise InputError("it is not finished")
        entry.won = _RESULTS[status]
    elif (score := first("score")) is not None:
        entry.read_score(str(score))
    elif (won := first("won")) is not None:
        entry.won = won is True
    if (hard := first("hard", "hardMode")) is not None:
        entry.hard = hard is True
    entry.helped = first("helped") is True
    return entry
