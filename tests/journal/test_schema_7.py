"""What schema 6 kept in ids and in reprs, and proofs of format 1, come through their migration."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import holds_all_of, word_file, wordle, wordle_json

from wordlekit import Game, Journal, Position, Rules, Solver, load_lexicon
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import HelperSession

pytestmark = pytest.mark.usefixtures("late_in_2026")
FORMAT_6 = Path(__file__).with_name("formats") / "format-6"
FORMAT_7 = Path(__file__).with_name("formats") / "format-7"


def restore(home, dump):
    with closing(sqlite3.connect(home / "history.sqlite3")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))


@pytest.fixture(params=["history", "export"])
def upgraded(request, home):
    if request.param == "history":
        restore(home, FORMAT_6 / "origins.sql")
    else:
        wordle("games", "import", FORMAT_6 / "origins.json")


def test_each_game_keeps_its_origin(upgraded):
    assert len(Journal().typed_games()) == 2
    assert "played it already" in wordle("play", "--date", "2026-03-01").stdout
    assert Journal().last_played(daily=60).origin == "late daily"
    typed = ["crane", "along", "could", "--boards", 2, "--answer", "along,could"]
    wordle("review", *typed, "--save", "--share")
    assert len(Journal().typed_games()) == 2


def test_an_absurd_game_that_only_an_unfit_word_fits_can_be_won(upgraded):
    assert "You won in 3" in wordle("play", "--continue", stdin="ponce\n").stdout


def test_a_fetched_word_joins_the_record_when_its_game_ends(home):
    restore(home, FORMAT_6 / "origins.sql")
    wordle("play", "--puzzle", 2000, stdin="plumb\n")
    assert Journal().answer(2000) == ("plumb", "fetched")


def test_a_change_from_before_the_migration_is_undone_and_redone(home):
    restore(home, FORMAT_6 / "origins.sql")
    assert "removed 1 played game" in wordle("games", "undo").stdout
    assert "added 1 played game" in wordle("games", "redo").stdout


@pytest.mark.parametrize(
    ("language", "boards", "guess"), [("es", 1, "raton"), ("de", 1, "heute"), ("en", 2, "crane")]
)
def test_the_helper_finds_its_rows(home, language, boards, guess):
    restore(home, FORMAT_6 / "origins.sql")
    start = Position(load_lexicon(language=language), Game(Rules(boards=boards)))
    helper = HelperSession(Journal(), start, Adviser(Solver()))
    assert helper.resume()
    assert helper.position.game.guesses == (guess,)


@pytest.mark.parametrize("frozen", [FORMAT_6, FORMAT_7])
def test_a_proof_is_read_without_a_wrong_refutation(home, frozen):
    shutil.copytree(frozen / "proofs", home / "proofs")
    words = word_file("words.txt", "hotty louts yawny ridge")
    answers = word_file("answers.txt", "hotty louts yawny")
    ranking = wordle_json("openers", "--top", "all", "--words", words, "--answers", answers)
    assert ranking["openers"][-1]["total_guesses"] == 8
    (kept,) = (home / "proofs").iterdir()
    assert kept.name.endswith(".2.tsv")
    assert len(kept.read_text().split()) == 4 * 4  # each word once: none was searched again


def test_schema_7_and_its_export_still_open(home):
    restore(home, FORMAT_7 / "history.sql")
    exported = json.loads((FORMAT_7 / "export.json").read_text(encoding="utf-8"))
    wordle("games", "import", FORMAT_7 / "export.json", env={"WORDLE_HOME": "elsewhere"})
    for env in {}, {"WORDLE_HOME": "elsewhere"}:
        assert holds_all_of(json.loads(wordle("games", "export", env=env).stdout), exported)
    assert "added 1 real game" in wordle("games", "redo").stdout
