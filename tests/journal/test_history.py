import json
import os
import random
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import pytest
from support import WORDLE, holds_all_of, played, record_of, word_file, wordle, wordle_json

from wordlekit import Journal, load_lexicon
from wordlekit.core.loader import BUNDLED_VERSION
from wordlekit.home.failures import StoreError
from wordlekit.home.settings import load_settings
from wordlekit.journal.stats import summarise
from wordlekit.journal.tables import schema
from wordlekit.journal.tables.database import Database
from wordlekit.play.daily import daily_number, daily_word
from wordlekit.play.setup import Setup, resume

RELEASED = Path(__file__).parent / "formats" / "format-1"


def win(seed=1):
    session = Setup().draw(Journal(), seed)
    session.guess(session.answers[0])
    return session


@pytest.mark.parametrize(
    ("days", "today", "current", "longest"),
    [
        ("WWW", 3, 3, 3),
        ("WWW", 4, 3, 3),
        ("WWW", 5, 0, 3),
        ("W-W", 3, 1, 1),
        ("WL", 2, 0, 1),
        ("WWo", 3, 2, 2),
        ("WWWWW" + "-" * 360 + "W", 5, 5, 5),  # the last under a clock that was a year ahead
        ("WWWWW" + "-" * 360 + "W", 190, 0, 5),
    ],
)
def test_streaks_count_puzzles_not_hours(days, today, current, longest):
    games = {
        "W": played("crane", "crane"),
        "L": played("crane").given_up(),
        "o": played("crane", "moist"),
    }
    saved_games = [record_of(games[day], daily=n) for n, day in enumerate(days, 1) if day in games]
    stats = summarise("standard", reversed(saved_games), today)
    assert (stats.current_streak, stats.max_streak) == (current, longest)


def test_a_daily_keeps_its_puzzle_past_midnight(monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2026, 6, 1, 23, 58).timestamp)
    session, number = Setup().daily(Journal()), daily_number(Journal().home.today)
    session.guess("fuzzy")
    monkeypatch.setattr(time, "time", datetime(2026, 6, 2, 0, 2).timestamp)
    resume(Journal()).guess(daily_word(number))
    (saved,) = Journal().played_games()
    assert (saved.daily, saved.game.won, daily_number(Journal().home.today)) == (
        number,
        True,
        number + 1,
    )


def test_a_daily_in_two_terminals_is_played_once(monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2026, 1, 7, 12).timestamp)
    one, two = Setup().daily(Journal(), 7), Setup().daily(Journal(), 7)
    one.guess("fuzzy")
    two.guess("mamma")
    assert two.game.guesses == ("fuzzy",)
    two.guess(daily_word(7))
    one.give_up()
    assert one.game.won
    assert Setup().daily(Journal(), 7).game.won
    assert summarise("standard", Journal().played_games(), 7).played == 1


def test_a_game_goes_on_when_its_word_file_is_gone():
    wordle(
        "play", "--words", word_file("mine.txt", "cat dog yak"), "--answer", "yak", stdin="cat\n"
    )
    Path("mine.txt").unlink()
    assert "won in 3" in wordle("play", "--continue", stdin="dog\nyak\n").stdout


@pytest.mark.parametrize("damage", ["garbage", "cut off", "missing table", "schema", "column"])
@pytest.mark.slow
def test_a_damaged_file_is_kept_and_a_new_one_begins(home, damage):
    win()
    path = home / "history.sqlite3"
    if damage == "missing table":
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("DROP TABLE turns")
    elif damage in ("schema", "column"):
        word = b"CREATE TABLE games" if damage == "schema" else b"    practice INTEGER"
        path.write_bytes(path.read_bytes().replace(word, word[:5] + b"\xff" + word[6:]))
    else:
        path.write_bytes(b"x" * 5000 if damage == "garbage" else path.read_bytes()[:5000])
    damaged = path.read_bytes()
    Path("backup.json").write_text("good")
    for command in "stats", "games export -o backup.json --replace":
        if damage != "column":  # there, reading finds damaged games, and writing a damaged file
            assert "damaged" in wordle(*command.split(), status=1).stderr
    assert (Path("backup.json").read_text(), path.read_bytes()) == ("good", damaged)
    assert "damaged" in wordle("play", "--seed", 1, stdin="ought\n").stderr
    assert [kept.read_bytes() for kept in home.glob("history-damaged-*")] == [damaged]
    assert wordle_json("stats")["played"] == 1


