"""A bot that misbehaves gets a message or a lost game, and never outlives us."""

import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from support import WORDLE, refusal, word_file, wordle, wordle_json

BOT = f"'{sys.executable}' bot.py"
PLAYS_IN_ORDER = """
import os, sys, time
words = open(os.environ["WORDLE_CANDIDATES_FILE"]).read().split()
open("pids", "a").write(f"{os.getpid()}\\n")
for line in sys.stdin:
    print(line, end="", file=sys.stderr)
    turn = len(line.split())
    if turn == 2:
        FAULT
    print(words[turn], flush=True)
"""
FAULTS = {
    "time.sleep(60)": ("timeout", "no reply in 1 second"),
    "sys.exit(3)": ("exception", "status 3"),
    "while True: print('x' * 999, end='')": ("illegal", "one word"),
    "while True: print('jumpy\\n' * 9)": ("illegal", "one word"),
    "print('I think JUMPY', flush=True); continue": ("illegal", "I think JUMPY"),
    "os.write(1, b'\\xff\\x1b[2J\\n'); continue": ("illegal", "guessed"),
}


def command_with(fault):
    Path("bot.py").write_text(PLAYS_IN_ORDER.replace("FAULT", fault))
    answers = word_file("answers.txt", "bumpy dumpy jumpy")
    secrets = word_file("secrets.txt", "bumpy jumpy dumpy")
    return "autogame", "--answers", answers, "--secrets", secrets, "--bot", BOT


def bots_have_gone():
    def is_running(pid):
        try:
            return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    for _ in range(100):
        if not any(map(is_running, Path("pids").read_text().split())):
            return True
        time.sleep(0.05)
    return False


def test_one_process_gets_a_line_for_each_turn():
    lines = wordle(*command_with("pass"), cold=True).stderr.splitlines()
    assert lines[:4] == ["", "", "bumpy=bgggg", "bumpy=bgggg dumpy=bgggg"]
    assert len(Path("pids").read_text().split()) == 1
    assert bots_have_gone()


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_stops_the_run_or_loses_one_game(fault):
    kind, message = FAULTS[fault]
    command = *command_with(fault), "--timeout", "1"
    stopped = wordle(*command, status=2 if kind == "illegal" else 1)
    assert message in stopped.stderr
    assert "\x1b" not in stopped.stderr
    assert "stopped after 1 game" in stopped.stdout
    (run,) = wordle_json(*command, "--on-error", "lose")["runs"]
    assert (run["wins"], run["errors"][kind]) == (2, 1)
    assert bots_have_gone()


def test_a_bot_does_not_outlive_a_kill():
    command = [*WORDLE, *command_with("time.sleep(60)")]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        while b"dumpy" not in process.stderr.readline():
            pass
        process.kill()
    assert bots_have_gone()


def test_a_command_that_does_not_exist_is_named():
    arguments = "autogame", "--bot", "./no-such-bot", "--on-error", "lose"
    assert "no-such-bot cannot be started" in refusal(*arguments)
