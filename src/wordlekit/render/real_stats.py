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
_CHART_HEIGHT = 12
_WIDEST_CHART = 100
_LABEL_WIDTH = 12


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
            yield Text("No real game yet. Use wordle solve --today, or wordle games import.")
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
            yield MonthChart([month for month in stats.months if month.luck is not None])
        if stats.openers:
            rows = [
                (use.word.upper(), f"{use.played:,}", f"{use.losses:,}", decimals(use.mean, 2))
                for use in stats.openers[:_OPENERS_SHOWN]
            ]
            yield Text()
            yield PlainTable(("Opener", "Played>", "Lost>", "Mean>"), rows)


@dataclass
class MonthChart:
    """Skill and luck by month. The two lines differ in their marks, so they need no colour."""

    months: Sequence[Month]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        import plotext

        width = min(options.max_width, _WIDEST_CHART)
        places = [12 * int(month.month[:4]) + int(month.month[5:]) for month in self.months]
        marks = "*o" if options.ascii_only else "●○"
        plotext.clear_figure()
        plotext.theme("clear")
        plotext.limit_size(False, False)
        plotext.plot_size(width, _CHART_HEIGHT)
        plotext.frame(not options.ascii_only)
        for measure, mark, colour in zip(("skill", "luck"), marks, ("green", "cyan"), strict=True):
            values = (getattr(month, measure) for month in self.months)
            points = [(x, y) for x, y in zip(places, values, strict=True) if y is not None]
            if points:
                plotext.scatter(*map(list, zip(*points, strict=True)), marker=mark, color=colour)
        every = -(-len(places) * _LABEL_WIDTH // width)
        plotext.xticks(places[::every], [month.month for month in self.months[::every]])
        plotext.xlim(places[0] - 1, places[-1] + 1)
        plotext.ylim(0, 100)
        plotext.yticks([0, 25, 50, 75, 100])
        yield Text.from_ansi(plotext.build().rstrip("\n"), no_wrap=True)
        yield Text(f"By month: {marks[0]} skill, {marks[1]} luck", "dim")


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
