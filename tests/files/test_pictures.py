"""A screenshot is read rightly, or not at all."""

import csv
import io
import os
import random
import time
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest
from boards import DAMAGES, HIDINGS, TINTS, screenshot
from PIL import ExifTags, Image, ImageDraw, ImageEnhance, ImageFont, ImageOps, PngImagePlugin
from screens import drive
from support import Terminal, imported_by, played, reference, refusal, wordle, wordle_json
from textual import events

from wordlekit import GameRecord, InputError, Journal, Position, Solver, read_picture
from wordlekit.files.pictures.read_picture import read_screenshot
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.helper import HelperScreen
from wordlekit.tui.review_entry import ReviewEntryScreen

pytestmark = pytest.mark.usefixtures("late_in_2026")
WON, BEGUN = played("mooch", "crane", "moist", "mooch"), played("mooch", "crane", "moist")
LOST = played("skull", "crane", "moist", "spiky", "skulk", "bulky", "sulky")
LIGHT = "#787c7e", "#c9b458", "#6aaa64"
DAY = date(2026, 12, 14)
LATER = date(2026, 12, 18)
SMALL = 12  # the seed of a picture that is quick to read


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
            name = shot(game, seed=seed, typed=typed, notice=notice)
            record, evidence = read_screenshot(name)
            assert (record.game, evidence.doubt) == (game, ""), seed
            right += 1
    assert right >= (0.5 if notice else 0.95) * len(seeds)


def test_a_clear_glyph_outranks_the_dictionary():
    game = played("mooch", "xrane", "mooch")
    assert read_picture(shot(game)).game == game


def test_a_q_with_a_small_tail_is_no_o():
    game = played("pique", "quite", "equip", "pique")
    assert read_picture(shot(game, seed=204)).game == game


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
    assert readings == {WON.guesses, True, False}


def outcome(name, rows):
    """Return "right", "doubt" or "refused". With a doubt, what is read is a part of `rows`."""
    try:
        record, evidence = read_screenshot(name)
    except InputError:
        return "refused"
    read = " ".join(record.game.written_rows())
    assert read in rows if evidence.doubt else read == rows, name
    return "doubt" if evidence.doubt else "right"


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("seeds", [[2, 6, 7], pytest.param(range(10, 22), marks=pytest.mark.slow)])
def test_a_damaged_picture_is_read_rightly_or_doubted_or_refused(bundled, damage, seeds):
    for seed in seeds:
        game = random_game(seed, bundled.answers)
        name = shot(game, f"{seed}.png", seed, damage=damage)
        result = outcome(name, " ".join(game.written_rows()))
        if damage in HIDINGS and damage != "crop_through":  # that may take only an outline
            assert result != "right", seed


@pytest.mark.parametrize("damage", TINTS)
@pytest.mark.parametrize("guess", ["mooch", "tread"], ids=["all green", "all grey"])
def test_a_board_of_one_colour_is_not_taken_for_another(damage, guess):
    game = played("mooch", guess)
    for seed in 2, 6, 7:
        outcome(shot(game, seed=seed, damage=damage), game.written_rows()[0])


def plain_board(game, rows=6, empty=("#ffffff", "#d3d6da"), fills=LIGHT):
    """Return a white page with rows 50 pixels apart, from the top."""
    picture = Image.new("RGB", (450, 450), "#ffffff")
    for line, row in enumerate(game.rows):
        for column, (letter, mark) in enumerate(row.tiles()):
            fill = fills["byg".index(mark)]
            put_tile(picture, 100 + 50 * column, line, letter, (fill, fill))
    for line in range(len(game.rows), rows):
        for column in range(5):
            put_tile(picture, 100 + 50 * column, line, "", empty)
    return picture


def put_tile(picture, left, line, letter, colours, width=44):
    pen = ImageDraw.Draw(picture)
    top = 3 + 50 * line
    pen.rectangle((left, top, left + width, top + 44), *colours)
    ink = "#000000" if colours[0] == "#ffffff" else "#ffffff"
    font = ImageFont.load_default(26)
    pen.text((left + width / 2, top + 22), letter.upper(), ink, font, "mm", stroke_width=0.5)


def saved(picture):
    picture.save("shot.png")
    return "shot.png"


