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
    mode = " outside hard mode" if record.hard else ""
    line = f"A typical player (simulated) takes {scores.mean:.1f}{mode}."
    if record.score:
        line += f" You beat {min(0.99, max(0.01, scores.beaten(record.score))):.0%}."
    elif record.won is False:
        line += f" It loses {_share(scores.distribution[-1])} of its games."
    return Text(line)


def typical_chart(record: GameRecord, scores: Scores, theme: Theme) -> RenderableType:
    """A bar for each score, with the user's marked."""
    percents = dict(zip(_LABELS, map(_percent, scores.distribution), strict=True))
    return Constrain(Bars(percents, theme, str(record.score or "X"), _written), _CHART_WIDTH)


def difficulty_table(
    scored: Sequence[tuple[str, Scores]], *, hard: bool
) -> Iterator[RenderableType]:
    rows = [
        [word.upper(), f"{scores.mean:.2f}", *map(_share, scores.distribution)]
        for word, scores in scored
    ]
    yield PlainTable(["Word", "Mean>", *(f"{label}>" for label in _LABELS)], rows)
    yield Text("The scores of a typical player (simulated). A loss, X, counts as seven.", "dim")
    if hard:
        yield Text("Its hard mode has not been checked against real players.", "dim")


def _percent(share: float) -> int:
    return round(100 * share)


def _written(percent: int) -> str:
    return f"{percent}%" if percent else "<1%"


def _share(share: float) -> str:
    return _written(_percent(share))
