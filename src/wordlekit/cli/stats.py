"""`wordle stats`."""

from wordlekit.cli import options
from wordlekit.cli.terminal import console, show, show_json
from wordlekit.store.settings import load_settings


def stats(as_json: options.Json = False) -> None:
    """Show your games, win rate and daily streaks."""
    from wordlekit.analysis.stats import statistics
    from wordlekit.core.daily import daily_number
    from wordlekit.store.history import History

    result = statistics(History().records(), daily_number())
    if as_json:
        show_json(result.to_json())
    else:
        from wordlekit.render.stats import stats_report
        from wordlekit.render.theme import theme_for

        show(stats_report(result, theme_for(load_settings().theme, console())))
