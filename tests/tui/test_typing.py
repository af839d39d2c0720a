"""Working a word out on the board: blanks and the cursor."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from screens import both_sizes, drive
from support import TOY, wordle

from wordlekit import Journal, Rules, load_lexicon
from wordlekit.home.settings import ThemeName
from wordlekit.play.setup import Setup
from wordlekit.tui.game import GameScreen
from wordlekit.tui.word_input import WordInput


def typed(keys):
    """< and > are the arrows, - is Backspace and # is Delete."""
    row = WordInput(TOY.alphabet, 5)
    edits = {"_": row.leave_blank, "-": row.erase, "#": row.delete}
    for key in keys:
        if key in "<>":
            row.move(1 if key == ">" else -1)
        elif key in edits:
            edits[key]()
        else:
            row.add(key)
    return row


@pytest.mark.parametrize(
    ("keys", "word", "cursor"),
    [
        ("crane_", "crane", None),
        ("c_a", "c_a__", 3),
        ("c_a_ern", "crane", None),
        ("c_a_e-", "c_a__", 4),
        ("c_--", "", 0),
        (">>>>>>e", "____e", None),
        ("crane<<<<<<b", "brane", 1),
        ("crane<<<-", "cr_ne", 2),
        ("crane<<<--", "c__ne", 1),
        ("crane<<<##", "cr_ne", 2),
        ("crane<<<_", "cr_ne", 3),
        ("c_a<<x-", "c_a__", 1),
        ("u\u0308_u\u0308", "ü_ü__", 3),
    ],
)
def test_what_the_keys_do(keys, word, cursor):
    row = typed(keys)
    assert (row.word, row.cursor) == (word, cursor)


@given(st.text("ab-#"))
def test_ordinary_typing_has_no_cursor_and_no_blank(keys):
    word = ""
    for key in keys:
        word = word[:-1] if key in "-#" else (word + key)[:5]
    row = typed(keys)
    row.add("_ ")
    assert (row.word, row.cursor) == (word, None)


@given(st.text("ab_<>-#"))
def test_the_cursor_and_the_letters_stay_in_the_row(keys):
    row = typed(keys)
    assert len(row.tiles()) == 5
    assert row.cursor in (None, *range(5))


@both_sizes
@pytest.mark.parametrize("answers", [["firms"], ["firms", "crane", "moist", "slate"]], ids=len)
@pytest.mark.slow
def test_a_word_is_worked_out_with_keys_and_a_click(size, answers):
    session = Setup.of(load_lexicon(), Rules(boards=len(answers))).practise(Journal(), answers)

    async def script(player):
        await player.guess("f x_s")
        await player.press("right", "left")
        await player.see("Fill in every blank")
        assert not session.game.guesses
        await player.press("i", "right", "m")
        assert "Fill in" not in player.screen
        board = player.app.screen.query_one("#board").region
        lines = player.screen.split("\n")
        y = next(y for y in range(board.y, board.bottom) if "X" in lines[y][: board.right])
        await player.pilot.click(offset=(lines[y].index("X"), y))
        await player.drawn()
        await player.press("r", "enter")
        assert session.game.guesses == ("firms",)

    drive(script, lambda: GameScreen(session), size, theme=ThemeName.NO_COLOUR)


@pytest.mark.parametrize(("size", "mark"), [((80, 24), "▲"), ((40, 16), ">R<")])
def test_the_cursor_shows_without_colour(size, mark):
    async def script(player):
        await player.press("c", "r")
        assert mark not in player.screen
        await player.press("left")
        await player.see(mark)

    session = Setup().draw(Journal(), 1)
    drive(script, lambda: GameScreen(session), size, theme=ThemeName.NO_COLOUR)


def test_a_blank_costs_no_turn_line_by_line():
    result = wordle("play", "--seed", 1, stdin="ou_ht\nought\n")
    assert "Fill in every blank" in result.stderr
    assert "You won in 1 guess" in result.stdout
