"""The typical player's speed, and what its opener is worth: python benchmarks/typical.py"""

import time
from statistics import fmean, median

from measure import print_table

from wordlekit.analysis.typical import Scores
from wordlekit.engine.typical_player import typical_player
from wordlekit.real.answers import bundled_answers

POPULAR = [
    "adieu",
    "audio",
    "stare",
    "crane",
    "raise",
    "slate",
    "arise",
    "train",
    "irate",
    "great",
    "heart",
    "house",
]
OTHERS = ["trace", "least", "crate", "salet", "plate", "clasp", "fuzzy"]
PUZZLES = range(1390, 1890)
GAMES = 50  # for each opener and puzzle


def speed():
    start = time.perf_counter()
    player = typical_player()
    yield "Loading the player", f"{time.perf_counter() - start:.2f} s", ""
    waits = []
    for answer in [*(bundled_answers()[puzzle] for puzzle in PUZZLES[:100]), "fuzzy", "qqqqq"]:
        start = time.perf_counter()
        player.distribution(answer)
        waits.append(time.perf_counter() - start)
    yield "A word: median / worst", f"{median(waits):.3f} s / {max(waits):.3f} s", "0.1 s"


def with_opener(opener):
    player, answers = typical_player(), [bundled_answers()[puzzle] for puzzle in PUZZLES]
    scores = [Scores(player.distribution(word, opener=opener, games=GAMES)) for word in answers]
    mean, lost = fmean(s.mean for s in scores), fmean(s.distribution[-1] for s in scores)
    return f"{mean:.2f}", opener.upper(), f"{lost:.1%}"


if __name__ == "__main__":
    print_table(["Work", "Measured", "Target"], speed())
    print_table(["Mean", "Opener", "Lost"], sorted(map(with_opener, POPULAR + OTHERS)))
