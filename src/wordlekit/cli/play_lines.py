"""A game line by line: for pipes, screen readers and `--plain`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from rich.text import Text

from wordlekit.analysis.typical import typical_for
from wordlekit.cli import user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.hangup import on_hangup
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import ask_until_taken, can_show, notice
from wordlekit.core.errors import InputError, counted
from wordlekit.core.notation import Notation
from wordlekit.home.failures import despite_failure
from wordlekit.home.settings import ThemeName
from wordlekit.play.session import Session, Stopwatch
from wordlekit.render import play as words
from wordlekit.render.keyboard import SHAPES_LEGEND, LettersLeft, keyboard_lines
from wordlekit.render.meanings import meanings_of_answers
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows
from wordlekit.render.typical import typical_chart, typical_line

_COMMANDS = "Type a guess, or ? for a hint, :giveup, :quit or :help."


def play_lines(session: Session, notation: Notation, theme: ThemeName) -> None:
    """Play a game at a prompt, until it is over or the user leaves."""
    painter = painter_for(session.lexicon.alphabet, notation, theme)
    _introduce(session, painter)
    timer = user.settings(in_a_game=True).timer
    session.enter(timer=timer)
    try:
        with _paused_by_ctrl_z(session.stopwatch), on_hangup(session.leave):
            while not session.game.over:
                before = session.game
                prompt = f"{words.turn_label(before, session.seconds if timer else None)}: "
                if not ask_until_taken(prompt, partial(_run_command, session, painter)):
                    break
                if session.game.boards != before.boards:
                    _show_board(session, painter)
            session.leave()  # a closed terminal ends the input just before its signal comes
    finally:
        session.leave()
    show_parting(session, painter)


@contextmanager
def _paused_by_ctrl_z(stopwatch: Stopwatch) -> Iterator[None]:
    """Within this block, stop the stopwatch for as long as Ctrl-Z suspends the program."""
    if sys.platform == "win32":  # it cannot suspend a program
        yield
        return

    def suspend(*_: object) -> None:
        stopwatch.stop()
        signal.signal(signal.SIGTSTP, usual)
        signal.raise_signal(signal.SIGTSTP)  # this returns after `fg`
        signal.signal(signal.SIGTSTP, suspend)
        stopwatch.start()

    usual = signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, usual)


def show_parting(session: Session, painter: Painter) -> None:
    """Print what stays on the terminal: the result to share, or the way back into the game."""
    if session.game.over:
        show(Text(words.ending(session.game, session.answers, painter), "bold"))
        show(*meanings_of_answers(session.answers, session.lexicon))
        record = session.record
        if typical := typical_for(record):
            show(typical_line(record, typical), typical_chart(record, typical, painter.theme))
        counted_in = session.review_lexicon if user.settings(in_a_game=True).share_counts else None
        shared = words.share_text(
            session.record, painter, user.home(), emoji=can_show("🟩"), counted_in=counted_in
        )
        print("\n" + shared)
    elif despite_failure(lambda: session.journal.last_played(id=session.record.id), None):
        notice("The game is saved. To go on: wordle play --continue")


def _introduce(session: Session, painter: Painter) -> None:
    game = session.game
    aim = f"Find {counted(game.rules.boards, 'word')} of {session.lexicon.length} letters."
    show(Text.assemble((words.title(session.record), "bold"), f". {aim}"))
    if note := words.opening_note(session.record):
        show(Text(note))
    if game.over:
        show(Text("You have played it already."))
    else:
        show(words.marks_legend(painter), Text(_COMMANDS))
    if game.turns_used:
        _show_board(session, painter)


def _run_command(session: Session, painter: Painter, line: str) -> bool:
    """Carry out a guess or a command. Return True, so that the prompt is made afresh."""
    command = line.lower()
    if command == "?":
        with ProgressBar("Thinking"):
            work_out_hint = session.next_hint()
            hint = work_out_hint()
        show(Text(f"Hint: {hint}"))
    elif command == ":giveup":
        session.give_up()
    elif command == ":help":
        keys = [] if painter.theme.faces else [Text(f"Keys: {SHAPES_LEGEND}")]
        show(words.rules_help(painter), *keys, Text(_COMMANDS))
    elif command.startswith(":"):
        raise InputError(f"There is no such command. {_COMMANDS}")
    else:
        session.guess(line)
    return True


def _show_board(session: Session, painter: Painter) -> None:
    game = session.game
    show(Text(), PlayedRows(game, painter), Text())
    if not game.over:
        board = game.open_boards[0]
        if game.rules.boards > 1:
            show(Text(f"Keys of board {board + 1}", "dim"))
        show(*keyboard_lines(game, painter, board=board), LettersLeft(game, painter))
