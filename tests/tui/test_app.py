"""The full-screen game, driven by keys in Textual's headless terminal."""

import asyncio
import threading
import time
from datetime import datetime

import pytest
from screens import both_sizes, drive
from support import TOY

from wordlekit import Journal, Lexicon, Rules, load_lexicon
from wordlekit.home.settings import Settings, ThemeName, load_settings
from wordlekit.play.daily import daily_secrets
from wordlekit.play.setup import Setup
from wordlekit.tui.game import GameScreen


def play(script, size=(80, 24), answers=("firms",), animation=False, **setup):
    session = Setup.of(
        setup.get("lexicon") or load_lexicon(), setup.get("rules") or Rules(), setup.get("words")
    ).practise(Journal(), answers)
    return drive(script, lambda: GameScreen(session), size, animation=animation)


@both_sizes
def test_a_whole_game_with_a_refusal_and_a_share(size):
    async def script(player):
        await player.guess("noise")
        await player.see("ABCDFGHJKLMPQRTUVWXYZ" if size[0] == 40 else "A B C D F G H J K L M P Q")
        await player.guess("firmq")
        await player.see("FIRMQ is not in the word list")
        await player.see("Guess 2/6")
        assert player.shows_the_whole_board()
        await player.press("backspace", "s", "enter")
        await player.see("You won in 2 guesses!")
        await player.see("wordlekit 2/6")
        await player.press("c")
        assert player.app.clipboard == "wordlekit 2/6\n⬛⬛🟨🟨⬛\n🟩🟩🟩🟩🟩"
        await player.press("r")
        await player.see("The answer was FIRMS")

    play(script, size)


def test_the_reveal_drops_no_keys():
    async def script(player):
        await player.type("noise\nsilky\nvis")
        await player.see("Guess 3/6")
        await player.guess("it")
        assert player.app.session.game.guesses == ("noise", "silky", "visit")

    play(script, animation=True)


@both_sizes
@pytest.mark.slow
def test_paste_and_clicks(size):
    async def script(player):
        await player.paste(" FIR[/]\n")
        for label in (" M ", " Q ", " Del ", " S ", "Enter"):
            keyboard = player.app.screen.query_one("#keyboard").region
            lines = player.screen.split("\n")
            x, y = next(
                (lines[y].index(label, keyboard.x), y)
                for y in range(keyboard.y, keyboard.bottom)
                if label in lines[y][keyboard.x :]
            )
            await player.pilot.click(offset=(x + 1, y))
            await player.drawn()
        await player.see("You won")

    play(script, size)


@pytest.mark.slow
def test_help_statistics_giving_up_and_a_new_game():
    async def script(player):
        await player.press("question_mark")
        await player.see("ABIDE has one E")
        await player.press("escape", "ctrl+s")
        await player.see("No finished game")
        await player.press("escape", "ctrl+g", "a", "ctrl+g")
        assert not player.app.session.game.over
        await player.press("ctrl+g")
        await player.see("The word was FIRMS")
        await player.press("n")
        await player.see("Guess 1/6")
        assert not player.app.session.record.practice

    play(script, (40, 16))


def test_hints_come_in_steps_and_are_recorded():
    async def script(player):
        await player.guess("noise")
        for hint in ("Likely answers left", "cannot be the answer", "Letter 1 is F"):
            await player.press("tab")
            await player.see(hint)

    play(script)
    assert Journal().played_games()[0].hints == 3


