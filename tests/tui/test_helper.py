"""The helper's screen."""

import threading
from datetime import date

import pytest
from screens import both_sizes, drive
from support import Terminal, position_of, set_today

from wordlekit import Journal, Solver, grade, load_lexicon
from wordlekit.engine.compiling import COMPILING
from wordlekit.home.settings import load_settings
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import real_puzzle
from wordlekit.solve import advising
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.helper import HelperScreen
from wordlekit.tui.helper_start import helper_screen


def helper_for(puzzle=None, strategy="best", **rules):
    real = puzzle and real_puzzle(puzzle, bundled_answers())
    start = position_of(real.lexicon if real else load_lexicon(), **rules)
    return HelperSession(Journal(), start, Adviser(Solver(strategy, guesses="familiar")), real)


async def row(player, word, colours):
    await player.type(f"{word}\n{colours}")


async def click(player, turn, place, board=0):
    area = player.app.screen.query_one("#board").region
    spots = ((x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right))
    style_at = player.app.screen.get_style_at
    tile = board, turn, place
    spot = next(s for s in spots if tuple(style_at(*s).meta.get("tile", ())) == tile)
    await player.pilot.click(offset=spot)
    await player.drawn()


@both_sizes
@pytest.mark.slow
def test_a_real_puzzle_by_keys_clicks_and_pasting_is_saved_and_reviewed(size):
    async def script(player):
        await row(player, "crane", ".....")
        await click(player, 0, 0)
        await player.type("\nmoist")
        await player.paste("🟩🟩⬛⬛⬛\n")
        await player.see("Guess 3/6")
        await player.press("enter")
        assert "MOOCH" not in player.screen
        await player.type(">>>")
        await player.see("Play ")
        await row(player, "mooch", "ggggg")
        await player.see("is saved")
        await player.press("ctrl+r")
        await player.see("Turn 2 of 3")
        await player.press("right")
        await player.see("Turn 3 of 3")

    drive(script, lambda: HelperScreen(helper_for(1700)), size)
    (game,) = Journal().real_games()
    assert (game.feedback, game.helped) == (("ybbbb", "ggbbb", "ggggg"), True)
    assert load_settings(Journal().home).show_words is None  # more help was for this game only


@pytest.mark.slow
def test_a_win_that_is_taken_back_is_not_kept():
    async def script(player):
        await row(player, "mooch", "ggggg")
        assert Journal().real_games()
        await player.guess("undo")
        assert not Journal().real_games()

    drive(script, lambda: HelperScreen(helper_for(1700)))


def test_the_first_question_is_remembered_and_shown():
    async def script(player):
        await player.press("1")
        await player.see("How much help")
        await player.press("2")
        await player.see("Real puzzle")
        assert load_settings(Journal().home).show_words is False
        assert load_settings(Journal().home).real_puzzle
        await player.press("ctrl+p")
        await player.see("Another game")

    drive(script, lambda: helper_screen(helper_for(), None))
    assert load_settings(Journal().home).real_puzzle is False


@pytest.mark.parametrize(
    ("size", "rules", "colours"),
    [((40, 16), {"boards": 2}, "..yg.g...."), ((80, 24), {"mode": "hard"}, "..yg.")],
    ids=["two boards", "hard"],
)
@pytest.mark.slow
def test_other_rules_a_taken_suggestion_and_the_prompts_commands(size, rules, colours):
    helper = helper_for(**rules)

    async def script(player):
        await row(player, "crane", colours)
        await player.see("Guess ")
        await player.see("Play ")
        await player.press("tab")
        await player.see("colours" if size[0] > 40 else "green")
        await player.press("escape", "escape")
        await player.guess("drop along")
        assert helper.position.excluded == {"along"}
        assert "".join(helper.position.game.feedback_at(0)) == colours.replace(".", "b")

    drive(script, lambda: HelperScreen(helper), size, show_words=True)


@pytest.mark.slow
def test_keys_answer_while_the_solver_thinks():
    release = threading.Event()
    helper = helper_for(strategy=lambda position: release.wait() and "salet")

    async def script(player):
        await row(player, "crane", "..yg.")
        await player.see("Guess 2/6")
        await player.see("Thinking")
        release.set()
        await player.see("SALET")

    drive(script, lambda: HelperScreen(helper), show_words=True)


@pytest.mark.parametrize("change", [[*"..yg.", "enter"], ["ctrl+p"]], ids=["row", "puzzle"])
@pytest.mark.slow
def test_a_verdict_does_not_outlive_its_position(change, monkeypatch):
    release, helper = threading.Event(), helper_for()
    tried = helper.adviser.try_word
    monkeypatch.setattr(
        helper.adviser, "try_word", lambda *given: release.wait(30) and tried(*given)
    )

    async def script(player):
        await player.guess("crane")
        await player.press(*change)
        release.set()
        await player.app.workers.wait_for_complete()
        await player.drawn()
        assert "skill" not in player.screen

    drive(script, lambda: HelperScreen(helper))


def test_enter_after_a_paste_takes_no_suggestion():
    async def script(player):
        await player.guess("crane")
        await player.paste("⬛⬛🟨🟩⬛")
        await player.see("Play ")
        await player.press("enter")
        assert "Tab takes TWIGS" in player.screen

    drive(script, lambda: HelperScreen(helper_for()), show_words=True)


