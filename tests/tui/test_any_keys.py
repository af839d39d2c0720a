"""No sequence of keys, pastes, clicks and sizes brings a screen down."""

import random
import time
from datetime import datetime

import pytest
from screens import drive
from textual import events

from wordlekit.journal.games import save_real_game
from wordlekit.play.variant import Variant
from wordlekit.real.game import RealGame
from wordlekit.tui.calendar import CalendarScreen
from wordlekit.tui.menu import VariantScreen
from wordlekit.tui.pages import TextPage
from wordlekit.tui.stats import StatsPage

KEYS = [*"abdeghlnrsty.1239<>*? ", "enter", "enter", "tab", "backspace", "escape", "pageup"]
KEYS += ["up", "down", "left", "right", *(f"ctrl+{letter}" for letter in "egnprst")]
PASTES = ["crane", "slate 🟩⬛🟨⬛⬛", "🟩🟩🟩🟩🟩", "edit 1 ggggg\nundo\n", "[/]\x1b[2J", "try é"]
SIZES = [(40, 16), (80, 24), (120, 40), (9, 3)]
STEPS = 80
# The menu's keys that lead to each screen, and the settings that it is opened with.
ROUTES = {
    "entry": ("1", {}),
    "helper": ("2", {}),
    "game": ("5", {}),
    "spanish-daily": ("4", {"language": "es"}),
    "coach": ("7", {}),
    "drills": ("7t", {}),
    "calendar": ("8", {}),
    "statistics": ("9", {}),
    "saved-games": ("g", {}),
    "review": ("g\r", {}),
    "other-games": ("o", {}),
    "boards": ("o1", {"variant": {"boards": 5}}),
    "settings": ("s", {}),
}


def press(app, key):
    app.post_message(events.Key(key, key if len(key) == 1 else None))


@pytest.mark.parametrize("name", ROUTES)
@pytest.mark.slow
def test_random_input(name, monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2026, 2, 20, 12).timestamp)
    save_real_game(RealGame(1700, guesses=("crane", "moist", "mooch")))
    draw, (route, settings) = random.Random(name), ROUTES[name]

    async def script(player):
        app, steps = player.app, 0
        while steps < STEPS:
            if len(app.screen_stack) == 2:  # the menu, where a key might quit
                await player.pilot.press(*("enter" if key == "\r" else key for key in route))
            elif isinstance(app.screen, TextPage):  # such as the help, which ignores most keys
                await player.pilot.press("escape")
            else:
                steps += 1
                await one_random_step(player, draw)
        assert app.is_running

    drive(script, real_puzzle=False, help_step=4, **settings)


async def one_random_step(player, draw):
    app, chance = player.app, draw.random()
    if chance < 0.04:
        await player.pilot.resize_terminal(*draw.choice(SIZES))
    elif chance < 0.1:
        await player.pilot.click(offset=(app.size.width // 4, app.size.height // 5))
    elif chance < 0.25:
        app.post_message(events.Paste(draw.choice(PASTES)))
        press(app, "enter")
    else:
        press(app, draw.choice(KEYS))
    await player.pilot.pause(0)


@pytest.mark.parametrize(
    "make", [lambda: VariantScreen(Variant()), CalendarScreen, StatsPage], ids=range(3)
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
