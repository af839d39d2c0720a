"""Capitals and every notation for feedback either work or raise. Nothing is misread."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import TOY

from wordlekit import Game, InputError, Lexicon, Position, Row, Rules, filter_candidates, grade
from wordlekit.render.messages import with_options

NOTATIONS = ["gyb", "GYB", "GY-", "gy.", "210", "🟩🟨⬛", "🟧🟦⬜"]
TURKISH = Lexicon(["kadın", "kitap", "kalın", "kabin"])


@given(st.sampled_from([TOY, TURKISH]), st.sampled_from(NOTATIONS), st.data())
def test_capitals_and_notations_mean_what_the_plain_forms_do(lexicon, notation, data):
    guess, answer = (data.draw(st.sampled_from(lexicon.words)) for _ in range(2))
    feedback, capitals = grade(guess, answer), lexicon.alphabet.upper(guess)
    written = feedback.translate(str.maketrans("gyb", notation))
    fitting = filter_candidates(lexicon, [Row(guess, feedback)])
    assert filter_candidates(lexicon, [Row(capitals, written)]) == fitting
    assert filter_candidates(lexicon, [(capitals, written)]) == fitting
    assert Row(guess, written).is_win == (guess == answer)
    assert Position(lexicon).after(capitals, written) == Position(lexicon).after(guess, feedback)
    assert capitals in lexicon and Position(lexicon).allows(capitals)
    assert not Position(lexicon, excluded={capitals}).allows(guess)


def test_capitals_without_a_lexicon():
    assert grade("CRANE", "guano") == grade("crane", "GUANO") == "bbggb"
    assert grade("KADIN", "kalın") == "ggbgg"
    assert Game().after("CRANE", "..yg.") == Game().after("crane", "bbygb")
    assert filter_candidates(["HAUNT", "MOIST"], [Row("crane", "..yg.")]) == ["HAUNT"]


@pytest.mark.parametrize("feedback", ["", "gg", "gggggg", "gyb?g", "green"])
def test_what_is_no_feedback_is_refused(feedback):
    with pytest.raises(InputError):
        filter_candidates(["crane"], [("crane", feedback)])


def test_the_library_names_arguments_and_the_command_line_options():
    with pytest.raises(InputError, match=r"`boards`.*`mode='hard'`") as refusal:
        Rules("hard", boards=2)
    assert with_options(str(refusal.value)).startswith("--boards cannot be combined with --hard.")
    assert with_options("'`top`' is not `strategy='best'`") == "'`top`' is not --strategy best"
