"""Where a game's guesses went: score = par + guesses given away + luck, turn by turn.

Before each turn the solver expects some number of guesses. Par is that number at the start.
A turn's cost is what the choice of word added to it, and its luck is what the colours then added.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple, Protocol

from wordlekit.core.game import Outcome
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.reviews.judging import Judgement, judge, luck
from wordlekit.reviews.mistakes import Mistake, classify, is_forced
from wordlekit.reviews.played import PlayedGame


class TurnAccount(NamedTuple):
    cost: float
    luck_cost: float  # below 0 if the colours were kind
    skill: int
    luck: int  # as a percentile
    forced: bool
    kind: Mistake | None  # None if the turn cost nothing


class Account(NamedTuple):
    par: float
    turns: list[TurnAccount]

    @property
    def given_away(self) -> float:
        return sum(turn.cost for turn in self.turns)


class Scored(Protocol):
    @property
    def skill(self) -> int: ...
    @property
    def forced(self) -> bool: ...


class Costed(Scored, Protocol):
    @property
    def cost(self) -> float: ...
    @property
    def luck_cost(self) -> float: ...


class Lucky(Protocol):
    @property
    def luck(self) -> int: ...


def game_skill(turns: Sequence[Scored]) -> int | None:
    """The mean over the real decisions. It leaves out the opener, which few people change."""
    skills = [turn.skill for turn in turns[1:] if not turn.forced]
    return round(fmean(skills)) if skills else None


class Totals:
    """What the rows of a review add up to."""

    rows: Sequence[Costed]

    @property
    def skill(self) -> int | None:
        return game_skill(self.rows)

    @property
    def given_away(self) -> float:
        return sum(row.cost for row in self.rows)

    @property
    def luck_cost(self) -> float:
        return sum(row.luck_cost for row in self.rows)


def game_luck(turns: Sequence[Lucky]) -> int:
    return round(fmean(turn.luck for turn in turns))


def judge_turns(solver: Solver, positions: Sequence[Position]) -> list[Judgement]:
    """`positions` are those before each guess of a game, and the one after the last."""
    return [judge(solver, before, after.game.guesses[-1]) for before, after in pairwise(positions)]


def account_for(
    solver: Solver, positions: Sequence[Position], judged: Sequence[Judgement]
) -> Account:
    luck_costs = luck_by_turn(solver, positions, judged)
    turns = []
    for turn, judgement in enumerate(judged):
        before, row = positions[turn], positions[turn + 1].game.rows[-1]
        account = TurnAccount(
            cost=judgement.cost,
            luck_cost=luck_costs[turn],
            skill=judgement.skill,
            luck=luck(row, before.candidates()),
            forced=is_forced(before, row.guess, judgement),
            kind=classify(before, row.guess, judgement) if judgement.cost else None,
        )
        turns.append(account)
    return Account(judged[0].ideal, turns)


def luck_by_turn(
    solver: Solver, positions: Sequence[Position], judged: Sequence[Judgement]
) -> list[float]:
    """The guesses that each turn's colours added to what was expected of its word."""
    after = [*(judgement.ideal for judgement in judged[1:]), _still_expected(solver, positions[-1])]
    return [1 + left - turn.ideal - turn.cost for turn, left in zip(judged, after, strict=True)]


def _still_expected(solver: Solver, end: Position) -> float:
    """After the last guess: none if it won, and one more for a loss."""
    if end.game.won:
        return 0.0
    if end.game.outcome is Outcome.OUT_OF_TURNS:
        return 1.0
    best = solver.choose(end)
    return solver.expected_guesses(end, best) if best else 1.0


class GameAnalysis(NamedTuple):
    """The figures of a review, without its words."""

    account: Account | None  # None if the guesses are not known
    solver_score: int  # against the same answer, with a loss as rounds + 1

    @classmethod
    def of(cls, game: PlayedGame, solver: Solver) -> "GameAnalysis":
        own = game.solvers_game(solver)
        score = own.turns_used if own.won else (game.rules.rounds or own.turns_used) + 1
        if not game.guesses:
            return cls(None, score)
        positions = game.positions()
        return cls(account_for(solver, positions, judge_turns(solver, positions)), score)

    @classmethod
    def from_json(cls, value: Any) -> "GameAnalysis":
        """Read what `json.dumps` made of one."""
        account, solver_score = value
        if account is not None:
            par, turns = account
            account = Account(float(par), [_read_turn(turn) for turn in turns])
        return cls(account, int(solver_score))

    @property
    def skill(self) -> int | None:
        return game_skill(self.account.turns) if self.account else None

    @property
    def luck(self) -> int | None:
        return game_luck(self.account.turns) if self.account else None


def _read_turn(values: Sequence[Any]) -> TurnAccount:
    turn = TurnAccount(*values)
    return turn._replace(kind=Mistake(turn.kind)) if turn.kind else turn
