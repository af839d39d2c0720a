"""Import logs of games, and export the whole history so that it can move to another machine."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordlekit.core.errors import InputError, errors_about, printable
from wordlekit.files.dates import DateOrder
from wordlekit.files.logs.game_entries import Problem
from wordlekit.files.logs.game_json import EXPORT_FORMAT, EXPORT_VERSION
from wordlekit.files.logs.game_logs import Log, read_log
from wordlekit.files.reading import ReadOptions
from wordlekit.real.answers import PastAnswers, read_real_word
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import RealGame
from wordlekit.store.garbled import GARBLED
from wordlekit.store.history import History
from wordlekit.store.past import add_answers, known_answers, own_answers
from wordlekit.store.real_games import RealGames


@dataclass
class ImportSummary:
    new: int = 0
    extended: int = 0  # known games of which more is known now
    unchanged: int = 0
    played: int = 0  # new games of `play`
    problems: list[str] = field(default_factory=list)


def export_history() -> dict[str, Any]:
    return {
        "format": EXPORT_FORMAT,
        "version": EXPORT_VERSION,
        "games": [game.to_json() for game in RealGames().all()],
        "past_answers": own_answers(),
        **History().export(),
    }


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
    for name, log in logs:
        if log.export:
            _restore(name, log.export, summary)
    past = known_answers()  # an export may have added some
    RealGames().update(lambda games: _merge(games, logs, past, summary))
    return summary


def _merge(
    games: dict[int, RealGame],
    logs: list[tuple[str, Log]],
    past: PastAnswers,
    summary: ImportSummary,
) -> None:
    before, read = dict(games), set()
    for name, log in logs:
        problems = list(log.problems)
        for place, game in log.games:
            try:
                recorded = past.get(game.puzzle)
                if game.answer and log.export and str(game.puzzle) in log.export["past_answers"]:
                    recorded = None  # the user may have corrected it after saving the game
                game = game.completed(recorded)
                games[game.puzzle] = games.get(game.puzzle, game).merged(game)
                read.add(game.puzzle)
            except InputError as error:
                problems.append(Problem(place, f"puzzle {game.puzzle} is left out, as {error}"))
        problems.sort(key=lambda problem: int(problem.place.split()[-1]))
        summary.problems += [f"{name}, {place}: {why.rstrip('.')}." for place, why in problems]
    summary.new = len(read - before.keys())
    summary.unchanged = sum(games[puzzle] == before.get(puzzle) for puzzle in read)
    summary.extended = len(read) - summary.new - summary.unchanged


def _restore(name: str, export: dict[str, Any], summary: ImportSummary) -> None:
    """The parts of our own export that are no real games."""
    try:
        answers = {
            read_puzzle(n): read_real_word(word) for n, word in export["past_answers"].items()
        }
        played, lexicons = list(export["played"]), dict(export["lexicons"])
    except (*GARBLED, KeyError):
        raise InputError(f"{name}: this export is damaged. Export the history again.") from None
    add_answers({**answers, **own_answers()})
    summary.played, damaged = History().restore(played, lexicons)
    summary.problems += [f"{name}, played game {number}: it is damaged." for number in damaged]
