"""How well the strategies play: python benchmarks/strength.py"""

from collections.abc import Iterator

from measure import print_table, reference, use_scratch_home

from wordlekit import Game, Mode, Position, Rules, Solver, autogame, load_lexicon
from wordlekit.engine.strategies import STRATEGIES


def real_puzzles() -> Iterator[list[object]]:
    lexicon, secrets = load_lexicon(), reference("real-puzzles.txt").read_text().split()
    others = [(name, Mode.NORMAL) for name in STRATEGIES if name not in ("best", "optimal")]
    for strategy, mode in [*(("best", mode) for mode in Mode), *others]:
        run = autogame(lexicon, secrets, rules=Rules(mode), strategy=strategy)
        (first,) = Solver(strategy).suggest(Position(lexicon, Game(Rules(mode))), 1)
        mean = (run.total_guesses + 7 * run.losses) / run.games
        expected = "-"
        if first.expected_guesses:
            expected = f"{first.expected_guesses:.3f}, {first.loss_probability:.3%} lost"
        opener = run.opener.upper() if run.opener else "varies"
        yield [f"`{strategy}`", mode, opener, f"{mean:.3f}", run.losses, expected]


if __name__ == "__main__":
    with use_scratch_home():
        headings = "Strategy", "Mode", "Opener", "Mean", "Lost", "Expected under the weights"
        print_table(headings, real_puzzles())
