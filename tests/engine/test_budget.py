"""`best` keeps to a budget of counted work, and its advice depends on the position alone."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from support import position_of

from wordlekit import Lexicon, Mode, Rules, Solver, autogame
from wordlekit.engine import effort
from wordlekit.engine.node import node_of
from wordlekit.engine.root_search import RootSearch
from wordlekit.engine.strategies.best import affordable_search
from wordlekit.engine.strategy import Question, Workspace

SMALL_BUDGET = 20_000_000
ALIKE = {
    "square": (Path(__file__).with_name("cases") / "alike.txt").read_text().split()[:264],
    "cube": ["s" + "".join(middle) + "t" for middle in product("abcdefghijk", repeat=3)],
    "weighted": {a + b + "ing": 20 + ord(a) % 7 for a, b in product("abcdefhjklmopq", repeat=2)},
}


def set_budget(monkeypatch, work):
    monkeypatch.setitem(effort.LEVELS, 2, replace(effort.LEVELS[2], most_work=work))


@pytest.fixture
def work_done(monkeypatch):
    """The steps of each call of the search kernel, in trials and outside them."""
    steps, cheapest = [], RootSearch._cheapest

    def counted(self, search, *arguments):
        before = int(search.work_left[0])
        try:
            return cheapest(self, search, *arguments)
        finally:
            steps.append(before - int(search.work_left[0]))

    monkeypatch.setattr(RootSearch, "_cheapest", counted)
    return steps


@pytest.mark.parametrize(("mode", "rounds"), [("normal", 100), ("hard", 8), ("strict", 20)])
@pytest.mark.parametrize("name", ALIKE)
def test_alike_words_stay_within_the_budget(name, mode, rounds, monkeypatch, work_done):
    set_budget(monkeypatch, SMALL_BUDGET)
    position = position_of(Lexicon(ALIKE[name]), mode=mode, rounds=rounds)
    assert Solver().suggest(position)[0].expected_guesses
    assert 0 < sum(work_done) < 2 * SMALL_BUDGET


@pytest.mark.parametrize("mode", Mode)
def test_narrowed_advice_is_the_same_cold_warm_and_on_any_threads(mode, monkeypatch):
    set_budget(monkeypatch, SMALL_BUDGET)
    position = position_of(Lexicon(ALIKE["weighted"]), mode=mode, rounds=9)
    advice, warm = Solver(threads=1).suggest(position, 20), Solver(threads=3)
    warm.expected_guesses(position, advice[0].word)
    assert warm.choose(position) == advice[0].word
    assert warm.suggest(position, 3) == advice[:3]


def test_a_proof_that_is_over_the_budget_is_given_up(monkeypatch):
    position = position_of(Lexicon(letter + "ight" for letter in "flmnrs"))
    (proven,) = Solver().suggest(position, 1)
    set_budget(monkeypatch, 1)
    assert proven.proven
    assert Solver().suggest(position, 1) == [replace(proven, proven=False)]


@pytest.mark.parametrize("row", ["sales=bgbgg", "sexes=bbbgg", "zexes=bbbgg", "zizzs=bbbbg"])
@pytest.mark.slow
def test_the_worst_traps_of_the_dictionary_get_the_full_width(bundled, row):
    question = Question(position_of(bundled, row, mode="strict"), Workspace())
    affordable, _ = affordable_search(node_of(question), question)
    assert affordable.effort == question.effort


def test_the_adversary_is_beaten_in_four(original):
    assert autogame(original, rules=Rules(absurd=True)).total_guesses == 4


@pytest.mark.parametrize("work", [1, SMALL_BUDGET])
def test_the_adversary_is_beaten_even_if_the_budget_runs_out(work, monkeypatch):
    set_budget(monkeypatch, work)
    assert autogame(Lexicon(ALIKE["weighted"]), rules=Rules(absurd=True)).wins == 1