@pytest.mark.slow
def test_rows_survive_leaving_and_a_finished_day_opens_with_its_rows():
    async def first(player):
        await row(player, "crane", "y....")
        await row(player, "moist", "gg...")

    async def second(player):
        await player.see("Guess 3/6")
        await row(player, "mooch", "ggggg")

    async def third(player):
        await player.see("Solved in 3 guesses")
        await player.press("enter")
        await player.see("Review")

    for script in first, second, third:
        drive(script, lambda: HelperScreen(helper_for(1700)))
    assert [game.score for game in Journal().real_games()] == [3]


@pytest.mark.slow
def test_rows_survive_a_kill():
    with Terminal("solve", "--puzzle", 1700, "--hint", 1) as terminal:
        terminal.see("Help 1 of 4")
        terminal.send("crane\ry....\r")
        terminal.see("Guess 2/6")
        terminal.process.kill(9)
    with Terminal("solve", "--puzzle", 1700, "--hint", 1) as terminal:
        terminal.see("Guess 2/6")


@pytest.mark.parametrize("puzzle", [None, 1700])
@pytest.mark.parametrize(("show_words", "start"), [(False, "Letters to test"), (True, "Play ")])
def test_the_one_choice_governs_every_game(show_words, start, puzzle):
    async def script(player):
        await player.see(start)
        assert ("Play " in player.screen) == show_words

    drive(script, lambda: HelperScreen(helper_for(puzzle)), show_words=show_words)


@pytest.mark.slow
def test_more_help_lasts_only_for_that_puzzle():
    async def script(player):
        await player.type(">>")
        await player.see("Play ")
        await player.guess("puzzle 1700")
        await player.see("Real puzzle 1700")
        await player.see("Help 2 of 4")

    drive(script, lambda: HelperScreen(helper_for()), show_words=False)


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        (["tab", *"..yg."], "slate"),
        (["tab", "enter", *"..yg.", "enter"], "slate"),
        (["tab", *"..ygg", "backspace", "."], "slate"),
        (["tab", *".g", "backspace", *".yg."], "slate"),
        ([*"crane", "enter", *"..yg."], "crane"),
        ([*"crane", "enter", "enter", *"..yg.", "enter", "enter"], "crane"),
    ],
    ids=["six keys", "habit", "last colour wrong", "second wrong", "eleven keys", "many Enters"],
)
def test_the_keys_for_a_row(keys, word):
    helper = helper_for()

    async def script(player):
        await player.see("Tab takes SLATE")
        await player.press(*keys)
        assert helper.position.game.written_rows() == [f"{word}=bbygb"]

    drive(script, lambda: HelperScreen(helper), show_words=True)


def test_a_slow_search_gets_a_provisional_word_and_replaces_it(monkeypatch):
    monkeypatch.setattr(advising, "_PATIENCE", 0)
    release = threading.Event()
    helper = helper_for(strategy=lambda position: release.wait() and "salet")

    async def script(player):
        await player.see("provisional")
        await player.see("words fit")
        release.set()
        await player.see("Play SALET")
        assert "provisional" not in player.screen

    drive(script, lambda: HelperScreen(helper), show_words=True)


@pytest.mark.slow
def test_hard_mode_and_the_puzzle_can_be_changed():
    helper = helper_for()

    async def script(player):
        await row(player, "crane", "y....")
        await player.press("*")
        await player.guess("puzzle 1700")
        await player.see("Real puzzle 1700, hard")
        assert helper.position.game.guesses == ("crane",)
        await player.guess("switch")
        await player.see("Another game, hard")

    drive(script, lambda: HelperScreen(helper))
    assert load_settings(Journal().home).hard


@pytest.mark.slow
def test_a_lost_game_asks_for_its_answer_and_another_game_asks_to_replace_it(monkeypatch):
    set_today(monkeypatch, date(2027, 1, 1))

    async def script(player):
        for word in "crane", "patch", "match", "batch", "hatch", "latch":
            await player.guess(f"{word} {grade(word, 'watch')}")
        await player.see("What was the answer?")
        await player.guess("moist")
        await player.see("does not fit row 1")
        await player.press("escape")
        await player.guess("watch")
        await player.see("Enter reviews it")
        assert [(game.won, game.answer) for game in Journal().real_games()] == [(False, "watch")]
        await player.guess("new", "mochi ggggg")
        await player.see("Replace it")
        await player.guess("yes")

    drive(script, lambda: HelperScreen(helper_for(2010)))
    assert ([game.answer for game in Journal().real_games()], Journal().answers()[2010]) == (
        ["mochi"],
        "mochi",
    )


def test_the_notice_of_the_compile_goes_when_the_answer_comes():
    release = threading.Event()
    helper = helper_for(strategy=lambda position: release.wait() and "salet")

    async def script(player):
        player.app.tell(COMPILING)
        await player.see("Compiling")
        release.set()
        await player.see("SALET")
        assert "Compiling" not in player.screen

    drive(script, lambda: HelperScreen(helper), show_words=True)


@both_sizes
@pytest.mark.slow
def test_a_fall_back_on_entropy_is_said(size):
    async def script(player):
        await player.see("Ranked by information")

    helper = HelperSession(Journal(), position_of(load_lexicon(length=6)), Adviser(Solver()))
    drive(script, lambda: HelperScreen(helper), size=size, show_words=True)


@pytest.mark.slow
def test_a_click_colours_a_tile_of_the_board_that_it_is_on():
    helper = helper_for(boards=2)

    async def script(player):
        await player.type("crane")
        await click(player, 0, 2, board=1)
        await player.press("enter", "up", "left", "space", "enter")
        assert helper.position.game.feedback_at(0) == ("bbbbb", "bbyby")

    drive(script, lambda: HelperScreen(helper))
