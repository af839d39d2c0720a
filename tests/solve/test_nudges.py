"""Help in steps, and trying a word."""

import re

import pytest
from support import position_of, wordle, wordle_json

from wordlekit import Solver
from wordlekit.analysis.nudges import HelpStep, nudge

ROWS = ["crane=bbygb", "crane=bbygb moist=bbbbg", "slate=bbbbb", "fight=bgggg", "lipid=bggbb"]


@pytest.mark.parametrize("rows", ROWS)
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_no_step_but_the_last_names_a_word_that_fits(bundled, rows, mode):
    position = position_of(bundled, rows, mode=mode)
    for step in HelpStep.COUNT, HelpStep.LETTERS, HelpStep.PROBE:
        hint = nudge(position, step, Solver())
        assert not set(re.findall("[a-z]+", hint.text.lower())) & position.candidates().keys()
        assert hint.word is None or position.allows(hint.word)


def test_a_hint_in_one_shot():
    hint = wordle_json("solve", "crane=..yg.", "--hint", 3)
    assert {"status", "remaining", "likely", "hint"} <= hint.keys()
    assert not {"candidates", "suggestions", "corrections"} & hint.keys()
    assert "cannot be the answer" in hint["hint"]
    assert "ALONG" not in wordle("solve", "crane=..yg.", "--hint", 2).stdout


def test_a_tried_word_is_valued_like_a_suggestion():
    (best, *_) = wordle_json("solve", "crane=..yg.")["suggestions"]
    tried = wordle_json("solve", "crane=..yg.", "--try", best["word"], "--try", "ALONG")["tried"]
    assert tried[0]["expected_guesses"] == pytest.approx(best["expected_guesses"])
    assert tried[1]["expected_guesses"] > best["expected_guesses"]
    assert tried[1]["probability"] > 0
    assert "ALONG: skill" in wordle("solve", stdin="crane ..yg.\nhint 1\ntry along\n").stdout