def test_a_board_with_a_row_out_of_view_is_read_only_with_a_yes():
    name = saved(plain_board(WON).crop((0, 50, 450, 450)))
    assert read_screenshot(name).evidence.doubt == "only 5 of the board's six rows are in view"
    with pytest.raises(InputError, match="only 5 of"):
        read_picture(name)
    assert read_picture(name, yes=True).guesses == WON.guesses[1:]


@pytest.mark.parametrize("empty", [("#ffffff", "#f6f6f6"), ("#e0e0e0", "#e0e0e0")])
def test_faint_or_filled_empty_rows_are_counted(empty):
    assert read_picture(saved(plain_board(WON, empty=empty))).game == WON


@pytest.mark.parametrize("game", [WON, played("skull", *LOST.guesses[:5])], ids=["3", "5"])
@pytest.mark.parametrize("step", [25, 33, 40, 50])
@pytest.mark.parametrize("fill", ["#d3d6da", "#787c7e", "#ffffff"])
def test_a_keyboard_does_not_pass_for_a_missing_row(game, step, fill):
    picture = plain_board(game, rows=5)
    for column, letter in enumerate("qwertyuiop"):
        put_tile(picture, 100 + step * (column - 2), 5, letter, (fill, "#787c7e"), step - 6)
    record, evidence = read_screenshot(saved(picture))
    assert record.game == game and "only 5" in evidence.doubt


@pytest.mark.parametrize("fill", ["#ffffff", "#787c7e"])
def test_a_hidden_row_between_two_guesses_is_not_taken_for_a_grey_one(fill):
    picture = plain_board(WON)
    picture.paste(fill, (0, 50, 450, 100))
    with pytest.raises(InputError, match="one of its rows is hidden"):
        read_picture(saved(picture), yes=True)


@pytest.mark.parametrize("scales", [(1, 0.9, 0.8), (1, 0.66, 0.34), (0.3, 0.3, 0.3)])
def test_a_night_light_or_a_dim_screen_is_made_up_for(scales):
    red, green, blue = scales
    picture = plain_board(WON).convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))
    assert read_picture(saved(picture)).game == WON


@pytest.mark.parametrize(
    "picture",
    [
        lambda: plain_board(WON).convert("L"),
        lambda: ImageEnhance.Color(plain_board(WON)).enhance(0.3),
        lambda: ImageEnhance.Brightness(plain_board(WON)).enhance(0.1),
        lambda: Image.blend(plain_board(WON), Image.new("RGB", (450, 450), "#ff8c00"), 0.5),
        lambda: ImageOps.invert(plain_board(WON)),
        lambda: ImageOps.invert(plain_board(BEGUN, fills=("#787c7e", "#85c0f9", "#f5793a"))),
    ],
    ids=range(6),
)
def test_colours_that_cannot_be_told_apart_are_refused_as_such(picture):
    with pytest.raises(InputError, match="colours cannot be told apart"):
        read_picture(saved(picture()), yes=True)


def reference_rows():
    lines = reference("screenshots/labels.csv").read_text().splitlines()
    return {label["file"]: label["rows"] for label in csv.DictReader(lines)}


@pytest.mark.slow
def test_peoples_pictures_are_read_and_only_those_without_six_rows_are_doubted():
    short = "nyt-01.png", "clone-05.png", "clone-06.png"
    for name, rows in reference_rows().items():
        result = outcome(reference(f"screenshots/{name}"), rows)
        if name.startswith(("nyt", "clone")):
            assert result == ("doubt" if name in short else "right"), name


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("cropped.png", "nyt-16.jpg", "doubt"),
        ("banner.png", "nyt-16.jpg", "doubt"),
        ("photo.jpg", "nyt-15.jpg", "doubt"),
        ("photo2.jpg", "nyt-08.jpg", "doubt"),
        ("night.png", "nyt-02.png", "right"),
        ("greyscale.png", "nyt-14.jpg", "refused"),
        ("desat.png", "nyt-13.jpg", "refused"),
        ("odd-exif.jpg", "nyt-03.png", "right"),
    ],
)
def test_altered_pictures_are_not_misread(name, source, expected):
    assert outcome(reference(f"altered/{name}"), reference_rows()[source]) in (expected, "right")


def evidence_of(name, content=None, written=LATER):
    Path(name).write_bytes(content or screenshot(WON, SMALL))
    late_evening = datetime(written.year, written.month, written.day, 23, 30).timestamp()
    os.utime(name, (late_evening, late_evening))
    record, evidence = read_screenshot(name)
    assert record.game == WON
    return evidence


