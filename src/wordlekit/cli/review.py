"""`wordle review`."""

from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.streams import (
    can_show,
    confirm,
    is_full_screen_possible,
    is_interactive,
    notice,
    show_json,
)
from wordlekit.core.errors import InputError
from wordlekit.core.notation import Notation
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver
from wordlekit.journal.fixed_seconds import in_real_games
from wordlekit.journal.games import (
    ConflictError,
    has_saved_words,
    real_game_to_review,
    save_reviewed_game,
)
from wordlekit.play.setup import last_finished_game
from wordlekit.render.boards_review import boards_report
from wordlekit.render.play import share_text
from wordlekit.render.review import ReviewReport
from wordlekit.render.theme import Painter
from wordlekit.reviews.boards_review import review_boards
from wordlekit.reviews.played import PlayedGame
from wordlekit.reviews.review import review_with
from wordlekit.store.games import History
from wordlekit.store.saved_game import SavedGame


@with_option_groups
def review(
    *,
    guesses: Annotated[
        list[str] | None,
        Argument(metavar="GUESS", help="The words of a game played anywhere."),
    ] = None,
    answer: Annotated[
        str | None,
        Option(metavar="WORD[,WORD]", help="One for each board. Default: the last guess."),
    ] = None,
    real: PuzzleOptions,
    save: Annotated[bool, Option("--save", help="Keep it among your real games.")] = False,
    overwrite: Annotated[
        bool, Option("--replace", help="With --save, replace that day's saved game.")
    ] = False,
    plain: Annotated[bool, Option("--plain", help="Print the review, as in a pipe.")] = False,
    share: Annotated[
        bool, Option("--share", help="Print the grid to share, with the likely words left.")
    ] = False,
    pool: options.Guesses = GuessPool.ALL,
    mode: RuleOptions,
    boards: options.Boards = 1,
    length: options.Length = None,
    symbols: options.Symbols = Notation.symbols,
    as_json: options.Json = False,
    lists: ListOptions,
) -> None:
    """See what each guess of a game cost, and why.

    Without guesses it asks for them on a terminal, and in a pipe takes your last game of play.
    """

    notation, rules = Notation(symbols), mode.rules(boards)
    puzzle, words = real.load(lists, length, rules), options.split_commas(guesses)
    if save and not (puzzle and words):
        raise InputError("--save needs the guesses, and --today or --puzzle.")
    if share and as_json:
        raise InputError("Choose --share or --json, not both.")
    has_game_options = length or boards > 1 or (mode, lists) != (RuleOptions(), ListOptions())
    is_full_screen = is_full_screen_possible() and not (plain or as_json or share)
    is_usual_game = boards == 1 and not length and lists == ListOptions()
    asks_for_words = is_full_screen and is_usual_game and not (words or answer)
    if asks_for_words and not (puzzle and has_saved_words(puzzle.number)):
        from wordlekit.tui.review_entry import ReviewEntryScreen

        run_full_screen(
            lambda: ReviewEntryScreen(puzzle.number if puzzle else None, hard=mode.hard)
        )
        return
    if not words and (has_game_options or (answer and not puzzle)):
        raise InputError("Those options need the guesses too: wordle review crane moist guano")
    if puzzle:
        played = real_game_to_review(puzzle, words, answer, rules)
    elif words:
        played = PlayedGame(lists.lexicon(length), words, answer, rules)
    else:
        played = last_finished_game(History())
    played, solver = played.checked(), Solver(guesses=pool)
    lexicon = played.lexicon
    painter = painter_for(lexicon.alphabet, notation)
    for word in dict.fromkeys([*played.guesses, *played.secrets]):
        if word not in lexicon:
            notice(f"{painter.upper(word)} is not in the word list; it is taken as typed.")
    fixed_seconds = in_real_games() if puzzle else frozenset()
    if save and puzzle:
        _save(puzzle.number, played, overwrite=overwrite)
    if share:
        game = played.positions()[-1].game
        if puzzle and not game.over:
            raise InputError("That game is not finished. Give all its guesses to share it.")
        saved = SavedGame(game, lexicon.length, puzzle=puzzle.number if puzzle else None)
        print(share_text(saved, painter, emoji=can_show("🟩"), counts_of=played))
        return
    if played.rules.boards > 1:
        _review_boards(played, solver, painter, is_full_screen=is_full_screen, as_json=as_json)
        return
    if is_full_screen:
        from wordlekit.tui.review import ReviewPage

        run_full_screen(lambda: ReviewPage(played, solver))
        return
    with ProgressBar("Reviewing"):
        result = review_with(solver, played, fixed_seconds)
    if as_json:
        show_json(result.to_json(), lexicon.alphabet)
    else:
        show(ReviewReport(result, painter))


def _review_boards(
    played: PlayedGame, solver: Solver, painter: Painter, *, is_full_screen: bool, as_json: bool
) -> None:
    if is_full_screen:
        from wordlekit.tui.boards_review import BoardsReviewPage

        run_full_screen(lambda: BoardsReviewPage(played, solver))
        return
    with ProgressBar("Reviewing"):
        result = review_boards(solver, played)
    if as_json:
        show_json(result.to_json(), played.lexicon.alphabet)
    else:
        show(boards_report(result, painter))


def _save(puzzle: int, played: PlayedGame, *, overwrite: bool) -> None:
    try:
        notice(save_reviewed_game(puzzle, played, overwrite=overwrite))
    except ConflictError as conflict:
        if not (is_interactive() and confirm(f"{conflict} Replace it with this one?")):
            raise InputError(f"{conflict} To replace it, add --replace.") from None
        _save(puzzle, played, overwrite=True)
