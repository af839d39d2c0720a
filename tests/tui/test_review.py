"""The review in the full screen."""

import pytest
from screens import drive

from wordlekit import GameRecord, review_game
from wordlekit.tui.review import ReviewPage

GUESSES = "tarse", "fuzzy", "ought"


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
        await player.pilot.press("tab")
        await player.see(f"The groups of {better.upper()}")
        await player.pilot.press("escape", "?")
        await player.see("The terms of a review")

    drive(script, lambda: ReviewPage(GameRecord(GUESSES, won=True)), size)
