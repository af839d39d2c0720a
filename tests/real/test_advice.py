"""The real puzzle, and the pools of guesses, in each command that advises."""

from pathlib import Path

import pytest
from support import imported_by, position_of, refusal, wordle, wordle_json

from wordlekit import Solver, autogame
from wordlekit.engine.strategies import STRATEGIES


@pytest.mark.slow
def test_used_candidates_are_marked():
    advice = wordle_json("solve", "--puzzle", 1890, "crane=yggbg")
    assert (advice["puzzle"], advice["known_through"]) == (1890, 1889)
    assert {c["word"]: c["last_used"] for c in advice["candidates"]}["trace"] == 1889
    assert "(used 2026-08-21)" in wordle(
        "solve", "--puzzle", 1890, "crane=yggbg", stdin=""
    ).stdout.replace("\n", "")
    assert wordle_json("solve", "crane=yggbg")["puzzle"] is None


@pytest.mark.parametrize(
    "options", ["", "--hard", "--strict --guesses familiar", "--exclude slate"]
)
@pytest.mark.slow
def test_the_first_advice_needs_no_compile(options):
    wordle("past", "add", "mochi", "--puzzle", 1889)
    assert "numpy" not in imported_by("solve", "--puzzle", 2000, *options.split())


@pytest.mark.slow
def test_a_standard_solve_mentions_today_once():
    assert wordle("solve", stdin="..y..\n.....\n").stderr.count("--today") == 1
    for options in ["--json"], ["--length", 4], ["--puzzle", 5]:
        assert "--today" not in wordle("solve", *options).stderr


@pytest.mark.parametrize(
    "command",
    [
        "solve --today --boards 2",
        "review --puzzle 5 --length 6 banana",
        "openers --today --answers x",
        "autogame --puzzles 1..5 --absurd",
    ],
)
def test_another_game_is_refused_in_one_line(command):
    Path("x").write_text("crane")
    (message,) = refusal(*command.split()).splitlines()
    assert "is for the real game" in message


@pytest.mark.slow
def test_a_replay_plays_each_puzzle_as_its_review_would():
    (replayed,) = wordle_json("autogame", "--puzzles", "1700..2026-02-15")["runs"]
    assert [game["puzzle"] for game in replayed["results"]] == [1700, 1701, 1702]
    review = wordle_json(
        "review", "--puzzle", 1700, "--past-answers", *replayed["results"][0]["guesses"]
    )
    assert {row["skill"] for row in review["rows"]} == {100}


@pytest.mark.slow
def test_a_days_weights_do_not_change_a_batchs_secrets():
    usual = wordle_json("autogame", "-n", 5)["runs"][0]
    weighted = wordle_json("autogame", "-n", 5, "--puzzle", 1890)["runs"][0]
    assert [g["answer"] for g in usual["results"]] == [g["answer"] for g in weighted["results"]]


@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if name != "optimal"])
def test_each_strategy_keeps_to_its_pool(bundled, strategy):
    position = position_of(bundled, "crane=bbygb")
    for pool, words in ("familiar", bundled.familiar), ("possible", position.likely()):
        picks = Solver(strategy, guesses=pool).suggest(position)
        assert picks and all(pick.word in words for pick in picks)


def test_a_game_on_familiar_words_is_won_even_if_the_answer_is_not_one(bundled):
    assert autogame(bundled, ["thigs", "mochi"], opener="slate", guesses="familiar").losses == 0


@pytest.mark.slow
def test_the_table_always_labels_a_familiar_and_a_possible_word(bundled):
    advice = wordle_json("solve", "crane=..yg.", "--top", 1)
    assert advice["best_familiar"]["word"] in bundled.familiar
    assert advice["best_possible"]["probability"] > 0
    table = wordle("solve", "crane=..yg.", "--top", 1, "--guesses", "all").stdout
    assert "best familiar" in table and "To try for the answer" in table


@pytest.mark.slow
def test_a_new_word_is_advised_and_is_no_typo():
    advice = wordle_json("solve", "slate=.....", "round=.g...", "chimp=yyyy.")
    assert (advice["suggestions"][0]["word"], advice["corrections"]) == ("mochi", [])


@pytest.mark.slow
def test_a_word_beyond_the_dictionary_is_said_to_be_missing():
    unknown = wordle(
        "solve", "slate=.....", "round=.g...", "mochi=gggg.", "mochy=gggg.", "mocha=gggg.", status=1
    )
    assert "may be missing from the dictionary" in unknown.stdout
    assert "It stops there" in wordle("review", "slate", "mochx", "--full").stdout
