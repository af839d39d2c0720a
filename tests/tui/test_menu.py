"""The menu, and the screens that only it leads to."""

import asyncio
import threading
from functools import partial
from pathlib import Path

import pytest
from screens import both_sizes, drive
from support import Terminal, wordle_json
from textual import events
from textual.widgets import Static

from wordlekit import Journal, Solver
from wordlekit.play.variant import Variant
from wordlekit.tui.calendar import CalendarScreen
from wordlekit.tui.menu import VariantScreen
from wordlekit.tui.stats import StatsPage

GROUP = "Date,Ann,[b]Ben\n2026-02-13,3,4\n2026-02-14,5,2\n"


@pytest.mark.slow
def test_enter_starts_a_game_at_first_and_later_what_was_last_used():
    with Terminal() as terminal:
        terminal.see("New game")
        terminal.send("\r")
        terminal.see("Guess 1/6")
        terminal.see("Tab hint")  # the last line, so nothing is left of the menu
        terminal.send("\x1b")
        terminal.see("New game")
        terminal.send("t")
        terminal.see("No finished game")
        terminal.send("\x04")
        assert terminal.status() == 0
    with Terminal(size=(40, 16)) as terminal:
        terminal.see("> T  Statistics")
        terminal.send("\r")
        terminal.see("No finished game")


async def give_file(player, key, path):
    await player.press(key)
    await player.guess(path)


@both_sizes
@pytest.mark.slow
def test_the_games_of_one_player_are_imported(size, late_in_2026):
    Path("a b.csv").write_text(GROUP)

    async def script(player):
        await give_file(player, "i", "'a b.csv'")
        await player.see("Which of them is you?")
        await player.see("2 [b]Ben")
        await player.press("2")
        await player.see("Imported 2 new games")

    drive(script, size=size)
    assert sorted(game["score"] for game in wordle_json("games", "list")["games"]) == [2, 4]


@pytest.mark.slow
def test_standings_are_shown_and_nothing_is_stored(late_in_2026):
    Path("g.csv").write_text(GROUP)

    async def script(player):
        await give_file(player, "f", "g.csv")
        await player.see("[b]Ben 3.00")

    drive(script)
    assert wordle_json("games", "list")["games"] == []


@pytest.mark.parametrize("path", ["-", ".", "~x"])
@pytest.mark.slow
def test_a_path_that_is_no_file_can_be_corrected(path, late_in_2026):
    Path("g.csv").write_text(GROUP)

    async def script(player):
        await give_file(player, "i", path)
        await player.see("/")  # the message names the whole path
        await give_file(player, "ctrl+u", "g.csv")
        await player.see("Which of them is you?")

    drive(script)


@pytest.mark.parametrize(
    "make",
    [lambda: VariantScreen(Variant(Journal().home)), CalendarScreen, StatsPage],
    ids=range(3),
)
@pytest.mark.slow
def test_a_key_that_comes_before_its_screen_is_ready(make):
    async def script(player):
        screen = make()
        mounted = player.app.push_screen(screen)
        for binding in screen.BINDINGS:
            await player.app.run_action(binding.action, screen)
        await mounted
        assert player.app.screen is screen

    drive(script)


@pytest.mark.parametrize("key", "16h")
@pytest.mark.slow
def test_quitting_while_a_screen_opens_is_no_crash(key):
    async def script(player):
        player.app.post_message(events.Key(key, key))
        while len(player.app.screen_stack) == 2:
            await asyncio.sleep(0)
        await player.app.run_action("quit")

    assert drive(script, real_puzzle=False).return_code == 0


@pytest.mark.slow
def test_standings_say_nothing_of_an_unfinished_puzzle(late_in_2026):
    journal = Journal()
    journal.add_answer(journal.today, "zloty")
    Path("g.csv").write_text(f"{GROUP}2026-12-20,4,4")

    async def script(player):
        await give_file(player, "f", "g.csv")
        await player.see("latest 2 puzzles")

    drive(script)


@pytest.mark.parametrize("action", ["screen.leave", "quit"])
def test_an_answer_that_comes_while_its_screen_closes_is_no_crash(action):
    closing = threading.Event()

    class SlowToClose(Static):
        async def on_unmount(self):
            await asyncio.sleep(0.05)  # the other widgets are gone by now
            closing.set()
            await asyncio.sleep(0.2)

    async def script(player):
        await player.app.push_screen(screen := StatsPage())
        await screen.mount(SlowToClose())
        screen.ask(Solver().pool, partial(closing.wait, 10), lambda _: screen.redraw())
        await player.app.run_action(action)
        await asyncio.sleep(0.1 if action == "quit" else 0.4)

    assert drive(script).crash is None and closing.is_set()
