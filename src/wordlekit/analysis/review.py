"""Judge each guess of a game: how good it was before the colours came, and how lucky after."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, group_by_feedback
from wordlekit.core.hosts import SecretHost
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import play_out, take_turn
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules, broken_rule
from wordlekit.core.validator import read_word
from wordlekit.engine.solver import Solver


@dataclass(frozen=True)
class RowReview:
    """`before` and `remaining` count the candidates. `cost` is in expected guesses."""

    guess: str
    feedback: str
    before: int
    remaining: int
    best: str
    cost: float
    skill: int
    luck: int
    ignored_clue: str | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, repr=False)
class Review:
    answer: str
    rows: list[RowReview]
    solver_rows: tuple[Row, ...]  # the solver's own game against the same answer

    def __repr__(self) -> str:
        return f"<Review of {self.answer}: {' '.join(row.guess for row in self.rows)}>"

    def to_json(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "rows": [row.to_json() for row in self.rows],
            "solver": [row._asdict() for row in self.solver_rows],
        }


def review_game(
    lexicon: Lexicon,
    guesses: Sequence[str],
    answer: str | None = None,
    *,
    rules: Rules | None = None,
) -> Review:
    """Review a game on one board. The answer defaults to the last guess."""
    return review_with(Solver(), lexicon, guesses, answer, rules or Rules())


def review_with(
    solver: Solver, lexicon: Lexicon, guesses: Sequence[str], answer: str | None, rules: Rules
) -> Review:
    if rules.boards > 1:
        raise InputError("A review covers one board, and this game has several.")
    if not guesses:
        raise InputError("There is no guess to review. Give them in order.")
    words = [read_word(guess, lexicon) for guess in guesses]
    answer = words[-1] if answer is None else read_word(answer, lexicon)
    host, game = SecretHost((answer,)), Game(rules)
    for word in words:
        game = take_turn(game, host, word)

    def position_in(game: Game) -> Position:
        # An answer that the dictionary lacks comes in only when nothing else fits.
        position = Position(lexicon, game)
        return position if position.candidates() else Position(lexicon.with_guesses([answer]), game)

    positions = [position_in(game.rewound(turns)) for turns in range(len(words) + 1)]
    rows = [
        _review_row(solver, positions[turn], row, len(positions[turn + 1].candidates()))
        for turn, row in enumerate(game.rows)
    ]
    own = play_out(Game(rules), host, lambda game: solver.choose(replace(positions[0], game=game)))
    return Review(answer, rows, own.rows)


def _review_row(solver: Solver, position: Position, row: Row, remaining: int) -> RowReview:
    best = solver.choose(position) or row.guess
    ideal = solver.expected_guesses(position, best)
    cost = 0.0 if row.guess == best else solver.expected_guesses(position, row.guess) - ideal
    cost = max(0.0, round(cost, 9))
    candidates, game = position.candidates(), position.game
    return RowReview(
        guess=row.guess,
        feedback=row.feedback,
        before=len(candidates),
        remaining=remaining,
        best=best,
        cost=cost,
        skill=_skill(solver, position, row.guess, cost, ideal),
        luck=luck(row, candidates),
        ignored_clue=broken_rule(Mode.STRICT, row.guess, game.rows, position.lexicon.alphabet),
    )


def _skill(solver: Solver, position: Position, guess: str, cost: float, ideal: float) -> int:
    """100 for a guess as good as the solver's, 0 for one as bad as a wasted turn."""
    game, candidates = position.game, position.candidates()
    if guess not in candidates and len(group_by_feedback(guess, candidates)) == 1:
        return 0  # it could tell nothing
    if cost == 0:
        return 100
    if game.turns_used:  # playing a word again wastes the turn
        waste = solver.expected_guesses(position, game.guesses[-1]) - ideal
    else:  # one guess, or less if that already makes the loss certain
        waste = min(1.0, (game.turns_left or math.inf) + 1 - ideal)
    if cost >= waste:
        return 0
    return math.floor(100 * (1 - cost / waste) + 1e-6)


def luck(row: Row, candidates: dict[str, int]) -> int:
    """The chance, in percent, that this guess would have gone worse; ties count half.

    A win is best, and then the less weight a feedback leaves the better. So luck averages 50.
    """
    groups = group_by_feedback(row.guess, candidates)
    weights = {marks: sum(map(candidates.__getitem__, words)) for marks, words in groups.items()}

    def left(feedback: str) -> int:
        return -1 if Row(row.guess, feedback).is_win else weights.get(feedback, 0)

    worse = sum(weight for marks, weight in weights.items() if left(marks) > left(row.feedback))
    tied = sum(weight for marks, weight in weights.items() if left(marks) == left(row.feedback))
    return round(100 * (worse + tied / 2) / sum(weights.values()))
