"""A game beside the typical player's scores on its word."""

from rich.text import Text

from wordlekit.core.notation import GREEN
from wordlekit.core.record import GameRecord
from wordlekit.render.theme import Theme
from wordlekit.reviews.typical import Scores

_LABELS = "123456X"
_LONGEST_BAR = 20


def typical_line(record: GameRecord, scores: Scores) -> Text:
    mode = " outside hard mode" if record.hard else ""
    line = f"A typical player (simulated) takes {scores.mean:.1f}{mode}."
    if record.score:
        line += f" You beat {min(0.99, max(0.01, scores.beaten(record.score))):.0%}."
    elif record.won is False:
        line += f" It loses {_share(scores.distribution[-1])} of its games."
    return Text(line)


def typical_chart(record: GameRecord, scores: Scores, theme: Theme) -> Text:
    """A bar for each score, with the user's marked: seven lines, at most 33 cells wide."""
    lines = []
    for score, (label, share) in enumerate(zip(_LABELS, scores.distribution, strict=True), 1):
        is_own = score == record.counted_score
        bar = "█" * round(_LONGEST_BAR * share / max(scores.distribution))
        style = theme.fill(GREEN) if is_own else theme.outline
        figure = f"{' ' if bar else ''}{_share(share)}{' < you' if is_own else ''}"
        lines.append(Text.assemble(f"{label} ", (bar, style), figure))
    return Text("\n").join(lines)


def _share(share: float) -> str:
    return "<1%" if share < 0.005 else f"{share:.0%}"
