"""The conversation of `wordle solve`."""

import sys
from collections.abc import Callable

from rich.text import Text

from wordlekit.analysis.advice import Advice, Status, advise, survey
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.terminal import ask, is_interactive, notice, show
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.position import Position
from wordlekit.core.puzzle_weights import RealPuzzle
from wordlekit.engine.solver import Solver
from wordlekit.render.advice import AdviceView, candidate_list
from wordlekit.render.play import turn_label
from wordlekit.render.theme import Painter
from wordlekit.solve.helper import Helper
from wordlekit.solve.record import record_solved

_LISTED = 150
_HELP = """\
{colours:{width}}  You played the suggestion, and got these colours
{row:{width}}  You played another word
{edit:{width}}  Change row 2; put a word before the colours to change it too
{fix:{width}}  Accept a correction that the solver offered
{drop:{width}}  The real game refused the suggestion, or this word
{list:{width}}  Show the words that fit
{undo:{width}}  Take back the last change
{new:{width}}  Start a new puzzle; quit or Ctrl-D leaves
Colours: {legend}, or pasted squares.{commas}"""
_QUIT = "quit", "q", "exit"


def converse(
    start: Position,
    solver: Solver,
    top: int,
    painter: Painter,
    bar: ProgressBar,
    puzzle: RealPuzzle | None,
) -> None:
    solver.check(start)
    helper = Helper(start, painter.notation)
    while True:
        advice = _advise(helper.position, solver, top, bar, puzzle)
        show(Text(), AdviceView(advice, painter))
        if advice.status in (Status.SOLVED, Status.OUT_OF_TURNS) and not advice.corrections:
            if puzzle and advice.status is Status.SOLVED:
                notice(record_solved(puzzle.number, advice.position.game.guesses[-1]))
            return
        show(Text(_next_step(advice, painter), "dim"))
        if is_interactive() and not advice.position.game.turns_used:
            solver.warm_up_meanwhile(start)
        if not _await_change(helper, advice, painter):
            return


def _advise(
    position: Position, solver: Solver, top: int, bar: ProgressBar, puzzle: RealPuzzle | None
) -> Advice:
    try:
        with bar:
            return advise(position, solver, top, puzzle)
    except WordleError as error:  # the rows are kept, since one of them may be the cause
        notice(str(error))
        return survey(position, puzzle)


def _next_step(advice: Advice, painter: Painter) -> str:
    if advice.corrections:
        return "Type fix to accept typo 1, or edit, undo, help. Your rows are kept."
    if not advice.suggestions:
        return "Type edit to change a row, or undo, help. Your rows are kept."
    word = painter.upper(advice.suggestions[0].word)
    return f"Colours for {word} ({painter.notation.legend()}), or WORD COLOURS, or help"


def _await_change(helper: Helper, advice: Advice, painter: Painter) -> bool:
    """Prompt until the position changes. False if the user leaves."""
    while helper.position is advice.position:
        try:
            line = ask(f"{turn_label(advice.position.game)}> ")
            if line is None or line.lower().lstrip(":/") in _QUIT:
                return False
            if line:
                run_command(line, helper, advice, painter)
        except InputError as error:
            notice(str(error))
    return True


def run_command(line: str, helper: Helper, advice: Advice, painter: Painter) -> None:
    suggested = advice.suggestions[0].word if advice.suggestions else None
    name, _, rest = line.lstrip(":/").partition(" ")
    rest = rest.strip()
    most = sys.maxsize if rest.lower() == "all" else _LISTED
    commands: dict[str, Callable[[], None]] = {
        "undo": helper.undo,
        "edit": lambda: helper.edit(rest),
        "fix": lambda: helper.fix(rest, advice),
        "drop": lambda: helper.drop(rest, suggested),
        "new": helper.restart,
        "list": lambda: show(candidate_list(advice, painter, most)),
        "help": lambda: show(_help(advice.position, painter)),
        "?": lambda: show(_help(advice.position, painter)),
    }
    # A row comes first: in a four-letter game, DROP and EDIT are words too.
    try:
        turn = helper.read(line, suggested)
    except InputError:
        if name.lower() not in commands:
            raise
        commands[name.lower()]()
    else:
        if doubt := helper.add(turn):
            notice(doubt)


def _help(position: Position, painter: Painter) -> Text:
    colours = painter.notation.example(position.lexicon.length)
    row = f"{position.lexicon.words[0]} {colours}"
    commas = ""
    if position.game.rules.boards > 1:
        commas = "\nSeparate the unsolved boards with commas."
    forms = {
        "fix": "fix [N]",
        "drop": "drop [WORD]",
        "list": "list [all]",
        "undo": "undo",
        "new": "new",
    }
    forms |= {"colours": colours, "row": row, "edit": f"edit 2 {colours}"}
    width = max(map(len, forms.values()))
    return Text(_HELP.format(**forms, width=width, legend=painter.notation.legend(), commas=commas))
