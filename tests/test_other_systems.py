"""What other systems and terminals do, by simulation."""

import ast
import os
import runpy
import subprocess
import sys
import threading
from concurrent.futures import Future
from itertools import takewhile

import pytest
from screens import drive
from support import ROOT, Terminal, word_file, wordle

from wordlekit import Journal
from wordlekit.engine.threads import wait_for_result
from wordlekit.play.setup import Setup
from wordlekit.tui.game import GameScreen


def game():
    return GameScreen(Setup().practise(Journal(), ["firms"]))


def test_giving_up_where_ctrl_alone_is_a_key():
    async def script(player):
        await player.pilot.press("left_control", "ctrl+g", "left_control", "ctrl+g")
        await player.see("The word was FIRMS")

    drive(script, game)


WORKING_XCLIP = 'case "$*" in *-o) cat clipboard;; *) cat > clipboard;; esac'
FAILING_XCLIP = 'echo "Error: cannot open display" >&2; exit 1'


@pytest.mark.parametrize(
    ("xclip", "env", "said"),
    [
        (WORKING_XCLIP, {}, "Copied."),
        (FAILING_XCLIP, {}, "was asked to copy it"),
        (WORKING_XCLIP, {"DISPLAY": "", "TMUX": "tmux"}, "was asked to copy it"),
        (WORKING_XCLIP, {"SSH_CONNECTION": "remote"}, "was asked to copy it"),
    ],
    ids=["xclip", "failing xclip", "tmux", "ssh"],
)
@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not use xclip")
@pytest.mark.slow
def test_copied_is_said_only_when_it_is_true(monkeypatch, tmp_path, xclip, env, said):
    (tmp_path / "xclip").write_text(f"#!/bin/sh\n{xclip}\n")
    (tmp_path / "xclip").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("DISPLAY", ":99")
    for name in ("SSH_CONNECTION", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with Terminal("play", "--answer", "firms", **env) as terminal:
        terminal.see("Guess 1/6")
        terminal.send("firms\rc")
        terminal.see(said)
        assert (tmp_path / "clipboard").exists() == (said == "Copied.")
        terminal.send("q")
        assert terminal.status() == 0
        assert "🟩🟩🟩🟩🟩" in terminal.output


def test_no_wait_is_without_a_time_limit_which_on_windows_would_ignore_ctrl_c(monkeypatch):
    future, limits = Future(), []

    def wait(event, timeout=None):
        limits.append(timeout)
        future.set_result("done")

    monkeypatch.setattr(threading.Event, "wait", wait)
    assert wait_for_result(future) == "done"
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


def test_the_launcher_names_the_python_that_it_needs(monkeypatch):
    source = (ROOT / "run.py").read_text(encoding="utf-8")
    module = ast.parse(source, feature_version=(3, 6))
    # Annotations such as list[str] fail on an old Python as soon as a function is defined.
    module.body = list(takewhile(lambda node: not isinstance(node, ast.FunctionDef), module.body))
    monkeypatch.setattr(sys, "version_info", (3, 8, 10))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        exec(compile(module, "run.py", "exec"), {})


@pytest.mark.parametrize("upgrade", ["removes the old Python", "changes its version"])
@pytest.mark.slow
def test_the_launcher_installs_again_after_an_upgrade(monkeypatch, tmp_path, upgrade):
    folder, real_run = tmp_path / "venv", subprocess.run

    def run_without_installing(command, **options):
        return None if "--editable" in command else real_run(command, **options)

    monkeypatch.setenv("WORDLE_VENV", str(folder))
    monkeypatch.setattr(subprocess, "run", run_without_installing)
    install = runpy.run_path(str(ROOT / "run.py"))["install"]
    assert install("[dev]")
    (folder / "notes.txt").touch()
    if upgrade == "removes the old Python":
        for link in folder.glob("bin/python*"):
            link.unlink()
            link.symlink_to(tmp_path / "gone")
    else:
        next(folder.glob("lib/python*")).rename(folder / "lib/python3.0")
    assert [install(""), install(""), install("[dev]")] == [True, False, True]
    assert (folder / "notes.txt").exists()
