"""Screens that only show something: help, statistics and the review."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordlekit.analysis.review import Review, review_with
from wordlekit.analysis.stats import statistics
from wordlekit.core.daily import daily_number
from wordlekit.core.rules import Mode
from wordlekit.play.session import Session
from wordlekit.render.play import DAILY_NOTE, rules_help
from wordlekit.render.review import review_report
from wordlekit.render.stats import stats_report
from wordlekit.render.tables import PlainTable
from wordlekit.render.theme import Painter
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.widgets import Keys, run_in_background, shortcut_bar

_KEYS = [
    ("Enter", "Play the word. A refused word costs no turn."),
    ("Tab", "Hints: the words left, then a guess, then a letter."),
    ("Ctrl-G", "Give up."),
    ("Ctrl-N", "New game. This one can be continued later."),
    ("Ctrl-S", "Statistics."),
    ("Ctrl-T", "Next theme."),
    ("Up, Down", "Scroll the boards."),
    ("Esc", "Leave. Every guess is saved."),
]
_MODES = {
    Mode.HARD: "Hard mode: greens stay in place, and revealed letters are reused.",
    Mode.STRICT: "Strict mode: each guess must fit every clue.",
}


class Page(BaseScreen):
    HEADING: ClassVar[str]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,q,f1,question_mark,ctrl+s", "app.pop_screen")
    ]

    def body(self) -> RenderableType:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Static(Text(self.HEADING, "bold"), id="heading")
        with VerticalScroll(id="page"):
            yield Static(id="body")
        yield Keys(id="shortcuts")

    def redraw(self) -> None:
        shortcuts = [("down", "↑↓", "scroll"), ("escape", "Esc", "back")]
        self.query_one("#body", Static).update(self.body())
        self.query_one("#shortcuts", Static).update(shortcut_bar(shortcuts, self.app.size.width))


class HelpPage(Page):
    HEADING = "How to play"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def body(self) -> RenderableType:
        record = self._session.record
        notes = [_MODES.get(record.game.rules.mode), record.daily is not None and DAILY_NOTE]
        return Group(
            Text("Guess the word. After each guess, the tiles show:"),
            rules_help(Painter(self.wordle.palette, self._session.lexicon.alphabet)),
            *(Text(note) for note in notes if isinstance(note, str)),
            Text(),
            PlainTable(("Key", "What it does"), _KEYS),
        )


class StatsPage(Page):
    HEADING = "Statistics"

    def body(self) -> RenderableType:
        stats = statistics(self.wordle.history.records(), daily_number())
        return stats_report(stats, self.wordle.palette)


class ReviewPage(Page):
    HEADING = "Review"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Review | str = "Thinking..."

    def on_mount(self) -> None:
        session = self._session
        game = session.game

        def review() -> Review:
            answer = session.answers[0]
            return review_with(session.engine, session.lexicon, game.guesses, answer, game.rules)

        run_in_background(self, review, self._show, self._show)

    def tell(self, message: str) -> None:
        if isinstance(self._shown, str):
            self._show(message)

    def _show(self, shown: Review | str) -> None:
        self._shown = shown
        self.redraw()

    def body(self) -> RenderableType:
        if isinstance(self._shown, str):
            return Text(self._shown)
        painter = Painter(self.wordle.palette, self._session.lexicon.alphabet)
        return review_report(self._shown, painter, self.app.size.width - 4)
