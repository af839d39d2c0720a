"""How a game of a real puzzle begins. A fetched word stays out of the record until it ends."""

import logging

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.loader import BUNDLED_VERSION
from wordlekit.core.rules import Mode, Rules
from wordlekit.play.session import Session
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import describe, is_published, todays_puzzle
from wordlekit.store.failures import despite_failure
from wordlekit.store.history import History, puzzle_lexicon
from wordlekit.store.past import answers_for_a_game
from wordlekit.store.real_games import stored_game
from wordlekit.store.saved_game import SavedGame

_log = logging.getLogger(__name__)


def open_offline(history: History, puzzle: int, mode: Mode) -> Session | None:
    """The puzzle from where it was left, or anew. None if its word has to be fetched first."""
    todays, past = todays_puzzle(), answers_for_a_game()
    if begun := despite_failure(lambda: history.unfinished_puzzle(puzzle), None):
        if begun.game.rules.mode is not mode:
            _log.info(f"This puzzle goes on as it was begun, in {begun.game.rules.mode} mode.")
        return Session(history, begun, puzzle_lexicon(begun, past))
    if puzzle in past and is_published(puzzle):
        return begin_puzzle(history, puzzle, mode, past[puzzle])
    if puzzle > todays:
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Today's is {todays}.")
    return None


def begin_puzzle(history: History, puzzle: int, mode: Mode, answer: str) -> Session:
    """It is practice if a real game of that day is saved."""
    saved = SavedGame(
        Game(Rules(mode)),
        LENGTH,
        (answer,),
        puzzle=puzzle,
        practice=despite_failure(lambda: stored_game(puzzle), None) is not None,
        dictionary=BUNDLED_VERSION,
    )
    return Session(history, saved, puzzle_lexicon(saved, answers_for_a_game()))
