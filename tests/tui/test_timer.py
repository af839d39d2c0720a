"""The timer, on a clock that moves only when a test moves it."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest
from screens import drive
from support import wordle, wordle_json

from wordlekit import Journal, Rules
from wordlekit.cli.play_lines import play_lines
from wordlekit.core.notation import Notation
from wordlekit.home.settings import ThemeName, load_settings, save_settings
from wordlekit.play.setup import Setup, resume
from wordlekit.tui.game import GameScreen


class Clock:
    now = 1000.0


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("wordlekit.play.session.monotonic", lambda: clock.now)
    return clock


def finish(session, clock, seconds, *, timer=True):
    session.enter(timer=timer)
    clock.now += seconds
    for answer in session.answers:
        session.guess(answer)
    return session.record


@pytest.mark.slow
def test_it_is_off_until_it_is_switched_on():
    assert "Time " not in wordle("play", "--seed", 1, stdin="ought\n").stdout
    assert "Timer: on" in wordle("settings", "--timer").stdout
    assert "🟩\nTime " in wordle("play", "--seed", 1, stdin="ought\n").stdout
    assert "Timer: off" in wordle("settings", "--no-timer").stdout


@pytest.mark.slow
def test_it_runs_only_while_the_game_is_on_the_screen(clock):
    async def begin(player):
        await player.press("s", "down", "down", "right", "escape", "1")
        await player.see("Guess 1/6 (0s)")
        await player.guess("fuzzy")
        for away, page in ("ctrl+s", "Statistics"), ("f1", "How to play"), ("escape", "Continue"):
            clock.now += 10
            await player.press(away)
            await player.see(page)
            clock.now += 500
            await player.press("2" if away == "escape" else "escape")
            await player.see("Guess 2/6")
        player.app.app_suspend_signal.publish(player.app)
        clock.now += 500
        player.app.app_resume_signal.publish(player.app)
        await player.drawn()
        clock.now += 5
        await player.see("Guess 2/6 (35s)")
        await player.press("ctrl+d")

    async def end(player):
        clock.now += 48
        await player.guess(*player.app.session.answers)
        await player.see("Time 1m 23s")
        clock.now += 500
        await player.press("s")
        await player.see("1 timed win: mean 1m 23s, best 1m 23s")

    drive(begin)
    assert load_settings(Journal().home).timer
    clock.now += 500
    drive(end, lambda: GameScreen(resume(Journal())), timer=True)
    assert Journal().played_games()[0].seconds == 83


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a program")
def test_line_by_line_it_pauses_for_ctrl_z_and_ctrl_c(clock, monkeypatch):
    def stay_suspended(_):
        clock.now += 500

    def typed():
        clock.now += 10
        yield "crane"
        os.kill(os.getpid(), signal.SIGTSTP)
        clock.now += 7
        raise KeyboardInterrupt

    lines, prompts = typed(), []
    monkeypatch.setattr(signal, "raise_signal", stay_suspended)
    monkeypatch.setattr("wordlekit.cli.streams.ask", lambda p: prompts.append(p) or next(lines))
    save_settings(Journal().home, timer=True)
    with pytest.raises(KeyboardInterrupt):
        play_lines(Setup().draw(Journal(), 1), Notation(), ThemeName.DARK)
    assert prompts == ["Guess 1/6 (0s): ", "Guess 2/6 (10s): "]
    assert resume(Journal()).seconds == 17


def test_a_game_is_timed_from_its_beginning_or_not_at_all(clock):
    for timer, seconds in (False, None), (True, 5):
        session = Setup().draw(Journal(), 1)
        session.enter(timer=timer)
        session.guess("crane")
        assert finish(resume(Journal()), clock, 5, timer=not timer).seconds == seconds


def test_a_game_that_was_only_looked_at_is_not_saved(clock):
    session = Setup().draw(Journal(), 1)
    session.enter(timer=True)
    clock.now += 5
    session.leave()
    assert not Journal().played_games()


def test_statistics_and_an_export_keep_the_times_of_wins(clock):
    for seconds, timer in (30, True), (90, True), (5, False):
        finish(Setup().draw(Journal()), clock, seconds, timer=timer)
    finish(Setup(rules=Rules(boards=2)).draw(Journal()), clock, 3723)
    lost = Setup().draw(Journal())
    lost.enter(timer=True)
    lost.give_up()
    wordle("games", "export", "-o", "all.json")
    elsewhere = {"WORDLE_HOME": "elsewhere"}
    wordle("games", "import", "all.json", env=elsewhere)
    stats = wordle_json("stats", env=elsewhere)
    assert (stats["timed_wins"], stats["mean_seconds"], stats["best_seconds"]) == (2, 60, 30)
    report = wordle("stats").stdout
    assert "2 timed wins: mean 1m 00s, best 30s" in report and "1h 02m 03s" in report


@pytest.mark.parametrize("seconds", [-1, "soon", float("nan"), float("inf")])
def test_a_time_that_makes_no_sense_is_damage(clock, seconds):
    finish(Setup().draw(Journal()), clock, 30)
    document = Journal().export()
    document["played"][0]["seconds"] = seconds
    Path("all.json").write_text(json.dumps(document))
    result = wordle("games", "import", "all.json", env={"WORDLE_HOME": "elsewhere"}, status=2)
    assert "it is damaged" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds", "command", "form"),
    [
        (83, "games import", "{0}"),
        (3723, "games import", 'Date,Result\n2026-02-13,"{0}"\n'),
        (3723, "friends", "13/02/2026, 08:01 - Ann: {0}\n13/02/2026, 08:02 - Ben: {0}\n"),
        (83, "friends", "Ann: {0}\nBen: {0}\n"),
    ],
)
def test_a_share_with_a_time_reads_like_one_without(clock, seconds, command, form):
    finish(Setup().real_puzzle(Journal(), 1700, "mooch"), clock, seconds)
    share = wordle("review", "--share").stdout.strip()
    untimed, time = share.rsplit("\n", 1)
    assert time.startswith("Time ")
    outputs = []
    for home, text in ("timed", share), ("untimed", untimed):
        Path("log.txt").write_text(form.format(text), encoding="utf-8")
        result = wordle(*command.split(), "log.txt", env={"WORDLE_HOME": home})
        outputs.append((result.stdout, result.stderr))
    assert outputs[0] == outputs[1]
