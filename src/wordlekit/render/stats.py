"""The player's statistics."""

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.analysis.stats import Stats
from wordlekit.core.rules import Rules
from wordlekit.render.tables import Bars, PlainTable, decimals, percent
from wordlekit.render.theme import Theme


def stats_report(stats: Stats, theme: Theme) -> Group:
    games = stats.standard
    if not games.played and not stats.kinds:
        return Group(Text("No finished game yet. Try today's puzzle: wordle play --daily"))
    won = f", won {games.wins:,} ({percent(games.wins / games.played)})" if games.played else ""
    hinted = f", {games.hinted:,} with hints" if games.hinted else ""
    parts: list[RenderableType] = [
        Text("Standard games", "bold"),
        Text(f"Played {games.played:,}{won}{hinted}"),
        Text(f"Daily streak {stats.current_streak:,}, longest {stats.max_streak:,}"),
        Text(),
        Bars.of_games(games.histogram, games.played - games.wins, Rules().rounds or 0, theme),
    ]
    if stats.kinds:
        rows = [
            (
                kind.kind,
                f"{kind.played:,}",
                percent(kind.wins / kind.played),
                decimals(kind.mean, 2),
            )
            for kind in stats.kinds
        ]
        parts += [Text(), PlainTable(("Other games", "Played>", "Won>", "Mean>"), rows)]
    return Group(*parts)
