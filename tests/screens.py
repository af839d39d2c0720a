"""Drive the full screen by keys, in Textual's headless terminal."""

import asyncio
import time

import pytest
from rich.console import Console
from textual import events
from textual.keys import _character_to_key

from wordlekit import Journal
from wordlekit.home.settings import Settings
from wordlekit.tui.app import WordleApp

POLL = 0.01  # seconds
both_sizes = pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80x24", "40x16"])


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def send(self, *keys):
        """Without waiting. A key is a character, or a name such as "ctrl+g"."""
        for key in keys:
            name, char = (_character_to_key(key), key) if len(key) == 1 else (key, None)
            self.app.post_message(events.Key(name, char))

    @property
    def _nodes(self):
        return self.app.screen.walk_children(with_self=True)

    async def handled(self):
        """Until no message is waiting. The pilot's own wait is for an idle processor."""
        await self.pilot.pause(0)
        while any(node.message_queue_size for node in [self.app, *self._nodes]):
            await self.pilot.pause(0)

    async def drawn(self):
        await self.handled()
        while any(node._layout_required for node in self._nodes):
            await asyncio.sleep(POLL)
            await self.handled()

    async def press(self, *keys):
        """One by one, so that each key goes to the screen that the last one opened."""
        for key in keys:
            self.send(key)
            await self.handled()
        await self.drawn()

    async def type(self, text):
        """All at once, as a quick typist's keys arrive. A line break is Enter."""
        self.send(*("enter" if char == "\n" else char for char in text))
        await self.drawn()

    async def guess(self, *words):
        await self.type("".join(f"{word}\n" for word in words))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.drawn()

    async def see(self, text):
        deadline = time.monotonic() + 20
        while text not in " ".join(self.screen.split()):
            assert time.monotonic() < deadline, self.screen
            await asyncio.sleep(POLL)
        await self.drawn()

    def shows_the_whole_board(self):
        board, table = (self.app.screen.query_one(name).region for name in ("#board", "#table"))
        return table.contains_region(board)


def drive(script, first_screen=None, size=(80, 24), **settings):
    async def run():
        terminal = Console(force_terminal=True, color_system="truecolor")
        app = WordleApp(
            first_screen, Journal(), Settings(**{"animation": False} | settings), terminal
        )
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.drawn()
            await script(player)
        return app

    return asyncio.run(run())
