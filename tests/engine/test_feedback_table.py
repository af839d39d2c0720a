"""`feedback_table`, and the strategy that counts its groups."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lexicons

from wordlekit import InputError, Position, Solver, autogame, feedback_table, grade
from wordlekit.engine.node import pattern_of


def graded(guesses, answers):
    return [[pattern_of(grade(guess, answer)) for answer in answers] for guess in guesses]


@given(st.data(), st.integers(1, 10), st.sampled_from(["ab", "abcdeABC", "aéÉяЯ字"]))
def test_the_table_agrees_with_grade(data, length, letters):
    words = st.lists(st.text(letters, min_size=length, max_size=length), max_size=8)
    guesses, answers = data.draw(words), data.draw(words)
    table = feedback_table(iter(guesses), iter(answers))
    assert table.shape == (len(guesses), len(answers))
    assert table.tolist() == graded(guesses, answers)


def test_more_letters_than_a_byte_holds():
    words = [chr(0x4E00 + n) + chr(0x4E01 + n) for n in range(300)]
    assert feedback_table(words, words[:3]).tolist() == graded(words, words[:3])


def test_it_takes_a_lexicon_candidates_or_one_word(bundled):
    candidates = Position(bundled).after("crane", "gg.g.").candidates()
    assert feedback_table(bundled, candidates).tolist() == graded(bundled, candidates)
    assert feedback_table("SPEED", ["abide"]).tolist() == graded(["speed"], ["abide"])


@pytest.mark.parametrize(
    ("guesses", "answers", "cause"),
    [
        (["cat"], ["cart"], "cat.*cart.*differ in length"),
        (["cat", "at", "cart"], [], "differ in length"),
        (["a" * 11], ["b" * 11], "1 to 10 letters"),
        ([""], [""], "1 to 10 letters"),
        (["cat"], [("cat", 1)], "as strings"),
    ],
)
def test_bad_words_are_refused(guesses, answers, cause):
    with pytest.raises(InputError, match=cause):
        feedback_table(guesses, answers)


@given(lexicons(most=25))
def test_most_groups_plays_the_most_groups_and_then_the_likeliest(lexicon):
    position = Position(lexicon)

    def merit(word):
        return len({grade(word, a) for a in position.candidates()}), lexicon.weights[word]

    assert Solver("most-groups").choose(position) == max(sorted(lexicon), key=merit)


@pytest.mark.slow
def test_most_groups_takes_the_published_total(original):
    run = autogame(original, strategy="most-groups", opener="trace")
    assert (run.losses, run.total_guesses) == (0, 7949)
