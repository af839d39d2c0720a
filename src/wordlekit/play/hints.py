"""Hints in three steps. Only the last one looks at the secret."""

from collections.abc import Sequence

from wordlekit.advice.hints import new_and_used, probe_hint
from wordlekit.core.errors import counted
from wordlekit.core.notation import GREEN
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver

WORDS_LEFT, GOOD_GUESS, ONE_LETTER = range(1, 4)


def words_left(position: Position) -> str:
    game = position.game
    if game.rules.boards > 1:
        counts = (f"{len(position.likely(b)):,} on board {b + 1}" for b in game.open_boards)
        return f"Likely words left: {', '.join(counts)}."
    likely = position.likely()
    left = f"{counted(len(likely), 'likely word')} {'is' if len(likely) == 1 else 'are'} left"
    parts = new_and_used(likely, position.lexicon.last_used)
    return f"{left}: {parts}." if parts else f"{left}."


def good_guess(position: Position, solver: Solver) -> str:
    if not all(map(position.candidates, position.game.open_boards)):
        return "No word that the solver knows fits."
    return probe_hint(position, solver).text


def one_letter(position: Position, secrets: Sequence[str]) -> str:
    """A letter in a place that is not green yet, and if possible one not yet seen."""
    game = position.game
    if not secrets:
        return "There is no letter to give: this host has not chosen a word."
    board = game.open_boards[0]
    rows, secret = game.boards[board], secrets[board]
    seen = {letter for row in rows for letter in row.revealed()}

    def known(place: int) -> tuple[bool, bool]:
        return any(row.feedback[place] == GREEN for row in rows), secret[place] in seen

    place = min(range(len(secret)), key=known)
    where = f" on board {board + 1}" if game.rules.boards > 1 else ""
    return f"Letter {place + 1}{where} is {position.lexicon.alphabet.upper(secret[place])}."
