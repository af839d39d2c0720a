"""Fetching answers from a mock of the service, and playing real puzzles."""

import io
import json
import logging
import ssl
import sys
import threading
import time
from datetime import date
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from mock_service import WORD, reply
from screens import both_sizes, drive
from support import Terminal, imported_by, set_today

from wordlekit import Journal, WordleError, __version__
from wordlekit.cli.main import run
from wordlekit.core.errors import InputError
from wordlekit.core.loader import build_lexicon
from wordlekit.core.rules import Mode
from wordlekit.home.settings import load_settings, save_settings
from wordlekit.journal.service import fetch_answer
from wordlekit.play.setup import Setup, open_offline, resume
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of
from wordlekit.real.weights import real_puzzle
from wordlekit.tui.calendar import CalendarScreen

TODAY = max(bundled_answers()) + 4
MISSING = [TODAY - 3, TODAY - 2, TODAY - 1]
DAYS = [str(date_of(puzzle)) for puzzle in MISSING]


@pytest.fixture(autouse=True)
def command(monkeypatch, capsys):
    """Runs a command in this process, on a day when the record lacks three answers."""
    set_today(monkeypatch, date_of(TODAY))
    monkeypatch.setattr(logging.getLogger("wordlekit"), "handlers", [])

    def run_command(line, typed="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        found = run(line.split())
        out, err = capsys.readouterr()
        assert found == status, err
        return SimpleNamespace(out=out, err=err, all=out + err)

    return run_command


def own_answers():
    return {n: word for n, word in Journal().answers().items() if n not in bundled_answers()}


@pytest.fixture
def unasked(service, monkeypatch):
    """The mock as the default address, with no permission given."""
    monkeypatch.delenv("WORDLE_ANSWERS_URL")
    return service


def test_update_fetches_each_missing_day_up_to_yesterday(command, service):
    assert command("past update").all == "Added 3 missing answers.\n"
    assert own_answers() == dict.fromkeys(MISSING, WORD)
    assert "complete" in command("past update").out
    assert (service.asked, service.agents) == (DAYS, {f"wordlekit/{__version__}"})


def drip(handler):
    for byte in b"HTTP/1.0 200 OK\r\nSlow: " + b"a" * 100:
        handler.wfile.write(bytes([byte]))
        time.sleep(0.05)


BAD_REPLIES = [
    (reply(b"", 403), "refused"),
    (reply(b"", 429), "refused"),
    (reply(b"", 500), "refused"),
    (reply(b"", 302, Location="/elsewhere"), "redirects"),
    (reply(b"<html>Log in</html>"), "not a puzzle"),
    (reply(b" " * 10**6), "too large"),
    (reply(b"[" * 10_000), "not a puzzle"),
    (reply(b"\xff\xfe\xfd"), "not a puzzle"),
    (reply([]), "not a puzzle"),
    (reply({"solution": WORD}), "not a puzzle"),
    (reply({"solution": 12345, "print_date": DAYS[1]}), "not a puzzle"),
    (reply({"solution": WORD + "s", "print_date": DAYS[1]}), "not a puzzle"),
    (reply({"solution": WORD, "print_date": DAYS[2]}), "another day"),
    (lambda handler: handler.wfile.write(WORD.encode() + b"\r\n"), "broken"),
    (lambda handler: None, "no connection"),
    (drip, "no reply came"),
]


@pytest.mark.parametrize(("bad", "cause"), BAD_REPLIES)
def test_a_bad_reply_stops_the_update_and_earlier_days_stay(
    command, service, monkeypatch, bad, cause
):
    if bad is drip:
        monkeypatch.setattr("wordlekit.journal.service.TIME_LIMIT", 1)
    service.replies[DAYS[1]] = bad
    result = command("past update", status=1)
    assert cause in result.err and result.err.count("\n") == 2 and WORD not in result.all
    assert "Added 1 of 3" in result.err
    assert (own_answers(), service.asked) == ({MISSING[0]: WORD}, DAYS[:2])


def test_no_network_is_reported(command):
    assert "no connection" in command("past update", status=1).err


def test_a_wrong_address_is_reported(command, monkeypatch):
    monkeypatch.setenv("WORDLE_ANSWERS_URL", "answers")
    assert "WORDLE_ANSWERS_URL" in command("play --today", status=1).err
    assert not own_answers()


def test_a_later_day_is_never_asked_for(command, service):
    assert "not out yet" in command(f"play --puzzle {TODAY + 1}", status=2).err
    with pytest.raises(InputError):
        fetch_answer(TODAY + 1, TODAY)
    assert not service.asked


@pytest.mark.parametrize(("mode", "star"), [("", ""), ("--hard", "*"), ("--strict", "*")])
def test_an_archive_game_is_the_real_game_and_then_practice(command, service, mode, star):
    shown = command(f"play --puzzle 2026-02-13 {mode}", "slate\nmooch\n").out
    assert shown.endswith(f"Wordle 1,700 2/6{star}\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n")
    game = Journal().real_game(1700)
    assert (game.guesses, game.hard, game.helped) == (("slate", "mooch"), bool(star), False)
    assert "This is practice" in command("play --puzzle 1700", "mooch\n").out
    assert Journal().real_game(1700) == game
    stats = json.loads(command("stats --json").out)
    assert (stats["played"], stats["kinds"][0]["played"], service.asked) == (0, 1, [])


def test_a_game_given_up_after_a_hint_is_a_helped_loss(command):
    assert "Wordle 0 X/6\n" in command("play --puzzle 0", "slate\n?\n:giveup\n").out
    assert (Journal().real_game(0).won, Journal().real_game(0).helped) == (False, True)


def test_six_misses_are_saved_as_a_loss(command):
    command("play --puzzle 1", "slate\n" * 6)
    assert (Journal().real_game(1).won, len(Journal().real_game(1).guesses)) == (False, 6)


def test_the_days_weights_serve_the_game_its_resumption_and_its_review(command):
    weights = real_puzzle(1700, bundled_answers()).lexicon
    command("play --puzzle 1700 --hard", "slate\n")
    session = resume(Journal())
    assert session.lexicon == weights and Setup.like(session.record).lexicon == build_lexicon()
    assert "as it was begun" in command("play --puzzle 1700", "mooch\n").err
    assert command("review --json").out == command("review --puzzle 1700 --json").out


def test_words_that_the_real_game_took_are_accepted(command):
    Journal().add_answers({MISSING[0]: "zzyzx"})
    assert "QQQQQ is not in" in command("play --puzzle 1700", "qqqqq\nzzyzx\nmooch\n").err
    assert Journal().real_game(1700).guesses == ("zzyzx", "mooch")


def test_the_first_game_to_end_is_the_real_one():
    first, second = (open_offline(Journal(), 1700, Mode.NORMAL) for _ in range(2))
    first.guess("slate")
    same = resume(Journal())
    for session in (first, same, second):
        session.guess("mooch")
    assert [session.record.practice for session in (first, same, second)] == [False, False, True]
    assert Journal().real_game(1700).score == 2


def test_todays_word_is_shown_nowhere_until_the_game_ends(command, service):
    shown = command("play --today", "slate\n").all
    for line in ("past show --answers", "past show --json", "games export", "games list"):
        shown += command(line).all
    shown += command("review", status=1).all + command("review --today", status=1).all
    shown += command(f"past show --puzzle {TODAY}", status=2).all
    assert WORD not in shown.lower() and "damaged" not in shown and not own_answers()
    command("play --today", WORD)
    assert own_answers() == {TODAY: WORD} and Journal().real_game(TODAY).score == 2
    assert service.asked == [str(date_of(TODAY))]


def test_exports_keep_the_puzzle_and_older_ones_import(command, monkeypatch, tmp_path):
    command("play --puzzle 1700", "slate\n")
    export = json.loads(command("games export").out)
    (row,) = export["played"]
    older = {name: value for name, value in row.items() if name not in ("puzzle", "origin")}
    export["played"] += [older | {"id": "older"}, row | {"id": "damaged", "puzzle": 10**9}]
    Path("export.json").write_text(json.dumps(export))
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "new"))
    run(["games", "import", "export.json"])
    assert {saved.id: saved.puzzle for saved in Journal().played_games()} == {
        row["id"]: 1700,
        "older": None,
    }


