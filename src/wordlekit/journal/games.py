"""The user's real games, with the record's answers filled in."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.rules import Mode, Rules
from wordlekit.real.answers import answers_of, bundled_answers
from wordlekit.real.calendar import describe, is_published
from wordlekit.real.game import RealGame
from wordlekit.real.weights import RealPuzzle
from wordlekit.reviews.played import PlayedGame
from wordlekit.store.answers import add_answers, known_answers, remove_answer
from wordlekit.store.database import transaction
from wordlekit.store.real_games import (
    store_games,
    stored_game,
    stored_games,
)

_NEAR = 3  # days; no answer has come again so soon
_log = logging.getLogger(__name__)


def real_games() -> list[RealGame]:
    """In the order of their puzzles. An answer that was recorded after its game is filled in."""
    past, games = known_answers(), list(stored_games().values())
    for place, game in enumerate(games):
        if not game.answer:
            with suppress(InputError):
                games[place] = game.completed(past.get(game.puzzle))
    return games


class ConflictError(InputError):
    """The game disagrees with what the user saved earlier for its puzzle. It can replace that."""


def save_real_game(game: RealGame, *, overwrite: bool = False) -> bool:
    """Keep a finished game, and its answer. Returns whether the answer was new to the record.

    With `overwrite`, it replaces the user's earlier game and answer if it disagrees with them.
    """
    puzzle, name = game.puzzle, describe(game.puzzle)
    if not is_published(puzzle):
        raise InputError(f"The game is not saved: {name} is not out yet.")
    try:
        game = game.completed()
    except InputError as error:
        raise InputError(f"The game is not saved: {error}.") from None
    with transaction(writes=True):
        past = known_answers()
        shipped, recorded = bundled_answers().get(puzzle), past.get(puzzle)
        for near in range(puzzle - _NEAR, puzzle + _NEAR + 1):
            if game.answer and game.answer == past.get(near) != recorded:
                raise InputError(
                    f"The game is not saved: {game.answer.upper()} was the answer of "
                    f"{describe(near)}. Did you mean that day?"
                )
        if recorded and not game.fits(recorded):
            if shipped and not game.fits(shipped):
                raise InputError(
                    f"The game is not saved: it does not fit the answer of {name}. "
                    "Check the words and the day, or correct the record with: wordle past add"
                )
            if not overwrite:
                raise ConflictError(f"Another answer is saved for {name}.")
            remove_answer(puzzle)
            recorded = shipped
        game = game.completed(recorded)
        first = stored_game(puzzle) or game  # entering a game again does not make it helped
        try:
            game = replace(first.merged(game), helped=first.helped)
        except InputError:
            if not overwrite:
                raise ConflictError(f"Another game is saved for {name}.") from None
        store_games([game])
        if game.answer and not recorded:
            add_answers({puzzle: game.answer})
    return bool(game.answer and not recorded)


def saved_message(puzzle: int, added_answer: bool) -> str:
    recorded = ", and its answer is recorded" if added_answer else ""
    return f"Your game of {describe(puzzle)} is saved{recorded}."


def real_game_to_review(
    puzzle: RealPuzzle, guesses: Sequence[str], answer: str | None, rules: Rules
) -> PlayedGame:
    """The given guesses, or without any, the saved game of that puzzle."""
    past, name = known_answers(), describe(puzzle.number)
    recorded = past.get(puzzle.number)
    if guesses:
        # After six guesses the last one may be wrong, so take the answer from the record.
        if not answer and len(guesses) == rules.rounds:
            answer = recorded
        if recorded and (answer or guesses[-1]).lower() not in answers_of(puzzle.number, past):
            _log.warning(f"The record has another answer for {name}.")
        return PlayedGame(puzzle.lexicon, guesses, answer or None, rules)
    saved = stored_game(puzzle.number)
    if saved is None or not saved.guesses:
        raise WordleError(f"No guesses are saved for {name}. Give them in order.")
    answer = answer or saved.answer or recorded
    if not answer:
        raise WordleError(f"The answer of {name} is not known. Give `answer`.")
    return PlayedGame(puzzle.lexicon, saved.guesses, answer, saved.rules)


def save_reviewed_game(puzzle: int, played: PlayedGame, *, overwrite: bool = False) -> str:
    """Keep a game that the user typed in. Returns a message that says what was saved."""
    if len(played.guesses) == played.rules.rounds and not played.answer:
        raise InputError("A game of that length may be a loss, so `save` needs `answer`.")
    guesses, answer = tuple(played.guesses), played.secret
    game = RealGame(puzzle, answer, guesses, hard=played.rules.mode is not Mode.NORMAL)
    return saved_message(puzzle, save_real_game(game, overwrite=overwrite))


def has_saved_words(puzzle: int) -> bool:
    saved = stored_game(puzzle)
    return bool(saved and saved.guesses)
