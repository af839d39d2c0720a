"""A screenshot is read rightly, or not at all."""

import random
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest
from boards import screenshot
from PIL import Image
from screens import drive
from support import Terminal, imported_by, played, refusal, wordle, wordle_json
from textual import events

from wordlekit import GameRecord, InputError, Journal, Position, Solver, read_picture
from wordlekit.files.pictures.read_picture import read_screenshot
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import Helper
from wordlekit.tui.helper import HelperScreen
from wordlekit.tui.review_entry import ReviewEntryScreen

pytestmark = pytest.mark.usefixtures("late_in_2026")
WON, BEGUN = played("mooch", "crane", "moist", "mooch"), played("mooch", "crane", "moist")
LOST = played("skull", "crane", "moist", "spiky", "skulk", "bulky", "sulky")


def shot(game, name="shot.png", seed=0, **options):
    Path(name).write_bytes(screenshot(game, seed, **options))
    return name


def random_game(seed, words):
    draw = random.Random(seed)
    answer, *misses = draw.sample(words, draw.randint(2, 7))
    return played(answer, *[*misses, *[answer] * draw.randint(0, 1)][:6])


@pytest.mark.parametrize("notice", [False, True])
@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 60), marks=pytest.mark.slow)])
def test_drawn_boards_are_read_and_never_wrongly(bundled, seeds, notice):
    right = 0
    for seed in seeds:
        game = random_game(seed, bundled.answers)
        typed = "" if game.over else "fuzzy"[: seed % 7]
        with suppress(InputError):
            assert read_picture(shot(game, seed=seed, typed=typed, notice=notice)).game == game, (
                seed
            )
            right += 1
    assert right >= (0.5 if notice else 0.95) * len(seeds)


def test_a_clear_glyph_outranks_the_dictionary():
    game = played("mooch", "xrane", "mooch")
    assert read_picture(shot(game)).game == game


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (lambda: screenshot(WON, letters=False), "no letters"),
        (lambda: screenshot(WON, boards=2), "several boards"),
        (lambda: screenshot(played("banana", "orange", "banana")), "five-letter"),
        (
            lambda: screenshot(
                played("mooch", "crane").after("moist", "bbbbb").after("mooch", "ggggg")
            ),
            "no answer agrees",
        ),
        (lambda: screenshot(WON, form="PNG")[:2000], "damaged"),
        (lambda: b"\0\0\0\x18ftypheic", "HEIC"),
    ],
    ids=range(6),
)
def test_what_is_not_read_is_told_so(picture, cause):
    Path("shot.png").write_bytes(picture())
    assert cause in refusal("review", "shot.png")


def test_a_huge_picture_and_an_empty_one_are_refused():
    for size, cause in ((8000, 6000), "megapixels"), ((1, 1), "no board"), ((300, 200), "no board"):
        Image.new("1", size).save("shot.png")
        with pytest.raises(InputError, match=cause):
            read_picture("shot.png")


