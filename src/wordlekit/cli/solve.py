"""`wordle solve`."""

from typing import Annotated

from typer import Argument, Exit, Option

from wordlekit.cli import options
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.terminal import notice, painter_for, show, show_json
from wordlekit.core.guess_pool import GuessPool
from wordlekit.core.notation import Notation
from wordlekit.engine.effort import DEFAULT_LEVEL


@with_option_groups
def solve(
    *,
    rows: Annotated[
        list[str] | None,
        Argument(metavar="GUESS=FEEDBACK", help="The rows so far, such as crane=..yg."),
    ] = None,
    strategy: options.Strategy = "best",
    top: Annotated[int, Option(metavar="N", help="Suggestions to show.")] = 5,
    exclude: Annotated[
        list[str] | None, Option(metavar="WORD", help="A word that the real game refused.")
    ] = None,
    real: PuzzleOptions,
    pool: options.Guesses = GuessPool.ALL,
    mode: RuleOptions,
    boards: options.Boards = 1,
    length: options.Length = None,
    symbols: options.Symbols = Notation.symbols,
    as_json: options.Json = False,
    seed: Annotated[int, Option(metavar="N", help="For the strategies that draw at random.")] = 0,
    effort: options.Effort = DEFAULT_LEVEL,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Get suggestions for a game that you play elsewhere.

    With rows or --json it answers once; with neither it asks turn by turn. Colours are g green,
    y yellow and . grey, or pasted squares. On several boards, separate them with commas.
    """
    from wordlekit.analysis.advice import Status, advise
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.core.game import Game
    from wordlekit.core.position import Position
    from wordlekit.core.validator import read_word
    from wordlekit.engine.solver import Solver, check_top
    from wordlekit.solve.transcript import objection, read_turn, with_turn

    notation, rules, bar = Notation(symbols), mode.rules(boards), ProgressBar("Searching")
    check_top(top)
    solver = Solver(
        strategy, seed=seed, threads=threads, progress=bar.update, effort=effort, guesses=pool
    )
    puzzle = real.load(lists, length, rules)
    lexicon = puzzle.lexicon if puzzle else lists.lexicon(length)
    if not puzzle and not as_json and options.is_real_game(lists, length, rules):
        notice("For today's real puzzle add --today, which allows for the answers already used.")
    excluded = frozenset(read_word(word, lexicon) for word in options.split_commas(exclude))
    position = Position(lexicon, Game(rules), excluded)
    if not rows and not as_json:
        from wordlekit.cli.solve_prompt import converse

        converse(position, solver, top, painter_for(lexicon.alphabet, notation), bar, puzzle)
        return
    for text in rows or ():
        turn = read_turn(text, position, notation)
        if doubt := objection(position, turn[0]):
            notice(doubt)
        position = with_turn(position, turn)
    with bar:
        advice = advise(position, solver, top, puzzle)
    if as_json:
        show_json(advice.to_json())
        for board in advice.boards:
            if board.problem:
                notice(board.problem)
    else:
        from wordlekit.render.advice import AdviceView

        show(AdviceView(advice, painter_for(lexicon.alphabet, notation)))
    if advice.status is Status.IMPOSSIBLE:
        raise Exit(1)
