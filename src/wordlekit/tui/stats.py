"""The statistics: of the games played here, and of the real puzzle."""

from functools import cached_property, partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import real_stats
from wordlekit.journal.stats import RealStats
from wordlekit.play.daily import daily_number
from wordlekit.play.stats import STANDARD, PlayedStats, kind_of, statistics
from wordlekit.render.stats import RealStatsReport, distribution, headline_figures, other_kinds
from wordlekit.render.tables import section
from wordlekit.store.failures import despite_failure
from wordlekit.tui.pages import Page, centred


class StatsPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "next_kind(1)", "kind", key_display="←→", priority=True),
        Binding("left", "next_kind(-1)", priority=True),
        Binding("tab", "switch", "played or real", priority=True),
    ]

    def __init__(self, kind: str | None = None) -> None:
        """It starts with this kind of game, or else with that of the game last played."""
        super().__init__("Statistics")
        session = self.shell.session
        self._kind = kind or (kind_of(session.saved) if session else STANDARD)
        self._shows_real = False
        self._real: RealStats | None = None

    @cached_property
    def _played(self) -> PlayedStats:
        return statistics(self.shell.history.games(), daily_number())

    def action_next_kind(self, step: int) -> None:
        stats = despite_failure(lambda: self._played, None)
        if stats and not self._shows_real:
            kinds = [tally.kind for tally in (stats.standard, *stats.kinds)]
            place = kinds.index(self._kind) + step if self._kind in kinds else 0
            self._kind = kinds[place % len(kinds)]
        self._shows_real = False
        self.redraw()

    def action_switch(self) -> None:
        self._shows_real = not self._shows_real
        self.redraw()

    def body(self) -> RenderableType:
        played = "games played here" if self._kind == STANDARD else self._kind
        self.heading = f"Statistics: {'the real puzzle' if self._shows_real else played}"
        return self._real_page() if self._shows_real else self._played_page()

    def _played_page(self) -> RenderableType:
        stats, theme = self._played.headed_by(self._kind), self.shell.palette
        if not stats.standard.played and not stats.kinds:
            return centred("No finished game yet.")
        parts: list[RenderableType] = [
            headline_figures(stats),
            Text(),
            section("Guesses", distribution(stats.standard, theme)),
        ]
        if stats.kinds:
            parts += [Text(), section("Other games", other_kinds(stats, "Kind"))]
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
