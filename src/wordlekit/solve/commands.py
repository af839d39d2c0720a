"""What can be typed at the helper: a row, or a command."""

from dataclasses import dataclass
from typing import Literal

from wordlekit.analysis.hints import HelpStep
from wordlekit.core.errors import InputError, counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import Mode
from wordlekit.core.validator import read_word
from wordlekit.real.calendar import read_puzzle, todays_puzzle
from wordlekit.solve.advising import Guidance
from wordlekit.solve.ending import Saving
from wordlekit.solve.helper import HelperSession
from wordlekit.solve.rows import read_turn


@dataclass(frozen=True)
class Reply:
    """What a line asks of the prompt or the screen."""

    notice: str | None = None
    request: Literal["list", "try", "define", "review", "help", "quit"] | None = None
    word: str = ""  # that came after the command


def run_command(line: str, helper: HelperSession, shown: Guidance) -> Reply:
    """Carry out a line. Colours alone belong to the first word that `shown` suggests."""
    suggested = shown.suggested[0] if shown.suggested else None
    if reply := _reply_to_a_question(line, helper):
        return reply
    # A row comes first: in a four-letter game, DROP and EDIT are words too.
    try:
        turn = read_turn(line, helper.position, helper.notation, suggested)
    except InputError as not_a_row:
        name, _, rest = line.lstrip(":/").partition(" ")
        name = name.lower()
        argument = rest.strip()
        if _apply_change(name, argument, helper, shown):
            return Reply()
        reply = _parse_request(name, argument, helper.position.lexicon)
        if reply is None:
            raise not_a_row from None
        return reply
    return Reply(helper.add(turn))


def _reply_to_a_question(line: str, helper: HelperSession) -> Reply | None:
    """Take a line as the reply to an open question, or return None if it is not one.

    At the end of a game, the helper may ask for the answer, or whether to replace a game.
    """
    text = line.lower()
    lexicon = helper.position.lexicon
    if helper.ending.saving is Saving.ASKED and text in ("yes", "y"):
        return Reply(helper.save_if_finished(may_replace=True))
    if helper.ending.saving is Saving.ASKED and text in ("no", "n"):
        helper.ending.saving = Saving.REFUSED
        return Reply("The earlier game stays, and this one is not saved.")
    if helper.ending.needs_answer and text.isalpha() and len(text) == lexicon.length:
        return Reply(helper.ending.give_answer(read_word(line, lexicon)))
    return None


def switch_puzzle(helper: HelperSession, text: str) -> None:
    """Switch to the real puzzle that `text` names.

    With no text, switch from a real puzzle to an ordinary game, or from that to today's puzzle.
    """
    if not helper.could_be_real:
        raise InputError("The real puzzle has one board and the English five-letter words.")
    if text and text.lower() != "today":
        helper.choose_puzzle(read_puzzle(text))
    elif helper.puzzle and not text:
        helper.choose_puzzle(None)
    else:
        helper.choose_puzzle(todays_puzzle(helper.journal.home.today))


def _apply_change(name: str, argument: str, helper: HelperSession, shown: Guidance) -> bool:
    """Run a command that changes the game or the help. Return False if `name` is not one."""
    match name:
        case "undo":
            helper.undo()
        case "new":
            helper.restart()
        case "edit":
            _edit(argument, helper)
        case "fix":
            _fix(argument, helper, shown)
        case "drop":
            _drop(argument, helper, shown)
        case "hint":
            helper.choose_step(_parse_step(argument))
        case "hard" | "normal":
            helper.choose_mode(Mode(name))
        case "switch" | "puzzle":
            switch_puzzle(helper, argument)
        case _:
            return False
    return True


def _parse_request(name: str, argument: str, lexicon: Lexicon) -> Reply | None:
    """Parse a command that the prompt or the screen carries out. Return None if it is not one."""
    match name:
        case "try":
            return Reply(request="try", word=read_word(argument, lexicon))
        case "define":
            if argument and not argument.isalpha():
                raise InputError("Name one word, or none for the words shown: define WORD")
            return Reply(request="define", word=lexicon.alphabet.lower(argument))
        case "list":
            return Reply(request="list", word=argument.lower())
        case "help" | "?":
            return Reply(request="help")
        case "review" | "quit":
            return Reply(request=name)
        case _:
            return None


def _parse_step(text: str) -> HelpStep:
    if text not in [str(step.value) for step in HelpStep]:
        raise InputError("Name a step of help, from hint 1 (a count) to hint 4 (all).")
    return HelpStep(int(text))


def _fix(text: str, helper: HelperSession, shown: Guidance) -> None:
    """Apply the offered correction whose number is `text`, by default the first."""
    offered = {str(number): fix for number, fix in enumerate(shown.advice.corrections, 1)}
    chosen = text or "1"
    if chosen not in offered:
        raise InputError("No such correction was offered. To change a row, use: edit")
    helper.fix(offered[chosen])


def _drop(text: str, helper: HelperSession, shown: Guidance) -> None:
    """Exclude the words in `text`, by default the first suggestion."""
    words = text.replace(",", " ").split() or shown.suggested[:1]
    if not words:
        raise InputError("There is no suggestion to drop. Name a word: drop WORD")
    helper.drop({read_word(word, helper.position.lexicon) for word in words})


def _edit(text: str, helper: HelperSession) -> None:
    """Replace a row. `text` is its number, then its new colours, with or without a new word."""
    number, _, row = text.partition(" ")
    position = helper.position
    notation = helper.notation
    guesses = position.game.guesses
    if number not in map(str, range(1, len(guesses) + 1)) or not row:
        example = notation.example(position.lexicon.length)
        raise InputError(
            f"Give a row's number and its colours: edit 1 {example} "
            f"(so far: {counted(len(guesses), 'row')})."
        )
    helper.edit(int(number), read_turn(row, position, notation, guesses[int(number) - 1]))
