"""The helper says what to play, in words that people know, and spoils nothing unasked."""

import re
from pathlib import Path

import pytest
from boards import screenshot
from support import Terminal, imported_by, played, word_file, wordle, wordle_json

RESCUE = "raise=.g...", "count=..ggg", "glyph=.....", "mommy=....."
UMPY_ROWS = "tares=.....", "colin=.....", "pygmy=y..yg"


def advised(*arguments, **options):
    found = re.search(r"^Play ([A-Z]+)$", wordle("solve", *arguments, **options).stdout, re.M)
    return found and found[1].lower()


@pytest.mark.parametrize(
    "arguments",
    [
        ["crane=..yg."],
        ["--puzzle", 1900, "slate=..y.."],
        ["--hard", "crane=..yg."],
        ["--boards", 2, "crane=..yg.,y...."],
    ],
)
def test_advice_starts_with_a_familiar_word(bundled, arguments):
    word = advised(*arguments)
    assert word in bundled.familiar
    advice = wordle_json("solve", *arguments)
    assert advice["play"] == advice["suggestions"][0]["word"] == word


def test_the_instruction_is_followed_by_a_reason_and_the_best_try():
    lines = wordle("solve", "crane=..yg.").stdout.splitlines()
    assert lines[2:5] == [
        "Play TWIGS",
        "It cannot win, but it leaves about 2 of the 22 likely words.",
        "To try for the answer instead: SAINT (5.2%)",
    ]


def test_any_word_is_advised_on_request_or_by_the_setting():
    assert advised("crane=..yg.", "--guesses", "all") == "thigs"
    wordle("settings", "--guesses", "all")
    assert advised("crane=..yg.") == "thigs"
    assert advised("crane=..yg.", "--guesses", "familiar") == "twigs"


def test_a_rare_word_is_advised_only_to_avoid_a_loss(bundled):
    shown = wordle("solve", *RESCUE).stdout
    assert advised(*RESCUE) not in bundled.familiar
    assert "every familiar one is likelier to lose" in shown


@pytest.mark.parametrize("options", [[], ["--hard"], ["--puzzle", 1900], ["slate=..y.."]])
def test_the_first_advice_needs_no_compile(options):
    assert "numba" not in imported_by("solve", *options, "--json")


@pytest.mark.parametrize(
    "rows", ["crane ..yg. moist ....g", "crane --yg- moist=----g", "crane bbygb moist bbbbg"]
)
def test_colours_may_follow_their_word_after_a_space(rows):
    expected = wordle_json("solve", "crane=..yg.", "moist=....g")
    assert wordle_json("solve", *rows.split()) == expected


@pytest.mark.parametrize("pool", ["all", "familiar"])
def test_a_word_that_may_lose_is_not_proven_best_beside_a_safe_one(pool):
    answers = word_file("umpy.txt", "bumpy dumpy jumpy")
    options = "--answers", answers, "--rounds", 5, "--guesses", pool, "--top", 100
    advice = wordle_json("solve", *UMPY_ROWS, *options)
    picks = [*advice["suggestions"], advice["best_possible"]]
    assert not [pick for pick in picks if pick["proven"] and pick["loss_probability"]]
    assert pool == "familiar" or picks[0]["proven"]


@pytest.mark.parametrize(
    ("choice", "shows_words"),
    [(None, False), ("--no-show-words", False), ("--show-words", True)],
)
def test_a_picture_and_the_prompt_follow_the_one_choice(choice, shows_words):
    Path("shot.png").write_bytes(screenshot(played("mooch", "crane", "moist")))
    if choice:
        wordle("settings", choice)
    assert bool(advised("shot.png")) == shows_words
    assert bool(advised("--puzzle", 1700, stdin="crane y....\n")) == shows_words
    assert advised("shot.png", "--hint", 4) and advised("crane=y....")  # a script gets it all


@pytest.mark.slow
def test_typed_rows_on_a_terminal_follow_the_choice():
    wordle("settings", "--no-show-words")
    with Terminal("solve", "crane=..yg.") as terminal:
        assert terminal.status() == 0
        assert "Letters to test" in terminal.text and "Play" not in terminal.text


@pytest.mark.slow
def test_during_the_compile_a_terminal_gets_a_provisional_word(tmp_path):
    with Terminal("solve", "crane=..yg.", WORDLE_HOME=str(tmp_path / "new")) as terminal:
        terminal.see("provisional", seconds=15)
        assert "100 words fit" in terminal.text


def test_a_hint_cannot_be_taken_for_a_clue():
    shown = wordle("play", "--answer", "shown", stdin="slate\nround\n?\n?\n").stdout
    hints = " ".join(shown.split())
    assert "best to try has" not in hints
    assert hints.count("may or may not have") == len(re.findall(r"to test:| tests ", hints)) > 0


def test_the_third_step_gives_the_count_once():
    shown = wordle("solve", "house=.y.yg", "scene=gg..g", "--hint", 3).stdout
    assert len(re.findall("likely", shown, re.I)) == 1


def test_missing_answers_are_explained_once():
    shown = wordle("solve", "--puzzle", 2010, "--hint", 1, stdin="crane .....\nmoist .....\n")
    assert " ".join(shown.stdout.split()).count("wordle past update") == 1
