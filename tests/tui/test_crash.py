"""What a bug leaves behind, in a real pseudo-terminal."""

import os

import pytest
from support import CRASHED, Terminal

LEAVES_THE_FULL_SCREEN, SHOWS_THE_CURSOR = "\x1b[?1049l", "\x1b[?25h"
# Python runs this before the command. The bug strikes once a guess is saved, and names the answer.
BUG = """
from wordlekit.play.session import Session

def buggy(session, *arguments, method=Session.{method}):
    method(session, *arguments)
    def fail():
        raise KeyError(session.answers)
    return {result}

Session.{method} = buggy
"""


@pytest.mark.parametrize(
    ("options", "method", "result"),
    [([], "guess", "fail()"), ([], "next_hint", "fail"), (["--plain"], "guess", "fail()")],
    ids=["full screen", "background", "plain"],
)
@pytest.mark.slow
def test_a_crash_keeps_the_terminal_the_game_and_the_secret(
    options, method, result, home, tmp_path
):
    (tmp_path / "sitecustomize.py").write_text(BUG.format(method=method, result=result))
    path = os.pathsep.join([str(tmp_path), os.environ["PYTHONPATH"]])
    with Terminal("play", "--answer", "firms", *options, PYTHONPATH=path) as terminal:
        terminal.see("1/6")
        terminal.send("crane\r\t")
        assert terminal.status(may_crash=True) == 1
    report = home / "crash-report.txt"
    before, _, after = terminal.output.partition(CRASHED)
    assert len(after.splitlines()) == 3
    assert after.rstrip().endswith(str(report))
    if not options:
        assert LEAVES_THE_FULL_SCREEN in before
        assert SHOWS_THE_CURSOR in before
    assert "KeyError" in report.read_text()
    assert "in fail" in report.read_text()
    assert "firms" not in (terminal.output + report.read_text()).lower()
    with Terminal("play", "--continue") as terminal:
        terminal.see("Guess 2/6")
