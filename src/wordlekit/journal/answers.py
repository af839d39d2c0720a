"""Changing the record of real answers. No change may contradict a saved game."""

import logging

from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.real.answers import PastAnswers, bundled_answers, read_real_word
from wordlekit.real.calendar import describe, is_published
from wordlekit.store.answers import add_answers, known_answers, remove_answer
from wordlekit.store.database import transaction
from wordlekit.store.real_games import stored_game, stored_games

_log = logging.getLogger(__name__)


def add_answer(puzzle: int, text: str) -> str | None:
    """Record the answer. Returns the other word that it replaces, if there was one."""
    try:
        word = read_real_word(text)
    except InputError:
        raise InputError(
            f"{quoted(text)} cannot be an answer. Give a word of five letters."
        ) from None
    if not is_published(puzzle):
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Check `puzzle`.")
    with transaction(writes=True):
        before = known_answers().get(puzzle)
        if before == word:
            return None
        _require_agreement(puzzle, word)
        add_answers({puzzle: word})
    return before


def add_many(answers: PastAnswers) -> PastAnswers:
    """Record the answers that agree with the saved games, and return those."""
    with transaction(writes=True):
        games = stored_games()
        agreeing = {n: word for n, word in answers.items() if n not in games or games[n].fits(word)}
        add_answers(agreeing)
    for puzzle in answers.keys() - agreeing.keys():
        _log.warning(f"An answer is left out. {_disagreement(puzzle)}")
    return agreeing


def take_back_answer(puzzle: int) -> None:
    """Remove an answer that the user added. If we ship one for that day, it applies again."""
    shipped = bundled_answers().get(puzzle)
    with transaction(writes=True):
        if not remove_answer(puzzle):
            way_out = "To correct ours: wordle past add" if shipped else "See: wordle past"
            raise InputError(f"You have added no answer for {describe(puzzle)}. {way_out}")
        if shipped:
            _require_agreement(puzzle, shipped)


def puzzles_with_answers(wanted: range, past: PastAnswers) -> list[int]:
    known = [puzzle for puzzle in wanted if puzzle in past]
    if not known:
        raise InputError("No answer in that range is known. See: wordle past")
    if unknown := len(wanted) - len(known):
        _log.info(f"Skipped {counted(unknown, 'puzzle')} with no known answer. See: wordle past")
    return known


def _require_agreement(puzzle: int, answer: str) -> None:
    game = stored_game(puzzle)
    if game and not game.fits(answer):
        raise InputError(f"The record is unchanged. {_disagreement(puzzle)}")


def _disagreement(puzzle: int) -> str:
    return (
        f"Your saved game of {describe(puzzle)} does not fit that answer. "
        f"If the game is wrong, first run: wordle games remove --puzzle {puzzle}"
    )
