"""The review in the full screen."""

from pathlib import Path
from unittest.mock import Mock

import pytest
from boards import screenshot
from PIL import Image
from screens import drive
from support import played

from wordlekit import GameRecord, Journal, Rules, review_game
from wordlekit.tui.review import ReviewPage

GUESSES = "tarse", "fuzzy", "ought"


def shot(game):
    Path("shot.png").write_bytes(screenshot(game, 0))
    return "shot.png"


@pytest.mark.parametrize("size", [(40, 16), (140, 40)], ids=["40x16", "140x40"])
@pytest.mark.slow
def test_a_costly_turn_is_tried_again_before_the_better_word_shows(bundled, size):
    better = review_game(bundled, GUESSES).rows[1].alternatives[0].word

    async def script(player):
        await player.see("You won in 3")
        await player.see("Can you find")
        await player.guess("queue")
        await player.see("Try another word?")
        assert better.upper() not in player.screen.partition("The groups of")[0]
        await player.guess(better)
        await player.see(f"{better.upper()} would cost")
        await player.see("What if?")
        await player.press("tab")
        await player.see(f"The groups of {better.upper()}")
        await player.press("escape", "?")
        await player.see("The terms of a review")

    drive(script, lambda: ReviewPage(GameRecord(GUESSES, won=True)), size)


@pytest.mark.parametrize("way", ["dropped", "pasted", "ctrl+v"])
@pytest.mark.slow
def test_a_picture_leads_to_the_review_of_its_game(way, monkeypatch, late_in_2026):
    game = played("mooch", "crane", "moist", "mooch")
    path = shot(game)
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", Mock(return_value=Image.open(path)))

    async def script(player):
        if way == "ctrl+v":
            await player.press(way)
        else:
            await player.paste(path if way == "dropped" else "")
        await player.see("Real puzzle 1700")
        await player.guess("")
        await player.see("The answer was MOOCH")

    drive(script, lambda: ReviewPage(GameRecord(GUESSES, won=True)))
    assert Journal().real_game(1700).game == game


@pytest.mark.slow
def test_a_picture_of_an_unfinished_game_is_refused_and_a_pasted_word_is_typed():
    async def script(player):
        await player.see("You won in 3")
        await player.paste(shot(played("mooch", "crane", "moist")))
        await player.see("That game is not finished")
        await player.paste("queue")
        await player.see("What if: QUEUE")

    drive(script, lambda: ReviewPage(GameRecord(GUESSES, won=True)))


@pytest.mark.slow
def test_a_long_game_leaves_room_for_its_turn():
    guesses = ["crane", "moist", *["fuzzy"] * 10, "ought"]

    async def script(player):
        await player.see("Can you find")
        await player.press("right")
        await player.see("Turn 13 of 13")
        assert any(">" in line and "O  U  G  H  T" in line for line in player.screen.split("\n"))

    drive(script, lambda: ReviewPage(GameRecord(guesses, "ought", rules=Rules(rounds=13)), turn=11))
