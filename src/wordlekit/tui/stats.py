"""The statistics: of the games played here, and of the real puzzle."""

from functools import cached_property, partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import real_stats
from wordlekit.journal.stats import RealStats
from wordlekit.journal.tally import Stats
from wordlekit.play.daily import daily_number
from wordlekit.play.stats import statistics
from wordlekit.render.real_stats import RealStatsReport
from wordlekit.render.stats import distribution, headline_figures, other_kinds
from wordlekit.render.tables import section
from wordlekit.tui.pages import Page


class StatsPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,left,right", "switch", "played or real", key_display="Tab", priority=True)
    ]

    def __init__(self, *, real: bool = False) -> None:
        super().__init__("Statistics")
        self._shows_real = real
        self._real: RealStats | None = None

    @cached_property
    def _played(self) -> Stats:
        return statistics(self.shell.history.games(), daily_number())

    def action_switch(self) -> None:
        self._shows_real = not self._shows_real
        self.redraw()

    def body(self) -> RenderableType:
        self.heading = "Statistics: " + (
            "the real puzzle" if self._shows_real else "games played here"
        )
        return self._real_page() if self._shows_real else self._played_page()

    def _played_page(self) -> RenderableType:
        stats, theme = self._played, self.shell.palette
        if not stats.standard.played and not stats.kinds:
            return Text("No finished game yet.", justify="center")
        parts: list[RenderableType] = [
            headline_figures(stats),
            Text(),
            section("Guesses", distribution(stats.standard, theme)),
        ]
        if stats.kinds:
            parts += [Text(), section("Other kinds", other_kinds(stats))]
        return Group(*parts)

    def _real_page(self) -> RenderableType:
        if self._real is None:  # show what is known, and analyse the rest meanwhile
            self._real, solver = real_stats(None), Solver()
            self.ask(
                solver, partial(real_stats, solver, self._report_progress), self._take_analysed
            )
        report = RealStatsReport(self._real, self.shell.palette, as_page=True)
        return Group(Text(self.message, "dim"), report) if self.message else report

    def _report_progress(self, done: int, total: int) -> None:
        self.call_later(self.tell, f"Analysing games: {done:,} of {total:,}")

    def _take_analysed(self, stats: RealStats) -> None:
        self._real = stats
        self.tell("")
