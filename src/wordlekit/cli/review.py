"""`wordle review`."""

from typing import Annotated

from typer import Argument, Option

from wordlekit.analysis.review import PlayedGame, review_with
from wordlekit.cli import options
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice, show_json
from wordlekit.core.errors import InputError
from wordlekit.core.notation import Notation
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver
from wordlekit.journal.games import real_game_to_review, save_reviewed_game
from wordlekit.play.setup import last_finished_game
from wordlekit.render.review import ReviewReport
from wordlekit.store.history import History


@with_option_groups
def review(
    *,
    guesses: Annotated[
        list[str] | None,
        Argument(metavar="GUESS", help="A game played anywhere. Default: your last game here."),
    ] = None,
    answer: Annotated[str | None, Option(metavar="WORD", help="Default: the last guess.")] = None,
    real: PuzzleOptions,
    save: Annotated[bool, Option("--save", help="Keep it among your real games.")] = False,
    pool: options.Guesses = GuessPool.ALL,
    mode: RuleOptions,
    length: options.Length = None,
    symbols: options.Symbols = Notation.symbols,
    as_json: options.Json = False,
    lists: ListOptions,
) -> None:
    """See the skill and the luck in each guess of a game."""

    notation, rules = Notation(symbols), mode.rules()
    puzzle, words = real.load(lists, length, rules), options.split_commas(guesses)
    if save and not (puzzle and words):
        raise InputError("--save needs the guesses, and --today or --puzzle.")
    has_game_options = length or (mode, lists) != (RuleOptions(), ListOptions())
    if not words and (has_game_options or (answer and not puzzle)):
        raise InputError("Those options need the guesses too: wordle review crane moist guano")
    if puzzle:
        played = real_game_to_review(puzzle, words, answer, rules)
    elif words:
        played = PlayedGame(lists.lexicon(length), words, answer, rules)
    else:
        played = last_finished_game(History())
    with ProgressBar("Reviewing"):
        result = review_with(Solver(guesses=pool), *played)
    lexicon = played.lexicon
    for word in dict.fromkeys([*(row.guess for row in result.rows), result.answer]):
        if word not in lexicon:
            notice(f"{lexicon.alphabet.upper(word)} is not in the word list; it is taken as typed.")
    painter = painter_for(lexicon.alphabet, notation)
    if save and puzzle:
        notice(save_reviewed_game(puzzle.number, played))
    if as_json:
        show_json(result.to_json(), lexicon.alphabet)
    else:
        show(ReviewReport(result, painter))
