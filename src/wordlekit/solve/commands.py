"""What can be typed at the helper: a row, or a command."""

from dataclasses import dataclass
from typing import Literal

from wordlekit.analysis.hints import HelpStep
from wordlekit.core.errors import InputError, counted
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
    suggested = next(iter(shown.suggested), None)
    if reply := _reply_to_a_question(line, helper):
        return reply
    # A row comes first: in a four-letter game, DROP and EDIT are words too.
    try:
        turn = read_turn(line, helper.position, helper.notation, suggested)
    except InputError as not_a_row:
        name, _, rest = line.lstrip(":/").partition(" ")
        reply = _command(name.lower(), rest.strip(), helper, shown)
        if reply is None:
            raise not_a_row from None
        return reply
    return Reply(helper.add(turn))


def _reply_to_a_question(line: str, helper: HelperSession) -> Reply | None:
    """At the end of a game, the helper may ask for the answer, or whether to replace a game."""
    text, lexicon = line.lower(), helper.position.lexicon
    if helper.ending.saving is Saving.ASKED and text in ("yes", "y"):
        return Reply(helper.save_if_finished(may_replace=True))
    if helper.ending.saving is Saving.ASKED and text in ("no", "n"):
        helper.ending.saving = Saving.REFUSED
        return Reply("The earlier game stays, and this one is not saved.")
    if helper.ending.needs_answer and text.isalpha() and len(text) == lexicon.length:
        return Reply(helper.ending.give_answer(read_word(line, lexicon)))
    return None


def switch_puzzle(helper: HelperSession, text: str) -> None:
    """To the puzzle that `text` names. With no text, between today's puzzle and another game."""
    if not helper.could_be_real:
        raise InputError("The real puzzle has one board and the English five-letter words.")
    if text and text.lower() != "today":
        helper.choose_puzzle(read_puzzle(text))
    else:
        helper.choose_puzzle(
            None if helper.puzzle and not text else todays_puzzle(helper.journal.home.today)
        )


def _command(name: str, rest: str, helper: HelperSession, shown: Guidance) -> Reply | None:
    lexicon = helper.position.lexicon
    match name:
        case "undo":
            helper.undo()
        case "new":
            helper.restart()
        case "edit":
            _edit(rest, helper)
        case "fix":
            offered = {str(n): fix for n, fix in enumerate(shown.advice.corrections, 1)}
            if (rest or "1") not in offered:
                raise InputError("No such correction was offered. To change a row, use: edit")
            helper.fix(offered[rest or "1"])
        case "drop":
            words = rest.replace(",", " ").split() or shown.suggested[:1]
            if not words:
                raise InputError("There is no suggestion to drop. Name a word: drop WORD")
            helper.drop({read_word(word, lexicon) for word in words})
        case "hint":
            if rest not in [str(step.value) for step in HelpStep]:
                raise InputError("Name a step of help, from hint 1 (a count) to hint 4 (all).")
            helper.choose_step(HelpStep(int(rest)))
        case "hard" | "normal":
            helper.choose_mode(Mode(name))
        case "switch" | "puzzle":
            switch_puzzle(helper, rest)
        case "try":
            return Reply(request="try", word=read_word(rest, lexicon))
        case "define":
            if rest and not rest.isalpha():
                raise InputError("Name one word, or none for the words shown: define WORD")
            return Reply(request="define", word=lexicon.alphabet.lower(rest))
        case "list":
            return Reply(request="list", word=rest.lower())
        case "help" | "?":
            return Reply(request="help")
        case "review" | "quit":
            return Reply(request=name)
        case _:
            return None
    return Reply()


def _edit(text: str, helper: HelperSession) -> None:
    """`text` is a row's number, then its new colours, with or without a new word."""
    number, _, row = text.partition(" ")
    position, notation = helper.position, helper.notation
    guesses = position.game.guesses
    if number not in map(str, range(1, len(guesses) + 1)) or not row:
        example = notation.example(position.lexicon.length)
        raise InputError(
            f"Give a row's number and its colours: edit 1 {example} "
            f"(so far: {counted(len(guesses), 'row')})."
        )
    helper.edit(int(number), read_turn(row, position, notation, guesses[int(number) - 1]))
