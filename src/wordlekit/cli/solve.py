"""`wordle solve`."""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Exit, Option

from wordlekit.analysis.hints import HelpStep
from wordlekit.analysis.suggestions import Status
from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.logs import screenshot_in
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.own_strategy import load_strategy
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.solve_prompt import converse
from wordlekit.cli.streams import is_full_screen_possible, notice, show_json
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.validator import read_word
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.solver import Solver, check_top
from wordlekit.files.pictures.read_picture import is_picture
from wordlekit.render.advice import HelpView, tried_line
from wordlekit.render.tiles import PlayedRows
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import Helper
from wordlekit.solve.rows import objection, read_turn


@with_option_groups
def solve(
    *,
    rows: Annotated[
        list[str] | None,
        Argument(
            metavar="GUESS=FEEDBACK", help="The rows so far, such as crane=..yg., or a screenshot."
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
    notation, rules, bar = Notation(symbols), mode.rules(boards, absurd), ProgressBar("Searching")
    check_top(top)
    chosen = load_strategy(strategy or ("optimal" if absurd else "best"))
    solver = Solver(
        chosen, seed=seed, threads=threads, progress=bar.update, effort=effort, guesses=pool
    )
    is_full_screen, picture = is_full_screen_possible() and not plain, None
    if rows and is_picture(rows[0]):
        options.require_real_game("A picture", lists, length, rules)
        picture, lists = screenshot_in(rows[0]), replace(lists, language=ENGLISH)
        if is_full_screen and not (as_json or tries or rows[1:]):
            rows = []  # the helper's screen takes them
        else:
            rows = [*picture.record.game.written_rows(), *rows[1:]]
            if picture.evidence.doubt:
                notice(f"Check that no guess is missing: {picture.evidence.doubt}.")
    answers_once = bool(
        rows or as_json or tries or (hint in (1, 2, 3) and not (plain or is_full_screen))
    )
    puzzle = real.load(lists, length, rules, in_a_game=not answers_once)
    if not puzzle:
        lists = lists.with_setting(length, in_a_game=not answers_once)
    lexicon = puzzle.lexicon if puzzle else lists.lexicon(length)
    excluded = frozenset(read_word(word, lexicon) for word in options.split_commas(exclude))
    to_try = [read_word(word, lexicon) for word in options.split_commas(tries)]
    start = Position(lexicon, Game(rules), excluded)
    helper = Helper(user.journal(), start, Adviser(solver, top), puzzle, notation)
    helper.step = HelpStep(hint or HelpStep.EVERYTHING)
    if picture and not (hint or as_json):
        settings = user.settings(in_a_game=True)
        helper.start_at(HelpStep(settings.help_step), hides_words=not settings.show_words)
    could_be_today = not puzzle and options.is_real_game(lists, length, rules)
    for row in rows or ():
        turn = read_turn(row, helper.position, notation)
        if doubt := helper.add(turn, even_if_impossible=True):
            notice(doubt)
    if is_full_screen and not answers_once:
        from wordlekit.tui.helper import helper_screen

        solver.check(helper.position)
        is_real = could_be_today and user.settings(in_a_game=True).real_puzzle
        run_full_screen(
            lambda: helper_screen(helper, is_real, HelpStep(hint) if hint else None, picture)
        )
        return
    if could_be_today and not (as_json or helper.position.game.over):
        notice("For today's real puzzle add --today, which allows for the answers already used.")
    if answers_once:
        _answer_once(helper, to_try, as_json, bar)
        if picture and not picture.record.over and helper.step < HelpStep.EVERYTHING and not hint:
            notice(f"For more help, add --hint {helper.step + 1}.")
    else:
        settings = user.settings(in_a_game=True)
        helper.start_at(helper.step, hides_words=not (hint or settings.show_words))
        converse(helper, painter_for(lexicon.alphabet, notation, settings.theme), bar)


def _answer_once(helper: Helper, to_try: list[str], as_json: bool, bar: ProgressBar) -> None:
    position = helper.position
    with bar:
        shown = helper.adviser.full_help(helper.quick_help())
        is_open = shown.advice.status is Status.OPEN
        tried = [helper.adviser.try_word(position, word) for word in to_try if is_open]
    for word in to_try:
        if doubt := objection(position, word):
            notice(doubt)
    if as_json:
        report = {**shown.to_json(), "tried": [word.to_json(helper.step) for word in tried]}
        if position.game.rules.boards == 1:
            report["rows"] = [row._asdict() for row in position.game.rows]
        show_json(report, position.lexicon.alphabet)
        for board in shown.advice.boards:
            if board.problem:
                notice(board.problem)
    else:
        painter = painter_for(position.lexicon.alphabet, helper.notation)
        if position.game.turns_used:
            show(PlayedRows(position.game, painter), "")
        show(HelpView(shown, painter), *(tried_line(word, helper.step, painter) for word in tried))
    if shown.advice.status is Status.IMPOSSIBLE:
        raise Exit(1)
