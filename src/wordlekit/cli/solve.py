"""`wordle solve`."""

import sys
from dataclasses import replace
from typing import Annotated

from rich.text import Text
from typer import Argument, Exit, Option

from wordlekit.analysis.hints import HelpStep, TriedWord
from wordlekit.analysis.suggestions import Status
from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.logs import screenshot_in
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.own_strategy import load_strategy
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.solve_prompt import await_help, converse
from wordlekit.cli.streams import is_full_screen_possible, notice, show_json
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.solver import Solver, check_top
from wordlekit.files.pictures.read_picture import Screenshot, is_picture
from wordlekit.home.settings import Settings
from wordlekit.render.advice import HelpView, puzzle_note, tried_line
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows
from wordlekit.solve.advising import NUDGES, Adviser, Guidance, chosen_step, helper_pool
from wordlekit.solve.helper import HelperSession
from wordlekit.solve.rows import paired_rows, read_turn, why_illegal

_ADD_TODAY = "For today's real puzzle add --today, which allows for the answers already used."


@with_option_groups
def solve(
    *,
    rows: Annotated[
        list[str] | None,
        Argument(
            metavar="GUESS COLOURS", help="The rows so far, such as crane ..yg., or a screenshot."
        ),
    ] = None,
    hint: Annotated[
        int | None,
        Option(
            metavar="1|2|3|4",
            min=1,
            max=4,
            help="A count, letters, a guess that cannot win, or everything.",
        ),
    ] = None,
    tries: Annotated[
        list[str] | None, Option("--try", metavar="WORD", help="Say how good this guess would be.")
    ] = None,
    plain: Annotated[bool, Option("--plain", help="Ask line by line, as in a pipe.")] = False,
    strategy: options.Strategy = None,
    top: Annotated[int, Option(metavar="N", help="Suggestions to show.")] = 5,
    exclude: Annotated[
        list[str] | None, Option(metavar="WORD", help="A word that the real game refused.")
    ] = None,
    real: PuzzleOptions,
    pool: options.Guesses = None,
    mode: RuleOptions,
    boards: options.Boards = 1,
    absurd: Annotated[
        bool, Option("--absurd", help="Find the shortest win against the adversary.")
    ] = False,
    length: options.Length = None,
    symbols: options.Symbols = Notation.symbols,
    as_json: options.Json = False,
    seed: Annotated[int, Option(metavar="N", help="For the strategies that draw at random.")] = 0,
    effort: options.Effort = DEFAULT_LEVEL,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Get suggestions for a game that you play elsewhere.

    Without rows it opens the helper, or in a pipe asks turn by turn. With rows, --try or --json it
    answers once, and saves nothing. Colours are g green, y yellow and . grey, or pasted squares.
    On several boards, separate them with commas.
    """
    notation = Notation(symbols)
    rules = mode.rules(boards, absurd)
    check_top(top)
    chosen_strategy = load_strategy(strategy or ("optimal" if absurd else "best"))
    is_full_screen = is_full_screen_possible() and not plain

    rows = rows or []
    picture = None
    if rows and is_picture(rows[0]):
        options.require_real_game("A picture", lists, length, rules)
        picture = screenshot_in(rows[0])
        lists = replace(lists, language=ENGLISH)
        further_rows = rows[1:]
        if is_full_screen and not (as_json or tries or further_rows):
            rows = []  # the helper's screen takes them from the picture
        else:
            rows = [*_rows_in_picture(picture), *further_rows]

    # The command either answers once, or stays for a whole game.
    wants_only_a_hint = hint in (1, 2, 3) and not (plain or is_full_screen)
    answers_once = bool(rows or as_json or tries or wants_only_a_hint)
    in_a_game = not answers_once

    puzzle = real.load(lists, length, rules, in_a_game=in_a_game)
    if puzzle:
        lexicon = puzzle.lexicon
    else:
        lists = lists.with_setting(length, in_a_game=in_a_game)
        lexicon = lists.lexicon(length)
    excluded = frozenset(read_word(word, lexicon) for word in options.split_commas(exclude))
    to_try = [read_word(word, lexicon) for word in options.split_commas(tries)]

    settings = user.settings(in_a_game=in_a_game)
    pool = pool or helper_pool(settings, chosen_strategy, has_own_words=lists.has_own_words)
    bar = ProgressBar("Searching")
    solver = Solver(
        chosen_strategy,
        seed=seed,
        threads=threads,
        progress=bar.update,
        effort=effort,
        guesses=pool,
    )
    start = Position(lexicon, Game(rules), excluded)
    helper = HelperSession(user.journal(), start, Adviser(solver, top), puzzle, notation)
    helper.usual_step = _first_step(
        hint,
        settings,
        as_json=as_json,
        is_typed=answers_once and not picture,
        is_from_picture=bool(picture and rows),
    )
    could_be_today = not puzzle and options.is_real_game(lists, length, rules)
    _add_rows(helper, rows)

    if in_a_game and is_full_screen:
        is_real = settings.real_puzzle if could_be_today else False  # with None, the user is asked
        _open_helper_screen(helper, picture, is_real=is_real)
        return
    painter = painter_for(lexicon.alphabet, notation, settings.theme)
    if in_a_game:
        if could_be_today:
            notice(_ADD_TODAY)
        converse(helper, painter, bar)
        return
    status = _answer_once(helper, to_try, as_json, painter, bar)
    if status is Status.IMPOSSIBLE:
        raise Exit(1)
    if status is Status.OPEN:
        _suggest_an_option(helper.step, hint, mention_today=could_be_today and not as_json)


def _rows_in_picture(picture: Screenshot) -> list[str]:
    """Return a screenshot's rows as they would be typed, and warn if one may be missing."""
    rows = picture.record.game.written_rows()
    if picture.evidence.doubt:
        notice(f"Check that no guess is missing: {picture.evidence.doubt}.")
    return rows


def _add_rows(helper: HelperSession, arguments: list[str]) -> None:
    """Add the rows from the command line, even those whose colours no word can give."""
    for row in paired_rows(arguments):
        turn = read_turn(row, helper.position, helper.notation)
        if warning := helper.add(turn, even_if_impossible=True):
            notice(warning)


def _open_helper_screen(
    helper: HelperSession, picture: Screenshot | None, *, is_real: bool | None
) -> None:
    from wordlekit.tui.helper_start import helper_screen

    helper.adviser.solver.check(helper.position)
    run_full_screen(lambda: helper_screen(helper, is_real, picture))


def _suggest_an_option(step: HelpStep, hint: int | None, *, mention_today: bool) -> None:
    """Point to an option that would give more help: --hint 4, or else --today."""
    if step < HelpStep.EVERYTHING and not hint:
        notice("For the word to play, add --hint 4. To always get it: wordle settings --show-words")
    elif mention_today:
        notice(_ADD_TODAY)


def _first_step(
    hint: int | None, settings: Settings, *, as_json: bool, is_typed: bool, is_from_picture: bool
) -> HelpStep | None:
    """Return the help to start with, or None if the helper is to ask or to go by the puzzle."""
    if hint:
        return HelpStep(hint)
    if as_json or (is_typed and not sys.stdout.isatty()):  # a script must not depend on a setting
        return HelpStep.EVERYTHING
    if step := chosen_step(settings):
        return step
    if is_typed:
        return HelpStep.EVERYTHING
    return NUDGES if is_from_picture else None


def _answer_once(
    helper: HelperSession, to_try: list[str], as_json: bool, painter: Painter, bar: ProgressBar
) -> Status:
    """Print the help and the verdicts on the words to try, and return the position's status."""
    position = helper.position
    with bar:
        shown = await_help(helper, bar, None if as_json else painter)
        tried = []
        if shown.advice.status is Status.OPEN:
            tried = [helper.adviser.try_word(position, word) for word in to_try]
    for word in to_try:
        if warning := why_illegal(position, word):
            notice(warning)
    if as_json:
        _print_json(helper, shown, tried)
    else:
        _print_help(helper, shown, tried, painter)
    return shown.advice.status


def _print_json(helper: HelperSession, shown: Guidance, tried: list[TriedWord]) -> None:
    position = helper.position
    report = {**shown.to_json(), "tried": [word.to_json(helper.step) for word in tried]}
    if position.game.rules.boards == 1:
        report["rows"] = [row._asdict() for row in position.game.rows]
    show_json(report, position.lexicon.alphabet)
    for board in shown.advice.boards:
        if board.problem:
            notice(board.problem)


def _print_help(
    helper: HelperSession, shown: Guidance, tried: list[TriedWord], painter: Painter
) -> None:
    game = helper.position.game
    if game.turns_used:
        show(PlayedRows(game, painter), "")
    show(HelpView(shown, painter), *(tried_line(word, helper.step, painter) for word in tried))
    if helper.puzzle and game.turns_used <= 1:  # once in a game
        show(Text(puzzle_note(helper.puzzle), "dim"))
