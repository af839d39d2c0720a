"""Compiling the kernels: when it happens, and what the user is told.

`decorators` marks the functions to compile, `linking` makes that quicker, and `cache` keeps the
result on disk. This module warms up: it loads or compiles the kernels before they are needed,
and tells the user only if they have to wait. Importing it does not load Numba.
"""

import logging
import threading
from functools import cache

from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import GREY
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.engine.strategy import Question, Strategy, Workspace
from wordlekit.engine.threads import ThreadPool

COMPILING = "Compiling the solver. This happens once and takes up to a minute."
_log = logging.getLogger(__name__)
_LOADING_SECONDS = 2  # a warm-up that takes longer is compiling, not loading
_no_warm_up_running = threading.Event()
_no_warm_up_running.set()
being_compiled: set[str] = set()  # the names of kernels


def warm_up(strategy: Strategy, length: int, boards: int = 1) -> None:
    """Get ready for games of this shape, by asking the strategy about a tiny one."""
    if strategy.is_compiled:
        start = Position(Lexicon(letter * length for letter in "abcd"), Game(Rules(boards=boards)))
        all_grey = [GREY * length] * boards
        position = start.after("z" * length, *all_grey)
        workspace = Workspace(ThreadPool(1))
        workspace.pool.run(lambda: strategy.rank(Question(position, workspace)))
        if boards > 1:  # the last open board is played as a single one
            warm_up(strategy, length)


def warm_up_in_background(strategy: Strategy, position: Position) -> None:
    """Start a warm-up for the position's game on another thread, unless one is running."""

    def run() -> None:
        try:
            warm_up(strategy, position.lexicon.length, position.game.rules.boards)
        finally:
            _no_warm_up_running.set()

    if _no_warm_up_running.is_set():
        _no_warm_up_running.clear()
        threading.Thread(target=run, daemon=True).start()


def await_warm_up() -> None:
    """Wait for any running warm-up to end, and tell the user if it takes long."""
    if not _no_warm_up_running.wait(_LOADING_SECONDS):
        _announce_once()
        _no_warm_up_running.wait()


def announce_compile() -> None:
    """Tell the user, once, that the solver is being compiled.

    A background warm-up stays silent, since nobody is waiting for it yet.
    """
    if _no_warm_up_running.is_set():
        _announce_once()


@cache
def _announce_once() -> None:
    _log.info(COMPILING)
