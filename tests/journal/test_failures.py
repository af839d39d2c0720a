"""No failure of the store passes for success, and none costs a file."""

import io
import itertools
import logging
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from support import refusal, set_today, word_file, wordle

from wordlekit.cli.app import SUMMARIES
from wordlekit.cli.main import run
from wordlekit.home import failures

COMMANDS = [
    "play --continue",
    "play --today",
    "stats",
    "stats --real",
    "play --daily --language es",
    "coach",
    "settings --theme light",
    "solve --puzzle 1700 crane=y.... --hint 1",
    "review",
    "review --puzzle 1701 --save bloom",
    "train --kind second -n 1 --seed 1",
    "train --kind mistakes",
    "games list",
    "games import log.txt",
    "games import export.json",
    "games import log.txt --dry-run",
    "games undo",
    "games redo",
    "games export -o export.json",
    "games remove --puzzle 1700",
    "friends group.csv",
    "past show",
    "past update",
    "past add mochi --puzzle 6",
    "past import --first 2000 answers.txt",
    "past remove --puzzle 5",
    "autogame -n 1 --words pets --strategy frequency --csv backup.json",
    "openers --all --words pets",
    "verify tree.txt --words pets",
    "words list",
    "words export pets -o backup.json",
    "words import pets pets log.txt",
    "words remove pets",
]
WITHOUT_STORED_DATA = {"warmup"}
# Only these may go on after a failure, and they must say so.
GOES_ON = (
    "The game goes on, but is not saved",
    "Results are not kept for next time",
    "This review lacks",
)
FILE_CALLS = "read_bytes", "read_text", "write_bytes", "open", "iterdir", "replace", "unlink"


class Saboteur:
    """Fails the n-th call on the history or on a file of the user's."""

    def __init__(self, patch, folder, n):
        self.calls_left, connect = n, sqlite3.connect
        saboteur = self

        class Connection(sqlite3.Connection):
            def execute(self, *arguments):
                saboteur.count(sqlite3.OperationalError("disk I/O error"))
                return super().execute(*arguments)

            def executemany(self, *arguments):
                saboteur.count(sqlite3.OperationalError("database or disk is full"))
                return super().executemany(*arguments)

        def sabotaged(call):
            def replacement(path, *arguments, **options):
                if path.absolute().is_relative_to(folder) and "cache" not in path.parts:
                    self.count(OSError(5, "Input/output error"))
                return call(path, *arguments, **options)

            return replacement

        patch.setattr(sqlite3, "connect", lambda *a, **o: connect(*a, **o, factory=Connection))
        for name in FILE_CALLS:
            patch.setattr(Path, name, sabotaged(getattr(Path, name)))

    def count(self, error):
        self.calls_left -= 1
        if self.calls_left == 0:
            raise error


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs a command in this process, where its calls can be made to fail."""
    set_today(monkeypatch, date(2026, 12, 20))
    monkeypatch.setattr(logging.getLogger("wordlekit"), "handlers", [])

    def run_command(line, typed=""):
        failures._warned_of.clear()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return run(line.split()), capsys.readouterr().err

    return run_command


def contents(folder):
    """Each file's bytes, and of the history its rows. Caches may change."""
    found = {}
    for path in [*folder.glob("*"), *folder.glob("home/*"), *folder.glob("home/lists/*")]:
        if path.name == "history.sqlite3":
            with closing(sqlite3.connect(path)) as connection:
                found[path] = [row for row in connection.iterdump() if 'INTO "analyses"' not in row]
        elif path.is_file():
            found[path] = path.read_bytes()
    return found


def test_every_command_is_covered():
    names = {name for commands in SUMMARIES.values() for name in commands}
    assert names == {line.split()[0] for line in COMMANDS} | WITHOUT_STORED_DATA


@pytest.mark.slow
@pytest.mark.parametrize("line", COMMANDS)
def test_each_read_and_write_fails_in_turn(
    line, command, service, home, tmp_path, tmp_path_factory
):
    word_file("answers.txt", "plant")
    Path("log.txt").write_text("1702 4/6\ngnu\n")
    Path("group.csv").write_text("Date,Ann,Ben\n2026-02-13,3,4\n")
    Path("tree.txt").write_text("cat\ncat,dog\n")
    Path("backup.json").write_text("a good backup")
    for step, typed in [
        (f"words import pets {word_file('pets.txt', 'cat dog')}", ""),
        ("play --words pets --answer dog", "dog\n"),
        ("play --words pets --answer dog", "cat\n"),
        ("games import -", "1700 1/6"),
        ("past add mochi --puzzle 5", ""),
        ("games export -o export.json", ""),
        ("past add mochi --puzzle 7", ""),
        ("games undo", ""),
    ]:
        assert command(step, typed)[0] == 0
    kept = shutil.copytree(home, tmp_path_factory.mktemp("kept") / "home", symlinks=True)
    before = contents(tmp_path)
    for n in itertools.count(1):
        with pytest.MonkeyPatch.context() as patch:
            saboteur = Saboteur(patch, tmp_path, n)
            status, errors = command(line, "dog\n:giveup\n:show\n")
        if saboteur.calls_left > 0:
            break
        if status == 0:
            assert any(notice in errors for notice in GOES_ON), (n, errors)
            assert line.startswith(("play", "train")) or GOES_ON[0] not in errors
            shutil.rmtree(home)
            shutil.copytree(kept, home, symlinks=True)
        else:
            assert "error" in errors or "full" in errors, (n, errors)
        assert contents(tmp_path) == before, n
    assert (status, n > 1) == (0, True), errors


@pytest.mark.parametrize("change", ["DELETE FROM real_games", "UPDATE real_games SET score = 'x'"])
@pytest.mark.slow
def test_an_export_that_lacks_games_replaces_no_backup(home, change):
    wordle("games", "import", "-", stdin="1700 3/6")
    wordle("games", "export", "-o", "backup.json")
    good = Path("backup.json").read_text()
    with closing(sqlite3.connect(home / "history.sqlite3", isolation_level=None)) as connection:
        connection.execute(change)
    assert "name a new file" in refusal("games", "export", "-o", "backup.json", status=1)
    assert Path("backup.json").read_text() == good


def test_damaged_settings_are_reported_and_kept(home):
    (home / "settings.json").write_text('{"theme": light')
    assert "damaged" in wordle("settings", "--no-animation").stderr
    assert (home / "settings-damaged.json").read_text() == '{"theme": light'
