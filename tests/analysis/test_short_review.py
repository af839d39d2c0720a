"""A review fits one screen, and each of its reasons speaks for the better word."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import wordle, wordle_json

from wordlekit import (
    GameRecord,
    Journal,
    Position,
    Solver,
    grade,
    judge_guess,
    load_lexicon,
    review,
)
from wordlekit.analysis.mistakes import broken_clue, dropped_letters
from wordlekit.analysis.reasons import letter_counts
from wordlekit.real.answers import bundled_answers

pytestmark = pytest.mark.usefixtures("late_in_2026")
GAMES = [
    "--puzzle 978 azure plead yeast beaky heavy",
    "--puzzle 1035 board pares ranse rasse raise",
    "--puzzle 1037 saber cloud nylon jolly",
    "--hard crane patch match batch hatch latch --answer watch",
]


def shown(game, *options):
    return wordle("review", *game.split(), *options).stdout


@pytest.mark.parametrize("game", GAMES)
def test_it_fits_80_by_24(game):
    lines = shown(game).splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("game", GAMES)
def test_the_full_review_has_the_turns_in_order(game):
    turns = re.findall(r"^(\d)\. ", shown(game, "--full"), re.M)
    assert turns == list("123456"[: len(turns)])
    assert len(turns) >= 4


def test_more_luck_is_a_higher_figure_everywhere():
    lucky = shown("fuzzy jazzy")
    assert float(re.search(r"JAZZY +G+ .* ([+-]\d\.\d\d)", lucky)[1]) >= 0
    assert re.search(r"FUZZY .* \+[12]\.\d\d", lucky)
    assert wordle_json("review", "fuzzy", "jazzy")["luck"] > 50


def test_a_common_opener_is_left_to_the_coach_and_a_poor_one_is_not():
    assert "opener" not in shown("adieu story north")
    assert "1. FUZZY: weak opener" in shown("fuzzy slate")


def test_the_same_letters_in_other_places():
    full = shown(GAMES[0], "--full")
    assert "2. PLEAD: letter places\nPEDAL tests the same new letters in better places." in full


@pytest.mark.slow
def test_the_helpers_advice_is_no_mistake_without_an_explanation():
    solver = Solver(guesses="familiar")
    explained = 0
    for puzzle in range(1900, 1925):
        answer = bundled_answers()[puzzle]
        position = Position(load_lexicon(puzzle=puzzle))
        guess = "slate"
        while not (position := position.after(guess, grade(guess, answer))).game.over:
            guess = solver.choose(position)
        found = Journal().review(GameRecord(position.game.guesses, [answer], puzzle=puzzle))
        assert not any(row.is_lesson for row in found.rows), puzzle
        if any(row.mistake for row in found.rows) and not explained:
            explained += 1
            text = shown(f"--puzzle {puzzle} {' '.join(position.game.guesses)}")
            assert "Past answers are ignored." in text
            assert "was sound given past answers" in text
    assert explained


def test_a_review_and_a_share_count_the_same_words():
    game = GAMES[0].split()
    counts = [row["likely_after"] for row in wordle_json("review", *game)["rows"][:-1]]
    assert re.findall(r"(\d+) left", shown(GAMES[0], "--share")) == list(map(str, counts))


def check_that_the_reason_favours_the_better_word(position, row):
    better = row.alternatives[0].word
    own, others = (letter_counts(position, 0, word) for word in (row.guess, better))
    if "same new letters" in row.remark:
        assert own == others
    if cited := re.search(r"Of the (\d+) likely words, (\d+) had the letter", row.remark):
        total, count = map(int, cited.groups())
        assert all(min(n, total - n) < count for x, n in own.items() if x not in others)
    if row.mistake == "unlikely_word" and not position.chance_of(better):
        assert not position.lexicon.is_rare(better)
    if row.mistake == "ignored_clue":
        assert broken_clue(position, row.guess) not in dropped_letters(position, better)


@pytest.mark.parametrize("game", GAMES[:3])
def test_a_reason_favours_the_better_word(game):
    found = review(GameRecord(game.split()[2:], won=True))
    for position, row in zip(found.positions, found.rows, strict=False):
        if row.mistake:
            check_that_the_reason_favours_the_better_word(position, row)


@pytest.mark.slow
@given(st.data())
@settings(max_examples=40)
def test_a_reason_favours_the_better_word_in_any_game(bundled, data):
    answer = data.draw(st.sampled_from(bundled.answers))
    position = Position(bundled).after("slate", grade("slate", answer))
    while not position.game.over:
        guess = data.draw(st.sampled_from([*position.candidates(), *bundled.answers[:9]]))
        if (verdict := judge_guess(position, guess)).mistake:
            check_that_the_reason_favours_the_better_word(position, verdict)
        position = position.after(guess, grade(guess, answer))
