"""However a game comes or goes, the same rules hold for it and for its answer."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from mock_service import WORD
from support import holds_all_of, refusal, word_file, wordle, wordle_json

from wordlekit import GameRecord, InputError, Journal, Rules, load_lexicon, review, review_game

pytestmark = pytest.mark.usefixtures("late_in_2026")
TODAY = 2010
ROUTES = {
    "typed": (["review", "--today", "--save", "--share", "crane", "tulip"], ""),
    "helper": (["solve", "--today"], "crane .....\ntulip ggggg\n"),
    "log": (["games", "import", "-"], f"{TODAY} crane tulip"),
}


def save(route="typed"):
    arguments, typed = ROUTES[route]
    wordle(*arguments, stdin=typed)


def saved_words():
    return [" ".join(game.guesses) for game in Journal().real_games()]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("removal", [f"remove --puzzle {TODAY}", "remove --all", "undo"])
def test_an_answer_goes_with_the_game_that_gave_it(route, removal, service):
    save(route)
    assert Journal().answers()[TODAY] == "tulip"
    wordle("play", "--today", stdin="moist\n")  # practice, on that word
    wordle("games", *removal.split())
    assert "You won in 1" in wordle("play", "--today", stdin=f"{WORD}\n").stdout


def test_the_service_outranks_a_game_and_the_game_is_shown(service, today):
    save()
    assert f"game of puzzle {TODAY}" in wordle("past", "update", env=today("2026-12-21")).stderr
    assert (Journal().answers()[TODAY], saved_words()) == (WORD, ["crane tulip"])
    assert "does not fit" in wordle("games", "list").stdout


def test_changes_are_undone_one_after_the_other():
    save()
    wordle("review", "--today", "--save", "--replace", "--share", "moist", "tulip")
    wordle("games", "remove", "--all")
    wordle("play", "--seed", 1, stdin="ought\n")
    for said, left in (
        ("removing all", ["moist tulip"]),
        ("saving", ["crane tulip"]),
        ("saving", []),
    ):
        assert said in wordle("games", "undo").stdout
        assert saved_words() == left
    assert "no change" in refusal("games", "undo")


@pytest.mark.parametrize(
    "more,typed",
    [("games import -", "1700 3/6"), ("play --seed 1", "ought"), ("past add cloak", "")],
)
def test_an_export_replaces_no_fuller_one(more, typed):
    wordle(*more.split(), stdin=typed, env={"WORDLE_HOME": "other"})
    wordle("games", "export", "-o", "backup.json", env={"WORDLE_HOME": "other"})
    fuller = Path("backup.json").read_text()
    wordle("games", "import", "-", stdin="1701 4/6")
    assert "Import it first" in refusal("games", "export", "-o", "backup.json", status=1)
    assert Path("backup.json").read_text() == fuller
    Path("copy.json").write_text(fuller)
    wordle("games", "export", "-o", "copy.json", "--replace")
    wordle("games", "import", "backup.json")
    wordle("games", "export", "-o", "backup.json")


@pytest.mark.parametrize("option", ["--share", "--json", "--save"])
def test_an_unfinished_game_has_no_result_and_gives_nothing_away(option):
    message = refusal("review", "--puzzle", 1700, "crane", "moist", option)
    assert "answer of puzzle 1700" in message and "mooch" not in message.lower()


def test_a_finished_game_beats_an_unfinished_one_and_a_contradiction_is_reported(today):
    env = today("2026-12-29")
    wordle("play", "--daily", stdin="slate\n", env=env)
    assert "daily 363 is left out" in (exported := wordle("games", "export", env=env)).stderr
    assert "bowel" not in exported.stdout
    wordle("past", "add", "cloak", "--puzzle", 1995, env=env)
    backup = Path(__file__).with_name("cases") / "backup-daily.json"
    assert "puzzle 1995" in wordle("games", "import", backup, env=env).stderr
    assert Journal().last_played(id="daily-363").guesses == ("crane", "bowel")
    wordle("games", "undo")
    assert Journal().last_played(id="daily-363").guesses == ("slate",)


def test_giving_up_keeps_the_guesses_also_through_an_export():
    wordle("play", "--puzzle", 1700, stdin="crane\n:giveup\n")
    moved = {"WORDLE_HOME": "elsewhere"}
    wordle("games", "import", "-", stdin=wordle("games", "export").stdout, env=moved)
    (game,) = wordle_json("games", "list", env=moved)["games"]
    assert (game["guesses"], game["won"]) == (["crane"], False)


@pytest.mark.parametrize("game", ["--seed 1", "--daily"])
def test_a_shared_command_plays_the_same_word_whatever_the_friends_language(game):
    *ending, command = wordle("play", *game.split(), stdin=":giveup\n").stdout.splitlines()
    friend = {"WORDLE_HOME": "friend"}
    wordle("settings", "--language", "es", env=friend)
    theirs = wordle(*command.split()[1:], stdin=":giveup\n", env=friend).stdout
    assert next(line for line in ending if "The word was" in line) in theirs


@pytest.mark.slow
def test_several_boards_are_saved_and_reviewed_as_any_game():
    words = word_file("few.txt", "along among could would")
    wordle("play", "--words", words, "--boards", 2, "--seed", 1, stdin=Path(words).read_text())
    (record,) = Journal().games()
    typed = review_game(load_lexicon(words), record.guesses, record.answers, rules=Rules(boards=2))
    assert review(record).to_json() == typed.to_json() == wordle_json("review")


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"guesses": ["mooch", "crane"], "answers": "mooch"}, "goes on after"),
        ({"guesses": ["crane"], "answers": "mooch", "won": True}, "ends early"),
        ({"guesses": ["crane", "mooch"], "score": 3}, "score is 3, but it has 2 guesses"),
        ({"guesses": ["crane"], "feedback": ["ggggg"], "answers": "mooch"}, "colours"),
        ({"score": 3, "won": False}, "two different results"),
        ({"guesses": ["cat"]}, "5 letters"),
    ],
)
def test_a_record_checks_itself(parts, reason):
    with pytest.raises(InputError, match=reason):
        GameRecord(**parts)


def test_schema_6_and_its_export_still_open(home):
    frozen = Path(__file__).parents[1] / "journal" / "formats" / "format-6"
    with closing(sqlite3.connect(home / "history.sqlite3")) as connection:
        connection.executescript((frozen / "history.sql").read_text(encoding="utf-8"))
    exported = json.loads((frozen / "export.json").read_text(encoding="utf-8"))
    wordle("games", "import", frozen / "export.json", env={"WORDLE_HOME": "elsewhere"})
    for env in {}, {"WORDLE_HOME": "elsewhere"}:
        assert holds_all_of(json.loads(wordle("games", "export", env=env).stdout), exported)
    assert set(exported["answer_sources"].values()) == {"game", "fetched", "added"}
    assert "removing your game" in wordle("games", "undo").stdout


def test_an_answer_that_was_taken_back_during_its_game_does_not_pass_for_fetched():
    wordle("past", "add", "crane", "--puzzle", 2000)
    wordle("play", "--puzzle", 2000, stdin="moist\n")
    wordle("past", "remove", "--puzzle", 2000)
    wordle("play", "--continue", stdin="crane\n")
    wordle("games", "remove", "--all")
    assert 2000 not in Journal().answers()


def test_replacing_a_game_replaces_its_mode():
    for more in [], ["--replace", "--hard"]:
        wordle("review", "--puzzle", 1700, "--save", "--share", "crane", "mooch", *more)
    assert Journal().real_game(1700).hard


@pytest.mark.parametrize("log", ["03/02/2026 4", "Date,Versuche\n2026-02-13,3"])
def test_an_export_replaces_no_log_that_needs_a_question(log):
    Path("mine").write_text(log)
    assert "Import it first" in refusal("games", "export", "-o", "mine", status=1)
    assert Path("mine").read_text() == log


def test_an_export_tells_once_of_a_days_unfinished_dailies_and_holds_no_spare_list():
    for language in "es", "fr":
        wordle("play", "--daily", "--language", language, stdin="radio\n")
    exported = wordle("games", "export")
    assert exported.stderr.count("left out") == 1 and "2 games" in exported.stderr
    assert json.loads(exported.stdout)["lexicons"] == {}


def test_records_as_a_newcomer_writes_them():
    journal = Journal()
    assert GameRecord(feedback=[".G..y", "🟩🟩🟩🟩🟩"]).feedback == ("bgbby", "ggggg")
    assert journal.review(GameRecord(["slate", "bloom"], puzzle=1701)).rows[-1].is_win
    assert journal.add(GameRecord(["crane"], ["crane"], id="mine")) in journal.games()
    with pytest.raises(InputError, match="nothing to save"):
        journal.add(GameRecord(puzzle=1700))
    with pytest.raises(InputError, match="different puzzles"):
        GameRecord(puzzle=1700, score=3).merged(GameRecord(puzzle=1701, score=3))