@pytest.mark.parametrize("other", ["--daily", "--boards 2", "--rounds 7", "--absurd", "--seed 1"])
def test_other_games_do_not_combine(command, other):
    assert "Drop" in command(f"play --puzzle 1700 {other}", status=2).err


def test_a_pipe_needs_permission(command, unasked):
    assert "wordle settings --online" in command("play --today", "y\n", status=1).err
    assert not unasked.asked
    command("settings --online")
    assert "You won" in command("play --today", WORD).out
    command("settings --offline")
    command(f"play --puzzle {MISSING[0]}", status=1)
    assert len(unasked.asked) == 1


@pytest.mark.parametrize(("typed", "online"), [("y", True), ("No", False), ("", None)])
def test_a_terminal_asks_once(command, unasked, monkeypatch, typed, online):
    monkeypatch.setattr("wordlekit.cli.play.is_interactive", lambda: True)
    status = 0 if online else 1
    assert "[y/n]" in command("play --today", typed + "\n", status).out
    assert (load_settings(Journal().home).online, bool(unasked.asked)) == (online, bool(online))
    assert ("[y/n]" in command("play --today", "", status).out) == (online is None)


@pytest.mark.parametrize("day", [date(1970, 1, 1), date_of(36_501)])
def test_a_wrong_clock_gets_one_line(command, service, monkeypatch, day):
    set_today(monkeypatch, day)
    lines = [f"{name} --today" for name in ("play", "solve", "review", "openers", "autogame")]
    for line in [*lines, "past update", "past add crane"]:
        shown = command(line, status=2).all
        assert shown.startswith(f"The clock says {day}") and shown.count("\n") == 1
    assert "You won" in command("play --answer crane", "crane\n").out
    command("stats --real")
    assert not service.asked
    drive(lambda player: player.see("Play"))


