"""A game as named fields: the columns of a table, or the keys of a JSON object.

The name decides what a field is. A field of any other name is passed over.
"""

import re
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from functools import lru_cache

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import Notation
from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import Entry, Found, Problem, is_score, read_number
from wordlekit.files.logs.shares import SQUARES, grid_rows_in, plain
from wordlekit.files.sheet import NO_VALUE
from wordlekit.real.answers import LENGTH, read_real_word


class Field(StrEnum):
    DATE = r"(print |game |puzzle )?date( played)?|played( on)?"
    DAY = "day"  # a date, a weekday or a number
    NUMBER = r"#|no|nr|num|number|(wordle|puzzle|game)( ?(#|no|num|number))?|day offset"
    TIMESTAMP = r"timestamp|last (completed|played)( ts)?"
    ANSWER = r"answer|solution|word|word of the day|secret"
    SCORE = r"score|tries|attempts|turns|(num|number of|#) ?(guesses|tries)|guess count"
    RESULT = r"result|outcome"
    STATUS = r"(game )?status"  # a result, or something else altogether
    WON = r"won|win|solved|success"
    LOST = r"lost|failed"
    GUESSES = r"guesses|words|board state|board|rows"  # words, a grid, or how many
    GUESS = r"(guess|word|try|g) ?#?[1-6]|[1-6](st|nd|rd|th)( guess)?"
    OPENER = r"opener|starter|(start|starting|opening|first) (word|guess)"
    FEEDBACK = r"feedback|colou?rs|grid|evaluations"
    HARD = r"(is )?hard( ?mode)?"
    MODE = "mode"
    HELPED = "helped"
    PLAYER = r"player|name|player name|who|user( ?name)?|person"


_YES = {"1", "true", "y", "yes", "x", "*", "✓", "✔", "✅", "hard", "on"}
_NO = {"0", "false", "n", "no", "✗", "❌", "normal", "off"}
_WINS = {"win", "won", "w", "solved", "success"}
_LOSSES = {"l", "lose"}
_STATUSES = {*_WINS, *_LOSSES, "fail", "failed", "loss", "lost", "in_progress", "in progress"}
_EVALUATIONS = {"correct": "g", "present": "y", "absent": "b"}  # in the browser's state of 2022
_MILLISECONDS_FROM = 1e11


@lru_cache(maxsize=1000)
def field_named(name: str) -> Field | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().strip(" .:*?\xa0\ufeff")
    spaced = " ".join(spaced.split())
    return next((field for field in Field if re.fullmatch(field.value, spaced)), None)


def entry_of(place: str, values: Iterable[tuple[str, object]]) -> Found:
    """The game that these names and values describe."""
    entry, numbered, fault = Entry(place), {}, None
    for name, value in values:
        field = field_named(name)
        if field is None or value is None or str(value).strip().lower() in NO_VALUE:
            continue
        try:
            if field is Field.GUESS:
                numbered[int(re.sub(r"\D", "", name))] = read_real_word(str(value))
            else:
                _read(entry, field, value)
        except InputError as error:
            fault = fault or str(error).rstrip(".")  # read on, to learn whose game it is
    try:
        if missing := set(range(1, len(numbered) + 1)) - numbered.keys():
            raise InputError(f"guess {min(missing)} is missing")
        if numbered:
            entry.say("guesses", [numbered[turn] for turn in sorted(numbered)])
    except InputError as error:
        fault = fault or str(error)
    return Problem(place, fault, entry.player) if fault else entry


def _read(entry: Entry, field: Field, value: object) -> None:
    text = str(value).strip()
    match field:
        case Field.DATE | Field.DAY | Field.TIMESTAMP:
            _read_day(entry, field, text)
        case Field.NUMBER if text.lower() != "wordle":
            entry.say("number", read_number(text))
        case Field.ANSWER:
            entry.say("answer", read_real_word(text))
        case Field.OPENER:
            entry.say("opener", read_real_word(text))
        case Field.SCORE | Field.RESULT:
            _read_result(entry, text)
        case Field.STATUS if text.lower() in _STATUSES:
            _read_result(entry, text)
        case Field.WON | Field.LOST:
            if field is Field.WON and text.lower() == "x":
                raise InputError("an X may mean won or lost; write yes or no")
            entry.say("won", _yes_or_no(text) == (field is Field.WON))
        case Field.GUESSES | Field.FEEDBACK:
            _read_rows(entry, field, value)
        case Field.HARD:
            entry.say("hard", _yes_or_no(text))
        case Field.MODE if text.lower() in ("hard", "normal"):
            entry.say("hard", text.lower() == "hard")
        case Field.HELPED:
            entry.helped = text.lower() in _YES
        case Field.PLAYER if isinstance(value, str):
            entry.player = entry.player or text


def _read_day(entry: Entry, field: Field, text: str) -> None:
    written, _ = take_date(text)
    if written and field is not Field.TIMESTAMP:
        entry.date = entry.date or written
    elif written and written.day_first == written.month_first:
        entry.saved_on = written.day_first
    elif re.fullmatch(r"\d{10}(\d{3})?(\.\d+)?", text):
        seconds = float(text) / 1000 if float(text) > _MILLISECONDS_FROM else float(text)
        entry.saved_on = date.fromtimestamp(seconds)
    elif field is Field.DAY and text.isdecimal() and len(text) > 2:  # no day of a month
        entry.say("number", read_number(text))
    elif field is Field.DATE and not text.isalpha():  # which would be a weekday
        raise InputError(f"{quoted(text)} is not a date")


def _read_result(entry: Entry, text: str) -> None:
    if text.lower() in _WINS | _LOSSES:
        entry.say("won", text.lower() in _WINS)
    elif text.lower().replace(" ", "_") == "in_progress":
        raise InputError("it is not finished")
    else:
        entry.read_score(text)


def _yes_or_no(text: str) -> bool:
    if text.lower() not in _YES | _NO | _WINS | _LOSSES | {"loss", "lost"}:
        raise InputError(f"{quoted(text)} is neither yes nor no")
    return text.lower() in _YES | _WINS


def _read_rows(entry: Entry, field: Field, value: object) -> None:
    if isinstance(value, list):
        value = " ".join(_row_text(row) for row in value if row)
    text = plain(str(value)).strip()
    if is_score(text):
        entry.read_score(text)
    elif set(text) & set(SQUARES):
        rows = grid_rows_in(" ".join(text.split()))
        entry.say("feedback", [Notation().read(squares, LENGTH) for squares, _ in rows])
    elif field is Field.FEEDBACK:
        rows_of_marks = text.replace(",", " ").split()
        entry.say("feedback", [Notation().read(marks, LENGTH) for marks in rows_of_marks])
    else:
        entry.say("guesses", [read_real_word(word) for word in re.findall(r"[^\W_]+", text)])


def _row_text(row: object) -> str:
    if isinstance(row, list):
        return "".join(_EVALUATIONS.get(str(tile), str(tile)) for tile in row)
    return str(row)
