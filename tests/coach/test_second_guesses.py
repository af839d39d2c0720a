from itertools import combinations

import pytest
from support import position_of, refusal, wordle_json

from wordlekit import Lexicon, Solver, grade
from wordlekit.coach.second_guesses import second_guesses
from wordlekit.core.rules import Mode
from wordlekit.engine.guess_pool import GuessPool

MODES = [Mode.NORMAL, Mode.HARD]


@pytest.fixture(scope="module")
def small(bundled):
    return Lexicon({word: bundled.weights[word] for word in bundled.words[:3000:15]})


@pytest.mark.parametrize("mode", MODES)
def test_every_figure_is_the_solvers_and_every_word_is_legal(small, mode):
    start, solver = position_of(small, mode=mode), Solver()
    opener = small.words[7]
    result = second_guesses(Solver(), start, opener)
    weights = start.candidates()
    assert {r.feedback for r in result.replies} == {grade(opener, w) for w in weights} - {"ggggg"}
    for reply in result.replies:
        position = start.after(opener, reply.feedback)
        played = reply.remembered or reply.likeliest
        assert position.allows(reply.word)
        assert position.allows(played)
        share = sum(position.candidates().values()) / sum(weights.values())
        assert reply.share == pytest.approx(share)
        best = solver.expected_guesses(position, reply.word)
        assert reply.expected_guesses == pytest.approx(best)
        assert best + reply.loss == pytest.approx(solver.expected_guesses(position, played))
        advised = solver.suggest_among(position, GuessPool.FAMILIAR)[0]
        assert best <= advised.expected_guesses + 1e-9
    assert result == second_guesses(Solver(threads=1), start, opener)


@pytest.mark.parametrize("mode", MODES)
def test_no_four_words_lose_less_on_a_tiny_list(mode):
    words = ["bat", "cat", "hat", "mat", "ham", "bid", "hid", "him"]
    start, solver = position_of(Lexicon(words), mode=mode), Solver()
    result = second_guesses(solver, start, "bat")

    def mean_with(four):
        mean = 1
        for reply in result.replies:
            position = start.after("bat", reply.feedback)
            legal = filter(position.allows, [reply.likeliest, *four])
            mean += reply.share * min(solver.expected_guesses(position, word) for word in legal)
        return mean

    assert result.mean + result.loss == pytest.approx(min(map(mean_with, combinations(words, 4))))


@pytest.mark.slow
def test_the_command_answers_for_a_real_puzzle_in_hard_mode():
    result = wordle_json("coach", "--opener", "SLATE", "--hard", "--puzzle", 1500)
    first = result["replies"][0]
    row = f"slate={first['feedback']}"
    options = "--hard", "--puzzle", 1500, "--guesses", "all"
    tried = wordle_json("solve", row, *options, "--try", first["word"])["tried"]
    assert first["expected_guesses"] == pytest.approx(tried[0]["expected_guesses"])
    assert len(result["remember"]) in (3, 4)


def test_an_unknown_opener_is_refused():
    assert "not in the word list" in refusal("coach", "--opener", "qqqqq")