def test_thinking_freezes_nothing(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr("wordlekit.analysis.hints.count_hint", lambda _: release.wait() and "late")

    async def script(player):
        await player.press("tab")
        await player.see("Thinking")
        await player.guess("noise")
        await player.see("Guess 2/6")
        release.set()
        await asyncio.wrap_future(
            player.app.session.solver.pool.submit(str)
        )  # after the hint's job
        await player.drawn()
        assert "late" not in player.screen

    play(script)


@pytest.mark.slow
def test_a_screen_follows_a_resize_that_came_while_it_was_covered():
    screens = []

    async def resized_under_the_help(player):
        await player.press("f1")
        await player.pilot.resize_terminal(40, 16)
        await player.press("escape")
        await look(player)

    async def look(player):
        await player.drawn()
        screens.append(player.screen)

    play(resized_under_the_help, (80, 24))
    play(look, (40, 16))
    assert screens[0] == screens[1]


@pytest.mark.slow
def test_a_resize_keeps_the_game_and_the_typing():
    async def script(player):
        await player.type("noise\nfir")
        for size in [(40, 16), (10, 4), (1, 1), (200, 60), (80, 24)]:
            await player.pilot.resize_terminal(*size)
            await player.drawn()
        assert player.shows_the_whole_board()
        await player.guess("ms")
        await player.see("You won in 2")

    play(script)


@both_sizes
def test_another_alphabet(size):
    async def script(player):
        await player.see("ß")
        assert player.shows_the_whole_board()
        await player.guess("GRÖßER")
        await player.see("You won")

    play(script, size, ["größer"], lexicon=TOY, words="toy")


def test_letters_on_the_keys_of_commands_are_still_typed():
    async def script(player):
        await player.guess("сыйкт")
        await player.see("You won")

    play(script, answers=["сыйкт"], lexicon=Lexicon({"сыйкт": 1, "слово": 1}), words="ru")


@pytest.mark.parametrize(("boards", "size"), [(4, (40, 16)), (8, (40, 16)), (8, (80, 24))])
@pytest.mark.slow
def test_the_newest_row_of_every_open_board_is_in_view(bundled, boards, size):
    answers = bundled.answers[:boards]

    async def script(player):
        await player.guess(answers[0], *bundled.words[-6:], "fuzzy")
        await player.see(f"Solved: {answers[0].upper()}")
        assert player.screen.replace(" ", "").count("FUZZY") == boards - 1
        await player.press("3")
        await player.see("Keys: board 3")

    play(script, size, answers, rules=Rules(boards=boards))


@pytest.mark.slow
def test_a_game_on_several_boards_is_reviewed():
    async def script(player):
        await player.guess("wirken", "wissen", "größer")
        await player.see("review")
        await player.press("r")
        await player.see("The answers were")
        assert "Par was" in player.screen
        await player.press("?")
        await player.see("The terms of a review")

    play(script, answers=["größer", "wissen"], lexicon=TOY, words="toy", rules=Rules(boards=2))


@pytest.mark.slow
def test_eight_boards_show_every_clue_at_80x24(bundled):
    guesses = bundled.words[-5:]

    async def script(player):
        await player.guess(*guesses)
        await player.see("Guess 6/13")
        letters = player.screen.replace(" ", "")
        assert [letters.count(guess.upper()) for guess in guesses] == [8] * 5

    play(script, answers=bundled.answers[:8], rules=Rules(boards=8))


@pytest.mark.slow
def test_a_lost_game_shows_its_solved_boards_too(bundled):
    async def script(player):
        await player.guess(*bundled.answers[:2])
        assert "Board 1" not in player.screen
        await player.press("ctrl+g", "ctrl+g")
        await player.see("You gave up")
        assert player.screen.count("Board ") == 4

    play(script, (140, 40), bundled.answers[:4], rules=Rules(boards=4))


@pytest.mark.slow
def test_the_menu_chooses_a_language(monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2026, 3, 1, 12).timestamp)

    async def script(player):
        await player.press("s", "7", "escape", "home")
        await player.see("Spanish daily")
        await player.press("3")
        await player.see("Ñ")
        await player.guess("casas", daily_secrets(60, "es")[0])
        await player.see("Streak 1")

    drive(script, size=(40, 16))
    assert load_settings(Journal().home).language == "es"


def test_a_word_played_twice_gets_a_warning_first():
    async def script(player):
        await player.guess("noise", "noise")
        await player.see("played NOISE already")
        await player.see("Guess 2/6")
        await player.press("enter")
        await player.see("Guess 3/6")

    play(script)


@pytest.mark.slow
def test_the_menu_remembers_a_variant_and_play_is_still_the_standard_game(monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2026, 3, 5, 12).timestamp)

    async def script(player):
        await player.press("6", "a")
        await player.see("1,000 games: strategy best")
        await player.press("escape", "4", "5", "1")
        await player.see("hard, 6 letters")
        await player.press("escape", "1")
        await player.see("Guess 1/6")
        assert "hard" not in player.screen
        await player.press("escape", "6", "1")
        await player.see("hard, 6 letters")

    drive(script, size=(40, 16))
    assert load_settings(Journal().home).variant["length"] == 6


@pytest.mark.slow
def test_the_menu():
    async def script(player):
        await player.press("2")
        await player.see("no unfinished game")
        await player.press("3")
        await player.see("not the New York Times")
        await player.guess("fuzzy")
        await player.press("escape", "up", "enter")
        await player.see("Guess 2/6")
        await player.press("escape", "s", "1", "2", "escape", "h")
        await player.see("Which game are you playing?")

    drive(script, size=(40, 16))
    assert load_settings(Journal().home) == Settings(ThemeName.LIGHT, animation=True, menu_key="H")


def test_the_help_page_follows_the_theme():
    async def script(player):
        await player.press("f1", "ctrl+t", "ctrl+t", "ctrl+t")
        await player.see("[A] right place")

    play(script)


@pytest.mark.parametrize("boards", [2, 8])
@pytest.mark.slow
def test_a_win_with_letters_that_the_first_board_never_saw(boards):
    answers = ["along", "could", "mirth", "spend", "fuzzy", "brick", "waltz", "gecko"][:boards]

    async def script(player):
        await player.guess(*answers)
        await player.see(f"You won in {boards} guesses")

    play(script, (120, 40), answers, rules=Rules(boards=boards))


@both_sizes
@pytest.mark.parametrize("guesses", [[], ["fuzzy"]], ids=len)
@pytest.mark.slow
def test_several_boards_fit_after_giving_up_early(bundled, guesses, size):
    async def script(player):
        await player.guess(*guesses)
        await player.press("ctrl+g", "ctrl+g")
        await player.see("You gave up")
        await player.see("Board 4")
        assert player.shows_the_whole_board()

    play(script, size, bundled.answers[:4], rules=Rules(boards=4))
