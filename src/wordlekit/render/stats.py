"""The player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Column, Table
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.core.rules import Rules
from wordlekit.journal.stats import Month, RealStats, Stats, Tally
from wordlekit.play.stats import STANDARD, PlayedStats
from wordlekit.real.calendar import date_of
from wordlekit.real.game import RealGame
from wordlekit.render.tables import Bars, PlainTable, decimals, percent, section
from wordlekit.render.theme import Theme


@dataclass
class TotalsView:
    stats: Stats
    theme: Theme
    helped_label: str = "with hints"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        stats, games = self.stats, self.stats.standard
        played = f"Played {games.played:,}"
        if games.played:
            played += f", won {games.wins:,} ({percent(games.wins / games.played)})"
        if games.mean:
            played += f", mean {games.mean:.2f}"
        if games.hinted:
            played += f", {games.hinted:,} {self.helped_label}"
        yield Text(played)
        yield Text(f"Daily streak {stats.current_streak:,}, longest {stats.max_streak:,}")
        yield Text()
        yield distribution(games, self.theme)


def distribution(games: Tally, theme: Theme) -> Bars:
    return Bars.of_games(games.histogram, games.played - games.wins, Rules().rounds or 0, theme)


def headline_figures(stats: Stats) -> Table:
    games = stats.standard
    figures = {
        "Played": f"{games.played:,}",
        "Won": percent(games.wins / games.played) if games.played else "-",
        "Mean": decimals(games.mean, 2),
        "Streak": f"{stats.current_streak:,}",
        "Best": f"{stats.max_streak:,}",
    }
    table = Table.grid(*(Column(justify="center", ratio=1) for _ in figures), expand=True)
    table.add_row(*(Text(value, "bold") for value in figures.values()))
    table.add_row(*(Text(label, "dim") for label in figures))
    return table


def other_kinds(stats: PlayedStats, heading: str = "Other games") -> PlainTable:
    rows = [
        (
            "English" if tally.kind == STANDARD else tally.kind,
            f"{tally.played:,}",
            percent(tally.wins / tally.played),
            decimals(tally.mean, 2),
            f"{stats.streaks[tally.kind][0]:,}" if tally.kind in stats.streaks else "",
        )
        for tally in stats.kinds
    ]
    return PlainTable((heading, "Played>", "Won>", "Mean>", "Streak>"), rows, optional=["Mean>"])


def stats_report(stats: PlayedStats, theme: Theme) -> Group:
    if not stats.standard.played and not stats.kinds:
        return Group(Text("No finished game yet. Try today's puzzle: wordle play --daily"))
    kind = stats.standard.kind
    heading = "Standard games" if kind == STANDARD else f"Games: {kind}"
    parts: list[RenderableType] = [Text(heading, "bold"), TotalsView(stats, theme)]
    if stats.kinds:
        parts += [Text(), other_kinds(stats)]
    return Group(*parts)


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
