"""The installed command in a real pseudo-terminal."""

import base64
import re

import pytest
from support import Terminal, wordle_json

LEAVES_THE_FULL_SCREEN, SHOWS_THE_CURSOR = "\x1b[?1049l", "\x1b[?25h"


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
@pytest.mark.slow
def test_a_game_is_played_copied_and_counted(size):
    with Terminal("play", "--seed", 1, size=size) as terminal:
        terminal.see("Guess 1/6")
        terminal.send("crane\rougx\x7fht\r")
        terminal.see("You won in 2")
        terminal.send("c")
        terminal.see("printed")
        terminal.send("q")
        assert terminal.status() == 0
        copied = re.search(r"\x1b\]52;c;([^\a]*)", terminal.output)[1]
        assert base64.b64decode(copied).decode().endswith("wordle play --seed 1 --language en")
    assert wordle_json("stats")["histogram"] == {"2": 1}


@pytest.mark.parametrize(("command", "key", "status"), [("", "\x03", 130), ("play", "\x04", 0)])
@pytest.mark.slow
def test_ctrl_c_and_ctrl_d_restore_the_terminal(command, key, status):
    with Terminal(*command.split()) as terminal:
        terminal.see("Esc")
        terminal.send(key)
        assert terminal.status() == status
        assert LEAVES_THE_FULL_SCREEN in terminal.output
        assert SHOWS_THE_CURSOR in terminal.output


@pytest.mark.slow
def test_the_game_survives_a_resize_and_ctrl_c():
    with Terminal("play", "--answer", "firms") as terminal:
        terminal.see("Guess 1/6")
        terminal.send("noise\r")
        terminal.resize(40, 16)
        terminal.see("ABCDFGHJKLMPQRTUVWXYZ")
        terminal.send("\x03")
        assert terminal.status() == 130
    with Terminal("play", "--continue") as terminal:
        terminal.see("Guess 2/6")


def test_without_colour_the_states_differ_by_shape():
    with Terminal("play", "--answer", "firms", size=(40, 16), NO_COLOR="1") as terminal:
        terminal.see("Guess 1/6")
        terminal.send("silky\r")
        terminal.see("(S)[I] l  k  y")
        assert {cell.bg for line in terminal.cells() for cell in line} == {"default"}


@pytest.mark.slow
def test_on_sixteen_colours_the_states_differ():
    with Terminal("play", "--answer", "firms", size=(40, 16), TERM="xterm") as terminal:
        terminal.see("Guess 1/6")
        terminal.send("silky\r")
        terminal.see("ABCDEFGHJMNOPQRTUVWXZ")
        row = next(
            line
            for line in terminal.cells()
            if "".join(c.data for c in line).split() == list("SILKY")
        )
        assert len({cell.bg for cell in row if cell.data in "SIL"}) == 3
        assert not re.search(r"[34]8;[25];", terminal.output)


@pytest.mark.slow
def test_the_menu_leads_to_the_solver():
    with Terminal() as terminal:
        terminal.see("Help me solve")
        terminal.send("h")
        terminal.see("Which game")
        terminal.send("2")
        terminal.see("How much help")
        terminal.send("1")
        terminal.see("Play SLATE")
        terminal.send("crane\r..yg.\r")
        terminal.see("Guess 2/6")
        terminal.send("quit\r")
        terminal.see("Help me solve")


@pytest.mark.slow
def test_quick_arrows_change_the_line_that_they_were_meant_for():
    down, right = "\x1b[B", "\x1b[C"
    with Terminal(size=(40, 16)) as terminal:
        terminal.see("Other games")
        terminal.send("6")
        terminal.see("Mode           normal")
        terminal.send(3 * down + right + down + right)
        terminal.see("Letters        6")
        terminal.see("Mode           hard")


def ctrl_under_the_kitty_protocol(letter):
    return f"\x1b[{ord(letter)};5u"


@pytest.mark.parametrize(("command", "ready"), [("", "Help me solve"), ("solve", "Esc")])
@pytest.mark.slow
def test_ctrl_c_on_a_russian_keyboard(command, ready):
    with Terminal(*command.split()) as terminal:
        terminal.see(ready)
        terminal.send(ctrl_under_the_kitty_protocol("с"))
        assert terminal.status() == 130


@pytest.mark.parametrize(("g", "s", "c"), ["пыс", "γσψ", "עדב"], ids=["ru", "el", "he"])
@pytest.mark.slow
def test_commands_work_on_the_keyboard_of_another_script(g, s, c):
    with Terminal("play", "--answer", "firms") as terminal:
        terminal.see("Guess 1/6")
        terminal.send(2 * ctrl_under_the_kitty_protocol(g))
        terminal.see("You gave up")
        terminal.send(s)
        terminal.see("No finished game")
        terminal.send(ctrl_under_the_kitty_protocol(c))
        assert terminal.status() == 130