def with_metadata(form, turn=None, **metadata):
    picture = Image.open(io.BytesIO(screenshot(WON, SMALL)))
    content = io.BytesIO()
    (picture if turn is None else picture.transpose(turn)).save(content, form, **metadata)
    return content.getvalue()


def exif(stamp, orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags[ExifTags.Base.Software] = "Camera"
    tags[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: stamp}
    return tags.tobytes()


def png_with_text(key, text):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt(key, text, zip=len(text) > 1000)
    return with_metadata("PNG", pnginfo=chunks)


@pytest.mark.parametrize(
    "name",
    [
        "Screenshot_20261214-073011.png",
        "Screenshot_20261214_073011_WhatsApp.jpg",
        "Screenshot_2026-12-14-07-30-11-123_com.app.jpg",
        "Screenshot 2026-12-14 at 07.30.11.png",
        "Screenshot 2026-12-14 073011 (2).png",
        "Bildschirmfoto 2026-12-14 um 07.30.11.png",
        "Снимок экрана 2026-12-14 в 07.30.11.png",
        "截屏2026-12-14 07.30.11.png",
        "2026年12月14日.png",
        "IMG_20261214_073011.jpg",
        "IMG20261214073011.jpg",
        "Wordle 2004 2026.12.14.png",
        "2026-12-14.png",
    ],
)
def test_the_date_in_a_name_is_the_day_of_taking(name):
    evidence = evidence_of(name, with_metadata("PNG", exif=exif("2026:12:16 07:30:11")))
    assert (evidence.taken_on, evidence.not_after) == (DAY, LATER)


@pytest.mark.parametrize(
    "name",
    [
        "IMG_1234.png",
        "1020261214.png",
        "20261214555.png",
        "3fa20261214.png",
        "20261214e9c1.png",
        "20261214-9c1e-4b7a-8d2f-0a1b2c3d4e5f.png",
        "wordle-2026-3-6.png",
        "12-11-2026.png",
        "14-12-2026-07-11-30.png",
        "14-Dec-2026-07-11-30.png",
        "2026-12-13 and 2026-12-14.png",
        "2026-02-30.png",
        "2021-06-18.png",
        "2026-12-22.png",
        "photo_2026-12-22_07-30-11.jpg",
        "PXL_20261214_023011123.jpg",
        "2026-12-14/shot.png",
    ],
)
def test_other_numbers_and_days_without_a_puzzle_are_no_evidence(name):
    Path(name).parent.mkdir(exist_ok=True)
    evidence = evidence_of(name)
    assert (evidence.taken_on, evidence.not_after) == (None, LATER)


@pytest.mark.parametrize("day", [date(2021, 6, 19), date(2026, 12, 21)])
def test_a_picture_may_be_from_the_first_day_or_from_tomorrow(day):
    assert evidence_of(f"{day}.png").taken_on == day


@pytest.mark.parametrize(
    "name",
    [
        "IMG-20261214-WA0001.jpg",
        "WhatsApp Image 2026-12-14 at 07.30.11.jpeg",
        "Imagen de WhatsApp 2026-12-14 a las 07.30.11_1a2b3c4d.jpg",
        "00000012-PHOTO-2026-12-14-07-30-11.jpg",
        "photo_2026-12-14_07-30-11.jpg",
        "IMG_20261214_073011_123.jpg",
        "signal-2026-12-14-073011.png",
        "Pasted image 20261214073011.png",
    ],
)
def test_a_messengers_name_only_bounds_the_day(name):
    evidence = evidence_of(name)
    assert (evidence.taken_on, evidence.not_after) == (None, DAY)


@pytest.mark.parametrize(
    "content",
    [
        lambda: with_metadata("JPEG", exif=exif("2026:12:14 23:59:11")),
        lambda: with_metadata("WEBP", exif=exif("2026:12:14 00:00:11")),
        lambda: with_metadata("JPEG", xmp=b'<a xmp:CreateDate="2026-12-14T23:30:11-08:00"/>'),
        lambda: png_with_text(
            "XML:com.adobe.xmp",
            "<xmp:ModifyDate>2026-12-16T07:30:11</xmp:ModifyDate>"
            "<photoshop:DateCreated>2026-12-14T07:30:11</photoshop:DateCreated>",
        ),
        lambda: png_with_text("Creation Time", "Mon, 14 Dec 2026 07:30:11 +0100"),
        lambda: png_with_text("Creation Time", "2026:12:14 07:30:11"),
    ],
    ids=range(6),
)
def test_metadata_gives_the_day_where_the_name_does_not(content):
    for name in "IMG_1234.png", "2030-01-01.png", "IMG-20261216-WA0001.jpg":
        assert evidence_of(name, content()).taken_on == DAY


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to set the time zone")
def test_times_in_utc_give_the_local_day(monkeypatch):
    content = png_with_text("Creation Time", "Tue, 15 Dec 2026 03:30:11 GMT")
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "PST8")
            time.tzset()
            evidence = evidence_of("shot.png", content)
    finally:
        time.tzset()
    assert (evidence.taken_on, evidence.not_after) == (DAY, LATER)


