"""Time every command and library call, beside a release.

    python benchmarks/commands.py [--release ITS_PYTHON] [--only REGEX]

The two versions take turns, so that a busy moment slows both. Each has its own data folder, and the
rows share it in order: an analysis follows its import. A target is in times as fast as 1.3.0. A row
without one may be 10% slower at most, and none may use more than 1 GB. `bot.py` times bots, and
`past update` is left out, since it goes online.
"""

import argparse
import os
import re
import shlex
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pexpect
from inputs import write_inputs
from measure import Timing, print_table, run, use_scratch_home

from wordlekit import grade

POOR_GUESSES = "fuzzy", "qajaq", "xylyl", "immix"
LANGUAGES = "de", "es", "fr", "it", "nl", "pt"
ORIGINAL = "--words guesses.txt --answers answers.txt"
NO_SLOWER = 0.9
MOST_MEGABYTES = 1024
SECONDS_A_ROW = 2  # a quick row is repeated for so long, and its median counts
MOST_RUNS = 5


class Work(NamedTuple):
    """One row of the table. `time` gets the Python of a version."""

    name: str
    time: Callable[[str], Timing]
    target: float = NO_SLOWER
    repeats: bool = True  # False if a first run leaves less to do
    is_new: bool = False  # the release lacks it


def command(arguments: str, target: float = NO_SLOWER, *, repeats: bool = True) -> Work:
    """Return the work of one command."""
    words = "-m", "wordlekit", *shlex.split(arguments)
    return Work(f"`{arguments}`", lambda python: run([python, *words]), target, repeats)


def once(arguments: str, target: float = NO_SLOWER) -> Work:
    """Return the work of a command that changes the data folder."""
    return command(arguments, target, repeats=False)


def new(work: Work) -> Work:
    """Return the same work, to be timed only in this version."""
    return work._replace(is_new=True)


def call(statement: str) -> Work:
    """Return the work of a process that imports the library and runs one statement."""
    script = f"from wordlekit import *; words = load_lexicon(); {statement}"
    return Work(f"`{statement}`", lambda python: run([python, "-c", script]))


def spawn(python: str, *arguments: str) -> pexpect.spawn:
    """Start a command in a pseudo-terminal."""
    environment = os.environ | {"TERM": "xterm-256color", "NO_COLOR": "1"}
    terminal = pexpect.spawn(python, ["-m", "wordlekit", *arguments], env=environment)
    terminal.delaybeforesend = None
    return terminal


def first_advice(python: str) -> Timing:
    """Time a search that has to compile the solver first."""
    shutil.rmtree(Path(os.environ["WORDLE_HOME"], "cache"), ignore_errors=True)
    return command("solve crane=..y..").time(python)


def until_on_screen(python: str) -> Timing:
    """Time the start of a game in the full screen."""
    start = time.perf_counter()
    game = spawn(python, "play")
    game.expect("Guess 1/6")
    seconds = time.perf_counter() - start
    game.close(force=True)
    return Timing(seconds, 0, "")


def worst_turn(python: str) -> Timing:
    """Time the slowest reply at the prompt of `solve`, after each of the poorest openers."""
    waits = []
    for guess in POOR_GUESSES:
        prompt = spawn(python, "solve", "--plain", "--hint", "4")
        prompt.expect("1/6> ")
        time.sleep(1)  # a player takes longer than the kernels need to load
        start = time.perf_counter()
        prompt.sendline(f"{guess} {grade(guess, 'stone')}")
        prompt.expect("2/6> ")
        waits.append(time.perf_counter() - start)
        prompt.close(force=True)
    return Timing(max(waits), 0, "")


def playing_and_solving() -> Iterator[Work]:
    """Yield the work of a game and of advice."""
    yield Work("From an empty cache to searched advice", first_advice, 1.5, repeats=False)
    yield from map(once, ["warmup", "warmup --length 6"])
    yield from map(command, ["--help", "settings", "play --plain", "play --plain --boards 8"])
    yield Work("`play`, until on screen", until_on_screen)
    yield from map(command, ["solve --json", "solve crane=..y..", "solve qajaq=....."])
    yield Work("The worst turn of `solve`", worst_turn, 2)
    yield once("solve --json --boards 2")
    yield from map(command, ["solve --json --boards 4", "solve --json --today"])
    yield from (command(f"solve --json --length {length}") for length in (4, 6, 8))
    yield command("solve --json --words words-130000.txt")
    yield from (command(f"solve --json --language {code}", 3) for code in LANGUAGES)


def batches() -> Iterator[Work]:
    """Yield the work of `autogame`, `openers` and `verify`."""
    for options in "-n 1", "", "-n 100000", "--hard", "--boards 4 -n 100", "--puzzles 1800..1830":
        yield command(f"autogame {options}".strip())
    yield from (command(f"autogame --strategy {name}") for name in ("entropy", "frequency"))
    yield command("autogame --all --strategy mine.py:choose")
    yield command(f"autogame --all --strategy optimal --opener salet {ORIGINAL}")
    for mode in "", " --hard":
        yield command(f"autogame -n 20000 --strategy random{mode}", 10)
        yield command(f"autogame -n 5000 --strategy typical{mode}", 8)
        yield command(f"autogame -n 5000 --strategy coverage{mode}", 8)
    for options in "", "--hard", "--today", "--pairs":
        yield command(f"openers {options}".strip(), 4)
    yield command(f"openers {ORIGINAL}", 2)
    yield command("openers --words words-300.txt")
    yield new(command("autogame -n 200 --strategy frequency --review"))
    yield command("openers adieu", 3)
    yield command("openers adieu --strategy typical", 8)
    yield command(f"verify salet.tree {ORIGINAL}")


