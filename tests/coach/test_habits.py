"""The coach, on simulated players."""

from statistics import fmean
from types import SimpleNamespace

import players
import pytest
from screens import drive
from support import wordle, wordle_json

from wordlekit import GameRecord, Journal
from wordlekit.coach import habits
from wordlekit.coach.habits import coach
from wordlekit.tui.coach import CoachPage

pytestmark = pytest.mark.usefixtures("late_in_2026")
WITH_TRAPS = 1899, 1907, 1908, 1921, 1942, 1944, 1959, 1967, 1968  # most puzzles offer none


def store_games(games):
    for game in games:
        Journal().add(game)


def coached(habit, games):
    puzzles = WITH_TRAPS if habit is players.trap else range(1890, 1890 + games)
    store_games(players.play(number, habit) for number in puzzles)
    return coach(Journal(), players.SOLVER, past_answers=habit is players.used_answer)


@pytest.mark.slow
@pytest.mark.parametrize("habit", players.HABITS, ids=lambda habit: habit.__name__)
def test_the_planted_habit_comes_first_and_the_costs_add_up(habit):
    found = coached(habit, 12)
    assert found.habits[0].kind == habit.__name__
    assert sum(habit.cost for habit in found.habits) + found.other_cost == pytest.approx(
        found.given_away
    )
    assert sum(found.by_turn) == pytest.approx(found.given_away)
    assert found.par + found.given_away + found.luck_cost == pytest.approx(found.mean)


@pytest.mark.slow
def test_the_solvers_own_games_show_no_habit():
    found = coached(None, 10)
    assert (found.habits, found.given_away) == ([], 0)
    assert "No habit" in wordle("coach").stdout


@pytest.mark.slow
def test_an_opener_that_reviews_call_good_is_no_habit():
    found = coached(lambda position, draw: None if position.game.turns_used else "crane", 12)
    assert found.given_away > 0 and not found.habits
    report = wordle("coach").stdout
    assert report.startswith("Tomorrow: ") and "wordle coach --opener crane" in report
    assert f"takes {found.typical_mean:.2f}" in report


def test_scores_and_grids_tell_what_they_can():
    grid = "bbbbb", "bgggg", "bgggg", "ggggg"
    store_games(
        [GameRecord(feedback=grid, puzzle=1700), GameRecord(score=3, won=True, puzzle=1701)]
    )
    report = " ".join(wordle("coach").stdout.split())
    for text in "2 games, 3.50", "typical player", "1 of 1 grid", "wordle review --puzzle N":
        assert text in report


@pytest.mark.slow
def test_with_few_games_it_cannot_tell_and_agrees_with_the_reviews():
    assert "No game" in wordle("coach").stdout
    store_games([players.play(1900, players.wasted_turn)])
    wordle("play", "--seed", 1, stdin="tarse\nfuzzy\nought\n")
    assert "cannot tell" in wordle("coach").stdout
    reviews = [wordle_json("review", "--puzzle", 1900), wordle_json("review")]
    found = wordle_json("coach")
    assert (found["games"], found["enough_games"]) == (2, False)
    for key in "par", "given_away", "luck_cost":
        assert found[key] == pytest.approx(fmean(review[key] for review in reviews))


@pytest.mark.parametrize(("later", "is_clear"), [((0.2, 0.4), True), ((0.0, 1.5), False)])
def test_a_trend_is_clear_only_beyond_its_uncertainty(later, is_clear):
    def game(cost):
        return SimpleNamespace(rows=[SimpleNamespace(cost=cost, kind=None)])

    trend = habits._trend([*map(game, later * 10), *map(game, (0.7, 0.9) * 10)])
    assert (trend.is_clear, trend.earlier) == (is_clear, pytest.approx(0.8))


@pytest.mark.slow
def test_the_page_fills_in_and_opens_an_example():
    store_games(players.play(number, players.fixed_second_guess) for number in range(1890, 1902))

    async def script(player):
        await player.see("1. Fixed second guess")
        await player.pilot.press("1")
        await player.see("Turn 2 of")
        await player.see("fixed second guess")

    drive(script, CoachPage)
