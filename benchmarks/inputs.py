"""Make up the files that `commands.py` feeds to both versions."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import reference

from wordlekit import Position, grade, load_lexicon
from wordlekit.core.notation import squares
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of

OPENERS = "crane", "adieu", "audio"
COPIED = {
    "guesses.txt": "guesses-12972.txt",
    "answers.txt": "answers-2315.txt",
    "salet.tree": "salet-indented.tree",
    "past.csv": "past-answers.csv",
    "shot.jpg": "screenshots/nyt-16.jpg",
}
OWN_SOLVER = """
from functools import cache

@cache
def choose(position):
    return next(iter(position.candidates()))
"""


def write_inputs(folder: Path) -> None:
    """Write every input file into `folder`."""
    texts = {
        "games-10.txt": "\n".join(games(range(1880, 1890))),
        "games-1000.txt": "\n".join(games(range(890, 1890))),
        "chat-small.txt": "".join(chat(players=5, puzzles=range(1870, 1900))),
        "chat-48mb.txt": "".join(chat(players=210, puzzles=range(1900))),
        "words-130000.txt": "\n".join(made_up_words(130_000)),
        "words-300.txt": "\n".join(load_lexicon().answers[:300]),
        "mine.py": OWN_SOLVER,
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    for name, source in COPIED.items():
        shutil.copy(reference(source), folder / name)


def games(puzzles: range) -> Iterator[str]:
    """Yield the log of a player who always takes the commonest word that fits."""
    for puzzle in puzzles:
        answer = bundled_answers()[puzzle]
        position = Position(load_lexicon())
        guess = OPENERS[puzzle % len(OPENERS)]
        while not (position := position.after(guess, grade(guess, answer))).game.over:
            guess = next(iter(position.candidates()))
        yield f"{puzzle} {' '.join(position.game.guesses)}"


def chat(players: int, puzzles: range) -> Iterator[str]:
    """Yield a WhatsApp chat in which every player shares every puzzle."""
    draw = random.Random(0)
    past = bundled_answers()
    words = sorted(set(past.values()))
    for puzzle in puzzles:
        answer = past[puzzle]
        rows = [squares(grade(word, answer)) for word in draw.sample(words, 50) if word != answer]
        for player in range(players):
            grid = [*draw.sample(rows, draw.randint(1, 5)), squares("ggggg")]
            yield f"{date_of(puzzle):%d/%m/%y}, 08:05 - Player {player:04}: "
            yield f"Wordle {puzzle:,} {len(grid)}/6\n\n" + "\n".join(grid) + "\n"


def made_up_words(count: int) -> list[str]:
    """Return words made of halves of real ones, so that their letters are realistic."""
    draw = random.Random(0)
    real = load_lexicon(length=8).words
    words: set[str] = set()
    while len(words) < count:
        words.add(draw.choice(real)[:4] + draw.choice(real)[4:])
    return sorted(words)
