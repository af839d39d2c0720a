from statistics import mean

import pytest
from support import TOY, position_of

from wordlekit import (
    GameRecord,
    InputError,
    Lexicon,
    Position,
    Rules,
    Solver,
    autogame,
    grade,
    review,
    review_game,
)
from wordlekit.analysis import hints
from wordlekit.analysis.judging import luck


def test_the_solvers_own_game_scores_100(bundled):
    (game,) = autogame(bundled, ["guano"]).results
    result = review_game(bundled, game.guesses)
    assert [(row.skill, row.cost, row.best) for row in result.rows] == [
        (100, 0, g) for g in game.guesses
    ]
    assert {row.guess for row in result.solver_rows} <= {*bundled.familiar, "guano"}


def test_skill_does_not_depend_on_the_secret():
    rows = [review_game(TOY, ["größer"], answer).rows[0] for answer in TOY.answers]
    assert len({(row.skill, row.cost) for row in rows}) == 1
    assert rows[0].skill < 100
    assert len({row.luck for row in rows}) > 1


def test_a_wasted_turn_scores_0_and_names_the_clue(bundled):
    wasted = review_game(bundled, ["crane", "crane", "moist"]).rows[1]
    assert (wasted.skill, wasted.before) == (0, wasted.remaining)
    assert "C is not in the word" in wasted.ignored_clue


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_a_repeated_word_scores_0_even_where_a_loss_is_near(bundled, mode):
    result = review_game(bundled, ["fight"] * 3 + ["might"], "light", rules=Rules(mode))
    assert [row.skill for row in result.rows[1:3]] == [0, 0]


def test_a_probe_is_not_scolded(bundled):
    result = review_game(bundled, ["crane", "twigs", "about", "paint"])
    probe = result.rows[1]
    assert (probe.ignored_clue, probe.skill > 90, "probe" in probe.remark) == (None, True, True)
    assert "paint" in probe.likely_left and sum(probe.groups.values()) == probe.likely_before


def test_better_words_are_familiar(bundled):
    weak = review_game(bundled, ["crane", "twigs", "about", "paint"]).rows[2]
    assert weak.alternatives and all(other.word in bundled.familiar for other in weak.alternatives)


def test_skill_leaves_out_the_opener_and_forced_turns(bundled):
    result = review_game(bundled, ["crane", "twigs", "about", "paint"])
    _, probe, weak, win = result.rows
    assert result.skill == round(mean(row.skill for row in (probe, weak, win) if not row.forced))
    assert review_game(bundled, ["crane"]).skill is None


def test_on_the_last_turn_skill_follows_the_chance_of_winning():
    lexicon = Lexicon({"cat": 4, "hat": 2, "cob": 0})
    rows = [
        review_game(lexicon, [word], "cat", rules=Rules(rounds=1)).rows[0] for word in lexicon.words
    ]
    assert [row.skill for row in rows] == [100, 50, 0]


@pytest.mark.parametrize("guess", ["crane", "fuzzy"])
def test_luck_averages_50(bundled, guess):
    start = Position(Lexicon({word: bundled.weights[word] for word in bundled.answers}))
    feedbacks = [grade(guess, answer) for answer in bundled.answers]
    lucks = {feedback: luck(start, guess, [feedback]) for feedback in set(feedbacks)}
    assert mean(map(lucks.get, feedbacks)) == pytest.approx(50, abs=2)
    assert lucks["ggggg"] == 100


def test_words_beyond_the_dictionary_can_be_reviewed():
    result = review_game(TOY, ["abcdef", "wissen", "zissen"])
    assert [row.remaining for row in result.rows][-1] == 1
    assert result.solver_rows[-1].guess != "zissen"


def test_a_guess_after_the_answer_is_refused():
    with pytest.raises(InputError, match="over after row 1"):
        review_game(TOY, ["wissen", "kissen"], "wissen")


def test_hints_come_from_the_board(bundled):
    position = position_of(bundled, "crane=bbygb moist=bbbbg")
    assert hints.count_hint(position) == "Likely answers left: 5."
    assert (
        hints.hint(position, hints.HelpStep.PROBE, Solver()).text
        == "Try TOUGH. It cannot be the answer."
    )
    assert hints.letter_hint(position, ["jaunt"]) == "Letter 1 is J."


def test_a_real_puzzle_needs_no_answer_if_we_ship_it(late_in_2026):
    found = review(GameRecord(["slate", "bloom"], puzzle=1701))
    assert [row.is_win for row in found.rows] == [False, True]
