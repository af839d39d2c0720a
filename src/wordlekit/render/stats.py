"""The player's statistics."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Column, Table
from rich.text import Text

from wordlekit.core.rules import Rules
from wordlekit.journal.tally import Stats, Tally
from wordlekit.play.stats import STANDARD, PlayedStats
from wordlekit.render.tables import Bars, PlainTable, decimals, percent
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
