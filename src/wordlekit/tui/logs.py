"""Ask for a log of games, and import it or show its players' standings."""

import os
from collections.abc import Iterable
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
from wordlekit.core.record import GameRecord
from wordlekit.engine.solver import Solver
from wordlekit.files.logs.read_log import Log, read_log
from wordlekit.files.pictures.read_picture import dropped_path, is_picture, read_picture
from wordlekit.journal.importing import import_logs
from wordlekit.journal.journal import Journal
from wordlekit.journal.standings import Standings, standings, unfinished_puzzles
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

    def take(self, log: Log) -> None:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        with Container(id="menu"):
            yield Static(Text(self.QUESTION), id="question")
            with Center():
                yield Input(restrict=_NO_CONTROL_CHARACTERS, select_on_focus=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self.read(Path.cwd() / dropped_path(event.value))

    def read(self, path: Path) -> None:
        journal = self.shell.journal
        read_file(self, lambda options: read_log(path, journal.answers(), options), self.take)

    def redraw(self) -> None:
        message = self.message or "Type its path or drop it here, then press Enter."
        self.show(title=self.HEADING, message=message)


class ImportScreen(FileScreen):
    HEADING = "Import games"
    QUESTION = "Which file has your games?\nIt may be a chat, a spreadsheet, a log or a screenshot."

    def read(self, path: Path) -> None:
        def enter(picture: GameRecord) -> None:
            self.shell.enter_real_game(picture=picture)

        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            self.tell(
                f"{printable(path)}: it is a folder. Name a file in it, or import all its "
                "screenshots with: wordle games import FOLDER"
            )
        elif is_picture(path):
            read_file(self, partial(read_picture, path), enter)
        else:
            super().read(path)

    def take(self, log: Log) -> None:
        imported = partial(_imported, self.shell.journal, log)
        choices = [
            Choice(printable(name, 30), counted(games, "game"), partial(imported, name))
            for name, games in log.players.most_common()
        ]
        self.app.switch_screen(
            ChoiceScreen("Which of them is you?", choices) if len(choices) > 1 else imported(None)
        )


class StandingsScreen(FileScreen):
    HEADING = "Friends' standings"
    QUESTION = "Which file has your group's chat?\nNothing of it is stored."

    def take(self, log: Log) -> None:
        def show(result: Standings) -> None:
            problems = [problem.in_file(log.name) for problem in log.problems]
            self.app.switch_screen(_page(self.HEADING, log, friends_report(result), problems))

        past, unfinished = self.shell.journal.answers(), unfinished_puzzles(self.shell.journal)
        self.tell("Working out the standings...")
        self.ask(self.solver, partial(standings, log.facts, past, unfinished), show)


def _imported(journal: Journal, log: Log, player: str | None) -> Page:
    """Import the games. The page says what that did."""
    summary = import_logs(journal, [log], player)
    try:
        lines = import_report(summary)
    except InputError as refusal:
        lines = [str(refusal)]
    if summary.changed:
        lines.append("To take it back: wordle games undo")
    return _page(ImportScreen.HEADING, log, map(Text, lines), summary.problems)


def _page(heading: str, log: Log, report: Iterable[RenderableType], problems: list[str]) -> Page:
    parts = [Text(f"{log.describe()}\n", "dim"), *report]
    if problems:
        parts += [Text(), Text(counted(len(problems), "problem"), "bold")]
        parts += [Text(with_options(problem)) for problem in problems[:_PROBLEMS_SHOWN]]
    return Page(heading, lambda: Group(*parts))
