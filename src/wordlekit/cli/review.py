"""`wordle review`."""

from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.terminal import notice, painter_for, show, show_json
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.guess_pool import GuessPool
from wordlekit.core.notation import Notation


@with_option_groups
def review(
    *,
    guesses: Annotated[
        list[str] | None,
        Argument(metavar="GUESS", help="A game played anywhere. Default: your last game here."),
    ] = None,
    answer: Annotated[str | None, Option(metavar="WORD", help="Default: the last guess.")] = None,
    real: PuzzleOptions,
    pool: options.Guesses = GuessPool.ALL,
    mode: RuleOptions,
    length: options.Length = None,
    symbols: options.Symbols = Notation.symbols,
    as_json: options.Json = False,
    lists: ListOptions,
) -> None:
    """See the skill and the luck in each guess of a game."""
    from wordlekit.analysis.review import review_with
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.core.hosts import host_for
    from wordlekit.engine.solver import Solver
    from wordlekit.store.history import History

    notation = Notation(symbols)
    if guesses:
        rules, guesses = mode.rules(), options.split_commas(guesses)
        puzzle = real.load(lists, length, rules)
        lexicon = puzzle.lexicon if puzzle else lists.lexicon(length)
    elif answer or length or (mode, lists, real) != (RuleOptions(), ListOptions(), PuzzleOptions()):
        raise InputError("Those options need the guesses too: wordle review crane moist guano")
    else:
        history = History()
        record = history.latest(over=True)
        if record is None:
            raise WordleError("No game is finished yet. Play one, or give its guesses in order.")
        rules, lexicon = record.game.rules, history.lexicon_of(record)
        guesses = list(record.game.guesses)
        answer = host_for(lexicon, record.secrets).reveal(record.game)[0]
    with ProgressBar("Reviewing"):
        result = review_with(Solver(guesses=pool), lexicon, guesses, answer, rules)
    for word in dict.fromkeys([*(row.guess for row in result.rows), result.answer]):
        if word not in lexicon:
            notice(f"{lexicon.alphabet.upper(word)} is not in the word list; it is taken as typed.")
    if as_json:
        show_json(result.to_json())
    else:
        from wordlekit.render.review import ReviewReport

        show(ReviewReport(result, painter_for(lexicon.alphabet, notation)))
