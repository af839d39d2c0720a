"""A game in progress, saved at every step. The line mode and the full screen both drive it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from time import monotonic
from typing import TYPE_CHECKING

from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import host_for, take_turn
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.validator import validate_guess
from wordlekit.home.failures import despite_failure
from wordlekit.journal.journal import Journal
from wordlekit.real.weights import lexicon_of, uses_past_answers

if TYPE_CHECKING:  # a game starts without these
    from wordlekit.engine.solver import Solver

_log = logging.getLogger(__name__)


class Stopwatch:
    """A timer that can be paused, and that counts on from `seconds`.

    Its clock is monotonic, so setting the computer's time does not change a game's.
    """

    def __init__(self, seconds: float) -> None:
        self._counted = seconds
        self._started: float | None = None

    @property
    def seconds(self) -> float:
        """The time counted so far."""
        return self._counted + (0 if self._started is None else monotonic() - self._started)

    def advance_to(self, seconds: float) -> None:
        """Move the time forward to `seconds`, but never back."""
        self._counted += max(0, seconds - self.seconds)

    def start(self) -> None:
        self._counted = self.seconds
        self._started = monotonic()

    def stop(self) -> None:
        self._counted = self.seconds
        self._started = None


class Session:
    """A game in progress, which takes guesses, gives hints and saves each step."""

    def __init__(self, journal: Journal, record: GameRecord) -> None:
        self.journal = journal
        self.record = record
        past = {} if record.puzzle is None else journal.answers_for_a_game()
        self.lexicon = lexicon_of(record, past).with_guesses(record.answers)
        self._host = host_for(self.lexicon, tuple(record.answers))
        self._hints_this_turn = 0
        self.stopwatch = Stopwatch(record.seconds or 0)

    @property
    def seconds(self) -> float | None:
        """The time so far, if the game is timed."""
        is_running = self.record.seconds is not None and not self.record.over
        return round(self.stopwatch.seconds, 2) if is_running else self.record.seconds

    @property
    def review_lexicon(self) -> Lexicon:
        """The words and weights by which a review of this game would count likely words."""
        return self.lexicon if uses_past_answers(self.record) else self.record.source.lexicon()

    @property
    def _has_begun(self) -> bool:
        return bool(self.record.guesses or self.record.hints or self.record.over)

    def enter(self, *, timer: bool) -> None:
        """Start the stopwatch, as the player comes to the game.

        A game is timed from its beginning, or not at all.
        """
        if timer and self.record.seconds is None and not self._has_begun:
            self.record = replace(self.record, seconds=0.0)
        self.stopwatch.start()

    def leave(self) -> None:
        """Stop the stopwatch and save the time. A game that has not begun is not worth saving."""
        self.stopwatch.stop()
        if self._has_begun and self.seconds != self.record.seconds:
            self._save(self.record)

    @property
    def game(self) -> Game:
        """The rules and the rows so far."""
        return self.record.game

    @property
    def answers(self) -> tuple[str, ...]:
        """The answer of each board, as the host would reveal it now."""
        return self._host.reveal(self.game)

    @cached_property
    def solver(self) -> Solver:
        """The solver that gives the hints, loaded on first use."""
        from wordlekit.engine.solver import Solver

        return Solver()

    @cached_property
    def _accepted_words(self) -> Lexicon:
        """The words that may be guessed.

        A real puzzle also takes every word that the real game is known to have taken.
        """
        if self.record.puzzle is None:
            return self.lexicon
        games: list[GameRecord] = despite_failure(self.journal.real_games, [])
        guesses = [word for game in games for word in game.guesses]
        return self.lexicon.with_guesses([*self.journal.answers_for_a_game().values(), *guesses])

    def guess(self, text: str) -> None:
        """Play a turn. A refused guess raises InputError and costs nothing."""
        word = validate_guess(text, self._accepted_words, self.game)
        self._hints_this_turn = 0
        self._save(self.record.with_game(take_turn(self.game, self._host, word)))

    def give_up(self) -> None:
        """End the game as lost, and save it."""
        self._save(self.record.with_game(self.game.given_up()))

    def next_hint(self) -> Callable[[], str]:
        """Count one more hint, and return a function that works it out, which may be slow."""
        from wordlekit.analysis.hints import HelpStep, hint, letter_hint

        steps = HelpStep.COUNT, HelpStep.PROBE  # after these comes a letter of the secret
        position = Position(self.lexicon, self.game)
        given = self._hints_this_turn
        if given <= len(steps):
            self._hints_this_turn += 1
            self._save(replace(self.record, hints=self.record.hints + 1))
        if self.record.hints == 1:
            self.solver.warm_up_meanwhile(position)  # the next hint will need it
        if given < len(steps):
            return lambda: hint(position, steps[given], self.solver).text
        return partial(letter_hint, position, self.record.answers)

    def _save(self, record: GameRecord) -> None:
        """Save a record with the time so far, and go on from what the journal then holds.

        The two differ if the game was played on in another terminal.
        """
        record = replace(record, seconds=self.seconds)
        self.record = despite_failure(lambda: self.journal.add(record), record)
        if self.game != record.game:
            self.stopwatch.advance_to(self.record.seconds or 0)
            _log.info("This game was played on in another terminal. Here is where it stands.")
