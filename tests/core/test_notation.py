import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlekit import InputError
from wordlekit.core.notation import Notation, squares


@pytest.mark.parametrize(
    "text",
    [
        "gybbg",
        "GY-_G",
        "21002",
        "g y . x g",
        "🟩🟨⬛⬜🟩",
        "🟧🟦⬛\ufe0f⬜\ufe0f🟧",
        ":large_green_square::large_yellow_square::black_large_square::white_large_square:"
        ":green_square:",
    ],
)
def test_ways_to_write_feedback(text):
    assert Notation().read(text, 5) == "gybbg"


def test_a_question_mark_points_to_symbols():
    with pytest.raises(InputError, match="--symbols"):
        Notation().read("y?...", 5)
    assert Notation("y?.").read("y?...", 5) == "gybbb"


@pytest.mark.parametrize("symbols", ["gy", "ggb", "gG.", "g,b", "g\x1bb"])
def test_unusable_symbols(symbols):
    with pytest.raises(InputError):
        Notation(symbols)


def test_high_contrast_is_orange_for_the_right_place():
    assert squares("gyb", high_contrast=True) == "🟧🟦⬛"


@given(st.text("gyb", min_size=2, max_size=10), st.sampled_from(["GY-", "y?.", "bgy", "012"]))
def test_what_is_written_can_be_read(feedback, symbols):
    notation = Notation(symbols)
    assert notation.read(notation.write(feedback), len(feedback)) == feedback


@given(st.text() | st.text("gyb.?: 🟩İ\ufe0f", max_size=7))
def test_any_text_is_feedback_or_a_clear_error(text):
    try:
        feedback = Notation().read(text, 5)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert len(feedback) == 5
        assert set(feedback) <= set("gyb")
