"""Add logs of games, pictures and our own exports to a journal."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from wordlekit.core.errors import InputError, WordleError, errors_about, listed, printable
from wordlekit.core.record import GameRecord
from wordlekit.files.logs.entry import Problem
from wordlekit.files.logs.read_log import Log, LoggedGame, chosen_player, read_log
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.backup import exported_answers
from wordlekit.journal.journal import Journal
from wordlekit.journal.placing import Purpose
from wordlekit.journal.questions import Question, Topic
from wordlekit.real.answers import AnswerSource, RecordedAnswer, bundled_answers
from wordlekit.real.calendar import describe

_NAMED_FILES = 2  # in the description of an import


@dataclass
class ImportSummary:
    """What an import did."""

    new: int = 0
    extended: int = 0  # known games of which more is known now
    unchanged: int = 0
    played: int = 0  # new games of `play`
    answers: int = 0  # new answers, from an export
    drills: int = 0  # that are new, or were reviewed later than here
    problems: list[str] = field(default_factory=list)
    inferences: list[str] = field(default_factory=list)  # these games are saved only with `yes`
    changed: list[GameRecord] = field(default_factory=list)  # the new and the extended games
    left_out: int = 0  # games that were read, but disagree with the journal


def import_logs(
    journal: Journal,
    logs: Sequence[Log],
    player: str | None = None,
    *,
    yes: bool = False,
    dry_run: bool = False,
) -> ImportSummary:
    """Add one player's games as one change, and return what that did.

    A game whose day or result had to be inferred is left out, unless `yes` is given. With
    `dry_run`, nothing is stored.
    """
    job = _Import(journal, chosen_player(logs, player))
    rehearsal = journal.rehearsal() if dry_run else nullcontext()
    with rehearsal, journal.change(_describe_import(logs)):
        before = {record.puzzle: record for record in journal.real_games()}
        for log in logs:
            job.add_facts(log)
        job.add_unsettled(yes=yes)
    summary = job.summary
    summary.changed = [game for n, game in sorted(job.saved.items()) if game != before.get(n)]
    summary.extended = sum(game.puzzle in before for game in summary.changed)
    summary.new = len(summary.changed) - summary.extended
    summary.unchanged = len(job.saved) - len(summary.changed)
    return summary


def inferences_in(journal: Journal, logs: Sequence[Log], player: str | None) -> list[str]:
    """Return the inferences that importing these logs would need, so that the user can be asked."""
    entries = (entry for log in logs for entry in log.entries)
    if not any(entry.evidence.doubt or entry.record.puzzle is None for entry in entries):
        return []
    return import_logs(journal, logs, player, dry_run=True).inferences


def _describe_import(logs: Sequence[Log]) -> str:
    names = [Path(log.name).name or "pictures" for log in logs]
    if len(names) > _NAMED_FILES:
        names = [f"{len(names)} files"]
    return "the import" if names in ([], ["-"]) else f"the import of {listed(names)}"


class _Import:
    """One import in progress.

    Facts are saved first, since a dated picture or a grid may settle another picture's day.
    """

    def __init__(self, journal: Journal, player: str | None) -> None:
        self._journal = journal
        self._player = player
        self._unsettled: list[tuple[Log, LoggedGame]] = []
        self.summary = ImportSummary()
        self.saved: dict[int, GameRecord] = {}

    def add_facts(self, log: Log) -> None:
        """Save the games of a log that raise no question."""
        problems = [problem for problem in log.unread if problem.player in (None, self._player)]
        problems += self._restore(log) if log.export else self._add_games(log)
        problems.sort(key=Problem.order)
        self.summary.problems += [problem.in_file(log.name) for problem in problems]

    def add_unsettled(self, *, yes: bool) -> None:
        """Try the games that raised a question again, and report each inference.

        A game that needs an inference is saved only if `yes` is given.
        """
        for log, entry in self._unsettled:
            try:
                self._add_inferred(log, entry, yes=yes)
            except InputError as refusal:
                self.summary.problems.append(
                    self._leave_out(entry.place, refusal).in_file(log.name)
                )

    def _add_games(self, log: Log) -> list[Problem]:
        """Add the player's games in a log, and return a problem for each that is refused."""
        problems = []
        for entry in log.entries:
            if entry.player in (None, self._player):
                try:
                    self._add_game(log, entry)
                except InputError as refusal:
                    problems.append(self._leave_out(entry.place, refusal))
        return problems

    def _add_game(self, log: Log, entry: LoggedGame) -> None:
        """Save a game or, if it raises a question, set it aside for later."""
        placed = self._journal.place(entry.record, entry.evidence, Purpose.SAVE)
        if isinstance(placed, GameRecord):
            self.saved[placed.puzzle or 0] = placed
        elif placed.topic is Topic.REPLACE:
            raise InputError(placed.problem)
        else:
            self._unsettled.append((log, entry))

    def _add_inferred(self, log: Log, entry: LoggedGame, *, yes: bool) -> None:
        """Place a game by the journal's best guesses, and report those that tell something new.

        A game that is reported is saved only if `yes` is given.
        """
        evidence = entry.evidence
        reasons: list[str] = []
        placed = self._journal.preview(entry.record, evidence, Purpose.SAVE)
        while isinstance(placed, Question):
            if placed.topic is Topic.DAY and placed.inference is None:
                way_out = "Name the day: wordle review PICTURE --save --puzzle N"
                raise InputError(f"{placed.problem} {way_out}")
            if placed.inference is None:
                raise InputError(" ".join([*reasons, placed.problem]))
            reasons.append(placed.problem)
            evidence = placed.inference
            placed = self._journal.preview(entry.record, evidence, Purpose.SAVE)
        saved = self._journal.real_game(placed.puzzle or 0)
        is_news = saved is None or saved.merged(placed) != saved
        needs_consent = bool(reasons) and is_news
        if needs_consent:
            where = f"{entry.place}, as {describe(placed.puzzle or 0)}"
            self.summary.inferences.append(Problem(where, " ".join(reasons)).in_file(log.name))
        if yes or not needs_consent:
            self._add_game(log, entry._replace(evidence=evidence))

    def _leave_out(self, place: str, refusal: InputError) -> Problem:
        """Count an entry as left out, and return the problem to report."""
        self.summary.left_out += 1
        return Problem(place, str(refusal))

    def _restore(self, log: Log) -> list[Problem]:
        """Add all of an export, and return its problems.

        Its real games and answers pass the same checks as any others.
        """
        assert log.export is not None
        journal = self._journal
        known = journal.answers()
        with errors_about(log.name):
            answers = exported_answers(log.export, log.games)
            restored = journal.restore(log.export)
        # A game may need the correction of a shipped answer, and may contradict a fetched one.
        corrections = {
            puzzle: answer
            for puzzle, answer in answers.items()
            if puzzle in bundled_answers() and answer.word != bundled_answers()[puzzle]
        }
        others = {puzzle: answer for puzzle, answer in answers.items() if puzzle not in corrections}
        problems = self._add_answers(corrections)
        problems += self._add_games(log)
        problems += self._add_answers(others)
        self.summary.answers += len(journal.answers().items() - known.items())
        self.summary.played += restored.played
        self.summary.drills += restored.drills
        problems += [Problem(part, "it is damaged") for part in restored.damaged]
        clash = InputError("another game is saved here, and stays")
        return problems + [self._leave_out(name, clash) for name in restored.clashing]

    def _add_answers(self, answers: dict[int, RecordedAnswer]) -> list[Problem]:
        """Record an export's answers, and return a problem for each that clashes with one here."""
        recorded = self._journal.answers_with_sources()
        problems = []
        new: dict[AnswerSource, dict[int, str]] = {AnswerSource.ADDED: {}, AnswerSource.FETCHED: {}}
        for puzzle, (word, source) in answers.items():
            here = recorded.get(puzzle)
            if here and here.source is not AnswerSource.GAME and here.word == word:
                continue
            if here and here.source in (AnswerSource.ADDED, AnswerSource.FETCHED):
                clash = InputError("another answer is recorded here, and stays")
                problems.append(self._leave_out(describe(puzzle), clash))
            else:
                new[source][puzzle] = word
        self._journal.add_fetched(new[AnswerSource.FETCHED])
        added = self._journal.add_answers(new[AnswerSource.ADDED])
        self.summary.left_out += len(new[AnswerSource.ADDED]) - len(added)
        return problems


def check_replaceable(path: Path, journal: Journal) -> None:
    """Refuse to write an export over anything but an earlier export that holds nothing more."""
    if not path.stat().st_size:
        return
    try:
        log = read_log(path, journal.answers(), ReadOptions(home=journal.home))
        is_contained = log.export is not None and not _holds_more(log, journal)
    except InputError as error:
        if isinstance(error.__context__, OSError):
            raise
        is_contained = False
    if not is_contained:
        raise WordleError(
            f"{printable(path)} holds something that this export would lack. Import it first if "
            "it is a backup, or name a new file, or add `replace` to overwrite it."
        )


def _holds_more(export: Log, journal: Journal) -> bool:
    """Return whether an export has anything that the journal lacks or would refuse."""
    summary = import_logs(journal, [export], dry_run=True)
    would_add = summary.changed or summary.played or summary.answers or summary.drills
    return bool(would_add or summary.problems or summary.left_out)
