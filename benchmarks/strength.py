"""How well the strategies play: python benchmarks/strength.py"""

import math
import statistics
from collections.abc import Iterator

from measure import WORDLE, print_table, reference, run, use_scratch_home

from wordlekit import Game, Mode, Position, Rules, Solver, autogame, grade, load_lexicon
from wordlekit.analysis.suggestions import advise, survey
from wordlekit.engine.strategies import STRATEGIES
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import real_puzzle


def mean_with_losses(total_guesses: int, losses: int, games: int) -> float:
    """A loss counts as seven guesses."""
    return (total_guesses + 7 * losses) / games


def real_puzzles() -> Iterator[list[object]]:
    lexicon, secrets = load_lexicon(), reference("real-puzzles.txt").read_text().split()
    others = [(name, Mode.NORMAL) for name in STRATEGIES if name not in ("best", "optimal")]
    for strategy, mode in [*(("best", mode) for mode in Mode), *others]:
        games = autogame(lexicon, secrets, rules=Rules(mode), strategy=strategy)
        (first,) = Solver(strategy).suggest(Position(lexicon, Game(Rules(mode))), 1)
        mean = mean_with_losses(games.total_guesses, games.losses, games.games)
        expected = "-"
        if first.expected_guesses:
            expected = f"{first.expected_guesses:.3f}, {first.loss_probability:.3%} lost"
        opener = games.opener.upper() if games.opener else "varies"
        yield [f"`{strategy}`", mode, opener, f"{mean:.3f}", games.losses, expected]


def score_with_the_helper(number: int, mode: Mode) -> int:
    """Return the score of a player who always plays what the helper says by default."""
    past = bundled_answers()
    puzzle = real_puzzle(number, past)
    solver = Solver(guesses="familiar")
    position = Position(puzzle.lexicon, Game(Rules(mode)))
    while not position.game.over:
        word = advise(survey(position, puzzle), solver).shown[0].word
        position = position.after(word, grade(word, past[number]))
    return position.game.turns_used if position.game.won else 7


def recent_puzzles() -> Iterator[list[object]]:
    past, puzzles = bundled_answers(), range(1890, 1993)
    bits = []
    for number in puzzles:
        weights = real_puzzle(number, past).lexicon.weights
        bits.append(math.log2(sum(weights.values()) / weights[past[number]]))
    yield ["Bits to name the answer", f"{statistics.mean(bits):.2f}", "", ""]
    for mode in Mode.NORMAL, Mode.HARD:
        scores = [score_with_the_helper(number, mode) for number in puzzles]
        yield [f"The helper, {mode}", f"{statistics.mean(scores):.3f}", scores.count(7), ""]
    for options in "", "--hard":
        timing = run([WORDLE, "autogame", "--puzzles", "1890..1992", "--json", *options.split()])
        (games,) = timing.json()["runs"]
        mean = mean_with_losses(games["total_guesses"], games["losses"], games["games"])
        yield [options or "normal", f"{mean:.3f}", games["losses"], f"{timing.seconds:.0f} s"]
    for mode in Mode.NORMAL, Mode.HARD:
        unaided = autogame(load_lexicon(), [past[number] for number in puzzles], rules=Rules(mode))
        mean = mean_with_losses(unaided.total_guesses, unaided.losses, unaided.games)
        yield [f"{mode}, without the record", f"{mean:.3f}", unaided.losses, ""]


if __name__ == "__main__":
    with use_scratch_home():
        headings = "Strategy", "Mode", "Opener", "Mean", "Lost", "Expected under the weights"
        print_table(headings, real_puzzles())
        print_table(["Puzzles 1890 to 1992", "Mean", "Lost", "Time"], recent_puzzles())
