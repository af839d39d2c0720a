"""The player's statistics."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from wordlekit.analysis.stats import Stats
from wordlekit.core.rules import Rules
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
        yield distribution(stats, self.theme)


def distribution(stats: Stats, theme: Theme, marked: str | None = None) -> Bars:
    games = stats.standard
    bars = Bars.of_games(games.histogram, games.played - games.wins, Rules().rounds or 0, theme)
    return Bars(bars.counts, theme, marked)


def other_kinds(stats: Stats) -> PlainTable:
    rows = [
        (kind.kind, f"{kind.played:,}", percent(kind.wins / kind.played), decimals(kind.mean, 2))
        for kind in stats.kinds
    ]
    return PlainTable(("Other games", "Played>", "Won>", "Mean>"), rows)


def stats_report(stats: Stats, theme: Theme) -> Group:
    if not stats.standard.played and not stats.kinds:
        return Group(Text("No finished game yet. Try today's puzzle: wordle play --daily"))
    parts: list[RenderableType] = [Text("Standard games", "bold"), TotalsView(stats, theme)]
    if stats.kinds:
        parts += [Text(), other_kinds(stats)]
    return Group(*parts)
