"""The helper's screen."""

import threading

import pytest
from screens import both_sizes, drive
from support import position_of
from textual import events

from wordlekit import Solver, load_lexicon
from wordlekit.core.notation import Notation
from wordlekit.journal.games import real_games
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import real_puzzle
from wordlekit.solve.helper import Helper
from wordlekit.store.settings import load_settings
from wordlekit.tui.helper import HelperScreen
from wordlekit.tui.puzzle_choice import helper_screen


def helper_for(puzzle=None, strategy="best", **rules):
    real = puzzle and real_puzzle(puzzle, bundled_answers())
    start = position_of(real.lexicon if real else load_lexicon(), **rules)
    return Helper(start, Notation(), Solver(strategy), real)


async def row(player, word, colours):
    await player.pilot.press(*word, "enter", *colours, "enter")


async def click(player, turn, place):
    board = player.app.screen.query_one("#board").region
    spots = ((x, y) for y in range(board.y, board.bottom) for x in range(board.x, board.right))
    style_at = player.app.screen.get_style_at
    spot = next(s for s in spots if tuple(style_at(*s).meta.get("tile", ())) == (0, turn, place))
    await player.pilot.click(offset=spot)
    await player.pilot.pause()


@both_sizes
def test_a_real_puzzle_by_keys_clicks_and_pasting_is_saved_and_reviewed(size):
    async def script(player):
        await row(player, "crane", ".....")
        await click(player, 0, 0)
        await player.pilot.press("enter", *"moist")
        player.app.post_message(events.Paste("🟩🟩⬛⬛⬛\n"))
        await player.see("Guess 3/6")
        await player.pilot.press("enter")
        assert "MOOCH" not in player.screen
        await player.pilot.press(">", ">", ">")
        await player.see("Expected")
        await row(player, "mooch", "ggggg")
        await player.see("is saved")
        await player.pilot.press("ctrl+r")
        await player.see("Turn 1 of 3")
        await player.pilot.press("right")
        await player.see("Turn 2 of 3")

    drive(script, lambda: HelperScreen(helper_for(1700)), size)
    (game,) = real_games()
    assert (game.feedback, game.helped) == (("ybbbb", "ggbbb", "ggggg"), True)
    assert load_settings().help_step == 4


def test_a_win_that_is_taken_back_is_not_kept():
    async def script(player):
        await row(player, "mooch", "ggggg")
        assert real_games()
        await player.guess("undo")
        assert not real_games()

    drive(script, lambda: HelperScreen(helper_for(1700)))


def test_the_first_question_is_remembered_and_shown():
    async def script(player):
        await player.pilot.press("1")
        await player.see("Real puzzle")
        assert load_settings().real_puzzle
        await player.pilot.press("ctrl+p")
        await player.see("Another game")

    drive(script, lambda: helper_screen(helper_for(), None))
    assert load_settings().real_puzzle is False


@both_sizes
@pytest.mark.parametrize(
    ("rules", "colours"), [({"boards": 2}, "..yg.g...."), ({"mode": "hard"}, "..yg.")]
)
@pytest.mark.slow
def test_other_rules_a_taken_suggestion_and_the_prompts_commands(size, rules, colours):
    helper = helper_for(**rules)

    async def script(player):
        await row(player, "crane", colours)
        await player.see("Guess ")
        await player.see("Expected" if "mode" in rules else "Bits")
        await player.pilot.press("tab")
        await player.see("groups")
        await player.pilot.press("escape", *"drop along", "enter")
        assert helper.position.excluded == {"along"}
        assert "".join(helper.position.game.feedback_at(0)) == colours.replace(".", "b")

    drive(script, lambda: HelperScreen(helper), size, help_step=4)


def test_keys_answer_while_the_solver_thinks():
    release = threading.Event()
    helper = helper_for(strategy=lambda position: release.wait() and "salet")

    async def script(player):
        await row(player, "crane", "..yg.")
        await player.see("Guess 2/6")
        await player.see("Thinking")
        release.set()
        await player.see("SALET")

    drive(script, lambda: HelperScreen(helper), help_step=4)


@pytest.mark.parametrize("change", [[*"..yg.", "enter"], ["ctrl+p"]], ids=["row", "puzzle"])
def test_a_verdict_does_not_outlive_its_position(change, monkeypatch):
    release, helper = threading.Event(), helper_for()
    tried = helper.tried
    monkeypatch.setattr(helper, "tried", lambda *given: release.wait(30) and tried(*given))

    async def script(player):
        await player.pilot.press(*"crane", "enter", *change)
        release.set()
        await player.app.workers.wait_for_complete()
        await player.pilot.pause()
        assert "skill" not in player.screen

    drive(script, lambda: HelperScreen(helper, can_switch=True))


def test_enter_after_a_paste_takes_no_suggestion():
    async def script(player):
        await player.pilot.press(*"crane", "enter")
        player.app.post_message(events.Paste("⬛⬛🟨🟩⬛"))
        await player.see("Expected")
        await player.pilot.press("enter")
        assert "Type your guess" in player.screen

    drive(script, lambda: HelperScreen(helper_for()), help_step=4)
