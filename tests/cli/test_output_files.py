"""No output destroys data."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import WORDLE, refusal, word_file, wordle


@pytest.fixture
def export():
    return "words", "export", word_file("a.txt", "sueño crane"), "-o"


def test_a_stream_that_the_shell_appends_to_is_appended_to(export):
    Path("log").write_text("before\n")
    with Path("log").open("a") as log:
        subprocess.run([*WORDLE, *export, "/dev/stdout"], stdout=log, check=True)
    assert Path("log").read_text().split() == ["before", "sueño", "crane"]


def test_a_pipe_is_written_through(export):
    os.mkfifo("pipe")
    with subprocess.Popen([*WORDLE, *export, "pipe"]):
        assert Path("pipe").read_text().split() == ["sueño", "crane"]
    assert Path("pipe").is_fifo()


def test_a_replaced_file_keeps_its_mode_and_its_links(export):
    Path("private").touch(0o600)
    Path("link").symlink_to("private")
    wordle(*export, "link")
    assert (Path("private").stat().st_mode & 0o777, Path("link").is_symlink()) == (0o600, True)
    assert "crane" in Path("private").read_text()


@pytest.mark.parametrize("name", ["history.sqlite3", "settings.json", "lists/pets.tsv"])
@pytest.mark.slow
def test_our_own_data_is_refused_by_any_name(home, export, name):
    wordle("words", "import", "pets", "a.txt")
    Path("link").symlink_to(home / name)
    for command in export, ("autogame", "--csv"), ("games", "export", "-o"), ("openers", "--csv"):
        assert "own data" in refusal(*command, "link")


def test_a_loop_of_links_gets_one_line(export):
    Path("loop").symlink_to("loop")
    assert refusal(*export, "loop").count("\n") == 1


def test_a_kill_while_writing_leaves_the_old_file():
    Path("old").write_text("whole")
    script = (
        "from wordlekit.home.atomic import *\n"
        "with replacing(Path('old')) as draft: draft.write_text('half'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert Path("old").read_text() == "whole"


def test_excel_is_told_that_a_csv_file_is_utf_8(export):
    wordle(*export, "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfword,")
