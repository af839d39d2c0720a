"""Read logs of real games as people keep them. What cannot be read is reported, not guessed at."""

from pathlib import Path
from typing import Any, NamedTuple

from wordlekit.core.colours import GREEN
from wordlekit.core.errors import InputError
from wordlekit.files.contents import read_contents
from wordlekit.files.dates import DateOrder, settle_order
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs.entry import Entry, Problem
from wordlekit.files.logs.json_log import EXPORT_FORMAT, json_entries
from wordlekit.files.logs.table_log import table_entries
from wordlekit.files.logs.text_log import text_entries
from wordlekit.files.reading import ReadOptions
from wordlekit.real.answers import LENGTH, PastAnswers
from wordlekit.real.calendar import is_published, puzzle_on
from wordlekit.real.game import ROUNDS, RealGame


class Log(NamedTuple):
    games: list[tuple[str, RealGame]]  # each with its place in the file
    problems: list[Problem]
    export: dict[str, Any] | None  # the whole document, if it is one of our own


def read_log(
    path: Path, options: ReadOptions, date_order: DateOrder | None, past: PastAnswers
) -> Log:
    """The games in the file, and what could not be read. Errors do not name the file."""
    contents = read_contents(path, options)
    document = parse_json(contents.text, must_parse=contents.text.lstrip().startswith("{"))
    if document is not None:
        found = list(json_entries(document))
    else:
        found = table_entries(contents) or text_entries(contents.text)
    entries = [item for item in found if isinstance(item, Entry)]
    problems = [item for item in found if isinstance(item, Problem)]
    order = date_order or _order_by_numbers(entries)
    order = settle_order((e.date for e in entries if e.date and e.number is None), order)
    if len(entries) > 1 and all(_is_a_lone_word(entry) and entry.won is None for entry in entries):
        raise InputError("it lists answers, and no games. Use: wordle past import")
    games = []
    for entry in entries:
        try:
            games.append((entry.place, _game(entry, order, past)))
        except InputError as error:
            problems.append(Problem(entry.place, str(error)))
    is_export = isinstance(document, dict) and document.get("format") == EXPORT_FORMAT
    return Log(games, problems, document if is_export and isinstance(document, dict) else None)


def _order_by_numbers(entries: list[Entry]) -> DateOrder | None:
    for entry in entries:
        if entry.date and entry.date.day_first != entry.date.month_first:
            for order in DateOrder:
                if (day := entry.date.read(order)) and puzzle_on(day) == entry.number:
                    return order
    return None


def _game(entry: Entry, order: DateOrder, past: PastAnswers) -> RealGame:
    day = entry.date.read(order) if entry.date else None
    puzzle = entry.number
    if puzzle is None:
        if day is None:
            raise InputError("it has no puzzle number and no whole date")
        puzzle = puzzle_on(day)
    elif entry.date and day and puzzle not in [puzzle_on(d) for d in entry.date.days]:
        raise InputError("its date is not that of its puzzle number")
    if not is_published(puzzle):
        raise InputError("there has been no puzzle on that day")
    if not entry.has_content:
        raise InputError("it has no guesses, no colours and no score")
    _tell_answer_from_guesses(entry, past.get(puzzle))
    return RealGame(
        puzzle,
        entry.answer,
        tuple(entry.guesses) or None,
        tuple(entry.feedback) or None,
        entry.won,
        entry.score,
        entry.hard,
        entry.helped,
    )


def _is_a_lone_word(entry: Entry) -> bool:
    return len(entry.guesses) == 1 and not (entry.answer or entry.feedback)


def _tell_answer_from_guesses(entry: Entry, recorded: str | None) -> None:
    """People note the answer beside a score or after a loss, and leave it out beside a grid."""
    words = entry.guesses
    is_won_at_once = entry.won and entry.score in (None, 1)
    if _is_a_lone_word(entry) and not is_won_at_once:
        if recorded is None:
            raise InputError(
                "its one word may be the answer or a guess; give all guesses, or the score alone"
            )
        if entry.won is not None and words == [recorded]:
            entry.answer = words.pop()
    elif _ends_with_the_missed_answer(entry, recorded):
        entry.answer = words.pop()
    elif recorded and _lacks_only_the_winning_word(entry):
        words.append(recorded)


def _ends_with_the_missed_answer(entry: Entry, recorded: str | None) -> bool:
    """A seventh word is the answer if it matches the known one. If none is known, after a loss."""
    if len(entry.guesses) != ROUNDS + 1 or entry.answer:
        return False
    return entry.guesses[-1] == recorded if recorded else entry.won is False


def _lacks_only_the_winning_word(entry: Entry) -> bool:
    rows_without_a_word = entry.feedback[len(entry.guesses) :]
    return bool(entry.guesses) and rows_without_a_word == [GREEN * LENGTH]