@pytest.mark.slow
def test_a_row_cut_off_by_the_edge_is_not_dropped():
    picture, readings = Image.open(shot(WON, form="PNG")), set()
    for top in range(0, picture.height // 2, 5):
        picture.crop((0, top, picture.width, picture.height)).save("crop.png")
        try:
            readings.add(read_picture("crop.png").guesses)
        except InputError as error:
            readings.add("cut off" in str(error))
    assert {WON.guesses, True} <= readings


def test_a_review_finds_the_day_and_saves_as_a_typed_game_does():
    result = wordle("review", shot(WON), "--save", "--yes", "--share")
    assert "CRANE" in result.stderr and "Wordle 1,700 3/6" in result.stdout
    assert Journal().real_game(1700).game == WON
    assert "does not fit" in refusal("review", "shot.png", "--puzzle", 1701)
    assert "wordle solve" in refusal("review", shot(BEGUN))


@pytest.mark.parametrize(
    "game", [played("cigar", "crane", "cigar"), played("mochi", "mochi"), LOST]
)
def test_where_the_day_is_in_doubt_nothing_is_saved_without_it(game):
    assert "--puzzle" in refusal("review", shot(game), "--save")
    assert not Journal().real_games()


def test_solve_takes_its_rows_at_the_users_step_of_help():
    assert wordle_json("solve", shot(BEGUN)) == wordle_json("solve", *BEGUN.written_rows())
    assert wordle_json("solve", "shot.png")["rows"][0] == {"guess": "crane", "feedback": "ybbbb"}
    shown = wordle("solve", "shot.png").stdout
    assert "Likely answers left" in shown and "MOOCH" not in shown
    assert "more help" in wordle("solve", "shot.png").stderr
    assert "more help" not in wordle("solve", shot(WON)).stderr
    assert "PIL" not in imported_by("solve", "crane=y....", "--hint", 1)


def test_a_folder_adds_words_to_grids_lists_the_rest_and_is_undone():
    Journal().add(GameRecord(feedback=[r.feedback for r in LOST.rows], puzzle=1702))
    before = Journal().real_games()
    Path("pictures").mkdir()
    for name, game in {"won.jpg": WON, "lost.webp": LOST, "begun.png": BEGUN}.items():
        shot(game, f"pictures/{name}")
    Path("pictures/broken.png").write_text("no picture")
    result = wordle("games", "import", "pictures", "--yes")
    assert "1 new game; added to 1" in result.stdout
    assert "begun.png" in result.stderr and "broken.png" in result.stderr
    assert [game.game for game in Journal().real_games()] == [WON, LOST]
    wordle("games", "undo")
    assert Journal().real_games() == before


@pytest.mark.slow
def test_a_terminal_asks_for_a_hidden_word():
    game = played("mooch", "plain", "mooch")
    seed = next(n for n in range(50) if "hidden" in why_refused(shot(game, seed=n, notice=True)))
    assert "PLAIN" in refusal("review", shot(game, seed=seed, notice=True))
    with Terminal("review", "shot.png", "--share") as terminal:
        terminal.see("Which word was it?")
        terminal.send("plain\r")
        terminal.see("Wordle 1,700 2/6")


def why_refused(name):
    try:
        return read_picture(name) and ""
    except InputError as error:
        return str(error)


@pytest.mark.slow
def test_a_dropped_file_fills_the_helper_and_the_review(bundled, monkeypatch):
    async def drop(player, game, shown):
        path = Path(shot(game, "my shot.png")).absolute()
        player.app.post_message(events.Paste(path.as_uri() if game.over else f"'{path}' "))
        await player.see(shown)

    async def in_the_helper(player):
        await drop(player, BEGUN, "Guess 3/6")
        await player.pilot.press("ctrl+v")
        await player.see("wl-clipboard")

    async def in_the_review(player):
        await drop(player, WON, "Real puzzle 1700")
        assert not Journal().real_games()
        await player.pilot.press("enter")
        await player.see("You won in 3")

    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", Mock(side_effect=NotImplementedError))
    drive(
        in_the_helper, lambda: HelperScreen(Helper(Journal(), Position(bundled), Adviser(Solver())))
    )
    drive(in_the_review, ReviewEntryScreen)
    assert Journal().real_game(1700).game == WON


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("is_dropped", [False, True])
@pytest.mark.slow
def test_the_helper_takes_a_finished_picture_for_its_day_only_if_it_goes_on_from_its_rows(
    bundled, is_begun, is_dropped
):
    helper = Helper(Journal(), Position(bundled), Adviser(Solver()))
    helper.choose_puzzle(2000)
    helper.restart(BEGUN.rows if is_begun else ())
    picture = None if is_dropped else read_screenshot(shot(WON))

    async def script(player):
        if is_dropped:
            await player.paste(shot(WON))
        await player.see("is saved" if is_begun else "Real puzzle 1700")

    drive(script, lambda: HelperScreen(helper, picture=picture))
    assert [game.puzzle for game in Journal().real_games()] == [2000] * is_begun


@pytest.mark.slow
def test_the_menus_import_takes_a_picture_and_says_what_takes_a_folder():
    async def script(player):
        await player.press("i", ".", "enter")
        await player.see("wordle games import FOLDER")
        await player.guess(f"/{shot(WON)}")
        await player.see("Real puzzle 1700")

    drive(script)
