"""`wordle stats`."""

from typing import Annotated

from typer import Option

from wordlekit.cli import options
from wordlekit.cli.drawing import console, show
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import show_json
from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import real_stats
from wordlekit.play.daily import daily_number
from wordlekit.play.stats import statistics
from wordlekit.render.real_stats import RealStatsReport
from wordlekit.render.stats import stats_report
from wordlekit.render.theme import theme_for
from wordlekit.store.history import History
from wordlekit.store.settings import load_settings


def stats(
    real: Annotated[bool, Option("--real", help="Your games of the real puzzle.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show your games, win rate and streaks."""
    if real:
        _show_real(as_json)
    else:
        _show_played(as_json)


def _show_played(as_json: bool) -> None:

    result = statistics(History().games(), daily_number())
    if as_json:
        show_json(result.to_json())
    else:
        show(stats_report(result, theme_for(load_settings().theme, console())))


def _show_real(as_json: bool) -> None:

    with ProgressBar("Analysing new games (Ctrl-C keeps what is done)") as bar:
        result = real_stats(Solver(), bar.update)
    if as_json:
        show_json(result.to_json())
    else:
        show(RealStatsReport(result, theme_for(load_settings().theme, console())))
