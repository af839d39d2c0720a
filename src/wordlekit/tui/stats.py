"""The statistics: of the games played here, and of the real puzzle."""

from functools import cached_property, partial

from rich.align import Align
from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding

from wordlekit.core.record import GameRecord
from wordlekit.engine.solver import Solver
from wordlekit.home.failures import despite_failure
from wordlekit.journal.stats import STANDARD, RealStats, kind_of, real_statistics, summaries_by_kind
from wordlekit.play.daily import daily_number
from wordlekit.play.variant import stepped
from wordlekit.render import stats as view
from wordlekit.render.tables import section
from wordlekit.tui.pages import Page, centred


class StatsPage(Page):
    """The page of statistics, for one kind of played game or for the real puzzle."""

    BINDINGS = [
        Binding("right", "next_kind(1)", "kind", key_display="←→", priority=True),
        Binding("left", "next_kind(-1)", priority=True),
        Binding("tab", "switch", "played or real", priority=True),
    ]

    def __init__(self, kind: str | None = None) -> None:
        """Start with this kind of game, or else with that of the game last played."""
        super().__init__("Statistics", self._report)
        session = self.shell.session
        self._kind = kind or (kind_of(session.record) if session else STANDARD)
        self._shows_real = despite_failure(self._has_only_real_games, False)
        self._real: RealStats | None = None

    @cached_property
    def _played(self) -> list[GameRecord]:
        return self.shell.journal.played_games()

    def _has_only_real_games(self) -> bool:
        has_played_here = any(game.over for game in self._played)
        return not has_played_here and bool(self.shell.journal.real_games())

    def action_next_kind(self, step: int) -> None:
        if not self._shows_real:
            played: list[GameRecord] = despite_failure(lambda: self._played, [])
            summaries = summaries_by_kind(played, daily_number(self.shell.home.today), STANDARD)
            kinds = [summary.kind for summary in summaries]
            self._kind = stepped(kinds, self._kind, step) if self._kind in kinds else kinds[0]
        self._shows_real = False

    def action_switch(self) -> None:
        self._shows_real = not self._shows_real

    def _report(self) -> RenderableType:
        """Return the page's body, and set the heading to match."""
        played = "games played here" if self._kind == STANDARD else self._kind
        self.heading = f"Statistics: {'the real puzzle' if self._shows_real else played}"
        return self._real_page() if self._shows_real else self._played_page()

    def _played_page(self) -> RenderableType:
        first, *others = summaries_by_kind(
            self._played, daily_number(self.shell.home.today), self._kind
        )
        if not first.played and not others:
            return centred("No finished game yet.")
        parts: list[RenderableType] = [
            view.headline_figures(first),
            *map(Align.center, view.times(first)),
            Text(),
            section("Guesses", view.distribution(first, self.shell.palette)),
        ]
        if others:
            parts += [Text(), section("Other games", view.other_kinds(others, "Kind"))]
        return Group(*parts)

    def _real_page(self) -> RenderableType:
        if self._real is None:  # show what is known, and analyse the rest meanwhile
            self._real = real_statistics(self.shell.journal)
            solver = Solver()
            job = partial(real_statistics, self.shell.journal, solver, self._report_progress)
            self.ask(solver.pool, job, self._take_analysed)
        return view.real_stats_report(self._real, self.shell.palette, as_page=True)

    def _report_progress(self, done: int, total: int) -> None:
        self.call_later(self.tell, f"Analysing games: {done:,} of {total:,}")

    def _take_analysed(self, stats: RealStats) -> None:
        self._real = stats
        self.message = ""