@pytest.mark.parametrize(
    "change",
    [
        "turns SET feedback = 'x'",
        "turns SET guess = CAST(x'6f75ff6874' AS TEXT)",
        "turns SET feedback = CAST(x'6767ff6767' AS TEXT)",
        "games SET id = CAST(x'ff' AS TEXT)",
        "games SET mode = 'expert'",
        "games SET secrets = ''",
        "games SET secrets = x'00ff'",
        "games SET hints = 'many'",
        "games SET daily = 'today'",
    ],
)
@pytest.mark.slow
def test_one_garbled_game_takes_no_other_with_it(home, change):
    win(1)
    with closing(sqlite3.connect(home / "history.sqlite3", isolation_level=None)) as connection:
        connection.execute(f"UPDATE {change}")
    win(2)
    result = wordle("stats")
    assert ("1 damaged game" in result.stderr, "Played 1," in result.stdout) == (True, True)
    assert not list(home.glob("history-damaged-*"))


def test_a_newer_schema_is_left_untouched(home):
    win()
    path = home / "history.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    result = wordle("play", "--answer", "crane", stdin="moist\ncrane\n")
    assert ("won" in result.stdout, result.stderr.count("a newer wordlekit")) == (True, 1)
    assert path.read_bytes() == before


def test_a_migration_runs_whole_or_not_at_all(monkeypatch):
    saved = win().record
    steps = "ALTER TABLE games ADD COLUMN note TEXT", "INSERT INTO turns (turn) VALUES (1)"
    monkeypatch.setitem(schema.MIGRATIONS, "fails half way", steps)
    with pytest.raises(StoreError):
        Journal().played_games()
    monkeypatch.setitem(schema.MIGRATIONS, "fails half way", steps[:1])
    assert Journal().played_games() == [saved]


def released_history(home):
    path = home / "history.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASED / "history.sql").read_text(encoding="utf-8"))
    return path


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("mistake", ["SELECT nothing FROM games", "DROP TABLE nowhere", "SELEKT"])
def test_a_mistake_in_our_sql_leaves_the_history_as_it_is(home, monkeypatch, mistake):
    win()
    before = (home / "history.sqlite3").read_bytes()
    with pytest.raises(StoreError), Database(home).transaction(writes=True) as connection:
        connection.execute(mistake)
    monkeypatch.setitem(schema.MIGRATIONS, "mistaken", ("DROP TABLE turns", mistake))
    win()
    with pytest.raises(StoreError):
        Journal().played_games()
    assert (home / "history.sqlite3").read_bytes() == before
    assert not list(home.glob("history-damaged-*"))


def test_a_migration_keeps_a_copy_and_names_the_dictionary(home):
    before = dump(released_history(home))
    assert [saved.source.version for saved in Journal().played_games()] == [
        *["english 1"] * 3,
        None,
    ]
    assert dump(home / "history-schema-1.sqlite3") == before
    assert Journal().last_played(finished=True).answers == ("coven", "bossy")
    assert (
        win().record.source.version
        == Journal().last_played(finished=True).source.version
        == BUNDLED_VERSION
    )


def test_an_older_history_is_read_where_it_cannot_be_migrated(home):
    before = released_history(home).read_bytes()
    assert wordle_json("stats", preexec_fn=no_room)["played"] == 2
    assert (home / "history.sqlite3").read_bytes() == before


