"""A screenshot taken just as a game is won, under the game's notice and with moving tiles."""

import random
import shutil
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import pytest
from boards import MOMENTS, screenshot
from screens import drive
from support import played, refusal, wordle

from wordlekit import InputError, Journal, read_picture
from wordlekit.files.pictures.read_picture import dropped_path
from wordlekit.tui.review_entry import ReviewEntryScreen

pytestmark = pytest.mark.usefixtures("late_in_2026")
PICTURES = Path(__file__).with_name("moments")


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 22), marks=pytest.mark.slow)])
def test_nine_in_ten_are_read_and_none_wrongly(bundled, moment, seeds):
    read = 0
    for seed in seeds:
        draw = random.Random(seed)
        words = tuple(draw.sample(bundled.answers, draw.choice([2, 3, 3, 4, 4, 4, 5, 5, 6])))
        game = played(words[-1], *words)
        Path("shot.png").write_bytes(screenshot(game, seed, moment=moment))
        with suppress(InputError):
            record = read_picture("shot.png")
            assert (record.answer, record.score) == (words[-1], len(words)), seed
            assert record.guesses in ((), words), seed
            assert record.feedback in ((), tuple(row.feedback for row in game.rows)), seed
            read += 1
    assert read >= int((0.75 if moment == "turn" else 0.9) * len(seeds))


@pytest.mark.parametrize("name", ["bounce.png", "flip.png"])
def test_a_moving_tile_is_read(name):
    assert read_picture(PICTURES / name).guesses == ("crane", "moist", "mooch")


@pytest.mark.parametrize("command", ["games import", "review --save"])
def test_a_game_with_a_hidden_letter_is_saved_and_gains_its_words_later(command):
    shutil.copy(PICTURES / "toast-hides-letter.png", "shot.png")
    assert "a word cannot be read" in wordle(*command.split(), "shot.png", "--yes").stderr
    game = Journal().real_game(1700)
    assert (game.score, game.guesses, game.feedback[1]) == (3, (), "ggbbb")
    wordle("review", "--puzzle", 1700, "tares", "moist", "mooch", "--save")
    assert Journal().real_game(1700).guesses[0] == "tares"


@pytest.mark.parametrize(
    ("name", "message"),
    [("toast-on-header-line.png", "may be HATER or HALER."), ("one-grid-card.png", "no letters")],
)
def test_a_refusal_says_what_is_visible(name, message):
    assert message in refusal("review", PICTURES / name)


@pytest.mark.parametrize(
    ("dropped", "path"),
    [
        (r"/home/ann/IMG_1234\(1\).jpg", "/home/ann/IMG_1234(1).jpg"),
        ("file:///C:/My%20Shots/a.png", "C:/My Shots/a.png"),
        ("file://server/share/a.png", "//server/share/a.png"),
        (r'"\\server\share\my shot.png"', "//server/share/my shot.png"),
        (r"& 'C:\Shots\(1).png'", "C:/Shots/(1).png"),
    ],
)
def test_each_terminals_way_of_dropping_a_file(dropped, path):
    assert PureWindowsPath(str(dropped_path(dropped))) == PureWindowsPath(path)


@pytest.mark.parametrize("form", ["'{}'", "{} ", "file://{}"])
def test_a_path_that_arrives_as_keys_is_a_dropped_file(form):
    async def script(player):
        await player.type(form.format(PICTURES / "bounce.png"))
        await player.see("Real puzzle 1700")

    drive(script, ReviewEntryScreen)
