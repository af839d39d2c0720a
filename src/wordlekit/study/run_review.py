"""What the review of a run found. `reviewing.py` works it out."""

from dataclasses import dataclass

SMALL_COSTS = "small_costs"  # the kind of the turns that were no mistake, as the coach calls it


@dataclass(frozen=True)
class TurnCost:
    """What one turn gave away, in guesses a game. `games` is how many came to that turn."""

    turn: int
    games: int
    cost: float


@dataclass(frozen=True)
class HabitCost:
    """What one kind of mistake gave away, in guesses a game, and in how many turns it was made."""

    kind: str
    turns: int
    cost: float


@dataclass(frozen=True)
class PoorMove:
    """A guess that gave much away, after `rows` such as crane=bbygb, with a better word."""

    game: int
    answer: str
    rows: list[str]
    guess: str
    better: str
    cost: float
    reason: str


@dataclass(frozen=True)
class RunReview:
    """Where a run's guesses went, and its mean score without the luck of the draw.

    That mean is None unless the secrets were drawn from a known distribution, on one board.
    """

    luck_adjusted_mean: float | None
    standard_error: float | None
    given_away: float  # guesses a game: the sum over `by_turn`, and over `habits`
    by_turn: list[TurnCost]
    habits: list[HabitCost]
    worst: list[PoorMove]
