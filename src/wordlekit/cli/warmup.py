"""`wordle warmup`."""

from wordlekit.cli import options
from wordlekit.cli.progress import ProgressBar
from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.engine.compiling import warm_up
from wordlekit.engine.strategies import DEFAULT_STRATEGY, STRATEGIES


def warmup(length: options.Length = None) -> None:
    """Compile the solver now, so that the first advice need not wait.

    Words of up to five letters share one compiled solver, and longer words another.
    """
    from wordlekit.engine.feedback_table import feedback_table  # which imports Numba

    length = length or DEFAULT_LENGTH
    with ProgressBar("Compiling"):
        for strategy in STRATEGIES.values():
            warm_up(strategy, length)
        warm_up(STRATEGIES[DEFAULT_STRATEGY], length, boards=2)
        feedback_table("a" * length, "a" * length)
    print("The solver is ready.")
