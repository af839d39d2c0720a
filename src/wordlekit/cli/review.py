"""`wordle review`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.terminal import notice, painter_for, show, show_json
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.real.calendar import describe
from wordlekit.real.weights import RealPuzzle

if TYPE_CHECKING:
    from wordlekit.analysis.review import Review


class _Played(NamedTuple):
    lexicon: Lexicon
    guesses: Sequence[str]
    answer: str | None
    rules: Rules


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
    from wordlekit.analysis.review import review_with
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.engine.solver import Solver

    notation, rules = Notation(symbols), mode.rules()
    puzzle, words = real.load(lists, length, rules), options.split_commas(guesses)
    if save and not (puzzle and words):
        raise InputError("--save needs the guesses, and --today or --puzzle.")
    has_game_options = length or (mode, lists) != (RuleOptions(), ListOptions())
    if not words and (has_game_options or (answer and not puzzle)):
        raise InputError("Those options need the guesses too: wordle review crane moist guano")
    if puzzle:
        played = _real_game(puzzle, words, answer, rules)
        if save and len(words) == rules.rounds and not played.answer:
            raise InputError("A game of that length may be a loss, so --save needs --answer.")
    elif words:
        played = _Played(lists.lexicon(length), words, answer, rules)
    else:
        played = _last_game()
    with ProgressBar("Reviewing"):
        result = review_with(Solver(guesses=pool), *played)
    lexicon = played.lexicon
    for word in dict.fromkeys([*(row.guess for row in result.rows), result.answer]):
        if word not in lexicon:
            notice(f"{lexicon.alphabet.upper(word)} is not in the word list; it is taken as typed.")
    if save and puzzle:
        _save(puzzle.number, result, rules)
    if as_json:
        show_json(result.to_json(), lexicon.alphabet)
    else:
        from wordlekit.render.review import ReviewReport

        show(ReviewReport(result, painter_for(lexicon.alphabet, notation)))


def _last_game() -> _Played:
    from wordlekit.core.hosts import host_for
    from wordlekit.store.history import History

    history = History()
    record = history.latest(over=True)
    if record is None:
        raise WordleError("No game is finished yet. Play one, or give its guesses in order.")
    lexicon, game = history.lexicon_of(record), record.game
    answer = host_for(lexicon, record.secrets).reveal(game)[0]
    return _Played(lexicon, game.guesses, answer, game.rules)


def _real_game(puzzle: RealPuzzle, words: list[str], answer: str | None, rules: Rules) -> _Played:
    """Without guesses, the saved game. Six may be a loss, so then the record has the answer."""
    from wordlekit.journal.stats import rules_of
    from wordlekit.store.past import known_answers
    from wordlekit.store.real_games import RealGames

    recorded = known_answers().get(puzzle.number)
    if words:
        if not answer and len(words) == rules.rounds:
            answer = recorded
        if recorded and (answer or words[-1]).lower() != recorded:
            notice(f"The record has another answer for {describe(puzzle.number)}.")
        return _Played(puzzle.lexicon, words, answer or None, rules)
    saved = RealGames().find(puzzle.number)
    if saved is None or not saved.guesses:
        raise WordleError(
            f"No guesses are saved for {describe(puzzle.number)}. Give them in order."
        )
    answer = answer or saved.answer or recorded
    if not answer:
        raise WordleError(f"The answer of {describe(puzzle.number)} is not known. Give --answer.")
    return _Played(puzzle.lexicon, saved.guesses, answer, rules_of(saved))


def _save(puzzle: int, result: "Review", rules: Rules) -> None:
    from wordlekit.journal.games import save_real_game, saved_message
    from wordlekit.real.game import RealGame

    guesses = tuple(row.guess for row in result.rows)
    game = RealGame(puzzle, result.answer, guesses, hard=rules.mode is not Mode.NORMAL)
    added_answer = save_real_game(game)
    notice(saved_message(puzzle, added_answer))
