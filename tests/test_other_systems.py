"""What other systems and terminals do, by simulation."""

import runpy
import subprocess
import sys
import threading
from concurrent.futures import Future

import pyperclip
import pytest
from screens import drive
from support import ROOT, word_file, wordle

from wordlekit.engine.compiling import cache
from wordlekit.engine.pool import result_of
from wordlekit.play.setup import Setup
from wordlekit.store.history import History
from wordlekit.tui.game import GameScreen


def game():
    return GameScreen(Setup().practise(History(), ["firms"]))


def test_the_kernel_cache_tells_abis_apart(monkeypatch):
    usual = cache._folder.__wrapped__().name
    monkeypatch.setattr(sys, "abiflags", "t", raising=False)
    monkeypatch.setattr(cache.shutil, "rmtree", lambda folder: None)
    assert cache._folder.__wrapped__().name != usual


def test_giving_up_where_ctrl_alone_is_a_key():
    async def script(player):
        await player.pilot.press("left_control", "ctrl+g", "left_control", "ctrl+g")
        await player.see("The word was FIRMS")

    drive(script, game)


@pytest.mark.parametrize(("has_clipboard", "said"), [(True, "Copied"), (False, "no clipboard")])
@pytest.mark.slow
def test_copied_is_said_only_when_it_can_be_true(monkeypatch, has_clipboard, said):
    def copy(text):
        if not has_clipboard:
            raise pyperclip.PyperclipException

    async def script(player):
        await player.guess("firms")
        await player.pilot.press("c")
        await player.see(said)

    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setattr(pyperclip, "copy", copy)
    drive(script, game)


def test_no_wait_is_without_a_time_limit_which_on_windows_would_ignore_ctrl_c(monkeypatch):
    future, limits = Future(), []

    def wait(event, timeout=None):
        limits.append(timeout)
        future.set_result("done")

    monkeypatch.setattr(threading.Event, "wait", wait)
    assert result_of(future) == "done"
    assert limits and None not in limits


def test_a_pattern_is_not_expanded_on_windows():
    word_file("right", "x")
    script = (
        "import os, sys, typer.core, wordlekit.cli.main as cli\n"
        "typer.core.os = type('Windows', (), {**vars(os), 'name': 'nt'})\n"
        "sys.argv[1:] = ['words', 'find', '?i???']\n"
        "cli.main()"
    )
    assert len(subprocess.check_output([sys.executable, "-c", script]).split()) > 100


def test_squares_arrive_through_a_pipe_in_any_code_page():
    result = wordle("solve", stdin="crane 🟩🟩🟩🟩🟩\n", env={"PYTHONIOENCODING": "cp1252"})
    assert "Solved in 1" in result.stdout


def test_the_launcher_names_a_missing_wheel():
    cause = runpy.run_path(str(ROOT / "run.py"))["cause_of_failure"]
    assert "no wheel of numba" in cause("ERROR: No matching distribution found for numba<0.63")
    assert "network" in cause("Retrying... ERROR: No matching distribution found for numba")
