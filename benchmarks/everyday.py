"""What a user waits for: python benchmarks/everyday.py [--doddle PATH]"""

import argparse
import os
import random
import re
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import pexpect
from measure import (
    WORDLE,
    Timing,
    median,
    percentile,
    print_table,
    reference,
    run,
    use_scratch_home,
)

from wordlekit import Position, grade, load_lexicon
from wordlekit.real.answers import bundled_answers

FIRST_GUESSES = "crane", "adieu", "audio", "stare", "house", "slate"
POOR_GUESSES = "fuzzy", "qajaq", "xylyl", "immix"
_SHORT_RUNS = 31  # a few seconds of noise on the machine must not decide the median
Row = tuple[str, str, str]


def shown(timing: Timing) -> str:
    return f"{timing.seconds:.2f} s, {timing.megabytes} MB"


def wordle(arguments: str, *more: str | Path, times: int = 5) -> Timing:
    return median([WORDLE, *arguments.split(), *more], times)


def start_up() -> Iterator[Row]:
    yield "First compile (`warmup`)", shown(wordle("warmup", times=1)), ""
    run([WORDLE, "warmup", "--length", "6"])
    yield "`--help`", shown(wordle("--help", times=_SHORT_RUNS)), "0.35 s"
    yield (
        "`play --plain`, to its prompt",
        shown(wordle("play --plain", times=_SHORT_RUNS)),
        "0.35 s",
    )
    waits = [until_on_screen(WORDLE, "play") for _ in range(_SHORT_RUNS)]
    yield "`play`, until on screen", f"{statistics.median(waits):.2f} s", "0.8 s"


def until_on_screen(command: str, *arguments: str) -> float:
    start = time.perf_counter()
    game = pexpect.spawn(command, list(arguments), env=os.environ | {"TERM": "xterm-256color"})
    game.expect("Guess 1/6")
    seconds = time.perf_counter() - start
    game.close(force=True)
    return seconds


