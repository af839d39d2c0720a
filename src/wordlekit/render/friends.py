"""The report of `wordle friends`."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.journal.standings import Standing, Standings
from wordlekit.render.tables import PlainTable, decimals, section

_PASTED_PLAYERS = 5
_JOINERS = "\u200c\u200d"  # parts of Persian words, and of emoji
_HEADINGS = [
    "Player",
    "Mean>",
    "Played>",
    "Won>",
    "Streak>",
    "Best>",
    "Typical>",
    "Solver>",
    "Opener",
]


def friends_report(standings: Standings) -> Iterator[RenderableType]:
    """Yield the standings, the head-to-head results, the hardest days and a text to paste."""
    optional = ["Best>", "Solver>", "Streak>", "Won>", "Typical>"]
    regulars = [player for player in standings.players if player.rank]
    table = PlainTable(_HEADINGS, map(_player_row, regulars), optional)
    yield section(f"Standings, {standings.month or 'all time'}", table)
    if others := standings.players[len(regulars) :]:
        yield section(
            "Too few games to rank", PlainTable(_HEADINGS, map(_player_row, others), optional)
        )
    yield Text("A loss counts as seven guesses.", "dim")
    yield Text(_note_on_typical(standings.players), "dim")
    if any(player.behind_solver is not None for player in standings.players):
        yield Text(
            f"The solver's mean is {decimals(standings.solver_mean, 2)} on the latest "
            f"{counted(standings.solver_played, 'puzzle')} with a known answer.",
            "dim",
        )
    duels = [
        [
            _printable_name(duel.name),
            _printable_name(duel.other),
            f"{duel.won}-{duel.drawn}-{duel.lost}",
        ]
        for duel in standings.head_to_head
    ]
    if duels:
        yield section("Head to head", PlainTable(["Player", "Against", "Won-drew-lost>"], duels))
    days = [
        [day.date, str(day.puzzle), decimals(day.mean, 2), str(day.players)]
        for day in standings.hardest
    ]
    if days:
        yield section("Hardest days", PlainTable(["Date", "Puzzle>", "Mean>", "Players>"], days))
    yield section("To paste into the chat", Text(_chat_message(standings)))


def _chat_message(standings: Standings) -> str:
    """Return the leading players as plain lines, to paste into a chat."""
    lines = [f"Wordle standings, {standings.month or 'all time'}"]
    for player in standings.players[:_PASTED_PLAYERS]:
        place = f"{player.rank}." if player.rank else "Not ranked:"
        games = counted(player.played, "game")
        lines.append(f"{place} {_printable_name(player.name)}: {player.mean:.2f} in {games}")
    return "\n".join(lines)


def _note_on_typical(players: list[Standing]) -> str:
    """Return what the Typical column means, or why there is no such comparison."""
    days = [player.typical_days for player in players if player.against_typical is not None]
    if not days:
        known = counted(max(player.typical_days for player in players), "day")
        return f"No comparison with a typical player: we know the answer of {known} (wordle past)."
    fewest = f"{min(days):,} to " if min(days) < max(days) else ""
    period = fewest + counted(max(days), "day")
    return f"Typical: guesses a game more than a simulated player, over {period}."


def _player_row(player: Standing) -> list[str]:
    return [
        _printable_name(player.name),
        decimals(player.mean, 2),
        f"{player.played:,}",
        f"{player.won:,}",
        f"{player.streak:,}",
        f"{player.best_streak:,}",
        decimals(player.against_typical, 2, "+"),
        decimals(player.behind_solver, 2, "+"),
        (player.opener or "").upper(),
    ]


def _printable_name(name: str) -> str:
    """Return a name with its control characters spelled out.

    They are not dropped, so that names that differ in them stay apart.
    """
    return "".join(c if c.isprintable() or c in _JOINERS else f"<{ord(c):X}>" for c in name)
