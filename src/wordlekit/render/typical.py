"""A game beside the typical player's scores on its word."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.constrain import Constrain
from rich.text import Text

from wordlekit.analysis.typical import Scores
from wordlekit.core.record import GameRecord
from wordlekit.render.tables import Bars, PlainTable
from wordlekit.render.theme import Theme

_LABELS = "123456X"
_CHART_WIDTH = 32


def typical_line(record: GameRecord, scores: Scores) -> Text:
    """Return a line with the typical player's mean, and the share of its games that the user beat.

    After a loss it gives the share of games that the typical player loses.
    """
    mode = " outside hard mode" if record.hard else ""
    line = f"A typical player (simulated) takes {scores.mean:.1f}{mode}."
    if record.score:
        beaten = min(0.99, max(0.01, scores.beaten(record.score)))  # never 0% or 100%
        line += f" You beat {beaten:.0%}."
    elif record.won is False:
        line += f" It loses {_format_share(scores.distribution[-1])} of its games."
    return Text(line)


def typical_chart(record: GameRecord, scores: Scores, theme: Theme) -> RenderableType:
    """Return a chart with a bar for each of the typical player's scores, and the user's marked."""
    percents = dict(zip(_LABELS, map(_whole_percent, scores.distribution), strict=True))
    return Constrain(Bars(percents, theme, str(record.score or "X"), _format_percent), _CHART_WIDTH)


def difficulty_table(
    scored: Sequence[tuple[str, Scores]], *, hard: bool
) -> Iterator[RenderableType]:
    """Yield a table of the typical player's scores on each word, and its notes."""
    rows = [
        [word.upper(), f"{scores.mean:.2f}", *map(_format_share, scores.distribution)]
        for word, scores in scored
    ]
    yield PlainTable(["Word", "Mean>", *(f"{label}>" for label in _LABELS)], rows)
    yield Text("The scores of a typical player (simulated). A loss, X, counts as seven.", "dim")
    if hard:
        yield Text("Its hard mode has not been checked against real players.", "dim")


def _whole_percent(share: float) -> int:
    return round(100 * share)


def _format_percent(percent: int) -> str:
    return f"{percent}%" if percent else "<1%"


def _format_share(share: float) -> str:
    return _format_percent(_whole_percent(share))
