"""What a finished game shows beside its boards."""

from datetime import timedelta

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.core.rules import Rules
from wordlekit.journal.tally import Stats, Tally
from wordlekit.play.daily import daily_number, time_to_next_daily
from wordlekit.real.calendar import days_since_launch
from wordlekit.render.play import share_heading
from wordlekit.render.tables import Bars
from wordlekit.render.theme import Theme
from wordlekit.store.saved_game import SavedGame

_MOST_SCORES = 8  # that are listed even if no game has had them


def result_panel(saved: SavedGame, stats: Stats, theme: Theme) -> Group:
    """The score, and the game among the others of its kind, which head the `stats`."""
    parts: list[RenderableType] = [Text(share_heading(saved), "bold")]
    if saved.practice:
        return Group(*parts, Text("Practice is not counted.", "dim"))
    is_real = saved.puzzle is not None
    if stats.current_streak and (is_real or saved.counts_for_streak):
        parts.append(Text(f"Streak {stats.current_streak:,}, longest {stats.max_streak:,}"))
    if saved.puzzle == days_since_launch() or saved.daily == daily_number():
        hours, minutes = divmod(time_to_next_daily() // timedelta(minutes=1), 60)
        parts.append(Text(f"Next {'puzzle' if is_real else 'daily'} in {hours}h {minutes:02}m"))
    if stats.standard.played:
        score = str(saved.game.turns_used) if saved.game.won else "X"
        parts.append(Bars(_games_by_score(stats.standard, saved.game.rules), theme, marked=score))
    return Group(*parts)


def _games_by_score(tally: Tally, rules: Rules) -> dict[str, int]:
    """Each board takes a guess to win, so no score is below the number of boards."""
    possible = range(rules.boards, (rules.rounds or 0) + 1)
    scores = {*tally.histogram, *(possible if len(possible) <= _MOST_SCORES else ())}
    counts = {str(score): tally.histogram[score] for score in sorted(scores)}
    if tally.played > tally.wins:
        counts["X"] = tally.played - tally.wins
    return counts
