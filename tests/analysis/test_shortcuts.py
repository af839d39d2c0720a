"""The shortcuts that make an analysis fast give the same figures as the long way."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lexicons, position_of

from wordlekit import Mode, Position, Row, Solver, filter_candidates, grade, load_lexicon
from wordlekit.engine.strategies import best

SOLVER = Solver()


@given(lexicons(), st.sampled_from(list(Mode)), st.data())
def test_one_search_values_any_guess_as_its_groups_do(lexicon, mode, data):
    first, answer, other = (data.draw(st.sampled_from(lexicon.words)) for _ in range(3))
    position = position_of(lexicon, mode=mode).after(first, grade(first, answer))
    if position.game.over:
        return
    for guess in first, answer, other, other[::-1]:  # perhaps useless, illegal or no word
        word, ideal, expected = SOLVER.appraise(position, guess)
        assert word == SOLVER.choose(position)
        assert ideal == pytest.approx(SOLVER.expected_guesses(position, word))
        assert expected == pytest.approx(SOLVER.expected_guesses(position, guess))


@pytest.mark.parametrize("guess", ["speed", "mamma", "crane"])
def test_the_candidates_of_a_long_list_are_those_that_grading_finds(guess):
    lexicon = load_lexicon()
    for answer in "erase", "madam", "fuzzy":
        row = Row(guess, grade(guess, answer))
        fitting = filter_candidates(lexicon.words, [row])
        assert list(Position(lexicon).after(*row).candidates()) == fitting


def test_an_opener_is_searched_once_on_the_weights_of_the_named_openers(monkeypatch):
    searched = []

    def search(question, guess):
        searched.append(question.position.lexicon)
        return 4.5

    monkeypatch.setattr(best, "expected_guesses", search)
    monkeypatch.setattr("wordlekit.engine.solver._opener_values", {})
    extended = load_lexicon(puzzle=1450).with_guesses(["zzzzz"])
    for lexicon in load_lexicon(puzzle=1500), pickle.loads(pickle.dumps(extended)):
        assert Solver().expected_guesses(Position(lexicon), "fuzzy") == 4.5
    assert searched == [load_lexicon(puzzle=1400)]
