"""This version beside a release: python benchmarks/release.py ITS_WORDLE_COMMAND"""

import os
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from everyday import POOR_GUESSES, log_of_games, turn_times, until_on_screen
from measure import WORDLE, print_table, reference, run, use_scratch_home

Work = Callable[[str], float]  # from a `wordle` command to the seconds that it took


def command(arguments: str, *more: str | Path) -> Work:
    return lambda wordle: run([wordle, *arguments.split(), *more]).seconds


def worst_turn(wordle: str) -> float:
    return max(max(turn_times("solve", guess, "stone", wordle)) for guess in POOR_GUESSES)


def works() -> Iterator[tuple[str, Work, int]]:
    """Each with its name, and how often it is run."""
    lists = "--words", reference("guesses-12972.txt"), "--answers", reference("answers-2315.txt")
    proof = command("autogame --all --strategy optimal --opener salet", *lists)
    yield "First compile", command("warmup"), 1
    yield "`play --plain`, to its prompt", lambda w: until_on_screen(w, "play", "--plain"), 15
    yield "`play`, until on screen", lambda wordle: until_on_screen(wordle, "play"), 15
    yield "One-shot `solve`", command("solve crane=..y.."), 5
    yield "The worst turn of `solve`", worst_turn, 5
    yield "1,000 games of `autogame`", command("autogame"), 3
    yield "The proof for SALET", proof, 5
    yield "200 games on two boards", command("autogame --boards 2 -n 200"), 1
    yield "100 games on four boards", command("autogame --boards 4 -n 100"), 1
    yield "Importing 1,000 real games", command("games import", log_of_games()), 1
    yield "Their first analysis", command("stats --real"), 1
    yield "`stats --real` after that", command("stats --real"), 5
    yield "`coach` after that", command("coach"), 5


def compare(release: str, scratch: Path) -> Iterator[list[str]]:
    """The two take turns, so that a busy moment slows both. Each has its own data folder."""
    homes = {release: scratch / "release", WORDLE: scratch / "ours"}
    for home in homes.values():
        home.mkdir()
    for name, work, runs in works():
        times: dict[str, list[float]] = {wordle: [] for wordle in homes}
        for _ in range(runs):
            for wordle, home in homes.items():
                os.environ["WORDLE_HOME"] = str(home)
                times[wordle].append(work(wordle))
        theirs, ours = map(statistics.median, times.values())
        yield [name, str(runs), f"{theirs:.2f} s", f"{ours:.2f} s", f"{theirs / ours:.2f}"]


if __name__ == "__main__":
    with use_scratch_home() as folder:
        headings = "Work", "Runs", "Release", "This version", "Times as fast"
        print_table(headings, compare(sys.argv[1], Path(folder)))
