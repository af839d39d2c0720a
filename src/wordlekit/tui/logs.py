"""Ask for a log of games, and import it or show its players' standings."""

import os
from collections.abc import Callable, Iterable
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
from wordlekit.files.logs.read_log import Log, read_log
from wordlekit.files.pictures.read_picture import (
    Screenshot,
    dropped_path,
    is_picture,
    read_screenshot,
)
from wordlekit.journal.importing import import_logs, inferences_in
from wordlekit.journal.journal import Journal
from wordlekit.journal.standings import Standings, standings, unfinished_puzzles
from wordlekit.render.friends import friends_report
from wordlekit.render.imports import import_report, inference_question
from wordlekit.render.messages import with_options
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.dropped_files import read_file
from wordlekit.tui.pages import Page
from wordlekit.tui.shell import EnterRealGame

_PROBLEMS_SHOWN = 50
_NO_CONTROL_CHARACTERS = r"[^\x00-\x1f\x7f-\x9f]*"


class FileScreen(BaseScreen):
    """A screen that asks for a file, and reads it in the background."""

    HEADING: ClassVar[str]
    QUESTION: ClassVar[str]
    BINDINGS = [Binding("escape", "leave", "back")]

    def take(self, log: Log) -> None:
        """Use a log that was read."""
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
        """Read the log at `path` in the background, and pass it to `take`."""
        journal = self.shell.journal
        read_file(self, lambda options: read_log(path, journal.answers(), options), self.take)

    def redraw(self) -> None:
        message = self.message or "Type its path or drop it here, then press Enter."
        self.show(title=self.HEADING, message=message)


class ImportScreen(FileScreen):
    """The screen that imports the user's games from a log or a screenshot."""

    HEADING = "Import games"
    QUESTION = "Which file has your games?\nIt may be a chat, a spreadsheet, a log or a screenshot."

    def read(self, path: Path) -> None:
        def enter(picture: Screenshot) -> None:
            self.post_message(EnterRealGame(picture=picture))

        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            self.tell(
                f"{printable(path)}: it is a folder. Name a file in it, or import all its "
                "screenshots with: wordle games import FOLDER"
            )
        elif is_picture(path):
            read_file(self, partial(read_screenshot, path), enter)
        else:
            super().read(path)

    def take(self, log: Log) -> None:
        import_for = partial(_import_or_ask, self.shell.journal, log)
        choices = [
            Choice(printable(name, 30), counted(games, "game"), partial(import_for, name))
            for name, games in log.players.most_common()
        ]
        if len(choices) > 1:
            self.app.switch_screen(ChoiceScreen("Which of them is you?", choices))
        else:
            self.app.switch_screen(import_for(None))


class StandingsScreen(FileScreen):
    """The screen that reads a group's chat, and opens its players' standings."""

    HEADING = "Friends' standings"
    QUESTION = "Which file has your group's chat?\nNothing of it is stored."

    def take(self, log: Log) -> None:
        def show(result: Standings) -> None:
            problems = [problem.in_file(log.name) for problem in log.problems]
            self.app.switch_screen(
                _report_page(self.HEADING, log, friends_report(result), problems)
            )

        past = self.shell.journal.answers()
        unfinished = unfinished_puzzles(self.shell.journal)
        self.tell("Working out the standings...")
        self.ask(self.shell.reader, partial(standings, log.facts, past, unfinished), show)


def _import_or_ask(journal: Journal, log: Log, player: str | None) -> BaseScreen:
    """Import the games. If some had to be inferred, first show those and ask once."""
    run_import = partial(_import_and_report, journal, log, player)
    inferences = inferences_in(journal, [log], player)
    return InferencesPage(inferences, run_import) if inferences else run_import(False)


class InferencesPage(Page):
    """A page that lists the inferred games of an import, and asks whether to save them."""

    BINDINGS = [
        Binding("y,Y", "reply(True)", "save them"),
        Binding("n,N", "reply(False)", "leave them out"),
    ]

    def __init__(self, inferences: list[str], run_import: Callable[[bool], Page]) -> None:
        super().__init__(ImportScreen.HEADING, lambda: Text("\n".join(inferences)))
        self._run_import = run_import
        self.message = f"{inference_question(inferences)} Y or N"

    def action_reply(self, yes: bool) -> None:
        self.app.switch_screen(self._run_import(yes))


def _import_and_report(journal: Journal, log: Log, player: str | None, yes: bool) -> Page:
    """Import the games, and return the page that says what that did."""
    summary = import_logs(journal, [log], player, yes=yes)
    try:
        lines = import_report(summary, yes=yes)
    except InputError as refusal:
        lines = [str(refusal)]
    if summary.changed:
        lines.append("To take it back: wordle games undo")
    return _report_page(ImportScreen.HEADING, log, map(Text, lines), summary.problems)


def _report_page(
    heading: str, log: Log, report: Iterable[RenderableType], problems: list[str]
) -> Page:
    """Return a page with a log's description, a report on it and its problems."""
    parts = [Text(f"{log.describe()}\n", "dim"), *report]
    if problems:
        parts += [Text(), Text(counted(len(problems), "problem"), "bold")]
        parts += [Text(with_options(problem)) for problem in problems[:_PROBLEMS_SHOWN]]
    return Page(heading, lambda: Group(*parts))
