"""What words mean, in the full screen."""

import pytest
from screens import both_sizes, drive
from support import position_of

from wordlekit import GameRecord, Journal, Solver
from wordlekit.play.setup import Setup
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.game import GameScreen
from wordlekit.tui.helper import HelperScreen
from wordlekit.tui.review import ReviewPage


@both_sizes
@pytest.mark.slow
def test_a_finished_game_shows_its_answers_meaning_and_offers_the_others(size):
    async def script(player):
        await player.guess("geese", "cigar")
        await player.see("a roll of tobacco")
        await player.press("d")
        await player.see("from GOOSE")

    drive(script, lambda: GameScreen(Setup().practise(Journal(), ["cigar"])), size)


@pytest.mark.parametrize("screen", ["helper", "review"])
@pytest.mark.slow
def test_a_key_defines_the_word_that_is_typed(bundled, screen):
    def first_screen():
        if screen == "review":
            return ReviewPage(GameRecord(("tarse", "ought"), won=True))
        return HelperScreen(HelperSession(Journal(), position_of(bundled), Adviser(Solver())), None)

    async def script(player):
        await player.see("Par was" if screen == "review" else "Guess 1/6")
        await player.type("cigar")
        await player.press("ctrl+e")
        await player.see("a roll of tobacco")

    drive(script, first_screen)
