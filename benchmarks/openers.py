"""Proofs over all openers, beside Alex Selby's solver: python benchmarks/openers.py PATH_OF_IT

Further arguments pick questions by their numbers. All of them take about half an hour.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from measure import WORDLE, print_table, reference, run, use_scratch_home

ORIGINAL = "guesses-12972.txt", "answers-2315.txt"
OF_2022 = "guesses-12972.txt", "answers-2309.txt"
OF_2023 = "guesses-14855.txt", "answers-3158.txt"
UNITS = {"C": (ORIGINAL, "crane"), "T": (OF_2023, "tarse")}  # the peer's time for one opener
QUESTIONS = [
    ("--all --top 1", ORIGINAL, 1.5, "C"),
    ("--all", OF_2022, 20, "C"),
    ("--all --hard", OF_2022, 20, "C"),
    ("--all --top 1", OF_2023, 12, "T"),
    ("--all --top 1 --hard --rounds 5", ORIGINAL, 100, "C"),
    ("--all --top 1 --rounds 4", ORIGINAL, 50, "C"),
    ("--pairs --strategy optimal", OF_2022, 20, "C"),
]


@cache
def unit_seconds(selby: Path, unit: str) -> float:
    (words, answers), opener = UNITS[unit]
    return run([selby, "-a", reference(words), "-h", reference(answers), "-w", opener]).seconds


def measure(selby: Path, numbers: list[int]) -> Iterator[list[object]]:
    for number in numbers:
        options, (words, answers), target, unit = QUESTIONS[number - 1]
        shutil.rmtree(Path(os.environ["WORDLE_HOME"], "proofs"), ignore_errors=True)
        lists = "--words", reference(words), "--answers", reference(answers)
        timing = run([WORDLE, "openers", "--json", *options.split(), *lists])
        found = timing.json()["openers"] if timing.output else []
        answer = ", ".join(f"{o['word'].upper()} {o['total_guesses']:,}" for o in found) or "None"
        peer = unit_seconds(selby, unit)
        ratio = f"{timing.seconds / peer:.1f} {unit} ({unit} = {peer:.1f} s)"
        measured = f"{timing.seconds:.0f} s, {timing.megabytes} MB"
        yield [f"`{options}`, {answers}", answer, measured, ratio, f"{target} {unit}"]


if __name__ == "__main__":
    with use_scratch_home():
        run([WORDLE, "warmup"])
        chosen = list(map(int, sys.argv[2:])) or list(range(1, len(QUESTIONS) + 1))
        headings = "Question", "Answer", "Measured", "Against Selby", "Target"
        print_table(headings, measure(Path(sys.argv[1]).resolve(), chosen))
