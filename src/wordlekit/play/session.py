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
    """Its clock is monotonic, so setting the computer's time does not change a game's."""

    def __init__(self, seconds: float) -> None:
        self._earlier = seconds
        self._started: float | None = None

    @property
    def seconds(self) -> float:
        return self._earlier + (0 if self._started is None else monotonic() - self._started)

    def advance_to(self, seconds: float) -> None:
        self._earlier += max(0, seconds - self.seconds)

    def start(self) -> None:
        self._earlier, self._started = self.seconds, monotonic()

    def stop(self) -> None:
        self._earlier, self._started = self.seconds, None


class Session:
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
        """The player is at the game. It is timed from its beginning, or not at all."""
        if timer and self.record.seconds is None and not self._has_begun:
            self.record = replace(self.record, seconds=0.0)
        self.stopwatch.start()

    def leave(self) -> None:
        """Pause the timer. A game that has not begun is not worth saving."""
        self.stopwatch.stop()
        if self._has_begun and self.seconds != self.record.seconds:
            self._save(self.record)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def answers(self) -> tuple[str, ...]:
        return self._host.reveal(self.game)

    @cached_property
    def solver(self) -> Solver:
        from wordlekit.engine.solver import Solver

        return Solver()

    @cached_property
    def _accepted(self) -> Lexicon:
        """A real puzzle also takes every word that the real game is known to have taken."""
        if self.record.puzzle is None:
            return self.lexicon
        games: list[GameRecord] = despite_failure(self.journal.real_games, [])
        guesses = [word for game in games for word in game.guesses]
        return self.lexicon.with_guesses([*self.journal.answers_for_a_game().values(), *guesses])

    def guess(self, text: str) -> None:
        """Play a turn. A refused guess raises InputError and costs nothing."""
        word = validate_guess(text, self._accepted, self.game)
        self._hints_this_turn = 0
        self._save(self.record.with_game(take_turn(self.game, self._host, word)))

    def give_up(self) -> None:
        self._save(self.record.with_game(self.game.given_up()))

    def next_hint(self) -> Callable[[], str]:
        """Count one more hint, and return a function that works it out, which may be slow."""
        from wordlekit.analysis.hints import HelpStep, hint, letter_hint

        steps = HelpStep.COUNT, HelpStep.PROBE  # after these comes a letter of the secret
        position, given = Position(self.lexicon, self.game), self._hints_this_turn
        if given <= len(steps):
            self._hints_this_turn += 1
            self._save(replace(self.record, hints=self.record.hints + 1))
        if self.record.hints == 1:
            self.solver.warm_up_meanwhile(position)  # the next hint will need it
        if given < len(steps):
            return lambda: hint(position, steps[given], self.solver).text
        return partial(letter_hint, position, self.record.answers)

    def _save(self, record: GameRecord) -> None:
        record = replace(record, seconds=self.seconds)
        self.record = despite_failure(lambda: self.journal.add(record), record)
        if self.game != record.game:
            self.stopwatch.advance_to(self.record.seconds or 0)
            _log.info("This game was played on in another terminal. Here is where it stands.")
