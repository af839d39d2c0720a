"""A batch: one solver plays many games from one start, on all cores."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from wordlekit.core.errors import NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, grade
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import host_for
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word, validate_guess
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.results import Fallback
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.real.answers import LENGTH, PastAnswers
from wordlekit.real.weights import real_puzzle
from wordlekit.study.run import GameResult, Run
from wordlekit.study.secrets import Secrets, all_secrets

_GAMES_AT_ONCE = 5000  # so that a long run needs no more memory than a short one
_GAMES_IN_A_TASK = 20


def autogame(
    lexicon: Lexicon,
    secrets: Iterable[str | Secrets] | None = None,
    *,
    rules: Rules | None = None,
    strategy: StrategyLike = DEFAULT_STRATEGY,
    opener: str | Sequence[str] = (),
    seed: int = 0,
    threads: int | None = None,
    effort: int = DEFAULT_LEVEL,
    guesses: str | None = None,
) -> Run:
    """Play one game for each of `secrets`; by default, for each of the lexicon's answers.

    With several boards, a game's secrets are a tuple. `opener` is forced for as long as the
    mode allows.
    """
    solver = Solver(strategy, seed=seed, threads=threads, effort=effort, guesses=guesses)
    rules = rules or Rules()
    batch = Batch(solver, lexicon, rules, read_opener(opener, lexicon))
    if secrets is None:
        secrets = all_secrets(lexicon, rules)
    return batch.play([secrets] if isinstance(secrets, str) else secrets)


def read_opener(opener: str | Sequence[str] | None, lexicon: Lexicon) -> tuple[str, ...]:
    """The guesses to force. One that the word list lacks is refused."""
    words = opener.split(",") if isinstance(opener, str) else opener or ()
    return tuple(validate_guess(word, lexicon) for word in words)


def replay_puzzles(
    solver: Solver,
    rules: Rules,
    opener: tuple[str, ...],
    puzzles: Sequence[int],
    past: PastAnswers,
    on_game: Callable[[], None],
) -> Run:
    """Each real puzzle is a batch of one game, with the weights of its own day."""
    run = Run(solver.strategy, LENGTH, rules)

    def play(number: int) -> GameResult:
        batch = Batch(solver, real_puzzle(number, past).lexicon, rules, opener)
        one = batch.play([past[number]], on_game, first_number=number)
        if one.fallback:
            run.fallback = one.fallback
        return replace(one.results[0], puzzle=number)

    run.add(solver.pool.run(lambda: solver.pool.map(play, puzzles)), keep=True)
    run.opener = ",".join(opener) or run.opener
    return run


class _Deal(NamedTuple):
    """The secrets of one game, and its place in the batch."""

    number: int  # a random strategy draws afresh for each
    secrets: Secrets


class Batch:
    """Plays `opener` for as long as the mode allows, and then what the solver chooses.

    Where play is repeatable, each position is solved once.
    """

    def __init__(
        self, solver: Solver, lexicon: Lexicon, rules: Rules, opener: tuple[str, ...] = ()
    ) -> None:
        self._solver, self._lexicon, self._opener = solver, lexicon, opener
        self._start = Game(rules)
        self._run = Run(solver.strategy, lexicon.length, rules)
        self._is_random = solver.traits.is_random
        # On several boards, positions past the opener hardly recur and would only fill memory.
        self._repeats = not self._is_random and rules.boards == 1
        self._choices: dict[tuple[tuple[Row, ...], ...], str | None] = {}
        self._played: dict[Secrets, GameResult] = {}

    def play(
        self,
        secrets: Iterable[str | Secrets],
        on_game: Callable[[], None] = lambda: None,
        *,
        keep_results: bool = True,
        first_number: int = 0,
    ) -> Run:
        self._solver.check(Position(self._lexicon, self._start))
        deals = (_Deal(n, self._read(given)) for n, given in enumerate(secrets, first_number))
        while some_deals := list(islice(deals, _GAMES_AT_ONCE)):
            self._run.add(self._play_all(some_deals, on_game), keep=keep_results)
        self._run.opener = ",".join(self._opener) or self._run.opener
        return self._run

    def _read(self, given: str | Secrets) -> Secrets:
        words = (given,) if isinstance(given, str) else given
        self._start.rules.check_secrets(words)
        return tuple(read_word(word, self._lexicon) for word in words)

    def _play_all(self, deals: Sequence[_Deal], on_game: Callable[[], None]) -> list[GameResult]:
        results = {}

        def play_task(task: list[_Deal]) -> None:
            for deal, result in self._play(task):
                results[deal] = result
                on_game()

        pool = self._solver.pool
        pool.run(lambda: pool.map(play_task, self._tasks(deals)))
        return [results[deal] for deal in deals]

    def _tasks(self, deals: Sequence[_Deal]) -> list[list[_Deal]]:
        """Split the games into tasks for the cores, the largest task first."""
        first = None if self._is_random else self._guess(self._start, 0)
        tasks: dict[str | int, list[_Deal]] = defaultdict(list)
        for deal in deals:
            if self._repeats and first and deal.secrets:
                # Games that part ways after the first guess share no position, and so no work.
                tasks[grade(first, deal.secrets[0])].append(deal)
            else:
                tasks[deal.number // _GAMES_IN_A_TASK].append(deal)
        return sorted(tasks.values(), key=len, reverse=True)

    def _play(self, deals: list[_Deal]) -> Iterator[tuple[_Deal, GameResult]]:
        """Games that have had the same feedback so far take their next turn together."""
        yield from ((d, self._played[d.secrets]) for d in deals if d.secrets in self._played)
        deals = [deal for deal in deals if deal.secrets not in self._played]
        hosts = {deal: host_for(self._lexicon, deal.secrets) for deal in deals}
        together = [[deal] for deal in deals] if self._is_random else [deals]
        pending = [(self._start, group) for group in together if group]
        while pending:
            self._solver.pool.raise_if_stopped()
            game, group = pending.pop()
            guess = None if game.over else self._guess(game, group[0].number)
            if guess is None:
                yield from ((d, self._finish(d, game, hosts[d].reveal(game))) for d in group)
                continue
            by_feedback = defaultdict(list)
            for deal in group:
                by_feedback[hosts[deal].respond(game, guess)].append(deal)
            for feedback, alike in by_feedback.items():
                pending.append((game.after(guess, *feedback), alike))

    def _finish(self, deal: _Deal, game: Game, answers: tuple[str, ...]) -> GameResult:
        is_answer = self._lexicon.weights.get(answers[0], 0) > 0
        played = GameResult(answers, game.guesses, game.won)
        if self._solver.traits.is_exact and is_answer and not played.won:
            raise self._no_strategy()
        if self._repeats:
            self._played[deal.secrets] = played
        return played

    def _guess(self, game: Game, draw: int) -> str | None:
        if known := self._choices.get(game.boards):
            return known
        position = Position(self._lexicon, game)
        guess = self._forced_guess(position) or self._solvers_guess(position, draw)
        if self._repeats or not (self._is_random or game.turns_used):
            self._choices[game.boards] = guess
        return guess

    def _forced_guess(self, position: Position) -> str | None:
        turn = position.game.turns_used
        is_on_course = turn < len(self._opener) and position.game.guesses == self._opener[:turn]
        return self._opener[turn] if is_on_course and position.allows(self._opener[turn]) else None

    def _solvers_guess(self, position: Position, draw: int) -> str | None:
        try:
            choice = self._solver.first_choice(position, draw)
        except NoStrategyError:
            if not position.is_widened():
                raise self._no_strategy() from None
            return next(iter(position.candidates()))  # the secret is not one of the answers
        if choice is None:
            return None
        if choice.fallback and choice.fallback is not Fallback.NAMED_OPENER:
            self._run.fallback = choice.fallback
        return choice.word

    def _no_strategy(self) -> NoStrategyError:
        within = counted(self._start.turns_left or 0, "round")
        if self._opener:
            within += f" after {self._lexicon.alphabet.upper(','.join(self._opener))}"
        return NoStrategyError(
            f"No strategy wins every game in {within}. Raise `rounds`, or use `strategy='best'`."
        )
