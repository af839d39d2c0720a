"""What the evidence leaves open is asked or reported, and never stored."""

import logging
import os
import random
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from boards import DAMAGES, screenshot
from support import ROOT, Terminal, played, refusal, set_today, wordle, wordle_json

from wordlekit import GameRecord, InputError, Journal, Solver, load_lexicon
from wordlekit.cli.main import run
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of, puzzle_on

PICTURES = ROOT / "tests" / "files" / "pictures"
LOGS = ROOT / "tests" / "files" / "faults"
DAY = date(2027, 1, 2)
TODAY = puzzle_on(DAY)


@pytest.fixture(autouse=True)
def a_month_after_the_record_ends(monkeypatch):
    set_today(monkeypatch, DAY)
    monkeypatch.setenv("TESTS_TODAY", str(DAY))


def picture_made_today(name, as_name="shot.png"):
    Path(as_name).parent.mkdir(exist_ok=True)
    shutil.copy(PICTURES / name, as_name)
    set_file_time(as_name)
    return as_name


def set_file_time(name):
    now = Journal().home.clock()
    os.utime(name, (now, now))


def saved():
    return {game.puzzle: game for game in Journal().real_games()}


def test_a_script_must_name_the_day_of_a_repeated_answer():
    command = "review", picture_made_today("repeat-answer.png"), "--save", "--share"
    assert "--today" in refusal(*command)
    assert not saved()
    wordle(*command, "--today")
    assert list(saved()) == [TODAY]


def test_a_terminal_offers_today_first():
    with Terminal("review", picture_made_today("repeat-answer.png"), "--save", "--share") as tty:
        tty.see("Which day")
        assert tty.text.index("2027-01-02 (puzzle") < tty.text.index("2022-01-20 (puzzle")
        tty.send("1\r")
        assert tty.status() == 0
    assert list(saved()) == [TODAY]


def test_a_saved_grid_gives_a_picture_its_day():
    wordle("games", "import", LOGS / "today-share.txt")
    wordle("review", picture_made_today("repeat-answer.png"), "--save", "--share")
    assert [(n, bool(game.guesses)) for n, game in saved().items()] == [(TODAY, True)]


def test_a_picture_dropped_into_todays_helper_is_todays():
    name = picture_made_today("repeat-answer.png")
    with Terminal("solve", "--today", "--hint", 2) as tty:
        tty.see(str(TODAY))
        tty.send(f"\x1b[200~{Path(name).resolve()}\x1b[201~")
        tty.see("saves it for 2027-01-02")
        tty.send("\r")
        while not saved():
            tty.read_for(0.05)
    assert list(saved()) == [TODAY]


def test_dated_pictures_are_imported_without_a_question():
    picture_made_today("repeat-answer.png", "shots/Screenshot_20270101-081500.png")
    picture_made_today("new-answer.png", "shots/Screenshot_20270102-081500.png")
    wordle("games", "import", "shots")
    assert list(saved()) == [TODAY - 1, TODAY]


def test_a_terminal_asks_once_about_a_whole_import():
    Path("log.txt").write_text("2026-12-20 crane roobt\n2026-12-21 crane moast\n1700 3/6\n")
    for reply, puzzles in ("n", [1700]), ("y", [1700, 2010, 2011]):
        with Terminal("games", "import", "log.txt") as tty:
            tty.see("MOAST")
            assert "ROOBT" in tty.text
            tty.send(f"{reply}\r")
            tty.status()
        assert list(saved()) == puzzles


def test_redo_brings_back_a_long_import_that_was_undone_by_mistake():
    wordle("games", "import", "-", stdin="".join(f"{n} 4/6\n" for n in range(1600, 1700)))
    wordle("games", "import", "-", stdin="1650 4/6")
    assert "100 real games" in wordle("games", "undo").stdout
    assert "100 real games" in wordle("games", "redo").stdout
    assert len(saved()) == 100


def test_an_export_does_not_replace_a_log_whose_games_it_holds():
    shutil.copy(LOGS / "with-notes.csv", "mine.csv")
    wordle("games", "import", "mine.csv")
    assert "--replace" in refusal("games", "export", "-o", "mine.csv", status=1)
    assert Path("mine.csv").read_bytes() == (LOGS / "with-notes.csv").read_bytes()


def test_removing_by_a_real_games_id_is_an_error():
    journal = Journal()
    game = journal.add(GameRecord(puzzle=1700, score=3))
    with pytest.raises(InputError, match="names no game"):
        journal.remove(game.id)
    assert list(saved()) == [1700]


