"""`best` on several boards: python benchmarks/boards.py [--turns-only]"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator

from measure import WORDLE, percentile, print_table, reference, run, use_scratch_home

from wordlekit import Game, Lexicon, Position, Rules, Solver, grade, load_lexicon

GAMES = {2: 10_000, 4: 4_000}  # by the number of boards
_TIMED_GAMES = 12
_ANSWERS, _GUESSES = "answers-2315.txt", "guesses-12972.txt"


def means() -> Iterator[list[object]]:
    lists = "--words", reference(_GUESSES), "--answers", reference(_ANSWERS)
    for boards, count in GAMES.items():
        timing = run([WORDLE, "autogame", f"--boards={boards}", f"-n{count}", "--json", *lists])
        (games,) = timing.json()["runs"]
        advice = run([WORDLE, "solve", f"--boards={boards}", "--json", *lists]).json()
        after_the_last_round = Rules(boards=boards).rounds + 1
        mean = (games["total_guesses"] + after_the_last_round * games["losses"]) / count
        yield [
            boards,
            f"{count:,}",
            games["opener"].upper(),
            f"{mean:.3f}",
            f"{games['standard_error']:.3f}",
            f"{advice['suggestions'][0]['expected_guesses']:.3f}",
            games["losses"],
            f"{timing.seconds:.0f} s, {timing.megabytes} MB",
        ]


def turn_times(lexicon: Lexicon, secrets: list[str]) -> Iterator[float]:
    """The wait for five suggestions on each turn. A new solver remembers no earlier game."""
    solver, position = Solver(), Position(lexicon, Game(Rules(boards=len(secrets))))
    while not position.game.over:
        start = time.perf_counter()
        guess = solver.suggest(position, 5)[0].word
        yield time.perf_counter() - start
        feedback = (grade(guess, secrets[board]) for board in position.game.open_boards)
        position = position.after(guess, *feedback)


def turns() -> Iterator[list[object]]:
    original = load_lexicon(words=reference(_GUESSES), answers=reference(_ANSWERS))
    draw = random.Random(1)
    list(turn_times(original, draw.sample(original.answers, 2)))  # loads the kernels
    for name, lexicon in ("Bundled", load_lexicon()), ("Original", original):
        for boards in 2, 4, 8:
            secrets = (draw.sample(lexicon.answers, boards) for _ in range(_TIMED_GAMES))
            games = [list(turn_times(lexicon, words)) for words in secrets]
            waits = [wait for game in games for wait in game]
            first = statistics.median(game[0] for game in games)
            figures = first, percentile(waits, 95), max(waits)
            yield [name, boards, *(f"{seconds:.2f} s" for seconds in figures)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns-only", action="store_true", help="skip the long batches")
    turns_only = parser.parse_args().turns_only
    with use_scratch_home():
        run([WORDLE, "warmup"])
        headings = "Lists", "Boards", "First turn", "95th percentile", "Longest"
        print_table(headings, turns())
        if not turns_only:
            headings = "Boards", "Games", "Opener", "Mean", "Standard error", "`solve` expects"
            print_table([*headings, "Lost", "Time, memory"], means())
