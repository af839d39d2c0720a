"""The review, the coach and a drill agree, and the examples follow the advice."""

import random

import players
import pytest

from wordlekit import Journal
from wordlekit.analysis.mistakes import tells_nothing, trap_of, wasted_tiles
from wordlekit.coach.exercises import Exercise
from wordlekit.coach.habits import coach
from wordlekit.coach.rounds import Round, RoundOptions
from wordlekit.core.grading import group_by_feedback
from wordlekit.journal.drills import Drill, DrillKind

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("late_in_2026")]


def follows(habit, position, guess, better):
    """Whether the better word does what the advice says."""
    match habit.kind:
        case "opener":
            return f"Open with {better.upper()}" in habit.advice
        case "ignored_clue":
            return not wasted_tiles(position, better)
        case "unlikely_word":
            # A probe, which cannot be the answer, is no unlikely answer either.
            return not 0 < position.chance_of(better) <= position.chance_of(guess)
        case "trap":
            return not trap_of(position, guess).has(better)
        case "wasted_turn" if len(position.likely()) <= 2:
            return position.chance_of(better) > 0
        case "weak_letters" if len(position.likely()) > 1:
            return len(group_by_feedback(better, position.likely())) > 1
    return not tells_nothing(position, better)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_one_verdict_on_the_games_of_a_player_with_many_habits(mode, bundled):
    journal, draw, solver = Journal(), random.Random(1), players.SOLVER
    habits = [habit for habit in players.HABITS if habit is not players.used_answer]
    for number in range(1866, 1890):
        journal.add(players.play(number, draw.choice(habits), mode))
    reviews = {game.puzzle: journal.review(game, solver) for game in journal.games()}
    rows = [row for review in reviews.values() for row in review.rows]

    found = coach(journal, solver)
    assert len(found.habits) >= 4
    assert sum(habit.turns for habit in found.habits) == sum(bool(row.mistake) for row in rows)
    for habit in found.habits:
        assert habit.turns == sum(row.mistake == habit.kind for row in rows)
        for example in habit.examples:
            review, turn = reviews[example.puzzle], example.turn - 1
            row = review.rows[turn]
            assert (row.mistake, row.cost) == (habit.kind, pytest.approx(example.cost))
            assert follows(habit, review.positions[turn], row.guess, row.alternatives[0].word)

    mistakes = set()
    for review in reviews.values():
        for position, row in zip(review.positions[1:], review.rows[1:], strict=False):
            exercise = Exercise(Drill(position.game, DrillKind.MISTAKES), bundled, solver)
            verdict = exercise.verdict_on(row.guess)
            assert (verdict.passed, verdict.better) == (not row.mistake, row.alternatives)
            assert row.is_habit or verdict.remark in row.remark
            assert all(exercise.verdict_on(other.word).passed for other in row.alternatives)
            if row.mistake:
                mistakes.add((position.game, row.guess))
    asked = list(iter(Round(RoundOptions(DrillKind.MISTAKES), Journal()).advance, None))
    assert asked and {(one.drill.game, one.played) for one in asked} <= mistakes
