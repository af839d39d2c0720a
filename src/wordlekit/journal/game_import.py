"""Merge logs of games, and our own exports, into the history."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordlekit.core.errors import InputError, errors_about, printable
from wordlekit.files.dates import DateOrder
from wordlekit.files.logs.entry import Problem
from wordlekit.files.logs.read_log import Log, read_log
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.answers import add_many
from wordlekit.real.answers import read_real_word
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import RealGame
from wordlekit.store.database import transaction
from wordlekit.store.drills import restore_cards
from wordlekit.store.failures import GARBLED
from wordlekit.store.history import History
from wordlekit.store.past import known_answers, own_answers
from wordlekit.store.real_games import store_games, stored_games


@dataclass
class ImportSummary:
    new: int = 0
    extended: int = 0  # known games of which more is known now
    unchanged: int = 0
    played: int = 0  # new games of `play`
    answers: int = 0  # new answers, from an export
    drills: int = 0  # that are new, or were reviewed later than here
    problems: list[str] = field(default_factory=list)


def import_logs(
    paths: Sequence[Path], reading: ReadOptions, date_order: DateOrder | None = None
) -> ImportSummary:
    """Merge the files into the history. If one cannot be read at all, none is imported."""
    logs, past = [], known_answers()
    for path in paths:
        with errors_about(path):
            log = read_log(path, reading, date_order, past)
            if not (log.games or log.problems or log.export):
                raise InputError("it holds no game. Each needs a date or a puzzle number.")
        logs.append((printable(path), log))
    summary = ImportSummary()
    with transaction(writes=True):
        for name, log in logs:
            if log.export:
                _restore(name, log.export, summary)
        _merge(logs, summary)
    return summary


def _merge(logs: list[tuple[str, Log]], summary: ImportSummary) -> None:
    before, past = stored_games(), known_answers()
    read: dict[int, RealGame] = {}
    for name, log in logs:
        problems = list(log.problems)
        for place, game in log.games:
            recorded = past.get(game.puzzle)
            if log.export and recorded and not game.fits(recorded):
                recorded = None  # an export moves whole, whatever the record says by now
            known = read.get(game.puzzle) or before.get(game.puzzle)
            try:
                read[game.puzzle] = _merged(known, game.completed(recorded))
            except InputError as error:
                problems.append(Problem(place, f"puzzle {game.puzzle} is left out, as {error}"))
        problems.sort(key=lambda problem: int(problem.place.split()[-1]))
        summary.problems += [f"{name}, {place}: {why.rstrip('.')}." for place, why in problems]
    store_games(read.values())
    summary.new = len(read.keys() - before.keys())
    summary.unchanged = sum(game == before.get(puzzle) for puzzle, game in read.items())
    summary.extended = len(read) - summary.new - summary.unchanged


def _merged(known: RealGame | None, game: RealGame) -> RealGame:
    if known is None:
        return game
    try:
        return known.merged(game)
    except InputError:
        if known.describe() == game.describe():
            raise InputError("it is saved with other words or colours") from None
        raise InputError(
            f"it is saved as {known.describe()}, but this says it was {game.describe()}"
        ) from None


def _restore(name: str, export: dict[str, Any], summary: ImportSummary) -> None:
    """Store an export's answers, its games of `play` and its drills."""
    try:
        answers = {
            read_puzzle(n): read_real_word(word) for n, word in export["past_answers"].items()
        }
        played, lexicons = list(export["played"]), dict(export["lexicons"])
        drills = list(export.get("drills", []))
    except (*GARBLED, KeyError):
        raise InputError(f"{name}: this export is damaged. Export the history again.") from None
    own = own_answers()
    summary.answers += len(add_many({n: word for n, word in answers.items() if n not in own}))
    added, damaged = History().restore(played, lexicons)
    summary.played += added
    summary.problems += [f"{name}, played game {number}: it is damaged." for number in damaged]
    added, damaged = restore_cards(drills)
    summary.drills += added
    summary.problems += [f"{name}, drill {number}: it is damaged." for number in damaged]
