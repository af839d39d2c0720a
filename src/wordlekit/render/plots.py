"""Labelled figures for a report. matplotlib is optional, so only `picture` imports it."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, TypeAlias

from wordlekit.core.errors import counted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from wordlekit.core.alphabet import Alphabet
    from wordlekit.journal.stats import Month
    from wordlekit.study.letters import LetterStats
    from wordlekit.study.openers import OpenerRanking
    from wordlekit.study.run import Run

Drawing: TypeAlias = Callable[["Figure"], None]

_STYLE = {
    "text.parse_math": False,  # a strategy's name is the user's text
    "svg.fonttype": "none",
    "svg.hashsalt": "wordlekit",  # the same figure gives the same file
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_WIDTH = 8  # inches
_MOST_OPENERS = 40


def picture(drawing: Drawing, file_format: str) -> bytes:
    """Return the content of a PNG or SVG file with the drawing."""
    import matplotlib.style
    from matplotlib.figure import Figure

    content = io.BytesIO()
    with matplotlib.style.context(["tableau-colorblind10", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(_WIDTH, 4.5), dpi=150, layout="constrained")
        drawing(figure)
        figure.savefig(content, format=file_format, metadata={"Date": None})
    return content.getvalue()


def draw_runs(runs: Sequence[Run], alphabet: Alphabet, figure: Figure) -> None:
    """Draw each run's share of games by their guesses, side by side."""
    axes = figure.subplots()
    longest = max(max(run.histogram, default=1) for run in runs)
    guesses = range(1, longest + 1)
    width = 0.8 / len(runs)
    bars: list[Any] = []  # matplotlib takes containers as handles, though its types do not
    for place, run in enumerate(runs):
        counts = [*(run.histogram[number] for number in guesses), run.losses]
        shift = (place - (len(runs) - 1) / 2) * width
        places = [number + shift for number in range(len(counts))]
        bars.append(axes.bar(places, [100 * count / run.games for count in counts], width))
    lengths_differ = len({run.length for run in runs}) > 1
    labels = [_run_label(run, alphabet, with_length=lengths_differ) for run in runs]
    figure.legend(bars, labels, loc="outside lower center", frameon=False)
    axes.set_xticks(range(longest + 1), [*map(str, guesses), "lost"])
    games = " or ".join(dict.fromkeys(counted(run.games, "game") for run in runs))
    title = f"Guesses needed in {games}, {runs[0].rules.mode} mode"
    axes.set(title=title, xlabel="Guesses", ylabel="Share of games (%)")


def _run_label(run: Run, alphabet: Alphabet, *, with_length: bool) -> str:
    parts = [run.strategy]
    if run.opener:
        parts.append(alphabet.upper(run.opener))
    if with_length:
        parts.append(f"{run.length} letters")
    error = "" if run.score_error is None else f" ± {run.score_error:.3f}"
    return f"{', '.join(parts)}: mean score {run.mean_score:.3f}{error}"


def draw_openers(ranking: OpenerRanking, strategy: str, alphabet: Alphabet, figure: Figure) -> None:
    """Draw each opener's mean score, with its standard error."""
    others = [opener for opener in ranking.openers if opener != ranking.best]
    openers = [ranking.best, *others][:_MOST_OPENERS]
    figure.set_size_inches(_WIDTH, 1.8 + 0.28 * len(openers))
    axes = figure.subplots()
    axes.errorbar(
        [opener.mean_score for opener in openers],
        range(len(openers)),
        xerr=[opener.standard_error or 0 for opener in openers],
        fmt="o",
        capsize=3,
    )
    axes.set_yticks(range(len(openers)), [alphabet.upper(opener.word) for opener in openers])
    axes.set_ylim(len(openers) - 0.5, -0.5)
    axes.grid(axis="x", alpha=0.3)
    is_sampled = any(opener.standard_error for opener in openers)
    note = "± one standard error" if is_sampled else "every answer played, so no sampling error"
    title = f"Openers: {counted(ranking.games, 'game')} each, strategy {strategy}"
    axes.set(title=title, xlabel=f"Mean score in guesses ({note})", ylabel="Opener")


def draw_months(series: Mapping[str, Sequence[Month]], figure: Figure) -> None:
    """Draw a player's mean score and number of games by month, for each kind of game."""
    from matplotlib.dates import DateFormatter, MonthLocator, date2num
    from matplotlib.ticker import MaxNLocator

    scores, games = figure.subplots(2, sharex=True, height_ratios=[3, 1])
    width = 24 / len(series)  # days
    days: list[float] = []
    for place, (label, months) in enumerate(series.items()):
        starts = [date2num(date.fromisoformat(f"{month.month}-01")) for month in months]
        means = [float("nan") if month.mean is None else month.mean for month in months]
        scores.plot(starts, means, "o-", label=label)
        shift = (place - (len(series) - 1) / 2) * width
        games.bar([start + shift for start in starts], [month.played for month in months], width)
        days += starts
    games.xaxis.set_major_locator(MonthLocator(interval=1 + int(max(days) - min(days)) // 240))
    games.xaxis.set_major_formatter(DateFormatter("%Y-%m"))
    games.yaxis.set_major_locator(MaxNLocator(3, integer=True))
    games.set(xlabel="Month", ylabel="Games", xlim=(min(days) - 20, max(days) + 20))
    scores.set(title="Your games by month", ylabel="Mean score (a loss is rounds + 1)")
    scores.legend(frameon=False)


def draw_letters(stats: LetterStats, alphabet: Alphabet, figure: Figure) -> None:
    """Draw how many answers have each letter, and below it at which places."""
    overall, by_place = figure.subplots(2, sharex=True, height_ratios=[3, 2])
    places = range(len(stats.overall))
    overall.bar(places, [100 * share for share in stats.overall.values()])
    overall.set(
        title=f"Letters of {counted(stats.answers, 'answer')}", ylabel="Answers that have it (%)"
    )
    rows = list(zip(*stats.by_position.values(), strict=True))
    heat = by_place.imshow([[100 * x for x in row] for row in rows], aspect="auto", cmap="Blues")
    by_place.set_xticks(places, [alphabet.upper(letter) for letter in stats.overall])
    by_place.set_yticks(range(len(rows)), [str(place + 1) for place in range(len(rows))])
    by_place.set(xlabel="Letter", ylabel="Place in the word")
    figure.colorbar(heat, ax=by_place, label="Answers (%)")
