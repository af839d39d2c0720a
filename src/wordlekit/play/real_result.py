"""How a game of a real puzzle ends: it becomes that day's real game."""

import logging
from dataclasses import replace

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon
from wordlekit.journal.answers import add_many
from wordlekit.journal.games import save_real_game
from wordlekit.real.game import RealGame
from wordlekit.store.answers import known_answers
from wordlekit.store.database import transaction
from wordlekit.store.games import History
from wordlekit.store.real_games import stored_game
from wordlekit.store.saved_game import SavedGame

_log = logging.getLogger(__name__)


def save_finished_puzzle(
    history: History, puzzle: int, saved: SavedGame, lexicon: Lexicon
) -> SavedGame:
    """Like `History.save`, but the real game and the answer are stored with it."""
    with transaction(writes=True):
        before = history.find(saved.id)
        if before and before.game.over:  # another terminal was faster
            return before
        if stored_game(puzzle):  # which may have been entered since this one began
            saved = replace(saved, practice=True)
        saved = history.save(saved, lexicon)
        if not saved.game.over:
            return saved
        if puzzle not in known_answers():
            add_many({puzzle: saved.secrets[0]})
        if not saved.practice:
            try:
                save_real_game(_real_game(puzzle, saved))
            except InputError as refusal:
                _log.warning(str(refusal))
    return saved


def _real_game(puzzle: int, saved: SavedGame) -> RealGame:
    game = RealGame.of(puzzle, saved.game, helped=saved.hints > 0)
    if saved.game.gave_up:  # a real loss has six rows, so only the result is kept
        game = replace(game, guesses=None, feedback=None)
    return replace(game, answer=saved.secrets[0])
