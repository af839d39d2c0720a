"""What the user gets when the program itself is at fault: three lines, and a report to pass on."""

import platform
import traceback

from wordlekit.cli import user
from wordlekit.cli.streams import notice
from wordlekit.core.errors import printable
from wordlekit.core.version import __version__
from wordlekit.home.atomic import write_atomically


def report_crash(error: BaseException) -> None:
    """Tell the user that the program has a bug, and write a report in the data folder."""
    notice("wordlekit stopped because of a bug of its own.")
    notice("Your saved games are safe. To go on with one: wordle play --continue")
    path = user.home().folder / "crash-report.txt"
    try:
        write_atomically(path, _report_text(error))
    except OSError as failure:
        notice(f"No report could be written to {printable(path)}: {failure.strerror}.")
    else:
        notice(f"If you report the bug, attach {printable(path)}")


def _report_text(error: BaseException) -> str:
    """Return the text of a crash report: the versions, the error's type and the traceback.

    It names only places in the code. A variable, an argument or the error's text may hold the
    answer.
    """
    versions = f"wordlekit {__version__}, Python {platform.python_version()}, {platform.platform()}"
    calls = "".join(traceback.format_tb(error.__traceback__))
    return f"{versions}\n\n{type(error).__name__}, raised in the last of these calls:\n{calls}"
