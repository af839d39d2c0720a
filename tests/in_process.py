"""Run `wordle` within the test's process, since importing it takes longer than most commands."""

import io
import logging
import os
import subprocess
import time
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from wordlekit.cli.main import run
from wordlekit.home import failures
from wordlekit.home.home import Home

_READ_AT_START = "PYTHON", "NUMBA", "LC_", "LANG", "TZ"
_environment_at_start = {}


def note_environment():
    """Remember the variables with which this process counts as having started."""
    _environment_at_start.update(os.environ)


def can_run(environment):
    """Return whether the variables that Python reads only at its start are as they were."""
    names = {*environment, *_environment_at_start}
    return all(
        environment.get(name) == _environment_at_start.get(name)
        for name in names
        if name.startswith(_READ_AT_START)
    )


def run_in_process(command, stdin, environment):
    """Do as `subprocess.run` does, with the output as text."""
    streams = {
        "stdin": _stream(stdin.encode(errors="replace")),
        "stdout": _stream(),
        "stderr": _stream(),
    }
    logger = logging.getLogger("wordlekit")
    with (
        patch.dict(os.environ, environment, clear=True),
        patch.multiple("sys", **streams),
        patch.multiple(logger, handlers=[], level=logger.level, propagate=False),
        patch.object(failures, "_warned_of", set()),
    ):
        status = run(command[1:], Home(Path(environment["WORDLE_HOME"]), _clock(environment)))
    output = [
        streams[name].buffer.getvalue().decode(errors="replace") for name in ("stdout", "stderr")
    ]
    return subprocess.CompletedProcess(command, status, *output)


def _stream(content=b""):
    return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", write_through=True)


def _clock(environment):
    if "TESTS_TODAY" not in environment:
        return time.time
    ahead = datetime.fromisoformat(f"{environment['TESTS_TODAY']}T12:00").timestamp() - time.time()
    return lambda: time.time() + ahead
