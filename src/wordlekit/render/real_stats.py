"""The statistics and the list of the user's real games."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.journal.stats import Month, RealStats
from wordlekit.real.calendar import date_of
from wordlekit.real.game import RealGame
from wordlekit.render.stats import TotalsView, distribution, headline_figures
from wordlekit.render.tables import PlainTable, decimals, section
from wordlekit.render.theme import Theme

_OPENERS_SHOWN = 8


@dataclass
class RealStatsReport:
    stats: RealStats
    theme: Theme
    as_page: bool = False  # with its figures at the top, and a rule above each part

    def _heading(self, title: str) -> RenderableType:
        return section(title) if self.as_page else Text(title, "bold")

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        stats = self.stats
        if not stats.months:
            yield Text("No real game yet. Review one that you played, or import your logs.")
            return
        if self.as_page:
            yield headline_figures(stats.totals)
            yield Text()
            yield section("Guesses", distribution(stats.totals.standard, self.theme))
        else:
            yield Text("Real games", "bold")
            yield TotalsView(stats.totals, self.theme, "with help")
        if versus := stats.versus:
            yield Text()
            yield self._heading(f"You and the solver, on {counted(versus.puzzles, 'puzzle')}")
            yield Text(f"You {versus.mean:.2f}, the solver {versus.solver_mean:.2f}; a loss is 7.")
            yield Text(f"Ahead {versus.ahead:,}, level {versus.level:,}, behind {versus.behind:,}.")
        if stats.luck is not None:
            yield Text()
            yield self._heading(f"Skill {decimals(stats.skill, 0)}, luck {stats.luck:.0f}")
            yield _by_month(stats.months)
        if stats.openers:
            rows = [
                (use.word.upper(), f"{use.played:,}", f"{use.losses:,}", decimals(use.mean, 2))
                for use in stats.openers[:_OPENERS_SHOWN]
            ]
            yield Text()
            yield PlainTable(("Opener", "Played>", "Lost>", "Mean>"), rows)


def _by_month(months: Sequence[Month]) -> PlainTable:
    rows = [
        (m.month, f"{m.played:,}", decimals(m.mean, 2), decimals(m.skill, 0), decimals(m.luck, 0))
        for m in months
    ]
    return PlainTable(("By month", "Played>", "Mean>", "Skill>", "Luck>"), rows)


def game_list(games: Sequence[RealGame]) -> PlainTable:
    rows = [
        (
            str(game.puzzle),
            str(date_of(game.puzzle)),
            _result(game),
            " ".join(game.guesses or ()).upper(),
            "with help" if game.helped else "",
        )
        for game in games
    ]
    return PlainTable(("Puzzle>", "Date", "Score", "Guesses", ""), rows)


def _result(game: RealGame) -> str:
    score = {True: str(game.score or "won"), False: "X", None: "?"}[game.won]
    return f"{score}*" if game.hard else score
