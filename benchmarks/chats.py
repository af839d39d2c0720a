"""A very long group chat, in CPU time: python benchmarks/chats.py"""

import os
import random
from collections.abc import Iterator
from pathlib import Path

from measure import WORDLE, print_table, run, use_scratch_home

from wordlekit import grade
from wordlekit.core.notation import squares
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of

PLAYERS, PUZZLES = 210, 1900


def messages() -> Iterator[str]:
    """WhatsApp's text, in which every player shares every puzzle."""
    draw, past = random.Random(0), bundled_answers()
    words = sorted(set(past.values()))
    for puzzle in range(PUZZLES):
        answer = past.get(puzzle, "mooch")
        rows = [squares(grade(word, answer)) for word in draw.sample(words, 50) if word != answer]
        for player in range(PLAYERS):
            grid = [*draw.sample(rows, draw.randint(1, 5)), squares("ggggg")]
            yield f"{date_of(puzzle):%d/%m/%y}, 08:05 - Player {player:04}: "
            yield f"Wordle {puzzle:,} {len(grid)}/6\n\n" + "\n".join(grid) + "\n"


if __name__ == "__main__":
    with use_scratch_home():
        chat = Path(os.environ["WORDLE_HOME"], "chat.txt")
        chat.write_text("".join(messages()), encoding="utf-8")
        print(f"{PLAYERS * PUZZLES:,} shares in {chat.stat().st_size / 1e6:.0f} MB")
        run([WORDLE, "warmup"])
        imported = run([WORDLE, "games", "import", chat, "--player", "Player 0000"])
        ranked = run([WORDLE, "friends", chat, "--json"])
        assert sum(player["played"] for player in ranked.json()["players"]) == PLAYERS * PUZZLES
        timings = [("`games import`", imported, ""), ("`friends`", ranked, "2x the import, 1 GB")]
        print_table(
            ["Work", "Measured", "Target"],
            [(work, f"{t.cpu_seconds:.0f} s, {t.megabytes} MB", aim) for work, t, aim in timings],
        )