def word_lists() -> Iterator[Work]:
    """Yield the work of `words` and `past`."""
    yield from map(command, ["words find s?o?e", "words define crane", "words stats"])
    yield from map(command, ["words difficulty rower", "words difficulty rower --hard"])
    yield once("words import small words-300.txt")
    yield once("words import large words-130000.txt")
    yield from map(command, ["words list", "words export large", "words stats --words large"])
    yield once("words remove large")
    yield new(command("words difficulty --all"))
    yield from map(command, ["past", "past import past.csv"])
    yield from map(once, ["past add crane --puzzle 1993", "past remove --puzzle 1993"])


def own_games() -> Iterator[Work]:
    """Yield the work of reviews, imports and statistics."""
    yield from map(command, ["review crane moist guano", "review shot.jpg"])
    yield command("review --puzzle 978 azure plead yeast beaky heavy")
    yield from map(once, ["games import games-10.txt", "games undo", "games import games-1000.txt"])
    yield once("stats --real", 1.5)._replace(name="The first analysis of 1,000 games")
    yield from map(command, ["stats", "stats --real", "coach", "coach --opener adieu"])
    yield from map(command, ["train --seed 1", "games list", "games export"])
    yield once("games remove --all")
    yield once("games undo")
    yield new(once("games redo"))
    yield command("friends chat-small.txt")
    yield command("friends chat-48mb.txt", 3)
    yield once("games import chat-48mb.txt --player 'Player 0000'", 3)


def library() -> Iterator[Work]:
    """Yield the work of each public function, and of the classes that do work."""
    statements = [
        "[grade('crane', word) for word in words]",
        "[validate_guess(word, words) for word in words]",
        "filter_candidates(words, [Row('crane', 'bbybb')])",
        "[Position(words).after(word, 'bbybb').candidates() for word in words.answers[:200]]",
        "feedback_table(['crane'], ['moist'])",
        "feedback_table(words, words.answers)",
        "load_lexicon('words-130000.txt')",
        "Solver().suggest(Position(words).after('crane', 'bbybb'))",
        "autogame(words, ['guano'])",
        "autogame(words)",
        "compare(Plan(lexicons=[words], strategies=['best', 'entropy'], games=200))",
        "rank_openers(load_lexicon('words-300.txt'))",
        "prove_openers(load_lexicon('words-300.txt'), top=1)",
        "review_game(words, ['crane', 'moist', 'guano'])",
        "[review(game) for game in read_log('games-10.txt').games]",
        "import_logs(Journal('journal'), [read_log('games-1000.txt')])",
        "read_picture('shot.jpg')",
    ]
    yield from map(call, statements)
    yield new(call("judge_guess(Position(words).after('crane', 'bbybb'), 'moist')"))


def time_in_turns(work: Work, homes: dict[str, Path]) -> list[Timing]:
    """Return each version's median timing."""
    timings: dict[str, list[Timing]] = {python: [] for python in homes}
    start = time.perf_counter()
    for _ in range(MOST_RUNS if work.repeats else 1):
        for python, home in homes.items():
            os.environ["WORDLE_HOME"] = str(home)
            timings[python].append(work.time(python))
        if time.perf_counter() - start > SECONDS_A_ROW * len(homes):
            break
    return [sorted(own)[(len(own) - 1) // 2] for own in timings.values()]


def rows(homes: dict[str, Path], only: str) -> Iterator[list[str]]:
    """Yield a row for each work whose name matches `only`."""
    if only:
        time_in_turns(once("warmup"), homes)
    for group in playing_and_solving, batches, word_lists, own_games, library:
        for work in group():
            if not re.search(only, work.name):
                continue
            versions = {sys.executable: homes[sys.executable]} if work.is_new else homes
            ours, *release = time_in_turns(work, versions)
            row = [work.name, f"{ours.seconds:.2f} s", f"{ours.megabytes or '-'} MB"]
            for theirs in release:
                ratio = theirs.seconds / ours.seconds
                is_missed = ratio < work.target or ours.megabytes > MOST_MEGABYTES
                target = f"{work.target:g}{' MISSED' if is_missed else ''}"
                row += [f"{theirs.seconds:.2f} s", f"{ratio:.2f}", target]
            yield row


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", metavar="PYTHON", help="a Python that has the release")
    parser.add_argument("--only", default="", metavar="REGEX", help="time only these rows")
    asked = parser.parse_args()
    with use_scratch_home() as scratch:
        homes = {sys.executable: Path(scratch, "ours")}
        homes[sys.executable].mkdir()
        write_inputs(homes[sys.executable])
        headings = ["Work", "Time", "Memory"]
        if asked.release:
            homes[asked.release] = shutil.copytree(homes[sys.executable], Path(scratch, "release"))
            headings += ["Release", "Times as fast", "Target"]
        print_table(headings, rows(homes, asked.only))


if __name__ == "__main__":
    main()
