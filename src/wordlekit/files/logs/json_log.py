"""Logs in JSON: the browser's saved state, lists of games, and our own export."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.record import GameRecord
from wordlekit.files.contents import Contents
from wordlekit.files.dates import take_date
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs import EXPORT_VERSION
from wordlekit.files.logs.entry import Reading
from wordlekit.files.logs.fields import Column, Field, field_named, names_notes, read_games
from wordlekit.files.reading import ReadOptions, check_size
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import real_record

_EXPORTED = "guesses", "feedback", "won", "score", "hard", "helped", "gave_up", "from_archive"
_DEEPEST = 10
_OF_A_GAME = {Field.SCORE, Field.GUESSES, Field.FEEDBACK, Field.WON, Field.RESULT}
# What may stand around a game, or beside it as the browser's settings do, and still be about it.
_INHERITED = {Field.DATE, Field.TIMESTAMP, Field.HARD, Field.NAME}
_BESIDE = "settings", "timestamps"
_ENDED = re.compile(r"(?i)(is_?)?(finished|completed?|done|over)")
_FRONT_MATTER = re.compile(r"\A\s*---\r?\n(.*?)\r?\n---", re.S)


def exported_games(document: dict[str, Any]) -> Iterator[tuple[str, GameRecord | None]]:
    """Yield each real game of our own export with its place. None stands for a damaged one."""
    if document.get("version") != EXPORT_VERSION:
        raise InputError("it is from a newer wordlekit. Upgrade to import it.")
    if not isinstance(document.get("games"), list):
        raise InputError("this export is damaged. Export the history again.")
    for number, fields in enumerate(document["games"], 1):
        record = None
        with suppress(ValueError, TypeError, AttributeError, KeyError):
            parts = {name: fields.get(name) for name in _EXPORTED}
            record = real_record(
                read_puzzle(fields["puzzle"]), answers=fields["answer"], **parts
            ).as_finished()
        yield f"game {number}", record


def json_entries(document: Any, options: ReadOptions) -> Reading:
    """Return the games in a JSON document. Each key is read as a table's column is."""
    games = list(_games_in(document, {}, 0))
    if not games and "gamesPlayed" in str(document):
        raise InputError("it holds only the totals of your statistics, and no single game.")
    keys = dict.fromkeys(key for game in games for key in game)
    check_size(0, len(keys) * len(games))
    columns = [
        Column(key, number, [game.get(key) for game in games], options)
        for number, key in enumerate(keys, 1)
    ]
    return read_games("JSON", [f"game {n}" for n in range(1, len(games) + 1)], columns)


def front_matter_entries(contents: Contents, options: ReadOptions) -> Reading | None:
    """Return the games in a blog post's front matter, or None if there are none.

    Front matter is keys between two lines of dashes. Their values may be JSON.
    """
    matter = _FRONT_MATTER.match(contents.text)
    if not matter:
        return None
    fields = {}
    for line in re.finditer(r"^(\w+): *(.*)", matter[1], re.M):
        key, value = line.groups()
        fields[key] = value.strip()
        if value.startswith(("[", "{", '"')):  # JSON, which may go on below this line
            with suppress(ValueError, RecursionError):
                fields[key], _ = json.JSONDecoder().raw_decode(matter[1], line.start(2))
    reading = json_entries(fields, options)
    return reading._replace(form="a post's front matter") if reading.found else None


def _games_in(value: object, around: dict[str, Any], depth: int) -> Iterator[dict[str, Any]]:
    """Yield the fields of each innermost object that holds a game, with those that it inherits."""
    if isinstance(value, str):  # the browser keeps JSON within strings
        value = parse_json(value)
    if depth > _DEEPEST:
        return
    if isinstance(value, list):
        for item in value:
            yield from _games_in(item, around, depth + 1)
    elif isinstance(value, dict):
        yield from _games_in_object(value, around, depth)


def _games_in_object(
    fields: dict[str, Any], around: dict[str, Any], depth: int
) -> list[dict[str, Any]]:
    """Return the games within an object or, if there are none, the game that it is itself."""
    own = _own_fields(fields)
    own_kinds = set(map(field_named, own))
    around = {key: item for key, item in around.items() if field_named(key) not in own_kinds}
    handed_down = around | _inheritable(own)
    inner: list[dict[str, Any]] = []
    for key, item in fields.items():
        inner += _games_in(item, handed_down | _day_in(key), depth + 1)
    if len(inner) == 1:  # then the object's notes are about that game
        return [_notes_in(fields) | inner[0]]
    if inner:
        return inner
    is_a_game = any(field_named(key) in _OF_A_GAME for key in own if own[key] is not None)
    return [_notes_in(fields) | around | own] if is_a_game else []


def _own_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Return an object's values other than objects, with what its settings and timestamps add."""
    own = {key: item for key, item in fields.items() if not isinstance(item, dict)}
    for key in _BESIDE:
        if isinstance(fields.get(key), dict):
            own = _inheritable(fields[key]) | own
    return own


def _notes_in(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the notes of an object, and of the objects directly within it."""
    notes = {}
    nested = [item for item in fields.values() if isinstance(item, dict)]
    for part in [fields, *nested]:
        for key, item in part.items():
            if names_notes(key) or _ENDED.fullmatch(key) or field_named(key) is Field.GAVE_UP:
                notes[key] = ", ".join(map(str, item.values())) if isinstance(item, dict) else item
    return notes


def _inheritable(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the fields that also apply to a game within the object, such as its date."""
    return {key: value for key, value in fields.items() if field_named(key) in _INHERITED}


def _day_in(key: str) -> dict[str, str]:
    """Return a field for the date or the number that a key is, or no field.

    Games may be listed under their dates or numbers.
    """
    if key.isdecimal():
        return {"number": key}
    if key[:1].isdigit() and take_date(key)[0]:
        return {"date": key}
    return {}
