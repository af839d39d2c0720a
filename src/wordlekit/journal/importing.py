"""Add logs of games, and our own exports, to a journal."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wordlekit.core.errors import InputError, WordleError, errors_about, listed, printable
from wordlekit.core.record import GameRecord
from wordlekit.files.logs import EXPORT_FORMAT
from wordlekit.files.logs.entry import Problem
from wordlekit.files.logs.read_log import Log, chosen_player, read_log
from wordlekit.files.reading import AmbiguityError
from wordlekit.journal.backup import read_backup
from wordlekit.journal.journal import Journal, disagreement
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import AnswerSource, store_answers
from wordlekit.journal.tables.drills import store_card, stored_card
from wordlekit.real.calendar import describe


@dataclass
class ImportSummary:
    new: int = 0
    extended: int = 0  # known games of which more is known now
    unchanged: int = 0
    played: int = 0  # new games of `play`
    answers: int = 0  # new answers, from an export
    drills: int = 0  # that are new, or were reviewed later than here
    problems: list[str] = field(default_factory=list)
    changed: list[GameRecord] = field(default_factory=list)  # the new and the extended games
    left_out: int = 0  # games that were read, but disagree with the journal
    saved: dict[int, GameRecord] = field(default_factory=dict)  # each game that was taken


def import_logs(
    journal: Journal, logs: Sequence[Log], player: str | None = None, *, dry_run: bool = False
) -> ImportSummary:
    """Add one player's games, as one change. With `dry_run`, nothing is stored."""
    player, summary = chosen_player(logs, player), ImportSummary()
    with journal.db.rehearsal() if dry_run else nullcontext(), journal.change("the import"):
        before = {record.puzzle: record for record in journal.real_games()}
        for log in logs:
            if log.export:
                problems = _restore(journal, log, log.export, summary)
            else:
                problems = _add_games(journal, log, player, summary)
            summary.problems += [problem.in_file(log.name) for problem in problems]
    summary.changed = [game for n, game in sorted(summary.saved.items()) if game != before.get(n)]
    summary.extended = sum(game.puzzle in before for game in summary.changed)
    summary.new = len(summary.changed) - summary.extended
    summary.unchanged = len(summary.saved) - len(summary.changed)
    return summary


def _add_games(
    journal: Journal, log: Log, player: str | None, summary: ImportSummary
) -> list[Problem]:
    problems = [problem for problem in log.problems if problem.player in (None, player)]
    for place, who, record, _ in log.facts:
        if who in (None, player):
            try:
                saved = journal.add(_on_its_day(journal, record))
                summary.saved[saved.puzzle or 0] = saved
            except InputError as refusal:
                problems.append(Problem(place, str(refusal)))
                summary.left_out += 1
    return sorted(problems, key=Problem.order)


def _on_its_day(journal: Journal, record: GameRecord) -> GameRecord:
    """A picture names no puzzle. Raises InputError unless only one day is possible."""
    if record.puzzle is not None:
        return record
    if not record.over:
        raise InputError("its game is not finished")
    days = journal.possible_days(record)
    if len(days) != 1:
        raise InputError(
            f"{why_no_day(record, days)} Name the day: wordle review PICTURE --save --puzzle N"
        )
    return replace(record, puzzle=days[0])


def why_no_day(record: GameRecord, days: Sequence[int]) -> str:
    if days:
        return f"It fits {listed(list(map(describe, days)))}."
    if record.answer:
        return f"No day is known whose answer is {record.answer.upper()}."
    return "A lost game does not show its day."


def _restore(
    journal: Journal, log: Log, export: dict[str, Any], summary: ImportSummary
) -> list[Problem]:
    """An export moves whole, even where its games disagree with the answers known here."""
    db = journal.db
    with errors_about(log.name):
        backup = read_backup(export, log.games, db)
    problems = log.problems + [Problem(part, "it is damaged") for part in backup.damaged]
    known, disagreeing = journal.answers(), journal.disagreements()

    def leave_out(name: str, reason: str = "another game is saved here, and stays") -> None:
        problems.append(Problem(name, reason))
        summary.left_out += 1

    for puzzle, answer in backup.answers.items():
        here = journal.answer(puzzle)
        if here and here.source is not AnswerSource.GAME and here.word == answer.word:
            continue
        if here and here.source in (AnswerSource.ADDED, AnswerSource.FETCHED):
            leave_out(describe(puzzle), "another answer is recorded here, and stays")
        else:
            store_answers(db, {puzzle: answer.word}, answer.source)
    for record in log.games:
        try:
            for saved in games.real_games(db, record.puzzle):
                record = saved.merged(record)
        except InputError:
            leave_out(describe(record.puzzle or 0))
        else:
            games.store_real(db, record)
            summary.saved[record.puzzle or 0] = journal.real_game(record.puzzle or 0) or record
    summary.problems += map(disagreement, sorted(journal.disagreements() - disagreeing))
    summary.answers += len(journal.answers().items() - known.items())
    for fingerprint, text in backup.word_lists.items():
        games.store_word_list(db, fingerprint, text)
    for record, updated in backup.played:
        stored = journal.last_played(id=record.id)
        if stored is None or _progress(record) > _progress(stored):
            games.store_played(db, record, updated)
            summary.played += 1
        elif record.over and record.game != stored.game:
            leave_out(f"daily {record.daily}" if record.daily else "a played game")
    for card in backup.cards:
        stored_one = stored_card(db, card.drill.key)
        if stored_one is None or stored_one.reviewed < card.reviewed:
            store_card(db, card)
            summary.drills += 1
    return problems


def _progress(record: GameRecord) -> tuple[bool, int]:
    """Of two copies of a game, a finished one is kept, or else the one with more guesses."""
    return record.over, 0 if record.over else len(record.guesses)


def check_replaceable(path: Path, journal: Journal) -> None:
    """Refuse to write an export over a file if that would lose a game, an answer or a drill."""
    if path.stat().st_size and _holds_more(path, journal):
        raise WordleError(
            f"{printable(path)} holds games or answers that this export would lack. Import it "
            "first, name a new file, or add `replace` to overwrite it."
        )


def _holds_more(path: Path, journal: Journal) -> bool:
    try:
        log = read_log(path, journal.answers())
        if len(log.players) > 1 or log.problems:
            return True
        found = import_logs(journal, [log], dry_run=True)
    except AmbiguityError:  # it is a log, but its games cannot be compared with ours
        return True
    except InputError as error:  # it is no log, or else an export that we cannot read
        if isinstance(error.__context__, OSError):
            raise
        with path.open("rb") as file:
            return EXPORT_FORMAT.encode() in file.read(1000)
    lost = found.changed, found.played, found.answers, found.drills, found.left_out
    return any(lost) or any("damaged" in problem for problem in found.problems)
