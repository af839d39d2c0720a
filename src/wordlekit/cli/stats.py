"""`wordle stats`."""

from typing import Annotated

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import show, users_theme
from wordlekit.cli.progress import ANALYSING, ProgressBar
from wordlekit.cli.streams import show_json
from wordlekit.core.languages import ENGLISH
from wordlekit.engine.solver import Solver
from wordlekit.journal.stats import daily_kind, real_statistics, summaries_by_kind
from wordlekit.play.daily import daily_number
from wordlekit.render.stats import real_stats_report, stats_report


def stats(
    real: Annotated[bool, Option("--real", help="Your games of the real puzzle.")] = False,
    language: options.Language = None,
    boards: Annotated[int, Option(metavar="N", help="Your games on so many boards.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Show your games, win rate and streaks."""
    code, journal = options.chosen_language(language), user.journal()
    if real:
        options.at_most_one(real=True, boards=boards != 1)
        options.at_most_one(real=True, language=language is not None and code != ENGLISH)
        with ProgressBar(ANALYSING) as bar:
            result = real_statistics(journal, Solver(), bar.update)
        if as_json:
            show_json(result.to_json())
        else:
            show(real_stats_report(result, users_theme()))
        return
    kind = daily_kind(code, boards)
    first, *others = summaries_by_kind(
        journal.played_games(), daily_number(user.home().today), kind
    )
    if as_json:
        show_json({**first.to_json(), "kinds": [other.to_json() for other in others]})
    else:
        show(stats_report(first, others, users_theme()))
