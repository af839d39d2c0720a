"""The player's statistics."""

from collections.abc import Container, Sequence
from functools import partial

from rich.console import Group, RenderableType, RenderResult, group
from rich.table import Column, Table
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Rules
from wordlekit.journal.played_games import day_of
from wordlekit.journal.stats import REAL_PUZZLE, STANDARD, Month, RealStats, Summary, kind_of
from wordlekit.render.tables import Bars, PlainTable, decimals, duration, percent, section
from wordlekit.render.theme import Theme


@group()
def _totals(games: Summary, theme: Theme, helped_label: str) -> RenderResult:
    """Yield the totals, the streak, the times and the bar chart of some games."""
    played = f"Played {games.played:,}"
    if games.played:
        played += f", won {games.wins:,} ({percent(games.wins / games.played)})"
    if games.mean:
        played += f", mean {games.mean:.2f}{' a win' if games.wins < games.played else ''}"
    if games.hinted:
        played += f", {games.hinted:,} {helped_label}"
    yield Text(played)
    yield Text(f"Daily streak {games.current_streak:,}, longest {games.max_streak:,}")
    yield from times(games)
    yield Text()
    yield distribution(games, theme)


def times(games: Summary) -> list[Text]:
    """Return a line with the mean and best times, or no line if no timed game was won."""
    if games.mean_seconds is None or games.best_seconds is None:
        return []
    mean = duration(games.mean_seconds)
    best = duration(games.best_seconds)
    return [Text(f"{counted(games.timed_wins, 'timed win')}: mean {mean}, best {best}")]


def distribution(games: Summary, theme: Theme) -> Bars:
    """Return a bar chart of the games by their score."""
    return Bars.of_games(games.histogram, games.played - games.wins, Rules().rounds or 0, theme)


def headline_figures(games: Summary) -> Table:
    """Return the main figures side by side, each above its label."""
    figures = {
        "Played": f"{games.played:,}",
        "Won": percent(games.wins / games.played) if games.played else "-",
        "Mean": decimals(games.mean, 2),
        "Streak": f"{games.current_streak:,}",
        "Best": f"{games.max_streak:,}",
    }
    table = Table.grid(*(Column(justify="center", ratio=1) for _ in figures), expand=True)
    table.add_row(*(Text(value, "bold") for value in figures.values()))
    table.add_row(*(Text(label, "dim") for label in figures))
    return table


def other_kinds(others: Sequence[Summary], heading: str = "Other games") -> PlainTable:
    """Return a table with a row for each kind of game."""
    rows = [
        (
            "English" if games.kind == STANDARD else games.kind,
            f"{games.played:,}",
            percent(games.wins / games.played),
            decimals(games.mean, 2),
            f"{games.current_streak:,}" if games.max_streak else "",
            "" if games.mean_seconds is None else duration(games.mean_seconds),
        )
        for games in others
    ]
    columns = heading, "Played>", "Won>", "Mean>", "Streak>", "Time>"
    return PlainTable(columns, rows, optional=["Time>", "Mean>"])


def stats_report(real: Summary, first: Summary, others: Sequence[Summary], theme: Theme) -> Group:
    """Return the figures of the real games and of those played here, whichever there are."""
    sections: list[RenderableType] = []
    if real.played:
        more = Text("For skill, luck and each month: wordle stats --real", "dim")
        sections.append(Group(Text("Real games", "bold"), _totals(real, theme, "with help"), more))
        others = [games for games in others if games.kind != REAL_PUZZLE]  # they are among those
    if first.played:
        heading = "Standard games" if first.kind == STANDARD else f"Games: {first.kind}"
        sections.append(Group(Text(heading, "bold"), _totals(first, theme, "with hints")))
    if others:
        sections.append(other_kinds(others))
    if not sections:
        return Group(Text("No finished game yet. Try today's puzzle: wordle play --daily"))
    spaced = [sections[0]]
    for part in sections[1:]:
        spaced += [Text(), part]
    return Group(*spaced)


_OPENERS_SHOWN = 8


@group()
def real_stats_report(stats: RealStats, theme: Theme, *, as_page: bool = False) -> RenderResult:
    """Yield the statistics of the real games, beside the typical player's and the solver's.

    With `as_page`, the main figures are at the top, and each part has a rule above it.
    """
    heading = section if as_page else partial(Text, style="bold")
    if not stats.months:
        yield Text("No real game yet. Review one that you played, or import your logs.")
        return
    if as_page:
        yield headline_figures(stats.summary)
        yield Text()
        yield section("Guesses", distribution(stats.summary, theme))
    else:
        yield Text("Real games", "bold")
        yield _totals(stats.summary, theme, "with help")
    if both := stats.against_typical:
        yield Text()
        yield heading(f"You and a typical player, on {counted(both.games, 'puzzle')}")
        yield Text(
            f"You {both.mean:.2f}, a typical player (simulated) {both.typical_mean:.2f}; "
            "a loss is 7."
        )
    if versus := stats.versus:
        yield Text()
        yield heading(f"You and the solver, on {counted(versus.puzzles, 'puzzle')}")
        yield Text(f"You {versus.mean:.2f}, the solver {versus.solver_mean:.2f}; a loss is 7.")
        yield Text(f"Ahead {versus.ahead:,}, level {versus.level:,}, behind {versus.behind:,}.")
    if stats.luck is not None:
        yield Text()
        yield heading(f"Skill {decimals(stats.skill, 0)}, luck {stats.luck:.0f}")
        yield _month_table(stats.months)
    if stats.openers:
        rows = [
            (use.word.upper(), f"{use.played:,}", f"{use.losses:,}", decimals(use.mean, 2))
            for use in stats.openers[:_OPENERS_SHOWN]
        ]
        yield Text()
        yield PlainTable(("Opener", "Played>", "Lost>", "Mean>"), rows)


def _month_table(months: Sequence[Month]) -> PlainTable:
    rows = [
        (
            month.month,
            f"{month.played:,}",
            decimals(month.mean, 2),
            decimals(month.skill, 0),
            decimals(month.luck, 0),
        )
        for month in months
    ]
    return PlainTable(("By month", "Played>", "Mean>", "Skill>", "Luck>"), rows)


def game_list(games: Sequence[GameRecord], disagreeing: Container[int | None] = ()) -> PlainTable:
    """Return a table of saved games, one to a row.

    The puzzles in `disagreeing` are marked as not fitting their answer.
    """
    rows = [
        (
            str(game.id if game.puzzle is None else game.puzzle),
            str(day_of(game)),
            score_text(game),
            " ".join(game.guesses).upper(),
            _game_note(game),
            "does not fit the answer" if game.puzzle in disagreeing else "",
        )
        for game in games
    ]
    return PlainTable(("Game>", "Date", "Score", "Guesses", "", " "), rows)


def _game_note(game: GameRecord) -> str:
    """Return a game's kind or, for a real puzzle, whether it was played with help."""
    if game.puzzle is None:
        return kind_of(game)
    return "with help" if game.helped else ""


def score_text(game: GameRecord) -> str:
    """Return a game's score: X for a loss, ? if the result is unknown, and with * in hard mode."""
    if game.won is None:
        score = "?"
    elif game.won:
        score = str(game.score or "won")
    else:
        score = "X"
    return f"{score}*" if game.hard else score
