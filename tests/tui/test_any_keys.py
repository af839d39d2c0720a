"""No sequence of keys, pastes, clicks and sizes brings a screen down."""

import random

import pytest
from screens import drive
from textual import events

from wordlekit.play.variant import Variant
from wordlekit.tui.calendar import CalendarScreen
from wordlekit.tui.menu import VariantScreen
from wordlekit.tui.stats import StatsPage

KEYS = [*"abeglnrsty.129<>? ", "enter", "enter", "tab", "backspace", "up", "down", "left", "right"]
KEYS += ["pageup", "ctrl+g", "ctrl+n", "ctrl+p", "ctrl+r", "ctrl+s", "ctrl+t", "escape"]
PASTES = ["crane", "slate 🟩⬛🟨⬛⬛", "🟩🟩🟩🟩🟩", "edit 1 ggggg\nundo\n", "[/]\x1b[2J", "try é"]
SIZES = [(40, 16), (80, 24), (120, 40), (9, 3)]


@pytest.mark.parametrize(("menu_key", "boards"), [*((key, 1) for key in "12578g"), ("o", 5)])
@pytest.mark.slow
def test_random_input(menu_key, boards):
    draw = random.Random(f"{menu_key}{boards}")

    async def script(player):
        app = player.app
        for _ in range(100):
            if len(app.screen_stack) == 2:  # the menu, where a key might quit
                app.post_message(events.Key(menu_key, menu_key))
            elif (chance := draw.random()) < 0.04:
                await player.pilot.resize_terminal(*draw.choice(SIZES))
            elif chance < 0.1:
                await player.pilot.click(offset=(app.size.width // 4, app.size.height // 5))
            elif chance < 0.3:
                app.post_message(events.Paste(draw.choice(PASTES)))
            else:
                key = draw.choice(KEYS)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            await player.pilot.pause(0)
        assert app.is_running

    drive(script, variant={"boards": boards}, real_puzzle=False, help_step=4)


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
