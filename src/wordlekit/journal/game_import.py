"""Merge logs of games, and our own exports, into the history."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordlekit.core.errors import InputError, errors_about, printable, quoted
from wordlekit.files.dates import DateOrder
from wordlekit.files.logs.entry import Problem
from wordlekit.files.logs.read_log import Log, read_log
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.answers import add_many
from wordlekit.real.answers import read_real_word
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.game import RealGame
from wordlekit.store.answers import known_answers, own_answers
from wordlekit.store.changes import ALL_TABLES, undoable
from wordlekit.store.database import rehearsal
from wordlekit.store.drills import restore_cards
from wordlekit.store.failures import GARBLED
from wordlekit.store.games import History
from wordlekit.store.real_games import store_games, stored_games

_MOST_NAMED = 30  # players


@dataclass
class ImportSummary:
    new: int = 0
    extended: int = 0  # known games of which more is known now
    unchanged: int = 0
    played: int = 0  # new games of `play`
    answers: int = 0  # new answers, from an export
    drills: int = 0  # that are new, or were reviewed later than here
    problems: list[str] = field(default_factory=list)
    changed: list[RealGame] = field(default_factory=list)  # the new and the extended games


NamedLogs = list[tuple[str, Log]]


def read_logs(
    paths: Sequence[Path], reading: ReadOptions, date_order: DateOrder | None = None
) -> NamedLogs:
    """If one file cannot be read at all, this raises, and so none is imported."""
    logs, past = [], known_answers()
    for path in paths:
        with errors_about(path):
            logs.append((printable(path), read_log(path, reading, date_order, past)))
    return logs


def players_in(logs: NamedLogs) -> Counter[str]:
    """The players that the logs name, each with a count of games."""
    return Counter(logged.player for _, log in logs for logged in log.games if logged.player)


def import_logs(
    logs: NamedLogs, player: str | None = None, *, dry_run: bool = False
) -> ImportSummary:
    """Merge the games of one player into the history. With `dry_run`, nothing is stored."""
    chosen, summary = _chosen_player(players_in(logs), player), ImportSummary()
    tables = ALL_TABLES if any(log.export for _, log in logs) else ["real_games"]
    with rehearsal() if dry_run else undoable(tables):
        for name, log in logs:
            if log.export:
                _restore(name, log.export, summary)
        _merge(logs, chosen, summary)
    return summary


def _chosen_player(players: Counter[str], wanted: str | None) -> str | None:
    names = ", ".join(
        f"{quoted(name)} ({games:,})" for name, games in players.most_common(_MOST_NAMED)
    )
    if len(players) > _MOST_NAMED:
        names += f" and {len(players) - _MOST_NAMED:,} more"
    if wanted is None and len(players) > 1:
        raise InputError(
            f"Several people have games here: {names}. Say which is you with `player`."
        )
    if wanted is None or wanted in players or not players:
        return wanted or next(iter(players), None)
    alike = [name for name in players if _folded(name) == _folded(wanted)]
    if len(alike) != 1:
        raise InputError(f"No games are by {quoted(wanted)}. `player` takes one of: {names}.")
    return alike[0]


def _folded(name: str) -> str:
    """Without case, spaces and marks, which differ between what is seen and what is typed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())) or name


def _merge(logs: NamedLogs, player: str | None, summary: ImportSummary) -> None:
    before = stored_games()
    read: dict[int, RealGame] = {}
    for name, log in logs:
        problems = [problem for problem in log.problems if problem.player in (None, player)]
        # Where a log has several players, a game without a name may be anyone's.
        is_shared = len(players_in([(name, log)])) > 1
        for place, who, game in log.games:
            known = read.get(game.puzzle) or before.get(game.puzzle)
            try:
                if who is None and is_shared:
                    raise InputError("it does not say whose game it is")
                if who in (None, player):
                    read[game.puzzle] = _merged(known, game, is_saved=game.puzzle in before)
            except InputError as error:
                problems.append(Problem(place, f"puzzle {game.puzzle} is left out, as {error}"))
        problems.sort(key=lambda problem: [*map(int, re.findall(r"\d+", problem.place))])
        summary.problems += [problem.in_file(name) for problem in problems]
    store_games(read.values())
    summary.changed = [game for puzzle, game in sorted(read.items()) if game != before.get(puzzle)]
    summary.new = len(read.keys() - before.keys())
    summary.unchanged = sum(game == before.get(puzzle) for puzzle, game in read.items())
    summary.extended = len(read) - summary.new - summary.unchanged


def _merged(known: RealGame | None, game: RealGame, *, is_saved: bool) -> RealGame:
    if known is None:
        return game
    try:
        return known.merged(game)
    except InputError:
        where = "it is saved" if is_saved else "an earlier entry gives it"
        if known.describe() == game.describe():
            raise InputError(f"{where} with other words or colours") from None
        raise InputError(
            f"{where} as {known.describe()}, but this says it was {game.describe()}"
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
