"""A batch: one solver plays many games, and they are summed up as a run."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.solver import Solver
from wordlekit.real.answers import PastAnswers
from wordlekit.real.weights import real_puzzle
from wordlekit.study.built_in_games import BuiltInGames, Deal
from wordlekit.study.opening import Opening
from wordlekit.study.own_games import OnError, generators_restored, play_own_game, seed_generators
from wordlekit.study.run import GameResult, Run
from wordlekit.study.secrets import Secrets

_GAMES_AT_ONCE = 5000  # so that a long run needs no more memory than a short one


class Batch:
    """One run being played. If it stops early, `run` holds the games finished by then."""

    def __init__(
        self,
        solver: Solver,
        lexicon: Lexicon,
        rules: Rules,
        opening: Opening = (),
        on_error: OnError = OnError.STOP,
    ) -> None:
        self.run = Run(solver.strategy, lexicon.length, rules)
        self._solver = solver
        self._start = Position(lexicon, Game(rules))
        self._opening = opening
        self._on_error = on_error

    def play(
        self,
        secrets: Iterable[str | Secrets],
        on_game: Callable[[], None] = lambda: None,
        *,
        keep_results: bool = True,
    ) -> Run:
        """Play one game for each of `secrets`, and return the run."""
        self._solver.check(self._start)
        deals = (Deal(number, self._parse_secrets(given)) for number, given in enumerate(secrets))
        with self._running():
            for results in self._results(self._start, deals, on_game):
                self.run.add(results, keep=keep_results)
        return self.run

    def replay(self, puzzles: Sequence[int], past: PastAnswers, on_game: Callable[[], None]) -> Run:
        """Play each real puzzle with the weights of its own day, and return the run."""

        def play(number: int) -> GameResult:
            start = Position(real_puzzle(number, past).lexicon, self._start.game)
            self._solver.check(start)
            deal = Deal(number, (past[number],))
            (results,) = self._results(start, [deal], on_game)
            return replace(results[0], puzzle=number)

        pool = self._solver.pool
        with self._running():
            if self._solver.traits.is_plain:
                for number in puzzles:
                    self.run.add([play(number)], keep=True)
            else:
                self.run.add(pool.run(lambda: pool.map(play, puzzles)), keep=True)
        return self.run

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Mark the run complete if the block finishes, and close the strategy in any case.

        A user's solver gets the global random generators seeded, so they are restored afterwards.
        """
        try:
            if self._solver.traits.is_plain:
                with generators_restored():
                    yield
            else:
                yield
            self.run.is_complete = True
        finally:
            self.run.opener = ",".join(self._opening) or self.run.opener
            self._solver.traits.close()

    def _parse_secrets(self, given: str | Secrets) -> Secrets:
        """Validate the secrets of one game, and return them as the lexicon spells them."""
        words = (given,) if isinstance(given, str) else given
        self._start.game.rules.check_secrets(words)
        lexicon = self._start.lexicon
        return tuple(
            word if word in lexicon.weights else read_word(word, lexicon) for word in words
        )

    def _results(
        self, start: Position, deals: Iterable[Deal], on_game: Callable[[], None]
    ) -> Iterator[list[GameResult]]:
        """Yield the results in the order of the deals, as many at a time as are played at once."""
        if choose := self._solver.traits.function:
            for number, secrets in deals:
                seed_generators(self._solver.seed, number)
                yield [play_own_game(choose, start, secrets, self._opening, self._on_error)]
                on_game()
            return
        games = BuiltInGames(self._solver, start, self._opening)
        waiting = iter(deals)
        while True:
            some_deals = list(islice(waiting, _GAMES_AT_ONCE))
            if not some_deals:
                return
            results = games.play(some_deals, on_game)
            self.run.fallback = self.run.fallback or games.fallback
            yield results
