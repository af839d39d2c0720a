"""A batch: one solver plays many games from one start, on all cores."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from wordlekit.core.errors import NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, grade
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import ReportedHost, host_for, take_turn
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word, validate_guess
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.results import Fallback
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike
from wordlekit.real.answers import PastAnswers
from wordlekit.real.weights import real_puzzle
from wordlekit.study.run import GameResult, Run
from wordlekit.study.secrets import Secrets, all_secrets

_GAMES_AT_ONCE = 5000  # so that a long run needs no more memory than a short one
_GAMES_IN_A_TASK = 20


@dataclass(frozen=True)
class Batch:
    """The game that a run plays again and again."""

    lexicon: Lexicon
    rules: Rules
    opener: tuple[str, ...] = ()
    keep_results: bool = True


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
    batch = Batch(lexicon, rules or Rules(), read_opener(opener, lexicon))
    if secrets is None:
        secrets = all_secrets(lexicon, batch.rules)
    return play_batch(solver, batch, [secrets] if isinstance(secrets, str) else secrets)


def read_opener(opener: str | Sequence[str] | None, lexicon: Lexicon) -> tuple[str, ...]:
    """The guesses to force. One that the word list lacks is refused."""
    words = opener.split(",") if isinstance(opener, str) else opener or ()
    return tuple(validate_guess(word, lexicon) for word in words)


def play_batch(
    solver: Solver,
    batch: Batch,
    secrets: Iterable[str | Secrets],
    on_game: Callable[[], None] = lambda: None,
) -> Run:
    player = _AutoPlayer(solver, batch)
    deals = (_Deal(number, _read_secrets(given, batch)) for number, given in enumerate(secrets))
    run = Run(solver.strategy, batch.lexicon.length, batch.rules)
    first_guesses: set[str] = set()
    while some_deals := list(islice(deals, _GAMES_AT_ONCE)):
        results = player.play_all(some_deals, on_game)
        run.add(results, keep=batch.keep_results)
        first_guesses.update(result.guesses[0] for result in results)
    run.opener, run.fallback = _opener_of(batch, first_guesses), player.fallback
    return run


def replay_batch(
    solver: Solver,
    batch: Batch,
    puzzles: Sequence[int],
    past: PastAnswers,
    on_game: Callable[[], None],
) -> Run:
    """Play real puzzles, each with the weights of its own day in place of the batch's."""
    run = Run(solver.strategy, batch.lexicon.length, batch.rules)

    def play(number: int) -> GameResult:
        player = _AutoPlayer(solver, replace(batch, lexicon=real_puzzle(number, past).lexicon))
        (result,) = player.play_all([_Deal(number, (past[number],))], on_game)
        if player.fallback:
            run.fallback = player.fallback
        return replace(result, puzzle=number)

    results = solver.pool.run(lambda: solver.pool.map(play, puzzles))
    run.add(results, keep=True)
    run.opener = _opener_of(batch, {result.guesses[0] for result in results})
    return run


def _opener_of(batch: Batch, first_guesses: set[str]) -> str | None:
    if batch.opener:
        return ",".join(batch.opener)
    return min(first_guesses) if len(first_guesses) == 1 else None


def _read_secrets(given: str | Secrets, batch: Batch) -> Secrets:
    words = (given,) if isinstance(given, str) else given
    batch.rules.check_secrets(words)
    return tuple(read_word(word, batch.lexicon) for word in words)


class _Deal(NamedTuple):
    """The secrets of one game, and its place in the batch."""

    number: int  # a random strategy draws afresh for each
    secrets: Secrets


class _AutoPlayer:
    """Plays `opener` for as long as the mode allows, and then what the solver chooses.

    Where play is repeatable, each position is solved once.
    """

    def __init__(self, solver: Solver, batch: Batch) -> None:
        start = Position(batch.lexicon, Game(batch.rules))
        solver.check(start)
        self.fallback: Fallback | None = None  # set once a position was ranked by entropy
        self._solver, self._start, self._opener = solver, start, batch.opener
        self._is_random = solver.traits.is_random
        # On several boards, positions past the opener hardly recur and would only fill memory.
        self._repeats = not self._is_random and start.game.rules.boards == 1
        self._choices: dict[tuple[tuple[Row, ...], ...], str | None] = {}
        self._played: dict[Secrets, GameResult] = {}

    def play_all(self, deals: Sequence[_Deal], on_game: Callable[[], None]) -> list[GameResult]:
        def play_task(task: list[_Deal]) -> dict[int, GameResult]:
            games = {}
            for deal, played in self._play(task):
                games[deal.number] = played
                on_game()
            return games

        pool = self._solver.pool
        by_task = pool.run(lambda: pool.map(play_task, self._tasks(deals)))
        by_number = {number: played for games in by_task for number, played in games.items()}
        return [by_number[deal.number] for deal in deals]

    def _tasks(self, deals: Sequence[_Deal]) -> list[list[_Deal]]:
        """Split the games into tasks for the cores, the largest task first."""
        first = None if self._is_random else self._guess(self._start.game, 0)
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
        lexicon, start = self._start.lexicon, self._start.game
        yield from ((d, self._played[d.secrets]) for d in deals if d.secrets in self._played)
        deals = [deal for deal in deals if deal.secrets not in self._played]
        hosts = {deal: host_for(lexicon, deal.secrets) for deal in deals}
        together = [[deal] for deal in deals] if self._is_random else [deals]
        pending = [(start, group) for group in together if group]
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
                pending.append((take_turn(game, ReportedHost(feedback), guess), alike))

    def _finish(self, deal: _Deal, game: Game, answers: tuple[str, ...]) -> GameResult:
        is_answer = self._start.lexicon.weights.get(answers[0], 0) > 0
        played = GameResult(answers, game.guesses, game.won)
        if self._solver.traits.is_exact and is_answer and not played.won:
            raise self._no_strategy()
        if self._repeats:
            self._played[deal.secrets] = played
        return played

    def _guess(self, game: Game, draw: int) -> str | None:
        if known := self._choices.get(game.boards):
            return known
        position = Position(self._start.lexicon, game)
        guess = self._forced_guess(position) or self._solvers_guess(position, draw)
        if self._repeats or not (self._is_random or game.turns_used):
            self._choices[game.boards] = guess
        return guess

    def _forced_guess(self, position: Position) -> str | None:
        turn = position.game.turns_used
        is_on_course = turn < len(self._opener) and position.game.guesses == self._opener[:turn]
        if is_on_course and position.allows(self._opener[turn]):
            return self._opener[turn]
        return None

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
            self.fallback = choice.fallback
        return choice.word

    def _no_strategy(self) -> NoStrategyError:
        within = counted(self._start.game.turns_left or 0, "round")
        if self._opener:
            within += f" after {self._start.lexicon.alphabet.upper(','.join(self._opener))}"
        return NoStrategyError(
            f"No strategy wins every game in {within}. Raise `rounds`, or use `strategy='best'`."
        )
