"""A solver plays many games from one start, on all cores."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordlekit.core.errors import NoStrategyError, counted
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, grade
from wordlekit.core.loop import ReportedHost, host_for, take_turn
from wordlekit.core.position import Position
from wordlekit.engine.results import Fallback
from wordlekit.engine.solver import Solver
from wordlekit.study.secrets import Secrets

_GAMES_IN_A_TASK = 20
_WORTH_A_RACE = 500  # games on several boards; for fewer, choosing the opener would take longest


class Trial(NamedTuple):
    number: int  # a random strategy draws afresh for each
    secrets: Secrets


class Played(NamedTuple):
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    won: bool


class AutoPlayer:
    """Plays `opener` for as long as the mode allows, and then what the solver chooses.

    Where play is repeatable, each position is solved once.
    """

    def __init__(self, solver: Solver, start: Position, opener: tuple[str, ...] = ()) -> None:
        solver.check(start)
        self.fallback: Fallback | None = None  # set once a position was ranked by entropy
        self._solver, self._start, self._opener = solver, start, opener
        self._is_random = solver.traits.is_random
        # On several boards, positions past the opener hardly recur and would only fill memory.
        self._repeats = not self._is_random and start.game.rules.boards == 1
        self._choices: dict[tuple[tuple[Row, ...], ...], str | None] = {}
        self._played: dict[Secrets, Played] = {}

    def play_all(self, trials: Sequence[Trial], on_game: Callable[[], None]) -> list[Played]:
        def play_task(task: list[Trial]) -> dict[int, Played]:
            games = {}
            for trial, played in self._play(task):
                games[trial.number] = played
                on_game()
            return games

        if self._solver.traits.races_openers and len(trials) >= _WORTH_A_RACE:
            self._race_openers()
        pool = self._solver.pool
        by_task = pool.run(lambda: pool.map(play_task, self._tasks(trials)))
        by_number = {number: played for games in by_task for number, played in games.items()}
        return [by_number[trial.number] for trial in trials]

    def _race_openers(self) -> None:
        """On several boards, spend more time on the opener than a player would wait for it."""
        game = self._start.game
        if game.rules.boards > 1 and not self._opener and game.boards not in self._choices:
            (self._choices[game.boards],) = self._solver.shortlist(self._start, 1)

    def _tasks(self, trials: Sequence[Trial]) -> list[list[Trial]]:
        """Split the games into tasks for the cores, the largest task first."""
        first = None if self._is_random else self._guess(self._start.game, 0)
        tasks: dict[str | int, list[Trial]] = defaultdict(list)
        for trial in trials:
            if self._repeats and first and trial.secrets:
                # Games that part ways after the first guess share no position, and so no work.
                tasks[grade(first, trial.secrets[0])].append(trial)
            else:
                tasks[trial.number // _GAMES_IN_A_TASK].append(trial)
        return sorted(tasks.values(), key=len, reverse=True)

    def _play(self, trials: list[Trial]) -> Iterator[tuple[Trial, Played]]:
        """Games that have had the same feedback so far take their next turn together."""
        lexicon, start = self._start.lexicon, self._start.game
        yield from ((t, self._played[t.secrets]) for t in trials if t.secrets in self._played)
        trials = [trial for trial in trials if trial.secrets not in self._played]
        hosts = {trial: host_for(lexicon, trial.secrets) for trial in trials}
        together = [[trial] for trial in trials] if self._is_random else [trials]
        pending = [(start, group) for group in together if group]
        while pending:
            self._solver.pool.raise_if_stopped()
            game, group = pending.pop()
            guess = None if game.over else self._guess(game, group[0].number)
            if guess is None:
                yield from ((t, self._finish(t, game, hosts[t].reveal(game))) for t in group)
                continue
            by_feedback = defaultdict(list)
            for trial in group:
                by_feedback[hosts[trial].respond(game, guess)].append(trial)
            for feedback, alike in by_feedback.items():
                pending.append((take_turn(game, ReportedHost(feedback), guess), alike))

    def _finish(self, trial: Trial, game: Game, answers: tuple[str, ...]) -> Played:
        is_answer = self._start.lexicon.weights.get(answers[0], 0) > 0
        played = Played(answers, game.guesses, game.won)
        if self._solver.traits.is_exact and is_answer and not played.won:
            raise self._no_strategy()
        if self._repeats:
            self._played[trial.secrets] = played
        return played

    def _guess(self, game: Game, trial: int) -> str | None:
        if known := self._choices.get(game.boards):
            return known
        position = Position(self._start.lexicon, game)
        guess = self._forced_guess(position) or self._solvers_guess(position, trial)
        if self._repeats or not (self._is_random or game.turns_used):
            self._choices[game.boards] = guess
        return guess

    def _forced_guess(self, position: Position) -> str | None:
        turn = position.game.turns_used
        is_on_course = turn < len(self._opener) and position.game.guesses == self._opener[:turn]
        if is_on_course and position.allows(self._opener[turn]):
            return self._opener[turn]
        return None

    def _solvers_guess(self, position: Position, trial: int) -> str | None:
        try:
            choice = self._solver.first_choice(position, trial)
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