@pytest.mark.parametrize(
    "stamp", ["0000:00:00 00:00:00", "2001:01:01 00:00:00", "2026:12:22 07:30:11", "03/02/2026", ""]
)
def test_a_stamp_without_a_possible_day_is_no_evidence(stamp):
    assert evidence_of("shot.jpg", with_metadata("JPEG", exif=exif(stamp))).taken_on is None


def test_only_a_files_own_time_bounds_the_day(monkeypatch):
    content = screenshot(WON, SMALL)
    assert evidence_of("shot.png", written=date(1980, 1, 1)).not_after is None
    Path("-").touch()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert read_screenshot("-").evidence.not_after is None
    held = [Image.open(io.BytesIO(content)), [shot(WON, "2026-12-14.png")]]
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", Mock(side_effect=held))
    for day in None, DAY:
        evidence = read_screenshot(None).evidence
        assert (evidence.taken_on, evidence.not_after) == (day, None)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_damaged_exif_does_not_stop_the_reading(form):
    draw = random.Random(form)
    for _ in range(6):
        tags = bytearray(exif("2026:12:14 07:30:11"))
        for _ in range(4):
            tags[draw.randrange(6, len(tags) - 20)] = draw.choice([0, 9, 11, 12, 255])
        content = with_metadata(form, exif=bytes(tags[: draw.randint(10, 2 * len(tags))]))
        assert evidence_of("shot.png", content).taken_on in (None, DAY)


@pytest.mark.parametrize(
    "content",
    [
        lambda: png_with_text("Comment", "checked").replace(b"checked", b"changed"),
        lambda: png_with_text("Comment", "long" * 10**6),
        lambda: png_with_text("xmp", "text"),
        lambda: b"\xff\xd8\xff\xe0\0\6JFIF" + with_metadata("JPEG")[2:],
    ],
    ids=range(4),
)
def test_nor_does_other_damaged_metadata(content):
    assert evidence_of("shot.png", content()).taken_on is None


def test_a_picture_is_turned_upright_although_another_tag_has_the_wrong_type():
    software, resolution = b"\x01\x31\0\2", b"\x01\x1a\0\2"
    tags = exif("2026:12:14 07:30:11", orientation=6)
    assert software in tags
    content = with_metadata(
        "JPEG", Image.Transpose.ROTATE_90, exif=tags.replace(software, resolution)
    )
    assert evidence_of("shot.jpg", content).taken_on == DAY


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
    assert "--hint 4" in wordle("solve", "shot.png").stderr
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
        return read_screenshot(name) and ""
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
        await player.see("On Linux, install")

    async def in_the_review(player):
        await drop(player, WON, "Real puzzle 1700")
        assert not Journal().real_games()
        await player.pilot.press("enter")
        await player.see("You won in 3")

    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", Mock(side_effect=NotImplementedError))
    drive(
        in_the_helper,
        lambda: HelperScreen(HelperSession(Journal(), Position(bundled), Adviser(Solver()))),
    )
    drive(in_the_review, ReviewEntryScreen)
    assert Journal().real_game(1700).game == WON


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("is_dropped", [False, True])
@pytest.mark.slow
def test_the_helper_takes_a_finished_picture_for_its_day_only_if_it_goes_on_from_its_rows(
    bundled, is_begun, is_dropped
):
    helper = HelperSession(Journal(), Position(bundled), Adviser(Solver()))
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
