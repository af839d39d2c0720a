"""`wordle friends`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import show
from wordlekit.cli.logs import LogOptions
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice, report_problems, show_json
from wordlekit.core.errors import InputError
from wordlekit.files.pictures.read_picture import is_picture
from wordlekit.journal.standings import standings, unfinished_puzzles
from wordlekit.render.friends import friends_report

_PROBLEMS_SHOWN = 5


@options.with_option_groups
def friends(
    *,
    files: Annotated[list[Path], Argument(metavar="FILE", help="A chat, or a group's table.")],
    month: Annotated[str | None, Option(metavar="YYYY-MM", help="Only this month.")] = None,
    reading: LogOptions,
    as_json: options.Json = False,
) -> None:
    """Show the standings of a group chat.

    Nothing is stored.
    """
    if month is not None and not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", month):
        raise InputError("--month takes a year and a month, such as 2026-02.")
    if any(is_picture(path) or path.is_dir() for path in files):
        raise InputError("Standings need a chat or a table, and not a picture or a folder.")
    journal = user.journal()
    past = journal.answers()
    logs = reading.read(files, past)
    for log in logs:
        notice(log.describe())
    problems = [problem.in_file(log.name) for log in logs for problem in log.problems]
    report_problems(problems, _PROBLEMS_SHOWN)
    with ProgressBar("Working out the standings") as bar:
        games = (game for log in logs for game in log.facts)
        result = standings(games, past, unfinished_puzzles(journal), month, bar.update)
    if as_json:
        show_json(result.to_json())
    else:
        show(*friends_report(result))
