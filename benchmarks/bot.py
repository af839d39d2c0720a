"""Measure what a turn of `autogame --bot` costs on our side. The target is under 0.2 ms."""

import shlex
import sys
from pathlib import Path

from measure import WORDLE, median, print_table, use_scratch_home

# It plays the same six words in every game, so its own work is next to nothing.
BOT = """
import sys
words = "crane moist bulky fjord glyph vixen".split()
for line in sys.stdin:
    print(words[line.count("=")], flush=True)
"""
TARGET_MS = 0.2


def time_games(games: int, bot: str) -> tuple[float, int]:
    """Return the seconds that the bot's games add to those of `random`, and the turns played."""
    command = [WORDLE, "autogame", "-n", str(games), "--json", "--strategy", "random"]
    with_bot = median([*command, "--bot", bot], 3)
    turns = sum(len(game["guesses"]) for game in with_bot.json()["runs"][1]["results"])
    return with_bot.seconds - median(command, 3).seconds, turns


with use_scratch_home() as home:
    Path(home, "bot.py").write_text(BOT)
    seconds, turns = time_games(5000, shlex.join([sys.executable, "bot.py"]))
    print_table(
        ["Turns", "Milliseconds a turn, with the bot's", "Target"],
        [[f"{turns:,}", f"{1000 * seconds / turns:.3f}", TARGET_MS]],
    )
