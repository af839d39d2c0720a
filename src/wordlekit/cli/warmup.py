"""`wordle warmup`."""

from wordlekit.cli import options


def warmup(length: options.Length = None) -> None:
    """Compile the solver now, so that the first advice need not wait.

    Words of up to five letters share one compiled solver, and longer words another.
    """
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.core.wordlist import DEFAULT_LENGTH
    from wordlekit.engine.solver import Engine

    with ProgressBar("Compiling"):
        for strategy in ("best", "entropy"):
            Engine(strategy).warm_up(length or DEFAULT_LENGTH)
    print("The solver is ready.")
