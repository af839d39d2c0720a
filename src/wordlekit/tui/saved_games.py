"""The saved games, real and played, each with its skill. Enter opens a game's review."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable, Static

from wordlekit.core.errors import WordleError, printable
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import analyses_of
from wordlekit.journal.entries import Entry, entries
from wordlekit.store.answers import known_answers
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shortcuts import Keys

_ROOM_FOR_WORDS = 56  # columns


class SavedGamesScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review", priority=True),
        Binding("escape,q", "leave", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self._solver = Solver()

    def compose(self) -> ComposeResult:
        yield Static(Text("Saved games", "bold"), id="heading")
        yield DataTable(cursor_type="row")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_mount(self) -> None:
        table = self.query_one(DataTable)
        headings = ["Date", "Game", "Score", "Skill", "Guesses"]
        if self.app.size.width < _ROOM_FOR_WORDS:
            headings.pop()
        for heading in headings:
            table.add_column(heading, key=heading)
        try:
            self._entries = entries()
        except WordleError as error:
            self.tell(str(error))
            return
        for entry in self._entries:
            score = str(entry.score or {True: "won", False: "X", None: "?"}[entry.won])
            words = Text(printable(" ".join(entry.guesses)).upper())
            cells = str(entry.day), _kind(entry), score, "", words
            table.add_row(*cells[: len(headings)], key=entry.name)
        self._analyse()

    def _analyse(self) -> None:
        """Fill in the skills in the background, the newest game first."""

        def report(done: int, total: int) -> None:
            self.call_later(self._show_skills, f"Analysing games: {done:,} of {total:,}")

        job = partial(analyses_of, self._entries, self._solver, report)
        self.ask(self._solver, job, lambda _: self._show_skills(""))

    def _show_skills(self, message: str) -> None:
        table = self.query_one(DataTable)
        try:
            for name, analysis in analyses_of(self._entries).items():
                skill = "-" if analysis.skill is None else str(analysis.skill)
                if table.get_cell(name, "Skill") != skill:
                    table.update_cell(name, "Skill", skill)
        except WordleError as error:
            message = str(error)
        self.tell(message if self._entries else "No finished game yet.")

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if not self._entries:
            return
        entry = self._entries[self.query_one(DataTable).cursor_row]
        if not entry.guesses:
            self.tell("A review needs the words, and only this game's result is saved.")
            return
        try:
            self.app.push_screen(ReviewPage(entry.played(known_answers())))
        except WordleError as error:
            self.tell(str(error))

    def redraw(self) -> None:
        self.show({"message": Text(self.message)})


def _kind(entry: Entry) -> str:
    if entry.saved is None:
        return f"Real {entry.puzzle}"
    saved, is_english = entry.saved, entry.saved.language == ENGLISH
    if saved.daily is not None:
        return f"Daily {saved.daily}" if is_english else f"Daily {saved.daily} {saved.language}"
    if not is_english:
        return LANGUAGES[saved.language].name
    if saved.practice:
        return "Practice"
    return "Standard" if entry.is_standard else "Variant"
