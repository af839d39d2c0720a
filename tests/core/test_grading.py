from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlekit import Row, filter_candidates, grade
from wordlekit.core.grading import why_impossible
from wordlekit.core.notation import Notation

WORDS = st.text("abñ", min_size=5, max_size=5)


@pytest.mark.parametrize(
    "case",
    [
        "risks books ---GG",
        "adore award GY-G-",
        "steer terse YYYYY",
        "error elder G---G",
        "error heron Y-GG-",
        "eerie smelt Y----",
        "sease essay YYYY-",
        "limit input -Y--G",
        "speed abide --Y-Y",
        "sueno sueño GGG-G",
        "pöytä koira -----",
    ],
)
def test_repeated_and_accented_letters(case):
    guess, answer, feedback = case.split()
    assert Notation().write(grade(guess, answer)) == feedback


@given(WORDS, WORDS)
def test_a_letter_is_marked_as_often_as_both_words_have_it(guess, answer):
    revealed = Row(guess, grade(guess, answer)).revealed()
    for letter in guess:
        assert revealed.count(letter) == min(guess.count(letter), answer.count(letter))


def test_filtering_is_grading():
    assert filter_candidates(["input", "unfit"], [Row("limit", "bybbg")]) == ["input"]


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "aaaa"])
def test_a_row_is_only_called_impossible_if_no_string_gives_it(guess):
    possible = {grade(guess, "".join(answer)) for answer in product("abcdx", repeat=4)}
    for marks in map("".join, product("gyb", repeat=4)):
        assert (why_impossible(Row(guess, marks)) is None) == (marks in possible), marks