def test_the_helper_opens_under_a_wrong_clock(today):
    save_settings(Journal().home, real_puzzle=True)
    with Terminal("solve", **today("1970-01-02")) as terminal:
        terminal.see("Which game")
        terminal.send("1")
        terminal.see("The clock says")


def test_an_offline_game_loads_no_client(monkeypatch):
    monkeypatch.setenv("TESTS_TODAY", str(date_of(TODAY)))
    assert "urllib.request" not in imported_by("play", "--puzzle", 1700, stdin="mooch\n")


@pytest.mark.slow
def test_today_in_a_real_terminal(service, today):
    with Terminal("play", "--today", **today(date_of(TODAY))) as terminal:
        terminal.see(f"Wordle {TODAY:,}")
        terminal.send(WORD + "\r")
        terminal.see("Next puzzle")
        terminal.send("q")
        assert terminal.status() == 0
    assert Journal().real_game(TODAY).score == 1


@both_sizes
@pytest.mark.slow
def test_the_calendar_asks_fetches_and_marks_the_day(unasked, size):
    async def script(player):
        await player.pilot.press("h", "enter")
        await player.see("go online")
        assert not unasked.asked
        await player.pilot.press("enter")
        await player.see(f"Wordle {TODAY - 1:,}, hard")
        await player.guess(WORD)
        await player.see("Streak 1")
        await player.pilot.press("escape")
        won = f"{date_of(TODAY - 1).day}+]"
        await player.see(won)
        await player.pilot.press("tab")
        await player.see("Our own dailies")
        assert won not in player.screen

    drive(script, CalendarScreen, size)
    assert load_settings(Journal().home).online and Journal().real_game(TODAY - 1).hard


def test_the_calendar_takes_no_for_an_answer(unasked):
    async def script(player):
        await player.pilot.press("enter")
        await player.see("go online")
        await player.pilot.press("2")
        await player.see("wordle settings --online")

    drive(script, CalendarScreen)
    assert load_settings(Journal().home).online is False and not unasked.asked


def test_a_fetch_can_be_left_and_its_failure_is_told(service):
    release = threading.Event()
    service.replies[DAYS[2]] = lambda handler: (release.wait(20), reply(b"", 403)(handler))

    async def script(player):
        await player.pilot.press("enter")
        await player.see("Fetching")
        await player.pilot.press("escape")
        await player.see("Real puzzles")
        release.set()
        await player.pilot.press("enter")
        await player.see("HTTP 403")

    drive(script, CalendarScreen)


def test_a_certificate_that_cannot_be_checked_is_named_as_the_cause(monkeypatch):
    refusal = ssl.SSLCertVerificationError()
    refusal.verify_message = "unable to get local issuer certificate"
    monkeypatch.setattr("socket.create_connection", Mock(side_effect=refusal))
    with pytest.raises(WordleError, match=r"certificate cannot be checked.*Install Certificates"):
        fetch_answer(TODAY, TODAY)
