"""Ask for a log of games, and import it or show its players' standings."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Container
from textual.widgets import Input, Static

from wordlekit.core.errors import InputError, counted, printable
from wordlekit.engine.solver import Solver
from wordlekit.files.logs.read_log import Log, players_in, read_log
from wordlekit.files.pictures.read_picture import dropped_path
from wordlekit.journal.importing import import_logs
from wordlekit.journal.journal import Journal
from wordlekit.journal.standings import standings
from wordlekit.render.friends import friends_report
from wordlekit.render.imports import import_report
from wordlekit.render.messages import with_options
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.dropped_files import read_file
from wordlekit.tui.pages import Page

_PROBLEMS_SHOWN = 50
_NO_CONTROL_CHARACTERS = r"[^\x00-\x1f\x7f-\x9f]*"


class FileScreen(BaseScreen):
    """Asks for a file, and reads it in the background."""

    HEADING: ClassVar[str]
    QUESTION: ClassVar[str]
    BINDINGS = [Binding("escape", "leave", "back")]

    def __init__(self) -> None:
        super().__init__()
        self.solver = Solver()

    def take(self, logs: list[Log]) -> None:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        with Container(id="menu"):
            yield Static(Text(self.QUESTION), id="question")
            with Center():
                yield Input(restrict=_NO_CONTROL_CHARACTERS, select_on_focus=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            path, journal = Path.cwd() / dropped_path(event.value), self.shell.journal
            read_file(self, lambda options: [read_log(path, journal.answers(), options)], self.take)

    def redraw(self) -> None:
        message = self.message or "Type its path or drop it here, then press Enter."
        self.show(title=self.HEADING, message=message)


class ImportScreen(FileScreen):
    HEADING = "Import games"
    QUESTION = "Which file has your games?\nIt may be a chat, a spreadsheet or a log."

    def take(self, logs: list[Log]) -> None:
        players, imported = players_in(logs), partial(_imported, self.shell.journal, logs)
        choices = [
            Choice(printable(name, 30), counted(games, "game"), partial(imported, name))
            for name, games in players.most_common()
        ]
        self.app.switch_screen(
            ChoiceScreen("Which of them is you?", choices) if len(players) > 1 else imported(None)
        )


class StandingsScreen(FileScreen):
    HEADING = "Friends' standings"
    QUESTION = "Which file has your group's chat?\nNothing of it is stored."

    def take(self, logs: list[Log]) -> None:
        games = [game for log in logs for game in log.entries]
        problems = [problem.in_file(log.name) for log in logs for problem in log.problems]
        self.tell("Working out the standings...")
        self.ask(
            self.solver,
            partial(standings, games, None, self.shell.journal.answers(), lambda done, total: None),
            lambda result: self._show([*_taken(logs), *friends_report(result)], problems),
        )

    def _show(self, report: Sequence[RenderableType], problems: Sequence[str]) -> None:
        self.app.switch_screen(_page(self.HEADING, report, problems))


def _imported(journal: Journal, logs: list[Log], player: str | None) -> Page:
    """Import the games. The page says what that did."""
    summary = import_logs(journal, logs, player)
    try:
        lines = import_report(summary)
    except InputError as refusal:
        lines = [str(refusal)]
    if summary.changed:
        lines.append("To take it back: wordle games undo")
    return _page(ImportScreen.HEADING, [*_taken(logs), *map(Text, lines)], summary.problems)


def _taken(logs: list[Log]) -> list[Text]:
    return [Text(f"{log.describe()}\n", "dim") for log in logs]


def _page(heading: str, report: Sequence[RenderableType], problems: Sequence[str]) -> Page:
    parts = [*report]
    if problems:
        parts += [Text(), Text(counted(len(problems), "problem"), "bold")]
        parts += [Text(with_options(problem)) for problem in problems[:_PROBLEMS_SHOWN]]
    return Page(heading, lambda: Group(*parts))
