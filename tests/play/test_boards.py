"""Several boards through the commands."""

import pytest
from support import refusal, word_file, wordle, wordle_json


@pytest.fixture
def game():
    return "--boards", 2, "--words", word_file("few.txt", "bat cat hat cot cut hut bit hit")


def test_suggestions_and_tried_words_have_expected_guesses(game):
    advice = wordle_json("solve", "cut=..g,g.g", "--try", "zzz", *game)
    best, (tried,) = advice["suggestions"][0], advice["tried"]
    assert best["proven"] and best["fallback"] is None
    assert (tried["expected_guesses"], tried["skill"]) == (best["expected_guesses"] + 1, 0)


def test_the_last_game_is_reviewed(game):
    wordle("play", "--answer", "hat,cot", *game, stdin="bit\ncot\nhat\n")
    review = wordle_json("review")
    assert review["answers"] == ["hat", "cot"]
    assert review["rows"][-1]["feedback"] == ["ggg", None]
    assert review["par"] + review["given_away"] + review["luck_cost"] == pytest.approx(3)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("review bit cot", "one answer for each board"),
        ("openers --pairs", "--boards"),
        ("openers --all", "--boards"),
    ],
)
@pytest.mark.slow
def test_what_is_refused(game, command, message):
    assert message in refusal(*command.split(), *game)
