"""Helpers for the tests: the real command, a real terminal, and small lexicons."""

import json
import os
import signal
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

import pexpect
import pyte
import pytest
from hypothesis import strategies as st
from in_process import can_run, run_in_process

from wordlekit import Game, GameRecord, Lexicon, Position, Rules, grade
from wordlekit.core.record import Origin
from wordlekit.home.home import Home

_real_time = time.time
SECONDS_ALLOWED = 120
ROOT = Path(__file__).parents[1]
WORDLE = [str(Path(sys.executable).with_name("wordle"))]
CRASHED = "wordlekit stopped because of a bug"

# Weighted, six letters and beyond ASCII: nothing may assume 5, 26 or 243.
TOY = Lexicon(
    {
        "größer": 9,
        "grüßen": 7,
        "größen": 7,
        "müssen": 5,
        "küssen": 3,
        "wissen": 3,
        "bissen": 2,
        "kissen": 1,
        "rissen": 1,
        "wirken": 0,
        "borken": 0,
    }
)


def wordle(*arguments, stdin="", status=0, env=None, cold=False, **options):
    """Run the command; check its exit status, and that it did not crash.

    `cold` starts a new Python, which has imported nothing and loaded no kernel.
    """
    command = [*WORDLE, *map(str, arguments)]
    environment = os.environ | {name: str(value) for name, value in (env or {}).items()}
    if cold or options or not can_run(environment):
        result = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment,
            timeout=SECONDS_ALLOWED,
            **options,
        )
    else:
        result = run_in_process(command, stdin, environment)
    assert "Traceback" not in result.stderr and CRASHED not in result.stderr, result.stderr
    assert result.returncode == status, result.stderr
    return result


def wordle_json(*arguments, **options):
    return json.loads(wordle(*arguments, "--json", **options).stdout)


def refusal(*arguments, status=2, **options):
    """The message with which the command is refused."""
    result = wordle(*arguments, status=status, **options)
    assert not result.stdout
    assert len(result.stderr.splitlines()) <= 2
    return result.stderr


def imported_by(*arguments, stdin=""):
    trace = wordle(*arguments, stdin=stdin, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    return {line.rpartition("|")[2].strip() for line in trace.splitlines()}


def reference(name):
    path = Path(os.environ.get("WORDLE_REFERENCE", ""), name)
    if not path.exists():
        pytest.skip(f"needs {name} in the folder that WORDLE_REFERENCE names")
    return path


def word_file(name, words):
    Path(name).write_text("\n".join(words.split()) + "\n", encoding="utf-8")
    return name


def played(answer, *guesses, **rules):
    game = Game(Rules(**rules))
    for guess in guesses:
        game = game.after(guess, grade(guess, answer))
    return game


def position_of(lexicon, rows="", **rules):
    position = Position(lexicon, Game(Rules(**rules)))
    for row in rows.split():
        position = position.after(*row.split("="))
    return position


@st.composite
def lexicons(draw, most=12, weights=(0, 1, 1, 2, 7, 30)):
    """Few letters, so that repeats, traps and ties are common."""
    length = draw(st.sampled_from([2, 3, 4, 6]))
    letters = draw(st.sampled_from(["abc", "abcde", "aäñßkrst"]))
    word = st.text(letters, min_size=length, max_size=length)
    words = draw(st.dictionaries(word, st.sampled_from(weights), min_size=3, max_size=most))
    return Lexicon(words | {next(iter(words)): 1})


class Terminal:
    """The command in a pseudo-terminal, with an emulator to read its screen."""

    def __init__(self, *arguments, size=(80, 24), **env):
        self.screen = pyte.Screen(*size)
        self.output = ""
        self._stream = pyte.Stream(self.screen)
        self.process = pexpect.spawn(
            WORDLE[0],
            list(map(str, arguments)),
            dimensions=size[::-1],
            encoding="utf-8",
            env=os.environ | {"TERM": "xterm-256color"} | env,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        return "\n".join("".join(cell.data for cell in line) for line in self.cells())

    def cells(self):
        lines = (self.screen.buffer[y] for y in range(self.screen.lines))
        return [[line[x] for x in range(self.screen.columns)] for line in lines]

    def send(self, keys):
        self.process.send(keys)

    def see(self, text, seconds=30):
        deadline = time.monotonic() + seconds
        while text not in self.text:
            is_running = self._read()
            assert text in self.text or (is_running and time.monotonic() < deadline), self.text
        # A screen arrives in pieces. Without the rest, the next wait could match the old screen.
        length = None
        while length != len(self.output) and time.monotonic() < deadline:
            length = len(self.output)
            self._read(seconds=0.02)

    def read_for(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self._read(seconds=0.02)

    def hang_up(self):
        """Close the terminal's window, and wait for the command to end."""
        self.process.kill(signal.SIGHUP)
        self.status()

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)

    def status(self, seconds=30, may_crash=False):
        deadline = time.monotonic() + seconds
        while self._read():
            assert time.monotonic() < deadline, self.text
        self.process.wait()
        assert "Traceback" not in self.output
        assert may_crash or CRASHED not in self.output
        return self.process.exitstatus

    def _read(self, seconds=0.1):
        try:
            chunk = self.process.read_nonblocking(1 << 16, timeout=seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += chunk
        self._stream.feed(chunk)
        return True


def run_measured(*arguments):
    """The finished command, and its peak memory in kilobytes on Linux.

    A process inherits its parent's peak, so a small one stands between the tests and the command.
    """
    between = (
        "import resource, subprocess, sys\n"
        "status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)\n"
        "sys.exit(status)\n"
    )
    command = [sys.executable, "-c", between, *WORDLE, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    return result, int(result.stdout)


def set_today(monkeypatch, day):
    """Set the clock of this process to noon on that day."""
    ahead = datetime.fromisoformat(f"{day}T12:00").timestamp() - _real_time()
    monkeypatch.setattr(time, "time", lambda: _real_time() + ahead)


def home_on(day):
    """Return a home in the test's folder, whose clock stands at noon on that day."""
    return Home(Path("home"), datetime.fromisoformat(f"{day}T12:00").timestamp)


def record_of(game, **details):
    """The record of a game of `play` with these rows."""
    return GameRecord(**{"id": "a game", "origin": Origin.PLAY, **details}).with_game(game)


def holds_all_of(export, older):
    """Whether an export has everything that an older one has. Its played games may say more."""
    played = [
        {key: row[key] for key in old}
        for row, old in zip(export["played"], older["played"], strict=True)
    ]
    return older.items() <= {**export, "played": played}.items()
