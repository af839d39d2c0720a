"""Skill and luck: the two measures of a guess."""

import math
import sys
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from wordlekit.core.grading import Row, grade
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver

_LOSS_IS_NEAR = 4  # turns left
_WORTH_REMEMBERING = 5000  # candidates; so many are left only at the start


class Judgement(NamedTuple):
    best: str  # the solver's guess
    expected: float  # guesses from here on, if the solver plays on after the judged guess
    cost: float  # how many more that is than after the solver's guess
    skill: int
    ideal: float  # guesses from here on, if the solver plays from here


def judge(solver: Solver, position: Position, guess: str) -> Judgement:
    appraisal = solver.appraise(position, guess)
    best, ideal, expected = appraisal.best, appraisal.ideal, appraisal.expected
    cost = max(0.0, round(expected - ideal, 9))
    if tells_nothing(position, guess):
        skill = 0
    elif cost == 0:
        skill = 100
    else:
        waste = _cost_of_a_wasted_turn(solver, position, ideal)
        skill = math.floor(100 * (1 - cost / waste) + 1e-6) if cost < waste else 0
    return Judgement(best, expected, cost, skill, ideal)


def tells_nothing(position: Position, guess: str) -> bool:
    boards = position.game.open_boards
    return all(_tells_nothing_of(position.candidates(board), guess) for board in boards)


def _tells_nothing_of(candidates: Mapping[str, int], guess: str) -> bool:
    if guess in candidates or not candidates:
        return False
    feedbacks = (grade(guess, word) for word in candidates)
    first = next(feedbacks)
    return all(feedback == first for feedback in feedbacks)


def _cost_of_a_wasted_turn(solver: Solver, position: Position, ideal: float) -> float:
    """One guess; but a loss counts as only one more turn, so it is less when a loss is near."""
    game = position.game
    if game.turns_left is None or game.turns_left > _LOSS_IS_NEAR:
        return 1.0
    if not game.turns_used:
        return min(1.0, game.turns_left + 1 - ideal)
    return solver.expected_guesses(position, game.guesses[-1]) - ideal  # the same word again


def luck(row: Row, candidates: Mapping[str, int]) -> int:
    """The chance, in percent, that this guess would have gone worse; ties count half.

    A win is best, and then the less weight a feedback leaves the better. So luck averages 50.
    """
    weights = _weights_by_feedback(row.guess, candidates)

    def left(feedback: str) -> int:
        return -1 if Row(row.guess, feedback).is_win else weights.get(feedback, 0)

    worse = sum(weight for marks, weight in weights.items() if left(marks) > left(row.feedback))
    tied = sum(weight for marks, weight in weights.items() if left(marks) == left(row.feedback))
    return round(100 * (worse + tied / 2) / sum(weights.values()))


def _weights_by_feedback(guess: str, candidates: Mapping[str, int]) -> dict[str, int]:
    is_start = len(candidates) >= _WORTH_REMEMBERING
    feedbacks = _opener_feedbacks(guess) if is_start else _Feedbacks(guess)
    weights: dict[str, int] = defaultdict(int)
    for word, weight in candidates.items():
        weights[feedbacks[word]] += weight
    return weights


class _Feedbacks(dict[str, str]):
    """The feedback of one guess by answer, graded when it is first asked for."""

    def __init__(self, guess: str) -> None:
        self._guess = guess

    def __missing__(self, answer: str) -> str:
        feedback = self[answer] = sys.intern(grade(self._guess, answer))
        return feedback


_opener_feedbacks = lru_cache(maxsize=32)(_Feedbacks)  # an opener meets the same words daily
