"""The user's real games, with the record's answers filled in."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from wordlekit.analysis.review import PlayedGame
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.validator import read_word
from wordlekit.real.calendar import describe, is_published
from wordlekit.real.game import RealGame
from wordlekit.real.weights import RealPuzzle
from wordlekit.store.database import transaction
from wordlekit.store.past import add_answers, known_answers
from wordlekit.store.real_games import (
    store_games,
    stored_game,
    stored_games,
)

_log = logging.getLogger(__name__)


def real_games() -> list[RealGame]:
    """In the order of their puzzles. An answer that was recorded after its game is filled in."""
    past, games = known_answers(), list(stored_games().values())
    for place, game in enumerate(games):
        if not game.answer:
            with suppress(InputError):
                games[place] = game.completed(past.get(game.puzzle))
    return games


def save_real_game(game: RealGame) -> bool:
    """Keep a finished game, and its answer. Returns whether the answer was new to the record."""
    if not is_published(game.puzzle):
        raise InputError(f"The game is not saved: {describe(game.puzzle)} is not out yet.")
    with transaction(writes=True):
        recorded = known_answers().get(game.puzzle)
        try:
            game = game.completed(recorded)
        except InputError as error:
            raise InputError(
                f"The game is not saved: it does not fit {describe(game.puzzle)}, as {error}. "
                f"To correct the record: wordle past add WORD --puzzle {game.puzzle}"
            ) from None
        first = stored_game(game.puzzle) or game  # entering a game again does not make it helped
        try:
            store_games([replace(first.merged(game), helped=first.helped)])
        except InputError:
            raise InputError(
                f"Another game of {describe(game.puzzle)} is saved already, and stays. "
                f"To replace it: wordle games remove --puzzle {game.puzzle}"
            ) from None
        if game.answer and not recorded:
            add_answers({game.puzzle: game.answer})
    return bool(game.answer and not recorded)


def saved_message(puzzle: int, added_answer: bool) -> str:
    recorded = ", and its answer is recorded" if added_answer else ""
    return f"Your game of {describe(puzzle)} is saved{recorded}."


def real_game_to_review(
    puzzle: RealPuzzle, guesses: Sequence[str], answer: str | None, rules: Rules
) -> PlayedGame:
    """The given guesses, or without any, the saved game of that puzzle."""
    recorded, name = known_answers().get(puzzle.number), describe(puzzle.number)
    if guesses:
        # After six guesses the last one may be wrong, so take the answer from the record.
        if not answer and len(guesses) == rules.rounds:
            answer = recorded
        if recorded and (answer or guesses[-1]).lower() != recorded:
            _log.warning(f"The record has another answer for {name}.")
        return PlayedGame(puzzle.lexicon, guesses, answer or None, rules)
    saved = stored_game(puzzle.number)
    if saved is None or not saved.guesses:
        raise WordleError(f"No guesses are saved for {name}. Give them in order.")
    answer = answer or saved.answer or recorded
    if not answer:
        raise WordleError(f"The answer of {name} is not known. Give `answer`.")
    return PlayedGame(puzzle.lexicon, saved.guesses, answer, saved.rules)


def save_reviewed_game(puzzle: int, played: PlayedGame) -> str:
    """Keep a game that the user typed in. Returns a message that says what was saved."""
    if len(played.guesses) == played.rules.rounds and not played.answer:
        raise InputError("A game of that length may be a loss, so `save` needs `answer`.")
    guesses = tuple(read_word(guess, played.lexicon) for guess in played.guesses)
    answer = read_word(played.answer or guesses[-1], played.lexicon)
    game = RealGame(puzzle, answer, guesses, hard=played.rules.mode is not Mode.NORMAL)
    return saved_message(puzzle, save_real_game(game))
