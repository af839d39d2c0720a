"""A solver in any language: a process that reads the rows so far and replies with a word."""

import io
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

from wordlekit.core.errors import (
    BotStartError,
    BotTimeoutError,
    IllegalGuessError,
    InputError,
    WordleError,
    printable,
    quoted,
)
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.engine.strategy import Strategy, from_function

DEFAULT_TIMEOUT = 30.0  # seconds
_LONGEST_TIMEOUT = 86_400
_LONGEST_REPLY = 4096  # bytes
_SECONDS_TO_LEAVE = 1.0

# Waits until its input closes, and then kills the bot with its children. That also happens if we
# are killed ourselves, when no code of ours can run.
_WATCHDOG = """
import os, subprocess, sys
sys.stdin.read()
if os.name == "nt":
    subprocess.run(["taskkill", "/F", "/T", "/PID", sys.argv[1]], capture_output=True)
else:
    os.killpg(int(sys.argv[1]), 9)
"""


def bot_strategy(command: str, *, seed: int = 0, timeout: float = DEFAULT_TIMEOUT) -> Strategy:
    """Return a strategy that asks the program `command`, and waits `timeout` seconds at most."""
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise InputError(f"`timeout` takes more than 0 and up to {_LONGEST_TIMEOUT:,} seconds.")
    bot = _Bot(command, seed, timeout)
    return replace(from_function(bot.choose, command), close=bot.close)


class _Bot:
    """A bot's process, which is started at the first question, and again after a failed reply."""

    def __init__(self, command: str, seed: int, timeout: float) -> None:
        self._name = f"The bot {printable(command, 60)}"
        self._arguments = _parse_command(command)
        self._seed = seed
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._talker = ThreadPoolExecutor(1)  # a pipe has no time limit of its own
        self._cleanup = ExitStack()

    def choose(self, position: Position) -> str:
        """Send the bot the rows so far, and return the word that it replies with."""
        process = self._process or self._start(position.lexicon)
        line = " ".join(position.game.written_rows())
        try:
            reply = self._talker.submit(_exchange, process, line).result(self._timeout)
        except TimeoutError:
            self._kill()
            raise BotTimeoutError(
                f"{self._name} gave no reply in {self._timeout:g} seconds {position.describe()}. "
                "It must end each reply with a line break and flush it. Or raise `timeout`."
            ) from None
        word, line_break, rest = reply.partition("\n")
        if rest.strip() or (not line_break and len(reply.encode()) >= _LONGEST_REPLY):
            self._kill()  # its later replies would be out of step
            raise IllegalGuessError(
                f"{self._name} wrote more than one word {position.describe()}: {quoted(reply)}. "
                "It must reply with one line a turn, and write anything else to stderr."
            )
        if not line_break:
            self.close()
            raise WordleError(
                f"{self._name} exited with status {process.returncode} {position.describe()}. "
                "It must go on reading lines until its input ends."
            )
        return word

    def close(self) -> None:
        """End the bot's input, give it a moment to leave, and kill what is left of it."""
        try:
            if self._process and self._process.stdin:
                with suppress(OSError, subprocess.TimeoutExpired):
                    self._process.stdin.close()
                    self._process.wait(_SECONDS_TO_LEAVE)
        finally:
            self._kill()

    def _kill(self) -> None:
        self._process = None
        self._cleanup.close()

    def _start(self, lexicon: Lexicon) -> subprocess.Popen[bytes]:
        """Start the bot with its word files, and a watchdog that kills it once we are done."""
        folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
        environment = os.environ | {
            "WORDLE_GUESSES_FILE": _write_words(folder / "guesses.txt", lexicon),
            "WORDLE_CANDIDATES_FILE": _write_words(
                folder / "candidates.txt", Position(lexicon).candidates()
            ),
            "WORDLE_SEED": str(self._seed),
        }
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                self._arguments, 0, stdin=pipe, stdout=pipe, env=environment, start_new_session=True
            )
        except OSError as error:
            raise BotStartError(
                f"{self._name} cannot be started: {error.strerror}. Give the whole command, "
                "such as `bot='python3 bot.py'`."
            ) from None
        self._cleanup.enter_context(process)
        watchdog = [sys.executable, "-I", "-S", "-c", _WATCHDOG, str(process.pid)]
        self._cleanup.enter_context(
            subprocess.Popen(
                watchdog, stdin=pipe, stderr=subprocess.DEVNULL, start_new_session=True
            )
        )
        self._process = process
        return process


def _parse_command(command: str) -> list[str]:
    try:
        arguments = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        raise InputError(f"`bot` has a quote that is not closed: {printable(command)}") from None
    if not arguments:
        raise InputError("`bot` takes a command, such as 'python3 bot.py'.")
    return arguments


def _write_words(path: Path, words: Iterable[str]) -> str:
    """Write one word a line to a file, and return its path."""
    path.write_bytes("".join(f"{word}\n" for word in words).encode())
    return str(path)


def _exchange(process: subprocess.Popen[bytes], line: str) -> str:
    """Send a line, and return what comes back up to a line break, the size limit or the end."""
    with suppress(OSError):  # it has gone, which the reading will show
        cast(io.FileIO, process.stdin).write(f"{line}\n".encode())
    reply = b""
    while b"\n" not in reply and len(reply) < _LONGEST_REPLY:
        more = cast(io.FileIO, process.stdout).read(_LONGEST_REPLY)
        if not more:
            break
        reply += more
    return reply.decode("utf-8", "replace")
