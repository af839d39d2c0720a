"""What words mean, on the command line."""

import pytest
from support import refusal, word_file, wordle, wordle_json

CIGAR = "a roll of tobacco for smoking"


def test_define():
    assert wordle("words", "define", " Cigar").stdout == f"CIGAR (noun): {CIGAR}\n"
    assert wordle_json("words", "define", "geese")["base"] == "goose"


@pytest.mark.parametrize(
    ("word", "status", "message"),
    [
        ("salet", 1, "legal guess"),
        ("sueño", 1, "is Spanish"),
        ("qqqqq", 1, "not in the dictionary"),
        ("two words", 2, "one word"),
    ],
)
def test_a_word_without_a_meaning_gets_the_reason(word, status, message):
    assert message in refusal("words", "define", word, status=status)


def test_a_game_tells_the_meaning_only_when_it_is_over():
    assert CIGAR not in wordle("play", "--answer", "cigar", stdin="crane\n").stdout
    assert CIGAR in wordle("play", "--continue", stdin="cigar\n").stdout


def test_a_word_of_another_list_gets_no_english_meaning():
    for lists in ("--language", "fr"), ("--words", word_file("a.txt", "table")):
        assert "(noun)" not in wordle("play", "--answer", "table", *lists, stdin="table").stdout


def test_the_helpers_prompt_defines_a_word():
    assert CIGAR in wordle("solve", stdin="define cigar\n").stdout
