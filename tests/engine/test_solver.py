"""The facade: plain functions, arguments, cancelling, and the result types."""

import json
import subprocess
import sys
import threading
from concurrent.futures import CancelledError

import pytest
from support import TOY, position_of

from wordlekit import (
    IllegalGuessError,
    InputError,
    Plan,
    Solver,
    autogame,
    compare,
    rank_openers,
    review_game,
)


def first_candidate(position):
    return next(iter(position.candidates()))


def test_a_plain_function_is_a_strategy_without_numba():
    script = (
        "import sys, wordlekit as w\n"
        "def last(position): return max(position.candidates()).upper()\n"
        "run = w.autogame(w.Lexicon(['cat', 'dog']), strategy=last)\n"
        "print(run.strategy, run.opener, run.mean, 'numba' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["last", "dog", "1.5", "False"]


@pytest.mark.parametrize("answer", ["abcdef", "cat", None, "borken"])
def test_an_illegal_guess_names_the_position(answer):
    with pytest.raises(IllegalGuessError, match="after wissen=bbgggg"):
        Solver(lambda position: answer).choose(position_of(TOY, "wissen=bbgggg", mode="hard"))


@pytest.mark.parametrize("argument", [{"threads": -1}, {"effort": 0}, {"effort": 99}])
def test_a_bad_argument_is_named(argument):
    with pytest.raises(InputError, match=f"^`{next(iter(argument))}` takes"):
        Solver(**argument)


def test_cancelling_also_stops_a_question_that_waits():
    solver, release = Solver(), threading.Event()
    running, waiting = solver.pool.submit(release.wait), solver.pool.submit(lambda: "stale")
    solver.cancel()
    release.set()
    with pytest.raises(CancelledError):
        waiting.result()
    assert running.done()
    assert solver.choose(position_of(TOY)) in TOY


def test_a_plan_compares_runs_on_the_same_secrets():
    plan = Plan(
        lexicons=[TOY], strategies=["best", first_candidate], openers=[None, "wirken"], games=9
    )
    runs = compare(plan)
    assert [run.strategy for run in runs] == ["best"] * 2 + ["first_candidate"] * 2
    assert len({tuple(game.answer for game in run.results) for run in runs}) == 1
    assert runs[1] == autogame(TOY, [game.answer for game in runs[0].results], opener="wirken")


def test_every_result_has_json_and_a_short_repr():
    run, ranking, review = autogame(TOY), rank_openers(TOY), review_game(TOY, ["wirken", "kissen"])
    parts = run.results[0], ranking.best, review.rows[0], Solver().suggest(position_of(TOY))[0]
    for result in (run, ranking, review, *parts):
        assert json.loads(json.dumps(result.to_json()))
        assert len(repr(result)) < 200
