"""Drive the full screen by keys, in Textual's headless terminal."""

import asyncio
import time

import pytest
from rich.console import Console
from textual import events
from textual.keys import _character_to_key

from wordlekit.store.settings import Settings
from wordlekit.tui.app import WordleApp

both_sizes = pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80x24", "40x16"])


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def type(self, text):
        """All at once, as a quick typist's keys arrive. A line break is Enter."""
        for char in text:
            name = "enter" if char == "\n" else _character_to_key(char)
            self.app.post_message(events.Key(name, "\r" if char == "\n" else char))
        await self.pilot.pause(0)  # by now the application has passed the keys on
        await self.pilot.pause()

    async def guess(self, *words):
        await self.type("".join(f"{word}\n" for word in words))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.type("")

    async def see(self, text):
        deadline = time.monotonic() + 20
        while text not in " ".join(self.screen.split()):
            assert time.monotonic() < deadline, self.screen
            await self.pilot.pause(0.02)

    def shows_the_whole_board(self):
        board, table = (self.app.screen.query_one(name).region for name in ("#board", "#table"))
        return table.contains_region(board)


def drive(script, first_screen=None, size=(80, 24), **settings):
    async def run():
        terminal = Console(force_terminal=True, color_system="truecolor")
        app = WordleApp(first_screen, Settings(**{"animation": False} | settings), terminal)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            await script(Player(pilot))
        return app

    return asyncio.run(run())
