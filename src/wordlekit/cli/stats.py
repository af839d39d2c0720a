"""`wordle stats`."""

from typing import Annotated

from typer import Option

from wordlekit.cli import options
from wordlekit.cli.drawing import show, users_theme
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import show_json
from wordlekit.core.languages import ENGLISH, read_language
from wordlekit.engine.solver import Solver
from wordlekit.journal.journal import Journal
from wordlekit.journal.stats import daily_kind, real_statistics, summaries_by_kind
from wordlekit.play.daily import daily_number
from wordlekit.render.stats import RealStatsReport, stats_report
from wordlekit.store.settings import load_settings


def stats(
    real: Annotated[bool, Option("--real", help="Your games of the real puzzle.")] = False,
    language: options.Language = None,
    boards: Annotated[int, Option(metavar="N", help="Your games on so many boards.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Show your games, win rate and streaks."""
    code = load_settings().language if language is None else read_language(language)
    if real:
        options.at_most_one(real=True, boards=boards != 1)
        options.at_most_one(real=True, language=language is not None and code != ENGLISH)
        _show_real(as_json)
    else:
        _show_played(daily_kind(code, boards), as_json)


def _show_played(kind: str, as_json: bool) -> None:
    first, *others = summaries_by_kind(Journal().played_games(), daily_number(), kind)
    if as_json:
        show_json({**first.to_json(), "kinds": [other.to_json() for other in others]})
    else:
        show(stats_report(first, others, users_theme()))


def _show_real(as_json: bool) -> None:

    with ProgressBar("Analysing new games (Ctrl-C keeps what is done)") as bar:
        result = real_statistics(Journal(), Solver(), bar.update)
    if as_json:
        show_json(result.to_json())
    else:
        show(RealStatsReport(result, users_theme()))
