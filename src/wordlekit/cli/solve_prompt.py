"""The helper line by line: for pipes, screen readers and `--plain`."""

import sys
import time
from concurrent.futures import wait

from rich.text import Text

from wordlekit.analysis.suggestions import Advice, Status
from wordlekit.cli.drawing import show
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import ask_until_taken, is_interactive, notice
from wordlekit.core.errors import WordleError
from wordlekit.engine.threads import wait_for_result
from wordlekit.render.advice import HelpView, candidate_list, commands_help, puzzle_note, tried_line
from wordlekit.render.meanings import meaning_list
from wordlekit.render.play import turn_label
from wordlekit.render.review import review_report
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows
from wordlekit.solve.advising import Guidance, is_long_wait
from wordlekit.solve.commands import Reply, run_command
from wordlekit.solve.ending import Saving
from wordlekit.solve.helper import HelperSession

_POLL_SECONDS = 0.05


def converse(helper: HelperSession, painter: Painter, bar: ProgressBar) -> None:
    """Show help and take rows and commands in turn, until the game is done or the user leaves."""
    helper.adviser.solver.check(helper.position)
    announced = None
    while True:
        shown = _best_available_help(helper, painter, bar)
        game = helper.position.game
        if helper.puzzle and helper.puzzle is not announced:
            announced = helper.puzzle
            show(Text(puzzle_note(announced), "dim"))
        if game.turns_used:
            show(Text(), PlayedRows(game, painter))
        show(Text(), HelpView(shown, painter))
        advice = shown.advice
        if saved := helper.save_if_finished():
            notice(saved)
        if _is_done(helper, advice):
            return
        show(Text(_instruction(helper, shown, painter), "dim"))
        if is_interactive() and not game.turns_used:
            helper.adviser.solver.warm_up_meanwhile(helper.position)
        if not _await_change(helper, shown, painter, bar):
            return


def _is_done(helper: HelperSession, advice: Advice) -> bool:
    """Return whether the game is over, and no question about it is open.

    If it is a real puzzle that was saved, also print how to review it.
    """
    if not helper.position.game.over or helper.ending.saving is Saving.ASKED:
        return False
    if helper.puzzle and helper.ending.needs_answer:
        return False
    if helper.puzzle and helper.ending.saving is Saving.DONE:
        notice(f"To review it: wordle review --puzzle {helper.puzzle.number}")
    if helper.ending.saving is not None:
        return True
    return advice.status is not Status.IMPOSSIBLE and not advice.corrections


def await_help(helper: HelperSession, bar: ProgressBar, painter: Painter | None) -> Guidance:
    """Return the full help. Meanwhile, given a painter, a terminal shows what is known so far."""
    adviser = helper.adviser
    quick = helper.quick_help()
    if not (painter and quick.needs_search and sys.stdout.isatty()):
        return adviser.full_help(quick)
    bar.details = HelpView(quick, painter)
    began = time.monotonic()
    search = adviser.solver.pool.submit(lambda: adviser.full_help(quick))
    try:
        while not wait([search], _POLL_SECONDS).done:
            if is_long_wait(time.monotonic() - began):
                bar.details = HelpView(adviser.provisional_help(quick), painter)
                break
        return wait_for_result(search)
    finally:
        bar.details = ""


def _best_available_help(helper: HelperSession, painter: Painter, bar: ProgressBar) -> Guidance:
    """Return the full help. If the search fails, report that and return the quick help."""
    try:
        with bar:
            return await_help(helper, bar, painter)
    except WordleError as error:  # the rows are kept, since one of them may be the cause
        notice(str(error))
        return helper.quick_help()


def _instruction(helper: HelperSession, shown: Guidance, painter: Painter) -> str:
    """Return the line that tells the user what to type next."""
    legend = painter.notation.legend()
    if helper.ending.saving is Saving.ASKED:
        return "With no, the saved game stays."
    if helper.ending.needs_answer:
        return "What was the answer? Type it, or edit to change a row."
    if shown.advice.corrections:
        return "Type fix to accept typo 1, or edit, undo, help. Your rows are kept."
    if shown.suggested:
        return (
            f"Colours for {painter.upper(shown.suggested[0])} ({legend}), or WORD COLOURS, or help"
        )
    if shown.hint:
        return f"WORD COLOURS ({legend}), or help. For the word to play: hint 4"
    return "Type edit to change a row, or undo, help. Your rows are kept."


def _await_change(
    helper: HelperSession, shown: Guidance, painter: Painter, bar: ProgressBar
) -> bool:
    """Prompt until there is something new to show. Return False if the conversation is over."""
    has_ended = False

    def handle_line(line: str) -> bool:
        nonlocal has_ended
        reply = run_command(line, helper, shown)
        _show_reply(reply, helper, shown, painter, bar)
        is_same = helper.position is shown.advice.position
        has_ended = reply.request == "quit" or (is_same and _is_done(helper, shown.advice))
        return has_ended or not is_same or helper.step is not shown.step

    if not ask_until_taken(f"{turn_label(helper.position.game)}> ", handle_line):
        return False
    return not has_ended


def _show_reply(
    reply: Reply, helper: HelperSession, shown: Guidance, painter: Painter, bar: ProgressBar
) -> None:
    """Print a reply's notice, and whatever it requests."""
    if reply.notice:
        notice(reply.notice)
    match reply.request:
        case "list":
            show(candidate_list(shown.advice, painter, everything=reply.word == "all"))
        case "help":
            show(commands_help(helper.position, helper.notation))
        case "try":
            with bar:
                tried = helper.adviser.try_word(helper.position, reply.word)
            show(tried_line(tried, helper.step, painter))
        case "define":
            words = [reply.word] if reply.word else shown.words
            show(meaning_list(words, helper.position.lexicon))
        case "review":
            with bar:
                review = helper.journal.review(helper.ending.record())
            show(review_report(review, painter))
