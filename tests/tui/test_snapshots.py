"""The main screens, against their text as it was last looked at.

After a change that is meant, look at the screens, then run this with WORDLE_NEW_SNAPSHOTS=1.
"""

import os
import time
from datetime import datetime
from pathlib import Path

import pytest
from screens import drive

from wordlekit.home.settings import ThemeName

FOLDER = Path(__file__).with_name("snapshots")
SIZES = {
    ThemeName.DARK: [(40, 16), (80, 24), (200, 50)],
    ThemeName.NO_COLOUR: [(40, 16), (80, 24), (120, 40)],
}


@pytest.mark.parametrize(
    ("theme", "size"), [(theme, size) for theme in SIZES for size in SIZES[theme]], ids=str
)
@pytest.mark.slow
def test_the_main_screens(size, theme, monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2026, 1, 1, 12).timestamp)
    monkeypatch.setattr("random.randrange", lambda seeds: 3)
    screens = []

    async def script(player):
        async def after(keys, typed, awaited):
            await player.press(*keys)
            await player.type(typed)
            await player.see(awaited)
            await player.drawn()
            screens.append("\n".join(line.rstrip() for line in player.screen.splitlines()))

        await after([], "", "New game")
        await after(["3"], "crane\nul", "Guess 2/6")
        await after([], "cer\n", "Next daily")
        await after(["s"], "", "Played")
        await after(["escape", "escape", "6", "1"], "crane\n", "Guess 2/9")
        await after(["escape", "h"], "", "How much help")
        await after(["1"], "crane\n..y", "groups")

    drive(script, size=size, theme=theme, variant={"boards": 4}, real_puzzle=False)
    path, text = FOLDER / "{}-{}x{}.txt".format(theme, *size), "\n=====\n".join(screens) + "\n"
    if os.environ.get("WORDLE_NEW_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
