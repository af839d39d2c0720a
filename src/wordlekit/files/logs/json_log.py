"""Logs in JSON: the browser's saved state, lists of games, and our own export."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.files.contents import Contents
from wordlekit.files.dates import take_date
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs.entry import Found
from wordlekit.files.logs.fields import Field, entry_of, field_named

EXPORT_FORMAT = "wordlekit games"
EXPORT_VERSION = 1
_DEEPEST = 10
_OF_A_GAME = {Field.SCORE, Field.GUESSES, Field.FEEDBACK, Field.WON, Field.RESULT}
# What may stand around a game, or beside it as the browser's settings do, and still be about it.
_INHERITED = {Field.DATE, Field.TIMESTAMP, Field.HARD}
_BESIDE = "settings", "timestamps"
_FRONT_MATTER = re.compile(r"\A\s*---\r?\n(.*?)\r?\n---", re.S)


def is_export(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == EXPORT_FORMAT


def json_entries(document: Any) -> list[Found]:
    if is_export(document):
        if document.get("version") != EXPORT_VERSION:
            raise InputError("it is from a newer wordlekit. Upgrade to import it.")
        document = document.get("games")
    games = enumerate(_games_in(document, {}, 0), 1)
    found = [entry_of(f"game {number}", fields.items()) for number, fields in games]
    if not found and "gamesPlayed" in str(document):
        raise InputError("it holds only the totals of your statistics, and no single game.")
    return found


def front_matter_entries(contents: Contents) -> list[Found] | None:
    """A blog post that starts with keys between two lines of dashes. Their values may be JSON."""
    if not (matter := _FRONT_MATTER.match(contents.text)):
        return None
    fields = {}
    for line in re.finditer(r"^(\w+): *(.*)", matter[1], re.M):
        fields[line[1]] = line[2].strip()
        with suppress(ValueError, RecursionError):
            if line[2].startswith(("[", "{", '"')):
                fields[line[1]] = json.JSONDecoder().raw_decode(matter[1], line.start(2))[0]
    return json_entries(fields) or None


def _games_in(value: object, around: dict[str, Any], depth: int) -> Iterator[dict[str, Any]]:
    """The fields of each innermost object that holds a game, with those that it inherits."""
    if isinstance(value, str):  # the browser keeps JSON within strings
        value = parse_json(value)
    if depth > _DEEPEST:
        return
    if isinstance(value, list):
        for item in value:
            yield from _games_in(item, around, depth + 1)
    elif isinstance(value, dict):
        own = {key: item for key, item in value.items() if not isinstance(item, dict)}
        for beside in filter(lambda part: isinstance(part, dict), map(value.get, _BESIDE)):
            own = {**_inherited(beside), **own}
        named = set(map(field_named, own))
        around = {key: item for key, item in around.items() if field_named(key) not in named}
        inner = [
            game
            for key, item in value.items()
            for game in _games_in(item, around | _inherited(own) | _day_in(key), depth + 1)
        ]
        if not inner and _holds_a_game(own):
            inner = [around | own]
        yield from inner


def _holds_a_game(fields: dict[str, Any]) -> bool:
    named = {field_named(key) for key, value in fields.items() if value is not None}
    return bool(named & _OF_A_GAME)


def _inherited(fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if field_named(key) in _INHERITED}


def _day_in(key: str) -> dict[str, str]:
    """Games may be listed under their dates or numbers."""
    if key.isdecimal():
        return {"number": key}
    return {"date": key} if key[:1].isdigit() and take_date(key)[0] else {}
