"""Games of a built-in strategy. It goes by the position alone, so games can share their work."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordlekit.core.errors import NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, grade
from wordlekit.core.loop import host_for
from wordlekit.core.position import Position
from wordlekit.engine.results import Fallback
from wordlekit.engine.solver import Solver
from wordlekit.study.opening import Opening, forced_guess
from wordlekit.study.run import GameResult
from wordlekit.study.secrets import Secrets

_GAMES_IN_A_TASK = 20


class Deal(NamedTuple):
    """The secrets of one game, and its place in the batch."""

    number: int  # a random strategy draws afresh for each
    secrets: Secrets


class BuiltInGames:
    """Games that follow `opening` for as long as the mode allows, and then the solver."""

    def __init__(self, solver: Solver, start: Position, opening: Opening) -> None:
        self.fallback: Fallback | None = None  # set if `best` did not search some position
        self._solver = solver
        self._start = start
        self._opening = opening
        self._rules = start.game.rules
        self._is_plain_game = self._rules.boards == 1 and not self._rules.absurd
        self._choices: dict[tuple[tuple[Row, ...], ...], str | None] = {}
        self._played: dict[Secrets, GameResult] = {}

    def play(self, deals: Sequence[Deal], on_game: Callable[[], None]) -> list[GameResult]:
        """Return the result of each deal."""
        pool = self._solver.pool
        if self._solver.traits.draw and self._is_plain_game:
            return pool.run(lambda: self._play_in_step(deals, on_game))
        results = {}

        def play_task(task: list[Deal]) -> None:
            for deal, result in self._play_together(task):
                results[deal] = result
                on_game()

        pool.run(lambda: pool.map(play_task, self._tasks(deals)))
        return [results[deal] for deal in deals]

    def _play_in_step(self, deals: Sequence[Deal], on_game: Callable[[], None]) -> list[GameResult]:
        """Play all the games one turn at a time, so that a strategy can draw for them in bulk."""
        rows: list[tuple[Row, ...]] = [() for _ in deals]
        going_on = list(range(len(deals)))
        for turn in range(self._rules.rounds or 0):
            numbers = [deals[game].number for game in going_on]
            drawn: Sequence[str | None] = [None] * len(going_on)
            if turn >= len(self._opening):
                drawn = self._solver.draw(self._start, [rows[game] for game in going_on], numbers)
            unsolved = []
            for game, number, word in zip(going_on, numbers, drawn, strict=True):
                (secret,) = deals[game].secrets
                known = word or self._choices.get((rows[game],))
                guess = known or self._guess(Game(self._rules, (rows[game],)), number)
                if guess:
                    rows[game] += (Row(guess, grade(guess, secret)),)
                if guess and guess != secret and turn + 1 != self._rules.rounds:
                    unsolved.append(game)
                else:
                    on_game()
            going_on = unsolved
            if not going_on:
                break
        guesses = [tuple(row.guess for row in played) for played in rows]
        return [
            GameResult(deal.secrets, words, won=words[-1:] == deal.secrets)
            for deal, words in zip(deals, guesses, strict=True)
        ]

    @property
    def _games_repeat(self) -> bool:
        """Whether the same secret always gives the same game, and is likely to come up again."""
        return not self._solver.traits.is_random and self._rules.boards == 1

    def _tasks(self, deals: Sequence[Deal]) -> list[list[Deal]]:
        """Split the games into tasks for the cores, the largest task first."""
        first = None if self._solver.traits.is_random else self._guess(self._start.game, 0)
        tasks: dict[str | int, list[Deal]] = defaultdict(list)
        for deal in deals:
            if self._games_repeat and first and deal.secrets:
                # Games that part ways after the first guess share no position, and so no work.
                tasks[grade(first, deal.secrets[0])].append(deal)
            else:
                tasks[deal.number // _GAMES_IN_A_TASK].append(deal)
        return sorted(tasks.values(), key=len, reverse=True)

    def _play_together(self, deals: list[Deal]) -> Iterator[tuple[Deal, GameResult]]:
        """Play games so that those with the same feedback so far take their next turn together."""
        new = [deal for deal in deals if deal.secrets not in self._played]
        for deal in deals:
            if deal.secrets in self._played:
                yield deal, self._played[deal.secrets]
        hosts = {deal: host_for(self._start.lexicon, deal.secrets) for deal in new}
        together = [[deal] for deal in new] if self._solver.traits.is_random else [new]
        pending = [(self._start.game, group) for group in together if group]
        while pending:
            game, group = pending.pop()
            ahead = self._play_ahead(game, group)
            yield from ((deal, ahead[deal.secrets]) for deal in group if deal.secrets in ahead)
            group = [deal for deal in group if deal.secrets not in ahead]
            if not group:
                continue
            guess = None if game.over else self._guess(game, group[0].number)
            if guess is None:
                for deal in group:
                    yield deal, self._finish(deal, game, hosts[deal].reveal(game))
                continue
            by_feedback = defaultdict(list)
            for deal in group:
                by_feedback[hosts[deal].respond(game, guess)].append(deal)
            for feedback, alike in by_feedback.items():
                pending.append((game.after(guess, *feedback), alike))

    def _play_ahead(self, game: Game, group: list[Deal]) -> dict[Secrets, GameResult]:
        """Return the games that the solver can finish in one go from here."""
        is_free = self._is_plain_game and game.turns_used >= len(self._opening)
        if not (is_free and self._solver.traits.play_on):
            return {}
        if game.over or game.boards in self._choices:
            return {}
        position = Position(self._start.lexicon, game)
        word, games = self._solver.play_on(position, [deal.secrets[0] for deal in group])
        if word:
            self._choices[game.boards] = word
        earlier = game.guesses
        results: dict[Secrets, GameResult] = {
            (secret,): GameResult((secret,), earlier + later, won=later[-1] == secret)
            for secret, later in games.items()
        }
        self._played.update(results)
        return results

    def _finish(self, deal: Deal, game: Game, answers: tuple[str, ...]) -> GameResult:
        """Return the result of a game that has ended, and cache it if its secret may recur."""
        is_answer = self._start.lexicon.weights.get(answers[0], 0) > 0
        played = GameResult(answers, game.guesses, game.won)
        if self._solver.traits.is_exact and is_answer and not played.won:
            raise self._no_strategy_error()
        if self._games_repeat:
            self._played[deal.secrets] = played
        return played

    def _guess(self, game: Game, number: int) -> str | None:
        """Return the next guess: a cached one, the opening's, or else the solver's."""
        if known := self._choices.get(game.boards):
            return known
        self._solver.pool.raise_if_stopped()
        position = Position(self._start.lexicon, game)
        forced = forced_guess(self._opening, position)
        guess = forced or self._solvers_guess(position, number)
        is_fixed = forced or game.turns_used >= self._solver.traits.random_turns
        # On several boards, positions past the opener hardly recur and would only fill memory.
        if is_fixed and (self._rules.boards == 1 or not game.turns_used):
            self._choices[game.boards] = guess
        return guess

    def _solvers_guess(self, position: Position, number: int) -> str | None:
        """Ask the solver for its guess, and note in `fallback` if it did not search."""
        try:
            choice = self._solver.first_choice(position, number)
        except NoStrategyError:
            if not position.is_widened():
                raise self._no_strategy_error() from None
            return next(iter(position.candidates()))  # the secret is not one of the answers
        if choice is None:
            return None
        if choice.fallback and choice.fallback is not Fallback.NAMED_OPENER:
            self.fallback = choice.fallback
        return choice.word

    def _no_strategy_error(self) -> NoStrategyError:
        within = counted(self._start.game.turns_left or 0, "round")
        if self._opening:
            within += f" after {self._start.lexicon.alphabet.upper(','.join(self._opening))}"
        return NoStrategyError(
            f"No strategy wins every game in {within}. Raise `rounds`, or use `strategy='best'`."
        )
