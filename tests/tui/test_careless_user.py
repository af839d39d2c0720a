"""A careless user visits every screen, and wins, loses and reopens games. Any exception fails.

WORDLE_CARELESS_ROUNDS=N makes each visit N times, with other seeds, themes and languages.
"""

import os
import random
import time
from datetime import datetime
from itertools import product
from pathlib import Path

import pytest
from screens import drive
from textual import events

from wordlekit import GameRecord, Journal
from wordlekit.core.languages import LANGUAGES
from wordlekit.home.settings import ThemeName

ROUNDS = range(int(os.environ.get("WORDLE_CARELESS_ROUNDS", "1")))
KEYS = [*"abcdeghlnrsty.1239<>*?[ ñ", "enter", "enter", "tab", "tab", "backspace", "escape"]
KEYS += ["up", "down", "left", "right", "pageup", "end", *(f"ctrl+{key}" for key in "egnprstu")]
KEYS += ["space", "underscore", "delete", "ctrl+z"]
HARMLESS_KEYS = ["space", "delete", "2", "tab", "left", "right", "up", "pagedown", "x"]
WORDS = ["crane", "moist", "mooch", "slate", "fuzzy", "ggggg", "..y.g", "undo", "group.csv"]
PASTES = [
    "slate 🟩⬛🟨⬛⬛",
    "🟩🟩🟩🟩🟩",
    "edit 1 ggggg\nundo\n",
    "[/]\x1b[2J\0",
    "try é",
    "~x",
    "-",
]
SIZES = [(40, 16), (80, 24), (120, 40), (200, 50), (61, 19), (9, 3)]

# The keys that lead from the menu to each screen.
SCREENS = {
    "new game": ["1"],
    "real puzzle": ["4"],
    "calendar": ["5"],
    "other games": ["6"],
    "helper": ["h"],
    "helper of a variant": ["6", "end", "up", "up", "enter"],
    "entry of a variant": ["6", "r"],
    "review entry": ["r"],
    "import": ["i"],
    "standings": ["f"],
    "coach": ["c"],
    "drills": ["c", "t"],
    "statistics": ["t"],
    "review": ["g", "enter"],
    "settings": ["s"],
}
VARIANTS = {"standard": {}} | {f"{boards} boards": {"boards": boards} for boards in (2, 4, 8)}
VARIANTS |= {"hard": {"mode": "hard"}, "six letters": {"length": 6}, "absurd": {"absurd": True}}


class CarelessUser:
    def __init__(self, player, draw):
        self.player, self.app, self.draw = player, player.app, draw

    async def press(self, *keys):
        """All at once, without waiting for the screen."""
        self.player.send(*keys)
        await self.player.pilot.pause(0.01)
        assert self.app.is_running

    @property
    def is_in_the_menu(self):
        return len(self.app.screen_stack) == 2

    async def open(self, route):
        while not self.is_in_the_menu:
            await self.player.press("escape")
        await self.player.press(*route)

    async def fumble(self, steps, route):
        draw, pilot = self.draw, self.player.pilot
        for _ in range(steps):
            if self.is_in_the_menu or draw.random() < 0.05:  # in the menu, Esc would quit
                await self.open(route)
            chance = draw.random()
            if chance < 0.07:
                await pilot.resize_terminal(*draw.choice(SIZES))
            elif chance < 0.2:
                await pilot.click(offset=tuple(map(draw.randrange, self.app.size)))
            elif chance < 0.3:
                self.app.post_message(events.Paste(draw.choice(PASTES + WORDS)))
                await self.press("enter")
            elif chance < 0.5 or self.is_in_the_menu:
                await self.press(*draw.choice(WORDS), "enter")
            else:
                await self.press(draw.choice(KEYS))
            await pilot.pause(0)

    async def finish_the_game(self, wins):
        """Only here does the user peek behind the screen, for the answers and the word list."""
        session, draw = self.app.session, self.draw
        if wins:
            words = draw.sample(session.answers, len(session.answers))
        else:
            words = [w for w in draw.sample(session.lexicon.words, 20) if w not in session.answers]
        for word in words:
            if session.game.over:
                break
            if draw.random() < 0.1:
                await self.player.pilot.resize_terminal(*draw.choice(SIZES))
            await self.press(draw.choice(HARMLESS_KEYS), "ctrl+u", *word, "enter")
            await self.player.handled()
        if not session.game.over:  # the rules refused the words, or set no limit
            await self.press("ctrl+g", "ctrl+g")
            await self.player.handled()
        assert session.game.over
        assert session.game.won == wins


@pytest.fixture
def visit(request, monkeypatch):
    """Starts the application for a careless user. The test's name is the seed."""
    draw = random.Random(request.node.name)
    monkeypatch.setattr(time, "time", datetime(2026, 2, 20, 12).timestamp)
    monkeypatch.setattr(random, "randrange", random.Random(draw.random()).randrange)

    def start(script, number, variant):
        themes, languages = list(ThemeName), list(LANGUAGES)
        language = "en" if "length" in variant else languages[number % len(languages)]
        drive(
            lambda player: script(CarelessUser(player, draw)),
            size=draw.choice(SIZES[:4]),
            theme=themes[number % len(themes)],
            language=language,
            variant=variant,
            animation=draw.random() < 0.3,
            real_puzzle=draw.choice([None, True, False]),
            timer=number % 2 == 0,
            show_words=draw.choice([None, True, False]),
        )

    return start


@pytest.mark.parametrize(("seed", "name"), list(product(ROUNDS, SCREENS)))
@pytest.mark.slow
def test_every_screen(seed, name, visit):
    Path("group.csv").write_text("Date,Ann,Ben\n2026-02-13,3,4\n2026-02-14,5,2\n")
    Journal().add(GameRecord(["crane", "fuzzy", "moist", "mooch"], ["mooch"], puzzle=1700))
    variant = list(VARIANTS.values())[(seed + 1) % len(VARIANTS)]
    number = seed + list(SCREENS).index(name)
    visit(lambda user: user.fumble(16, SCREENS[name]), number, variant)


@pytest.mark.parametrize(("seed", "name"), list(product(ROUNDS, VARIANTS)))
@pytest.mark.slow
def test_every_game_to_its_end_and_again(seed, name, visit):
    place = list(VARIANTS).index(name)
    wins = name != "absurd" and (place + seed // len(ThemeName)) % 2 == 1  # by turns, in each theme
    route = ["6", "1" if name in ("six letters", "absurd") else "2"]  # the daily, if there is one

    async def play(user):
        await user.open(route)
        await user.finish_the_game(wins)
        await user.press("r")
        await user.fumble(4, route)

    async def reopen(user):
        await user.fumble(4, route)

    for script in play, reopen:
        visit(script, seed + place, VARIANTS[name])
