"""Runs `wordle` in a fork of a process that has imported everything already.

Importing takes longer than most commands, and the tests run hundreds. Each still has a process of
its own, with its own folder, environment and pipes, and goes through the real entry point.
"""

import atexit
import gc
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

CLOCK = Path(__file__).with_name("clock")
SECONDS_ALLOWED = 120
NOT_LOADED = "wordlekit.__main__", "wordlekit.tui", "wordlekit.cli.cluster"  # Dask is optional


class WarmStart:
    def __init__(self):
        self._environment = {}

    def use_this_environment(self):
        self._environment = dict(os.environ)

    def can_run(self, environment):
        """Python reads some variables only when it starts."""
        return all(
            environment.get(name) == self._environment.get(name)
            for name in {*environment, *self._environment}
            if name.startswith(("PYTHON", "NUMBA", "LC_", "LANG", "TZ"))
        )

    def run(self, command, stdin, environment):
        """Like `subprocess.run`, with the output as text."""
        (its_input, typing), (output, its_output), (errors, its_errors) = (os.pipe() for _ in "012")
        streams = [its_input, its_output, its_errors]
        request = json.dumps([command, str(Path.cwd()), environment]) + "\n"
        socket.send_fds(self._server(), [b"!"], streams)
        self._server().sendall(request.encode())
        for descriptor in streams:
            os.close(descriptor)
        with ThreadPoolExecutor(2) as threads:
            texts = threads.map(_read, [output, errors])
            with suppress(BrokenPipeError), os.fdopen(typing, "wb") as pipe:
                pipe.write(stdin.encode(errors="replace"))
        return subprocess.CompletedProcess(command, int(self._server().recv(16)), *texts)

    @cache  # noqa: B019 (there is one for the whole run)
    def _server(self):
        ours, its = socket.socketpair()
        with its:
            process = subprocess.Popen(
                [sys.executable, "-P", __file__],
                stdin=its,
                stdout=subprocess.PIPE,
                env=self._environment,
            )
        atexit.register(process.wait)
        atexit.register(ours.close)
        return ours


WARM_START = WarmStart()


def _read(descriptor):
    with os.fdopen(descriptor, encoding="utf-8", errors="replace") as pipe:
        return pipe.read()


def _load_everything():
    import wordlekit
    from wordlekit.engine.compiling import warm_up
    from wordlekit.engine.strategies import STRATEGIES

    for module in pkgutil.walk_packages(wordlekit.__path__, "wordlekit."):
        if not module.name.startswith(NOT_LOADED):
            import_module(module.name)
    for strategy in STRATEGIES.values():
        warm_up(strategy, 5)


def _become_the_command(streams, command, folder, environment):
    from wordlekit.cli.main import main

    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    sys.stderr = os.fdopen(2, "w", buffering=1, encoding="utf-8")  # the old one took it for a file
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    runpy.run_path(str(CLOCK / "sitecustomize.py"))
    signal.alarm(SECONDS_ALLOWED)
    sys.argv = command
    try:
        main()
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def _serve():
    gc.disable()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a fork takes no threads with it
    _load_everything()
    gc.collect()  # which ends the idle threads of the warm-up
    gc.freeze()
    gc.enable()
    tests = socket.socket(fileno=os.dup(0))
    while streams := socket.recv_fds(tests, 1, 3)[1]:
        with tests.makefile() as lines:
            request = json.loads(lines.readline())
        if not (child := os.fork()):
            _become_the_command(streams, *request)
        for descriptor in streams:
            os.close(descriptor)
        tests.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    _serve()