def one_shots(secrets: list[str]) -> Iterator[Row]:
    rows = [f"{guess}={grade(guess, secret)}" for guess in FIRST_GUESSES for secret in secrets[:5]]
    typical = sorted(wordle("solve", row, times=1) for row in rows)[len(rows) // 2]
    yield "One-shot `solve`, median", shown(typical), "1.5 s"
    for strategy, target in (("best", ""), ("entropy", "1.2 s")):
        command = f"solve --strategy {strategy}"
        worst = max(wordle(command, f"{guess}=.....", times=3) for guess in POOR_GUESSES)
        yield f"One-shot `solve`, worst first row, `{strategy}`", shown(worst), target


def turn_times(options: str, opener: str, secret: str, command: str = WORDLE) -> Iterator[float]:
    """A game at the real prompt, in which the player follows the advice after the opener."""
    prompt = pexpect.spawn(
        command, [*options.split(), "--plain"], env=os.environ | {"NO_COLOR": "1"}, encoding="utf-8"
    )
    prompt.delaybeforesend = None
    prompt.expect("1/6> ")
    time.sleep(0.8)  # a player takes longer than the kernels need to load
    guess = opener
    while guess != secret:
        start = time.perf_counter()
        prompt.sendline(f"{guess} {grade(guess, secret)}")
        if prompt.expect(["/6> ", pexpect.EOF]):
            break
        yield time.perf_counter() - start
        if not (advised := re.search(r"Colours for (\w+)", prompt.before)):
            break  # no likely word fits, so a typo is suspected
        guess = advised[1].lower()
    prompt.close(force=True)


def turns() -> Iterator[Row]:
    openers = [*FIRST_GUESSES * 5, *POOR_GUESSES]
    for options in "solve", "solve --hard", "solve --puzzle N --hint 4":
        waits: list[float] = []
        for puzzle, opener in enumerate(openers, 1890 - len(openers)):
            command = options.replace("N", str(puzzle))
            waits += turn_times(command, opener, bundled_answers()[puzzle])
        figures = f"{percentile(waits, 95):.2f} s / {max(waits):.2f} s"
        yield f"A turn of `{options}`: 95th percentile / worst", figures, "0.5 s / 2 s"


def batches(doddle: str | None) -> Iterator[Row]:
    lists = "--words", reference("guesses-12972.txt"), "--answers", reference("answers-2315.txt")
    ours = wordle("autogame --all --strategy entropy --opener salet --json", *lists)
    mean = ours.json()["runs"][0]["mean"]
    yield "`entropy`, SALET, 2,315 answers", f"{shown(ours)}, mean {mean:.3f}", "2 s, 3.44"
    if doddle:
        peer = run([doddle, "benchmark", "--guess", "SALET", "--solver", "entropy"])
        assert "Mean" in peer.output, "Doddle did not finish. Version 1.6 needs NumPy 1."
        yield (
            "The same in Doddle 1.6",
            f"{peer.seconds:.0f} s: {peer.seconds / ours.seconds:.0f}x",
            "",
        )
    real = wordle("autogame --secrets", reference("real-puzzles.txt"), times=3)
    yield "The 945 real puzzles", shown(real), "15 s"
    boards = wordle("autogame --boards 4 --json", times=1)
    wins = boards.json()["runs"][0]["wins"]
    yield "1,000 games on four boards", f"{shown(boards)}, {wins:,} won", "60 s, 995"
    yield "`autogame -n 1000000`", shown(wordle("autogame -n 1000000", times=1)), ""


def log_of_games() -> Path:
    """A thousand games of a player who always takes the commonest word that fits."""
    dictionary, lines = load_lexicon(), []
    for puzzle in range(890, 1890):
        answer, position = bundled_answers()[puzzle], Position(dictionary)
        guess = FIRST_GUESSES[puzzle % 3]
        while not (position := position.after(guess, grade(guess, answer))).game.over:
            guess = next(iter(position.candidates()))
        lines.append(f"{puzzle} {' '.join(position.game.guesses)}")
    log = Path(os.environ["WORDLE_HOME"], "games.txt")
    log.write_text("\n".join(lines))
    return log


def real_games() -> Iterator[Row]:
    log = log_of_games()
    yield "Importing 1,000 real games", shown(wordle("games import", log, times=1)), "2 s"
    first = wordle("stats --real", times=1)
    yield "Their first analysis", shown(first), "500 MB"
    yield "`stats --real` after that", shown(wordle("stats --real")), "1 s"
    yield "`coach` after that", shown(wordle("coach")), "1 s"
    yield "`coach --opener adieu`", shown(wordle("coach --opener adieu", times=3)), "5 s"


def large_lists() -> Iterator[Row]:
    for length in (4, 6, 7, 8):
        timing = wordle(f"solve --json --length {length}", times=3)
        yield f"First suggestion, {length} letters", shown(timing), "3 s, 1 GB"
    draw, real = random.Random(0), load_lexicon(length=8).words
    words: set[str] = set()
    while len(words) < 130_000:  # halves of real words, so that the letters are realistic
        words.add(draw.choice(real)[:4] + draw.choice(real)[4:])
    path = Path(os.environ["WORDLE_HOME"], "large.txt")
    path.write_text("\n".join(sorted(words)))
    timing = wordle("solve --json --words", path, times=1)
    yield "First suggestion, 130,000 words", shown(timing), "15 s, 2 GB"


def measure(doddle: str | None, *, only_games: bool) -> Iterator[Row]:
    if only_games:
        run([WORDLE, "warmup"])
        yield from real_games()
        return
    secrets = random.Random(0).sample(reference("real-puzzles.txt").read_text().split(), 30)
    for part in (
        start_up(),
        one_shots(secrets),
        turns(),
        batches(doddle),
        large_lists(),
        real_games(),
    ):
        yield from part


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", help="the `doddle` command, to time it too")
    parser.add_argument("--only-games", action="store_true", help="time only the real games")
    asked = parser.parse_args()
    with use_scratch_home():
        rows = measure(asked.doddle, only_games=asked.only_games)
        print_table(["Work", "Measured", "Target"], rows)