def test_what_the_first_release_stored_still_opens(home):
    released_history(home)
    (home / "lists").mkdir()
    (home / "lists" / "pets.tsv").write_bytes((RELEASED / "pets.tsv").read_bytes())
    (home / "settings.json").write_bytes((RELEASED / "settings.json").read_bytes())
    stats = wordle_json("stats")
    assert (stats["played"], stats["wins"], stats["max_streak"], len(stats["kinds"])) == (
        2,
        1,
        1,
        1,
    )
    assert "won in 2" in wordle("play", "--continue", stdin="gnu\n").stdout
    assert wordle("words", "export", "pets").stdout.split() == ["cat", "dog", "gnu"]
    assert "light" in wordle("settings").stdout


def no_room():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@pytest.mark.parametrize("trouble", ["no folder", "full disk"])
def test_trouble_with_the_disk_gives_one_warning_and_the_game_goes_on(trouble):
    win()
    Path("file").touch()
    how = (
        {"env": {"WORDLE_HOME": "file/home"}} if trouble == "no folder" else {"preexec_fn": no_room}
    )
    result = wordle("play", "--answer", "crane", stdin="moist\nabout\ncrane\n", **how)
    assert ("won in 3" in result.stdout, result.stderr.count("not saved")) == (True, 1)
    assert len(Journal().played_games()) == 1


@pytest.mark.slow
def test_eight_games_that_end_at_once_count_once_each():
    def start(*options):
        command = [*WORDLE, "play", *options]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    players = [start("--seed", "1") for _ in range(8)] + [start("--daily") for _ in range(3)]
    for player in players:
        player.stdout.readline()
    for player in players:
        player.stdin.write("fuzzy\n:giveup\n")
        player.stdin.close()
    assert [player.wait() for player in players] == [0] * 11
    assert wordle_json("stats")["played"] == 9


@pytest.mark.slow
def test_kills_lose_no_acknowledged_guess(home):
    draw, acknowledged = random.Random(0), {}
    for seed, language in enumerate(["en", "es"] * 3):
        rare_words = load_lexicon(language=language).words[-3000:]
        command = [*WORDLE, "play", "--seed", str(seed), "--rounds", "100", "--language", language]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as player:
            guesses = draw.sample(rare_words, 60)
            os.write(player.stdin.fileno(), "\n".join(guesses).encode())
            shown = ""
            while f"{guesses[seed].upper()}  " not in shown:
                shown += next(player.stdout).decode()
            player.kill()  # wherever it is in the turns that follow
            shown += player.stdout.read().decode()
            acknowledged[seed] = tuple(word for word in guesses if f"{word.upper()}  " in shown)
            with suppress(BrokenPipeError):
                player.stdin.close()
    saved_games = Journal().played_games()
    stored = {saved.seed: saved.game.guesses for saved in saved_games}
    assert len(stored) == len(saved_games) == len(acknowledged)
    assert all(stored.get(seed, ())[: len(words)] == words for seed, words in acknowledged.items())
    assert not list(home.glob("history-damaged-*"))


@pytest.mark.usefixtures("late_in_2026")
def test_schema_5_its_export_and_its_settings_still_open(home):
    frozen = Path(__file__).parent / "formats" / "format-5"
    with closing(sqlite3.connect(home / "history.sqlite3")) as connection:
        connection.executescript((frozen / "history.sql").read_text(encoding="utf-8"))
    (home / "settings.json").write_bytes((frozen / "settings.json").read_bytes())
    exported = json.loads((frozen / "export.json").read_text(encoding="utf-8"))
    wordle("games", "import", frozen / "export.json", env={"WORDLE_HOME": "elsewhere"})
    for env in {}, {"WORDLE_HOME": "elsewhere"}:
        assert holds_all_of(json.loads(wordle("games", "export", env=env).stdout), exported)
    assert (len(exported["games"]), len(exported["played"]), len(exported["drills"])) == (2, 2, 1)
    assert (Journal().bookmark("1703").rows, load_settings(Journal().home).show_words) == (
        "crane=bbbbb",
        True,
    )
    assert "1 real game" in wordle("games", "undo").stdout
