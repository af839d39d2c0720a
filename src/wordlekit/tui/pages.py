"""Screens that only show something: help, statistics and the review."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordlekit.analysis.review import Review, review_with
from wordlekit.analysis.stats import Stats, statistics
from wordlekit.core.daily import daily_number
from wordlekit.core.rules import Mode
from wordlekit.play.session import Session
from wordlekit.render.play import DAILY_NOTE, rules_help
from wordlekit.render.review import ReviewReport
from wordlekit.render.stats import stats_report
from wordlekit.render.theme import Painter
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.shortcuts import Keys, key_table

_MODES = {
    Mode.HARD: "Hard mode: greens stay in place, and revealed letters are reused.",
    Mode.STRICT: "Strict mode: each guess must fit every clue.",
}


class Page(BaseScreen):
    HEADING: ClassVar[str]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,q,f1,question_mark,ctrl+s", "app.pop_screen", "back")
    ]

    def body(self) -> RenderableType:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Static(Text(self.HEADING, "bold"), id="heading")
        with VerticalScroll(id="page"):
            yield Static(id="body")
        yield Keys(id="shortcuts")

    def redraw(self) -> None:
        self.show({"body": self.body()})


class HelpPage(Page):
    HEADING = "How to play"

    def __init__(self, session: Session, keys: Sequence[BindingType]) -> None:
        super().__init__()
        self._session, self._keys = session, keys

    def body(self) -> RenderableType:
        record = self._session.record
        parts: list[RenderableType] = [
            Text("Guess the word. After each guess, the tiles show:"),
            rules_help(Painter(self.shell.palette, self._session.lexicon.alphabet)),
        ]
        if record.game.rules.mode in _MODES:
            parts.append(Text(_MODES[record.game.rules.mode]))
        if record.daily is not None:
            parts.append(Text(DAILY_NOTE))
        return Group(*parts, Text(), key_table(self._keys))


class StatsPage(Page):
    HEADING = "Statistics"

    @cached_property
    def _stats(self) -> Stats:
        return statistics(self.shell.history.records(), daily_number())

    def body(self) -> RenderableType:
        return stats_report(self._stats, self.shell.palette)


class ReviewPage(Page):
    HEADING = "Review"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._review: Review | None = None
        self.message = "Thinking..."

    def on_mount(self) -> None:
        session, game = self._session, self._session.game

        def review() -> Review:
            answer = session.answers[0]
            return review_with(session.solver, session.lexicon, game.guesses, answer, game.rules)

        self.ask(session.solver, review, self._show_review)

    def _show_review(self, review: Review) -> None:
        self._review = review
        self.redraw()

    def body(self) -> RenderableType:
        if self._review is None:
            return Text(self.message)
        return ReviewReport(
            self._review, Painter(self.shell.palette, self._session.lexicon.alphabet)
        )
