"""`wordle friends`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.drawing import show
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import report_problems, show_json
from wordlekit.core.errors import InputError
from wordlekit.files.logs.read_log import read_log
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.journal import Journal
from wordlekit.journal.standings import standings
from wordlekit.render.friends import friends_report

_PROBLEMS_SHOWN = 5


def friends(
    files: Annotated[list[Path], Argument(metavar="FILE", help="A chat, or a group's table.")],
    month: Annotated[str | None, Option(metavar="YYYY-MM", help="Only this month.")] = None,
    date_order: options.DateOrderOption = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    as_json: options.Json = False,
) -> None:
    """Show the standings of a group chat.

    Nothing is stored.
    """
    if month is not None and not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", month):
        raise InputError("--month takes a year and a month, such as 2026-02.")
    with ProgressBar("Working out the standings") as bar:
        past, reading = Journal().answers(), ReadOptions(sheet=sheet, encoding=encoding)
        logs = [read_log(path, past, reading, date_order) for path in files]
        result = standings((game for log in logs for game in log.entries), month, past, bar.update)
    problems = [problem.in_file(log.name) for log in logs for problem in log.problems]
    report_problems(problems, _PROBLEMS_SHOWN)
    if as_json:
        show_json(result.to_json())
    else:
        show(*friends_report(result))
