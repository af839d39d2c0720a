"""A game in progress, saved at every step. The line mode and the full screen both drive it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import host_for, take_turn
from wordlekit.core.position import Position
from wordlekit.core.validator import validate_guess
from wordlekit.engine.solver import Solver
from wordlekit.journal.games import real_games
from wordlekit.play import hints
from wordlekit.play.real_result import save_finished_puzzle
from wordlekit.real.game import RealGame
from wordlekit.reviews.played import PlayedGame
from wordlekit.store.answers import answers_for_a_game
from wordlekit.store.failures import despite_failure
from wordlekit.store.games import History
from wordlekit.store.saved_game import SavedGame

_log = logging.getLogger(__name__)


class Session:
    def __init__(self, history: History, saved: SavedGame, lexicon: Lexicon) -> None:
        self.history = history
        self.saved = saved
        self.lexicon = lexicon
        self._host = host_for(lexicon, saved.secrets)
        self._hint_step = 0

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def answers(self) -> tuple[str, ...]:
        return self._host.reveal(self.game)

    @cached_property
    def solver(self) -> Solver:
        return Solver()

    @cached_property
    def _accepted(self) -> Lexicon:
        """A real puzzle also takes every word that the real game is known to have taken."""
        if self.saved.puzzle is None:
            return self.lexicon
        games: list[RealGame] = despite_failure(real_games, [])
        guesses = [word for game in games for word in game.guesses or ()]
        return self.lexicon.with_guesses([*answers_for_a_game().values(), *guesses])

    def guess(self, text: str) -> None:
        """Play a turn. A refused guess raises InputError and costs nothing."""
        word = validate_guess(text, self._accepted, self.game)
        self._hint_step = 0
        self._save(replace(self.saved, game=take_turn(self.game, self._host, word)))

    def give_up(self) -> None:
        self._save(replace(self.saved, game=self.game.given_up()))

    @property
    def played(self) -> PlayedGame:
        answer = ",".join(self.answers[: self.game.rules.boards])
        return PlayedGame(self.lexicon, self.game.guesses, answer, self.game.rules)

    def next_hint(self) -> Callable[[], str]:
        """Count one more hint, and return a function that works it out, which may be slow."""
        position = Position(self.lexicon, self.game)
        if self._hint_step < hints.ONE_LETTER:
            self._hint_step += 1
            self._save(replace(self.saved, hints=self.saved.hints + 1))
        if self._hint_step == hints.WORDS_LEFT:
            if self.saved.hints == 1:
                self.solver.warm_up_meanwhile(position)  # the next step will need it
            return partial(hints.words_left, position)
        if self._hint_step == hints.GOOD_GUESS:
            return partial(hints.good_guess, position, self.solver)
        return partial(hints.one_letter, position, self.saved.secrets)

    def _save(self, saved: SavedGame) -> None:
        self.saved = despite_failure(lambda: self._store(saved), saved)
        if self.game != saved.game:
            _log.info("This game was played on in another terminal. Here is where it stands.")

    def _store(self, saved: SavedGame) -> SavedGame:
        if saved.puzzle is not None and saved.game.over:
            return save_finished_puzzle(self.history, saved.puzzle, saved, self.lexicon)
        return self.history.save(saved, self.lexicon)
