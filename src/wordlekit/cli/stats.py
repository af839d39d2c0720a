"""`wordle stats`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import show, users_theme
from wordlekit.cli.plots import Plot, check_plot, write_plot
from wordlekit.cli.progress import ANALYSING, ProgressBar
from wordlekit.cli.streams import show_json
from wordlekit.core.errors import WordleError
from wordlekit.core.languages import ENGLISH
from wordlekit.core.record import GameRecord
from wordlekit.engine.solver import Solver
from wordlekit.journal.stats import (
    daily_kind,
    kind_of,
    months,
    real_statistics,
    summaries_by_kind,
    summarise,
)
from wordlekit.play.daily import daily_number
from wordlekit.render.plots import draw_months
from wordlekit.render.stats import real_stats_report, stats_report


def stats(
    real: Annotated[
        bool, Option("--real", help="Your real games in detail: skill, luck, months.")
    ] = False,
    language: options.Language = None,
    boards: Annotated[int, Option(metavar="N", help="Your games on so many boards.")] = 1,
    as_json: options.Json = False,
    plot: Plot = None,
) -> None:
    """Show your games, win rate and streaks."""
    code = options.chosen_language(language)
    options.at_most_one(real=real, boards=boards != 1)
    options.at_most_one(real=real, language=language is not None and code != ENGLISH)
    check_plot(plot)
    journal = user.journal()
    wants_real_games = boards == 1 and (language is None or code == ENGLISH)
    needs_them_here = plot is not None or not (real or as_json)  # `real_statistics` reads its own
    real_games = journal.real_games() if wants_real_games and needs_them_here else []
    played = [] if real else journal.played_games()
    kind = daily_kind(code, boards)
    if real:
        with ProgressBar(ANALYSING) as bar:
            result = real_statistics(journal, Solver(), bar.update)
        if as_json:
            show_json(result.to_json())
        else:
            show(real_stats_report(result, users_theme()))
    else:
        first, *others = summaries_by_kind(played, daily_number(user.home().today), kind)
        if as_json:
            show_json({**first.to_json(), "kinds": [other.to_json() for other in others]})
        else:
            of_real_games = summarise("real", real_games, journal.today)
            show(stats_report(of_real_games, first, others, users_theme()))
    if plot:
        here = [game for game in played if kind_of(game) == kind and not game.practice]
        _plot_months(plot, {"Real puzzle": real_games, f"Played here: {kind}": here})


def _plot_months(path: Path, games_by_label: dict[str, list[GameRecord]]) -> None:
    series = {}
    for label, games in games_by_label.items():
        if finished := [game for game in games if game.over]:
            series[label] = months(finished, [])
    if not series:
        raise WordleError("There is no finished game to plot. Play one, or import your logs.")
    write_plot(path, partial(draw_months, series))