def test_a_refusal_that_is_caught_inside_a_larger_change_leaves_nothing():
    journal = Journal()
    journal.add(GameRecord(["crane", "tulip"], puzzle=2000))
    with journal.change("two answers"):
        with pytest.raises(InputError):
            journal.add_answer(2000, "cloak")
        journal.add_answer(2001, "plumb")
    assert [journal.answers()[n] for n in (2000, 2001)] == ["tulip", "plumb"]


def test_a_game_that_was_given_up_survives_the_json_list():
    wordle("play", "--puzzle", 1700, stdin="crane\n:giveup\n")
    elsewhere = {"WORDLE_HOME": "elsewhere"}
    listed = wordle("games", "list", "--json").stdout
    wordle("games", "import", "-", stdin=listed, env=elsewhere)
    assert wordle_json("games", "list", env=elsewhere) == wordle_json("games", "list")


@pytest.mark.parametrize("screen", [[], ["--plain"]], ids=["full screen", "plain"])
def test_closing_the_terminal_keeps_the_time_since_the_last_guess(screen):
    wordle("settings", "--timer")
    with Terminal("play", "--seed", 1, *screen) as tty:
        tty.see("Guess" if screen else "Q")
        tty.send("crane\r")
        while not any(game.guesses for game in Journal().played_games()):
            tty.read_for(0.05)
        (before,) = Journal().played_games()
        tty.read_for(0.6)
        tty.hang_up()
    assert Journal().played_games()[0].seconds >= before.seconds + 0.4


def test_a_game_can_draw_no_unfit_word():
    lexicon = load_lexicon()
    assert lexicon.answers and not any(word in lexicon.unfit for word in lexicon.answers)


def test_cached_figures_belong_to_the_solver_that_made_them():
    journal = Journal()
    game = journal.add(GameRecord(["crane", "moist", "mooch"], puzzle=1700))
    figures = {}
    for pool in "all", "familiar":
        solver = Solver(guesses=pool)
        (figures[pool],) = journal.numeric_reviews([game], solver)
        fresh = journal.review(game, solver)
        assert figures[pool].par == pytest.approx(fresh.par)
    assert figures["all"].par != figures["familiar"].par


REMARKS = ["", " (gave up)", " did not finish", " still going", " lost", " so far", " ❌"]


def known_game(draw):
    """Return a puzzle and its game. The day may be missing from the record, with an old answer."""
    shipped = bundled_answers()
    puzzle = draw.choice([draw.randrange(1000, 1900), draw.randrange(TODAY - 25, TODAY + 1)])
    answer = shipped.get(puzzle) or shipped[draw.randrange(1000)]
    misses = [word for word in draw.sample(load_lexicon().answers, 5) if word != answer]
    return puzzle, played(answer, *misses[: draw.randint(1, 4)], answer)


def commands_with_damaged_evidence(draw, puzzle, game):
    """Yield each route's command, and the game that it truly stands for."""
    day = date_of(puzzle)
    name = draw.choice([f"Screenshot_{day:%Y%m%d}-081500.png", "IMG_1234.png"])
    damage = draw.choice([None, *DAMAGES])
    Path(name).write_bytes(screenshot(game, draw.choice([2, 6, 7, 12]), damage=damage))
    set_file_time(name)
    yield f"games import {name}", game.guesses, True
    yield f"review {name} --save --share", game.guesses, True
    yield f"solve {name} --plain", game.guesses, True

    remark = draw.choice(REMARKS)
    words = game.guesses[:-1] if remark else game.guesses
    Path("log.txt").write_text(f"{day} {' '.join(words)}{remark}\n", encoding="utf-8")
    yield "games import log.txt", words, not remark
    table = f"Date,Guesses,Notes\n{day},{' '.join(words)},{remark}\n"
    Path("log.csv").write_text(table, encoding="utf-8")
    yield "games import log.csv", words, not remark


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 40), marks=pytest.mark.slow)])
def test_damaged_evidence_is_stored_rightly_or_not_at_all(seeds, monkeypatch):
    monkeypatch.setattr(logging.getLogger("wordlekit"), "handlers", [])
    stored = 0
    for seed in seeds:
        draw = random.Random(seed)
        puzzle, game = known_game(draw)
        for command, guesses, won in commands_with_damaged_evidence(draw, puzzle, game):
            run(command.split())
            for record in saved().values():
                assert (record.puzzle, record.guesses, record.won) == (puzzle, guesses, won), seed
                stored += 1
            assert Journal().answers().get(puzzle, game.guesses[-1]) == game.guesses[-1], seed
            with suppress(InputError):
                Journal().undo()
    assert stored >= len(seeds)
