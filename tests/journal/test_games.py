"""The user's real games: importing, saving, exporting and their statistics."""

import json
import random
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import WORDLE, imported_by, refusal, word_file, wordle, wordle_json

from wordlekit import GameRecord, Journal, Solver, WordleError, import_logs, read_log
from wordlekit.journal.stats import real_statistics

LOGS = sorted(Path(__file__).with_name("logs").iterdir())
RESULTS = [(1700, "mooch", True, 3), (1701, "bloom", True, 4), (1702, "skull", False, None)]
pytestmark = pytest.mark.usefixtures("late_in_2026")


def imported(text, **options):
    Path("log.txt").write_text(text, encoding="utf-8")
    return import_logs(Journal(), [read_log("log.txt", Journal().answers(), **options)])


def results():
    return [(game.puzzle, game.answer, game.won, game.score) for game in Journal().real_games()]


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.name)
def test_each_form_of_log_gives_the_three_games(log):
    assert not import_logs(Journal(), [read_log(log)]).problems
    assert results() == RESULTS


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_all_logs_merge_in_any_order_and_twice(seed):
    for log in random.Random(seed).sample(LOGS * 2, 2 * len(LOGS)):
        assert not import_logs(Journal(), [read_log(log)]).problems
    first, *others = wordle_json("games", "list")["games"]
    assert [len(game["guesses"]) for game in others] == [4, 6]
    assert (first["date"], first["feedback"]) == ("2026-02-13", ["ybbbb", "ggbbb", "ggggg"])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2026-02-14 slate lorry blood", "ends early"),
        ("2026-02-14 slate lory bloom", "'lory' is not a word"),
        ("2026-02-14 bloom slate", "after the answer"),
        ("2026-02-14 slate bloom 4/6", "score is 4, but it has 2 guesses"),
        ("2026-02-13 slate mooch", "a win in 3, and this is a win in 2"),
        ("2026-02-14 #1650 bloom", "not that of its puzzle number"),
        ("2099-02-14 bloom", "no puzzle on that day"),
        ("Wordle 1,701 2/6 🟩🟩🟩🟩", "five squares"),
        ("crane moist bloom", "no date"),
    ],
)
def test_a_bad_line_is_reported_by_number_and_spoils_no_other(line, reason):
    (problem,) = imported(f"2026-02-13 crane moist mooch\n{line}\n2026-02-15 X\n").problems
    assert problem.startswith("log.txt, line 2: ") and reason in problem
    assert results() == [RESULTS[0], RESULTS[2]]


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("2026-02-13 mooch 3", 0),
        ("2026-02-13 3 tries", 0),
        ("2026-02-13\n1. crane\n2. moist\n3. mooch", 0),
        ("2026-02-13 crane moist mooch  # tough", 0),
        ("Wordle 1,700 3/6\n🟨⬛⬛⬛⬛ ||crane||\n🟩🟩⬛⬛⬛ ||moist||\n🟩🟩🟩🟩🟩", 0),
        ("2026-02-15 X/6 skull", 2),
        ("2026-02-15 crane moist spiky skulk bulky sulky (SKULL)", 2),
    ],
    ids=range(7),
)
def test_answers_and_remarks_beside_a_game(text, game):
    assert not imported(text).problems
    assert results() == [RESULTS[game]]


@pytest.mark.parametrize(
    "text", ["2026-12-03 fauna", "2026-12-03 crane 3", "March 2026\n1 3\n2 4", "# May\n1 3"]
)
def test_a_line_with_two_meanings_gives_no_game(text):
    with suppress(WordleError):
        assert imported(text).problems
    assert not results()


@pytest.mark.parametrize("puzzle", [1700, 1993])
@pytest.mark.parametrize(
    "form", ["N mooch 1/6", '{"dayOffset": N, "boardState": ["mooch"], "status": "WIN"}']
)
def test_a_win_in_one(form, puzzle):
    imported(form.replace("N ", f"{puzzle} ").replace("N,", f"{puzzle},"))
    assert results() == [(puzzle, "mooch", True, 1)]


def test_a_list_of_answers_is_no_run_of_wins_in_one():
    with pytest.raises(WordleError, match="past import"):
        imported("2026-02-13 mooch\n2026-02-14 bloom")


@pytest.mark.parametrize("puzzle", [1700, 2000])
@pytest.mark.slow
def test_the_record_never_comes_to_contradict_a_saved_game(puzzle, today):
    env = today("2026-12-20")
    wordle("games", "import", "-", stdin=f"{puzzle} crane moist plant skulk bulky sulky X", env=env)
    assert "games remove" in refusal("past", "add", "plant", "--puzzle", puzzle, env=env)
    wordle("past", "import", "-", "--first", 2000, stdin="plant", env=env)
    assert [game.won for game in Journal().real_games()] == [False]
    assert Journal().answers().get(puzzle) != "plant"


@pytest.mark.parametrize("answer", [None, "skull"])
def test_an_export_moves_a_game_that_the_record_contradicts(answer):
    guesses = "crane", "moist", "plant", "skulk", "bulky", "sulky"
    Journal().add(GameRecord(guesses, answer or (), puzzle=1993, won=False))
    Journal().add_fetched({1993: "plant"})
    wordle("games", "export", "-o", "all.json")
    moved = wordle("games", "import", "all.json", env={"WORDLE_HOME": "elsewhere"})
    assert ("1 new game" in moved.stdout, "1 answer" in moved.stdout) == (True, True)


def test_an_import_says_what_it_stored_beside_a_damaged_game():
    for seed in 1, 2:
        wordle("play", "--seed", seed, stdin=":giveup\n")
    export = json.loads(wordle("games", "export").stdout)
    export["played"][0]["mode"] = "expert"
    moved = wordle("games", "import", "-", stdin=json.dumps(export), env={"WORDLE_HOME": "other"})
    assert ("1 game of wordle play" in moved.stdout, "damaged" in moved.stderr) == (True, True)


@pytest.mark.slow
def test_a_helped_games_figures_follow_earlier_answers_that_are_added_later():
    Journal().add(GameRecord(["crane", "moist", "mooch"], puzzle=1700, helped=True))
    before = real_statistics(Journal(), Solver())
    Journal().add_answers({1600: "cocky", 1601: "pooch", 1602: "hooch", 1603: "mooch"})
    after, review = real_statistics(Journal(), Solver()), wordle_json("review", "--puzzle", 1700)
    assert (before.skill, before.luck) != (after.skill, after.luck)
    assert (after.skill, after.luck) == (review["skill"], review["luck"])


def test_entering_a_game_again_does_not_mark_it_as_helped():
    imported("1700 3/6")
    wordle("solve", "--puzzle", 1700, stdin="crane y....\nmoist gg...\nmooch ggggg\n")
    assert [(len(game.guesses), game.helped) for game in Journal().real_games()] == [(3, False)]


@pytest.mark.slow
def test_six_guesses_are_no_win_without_the_answer():
    six = ["crane", "moist", "spiky", "skulk", "bulky", "sulky"]
    assert "--answer" in refusal("review", "--puzzle", 1993, "--save", *six)
    imported(f"1993 {' '.join(six)} X")
    assert "--answer" in refusal("review", "--puzzle", 1993)
    assert wordle_json("review", "--puzzle", 1993, "--answer", "skull")["answer"] == "skull"


def test_a_block_with_a_mistyped_guess_is_left_out():
    with pytest.raises(WordleError, match=r"'MOIS' is not a word of five letters \(line 3"):
        imported("Feb 13, 2026\nCRANE\nMOIS\nMOOCH\n")
    assert not results()


def test_an_ambiguous_date_order_names_the_option():
    Path("a.csv").write_text("Date,Score\n03/02/2026,3\n")
    assert "--date-order dmy" in refusal("games", "import", "a.csv")
    wordle("games", "import", "a.csv", "--date-order", "dmy")
    assert wordle_json("games", "list")["games"][0]["date"] == "2026-02-03"


SCRAPS = ["2026-02-13", "1,700", "Wordle", "3/6", "X", "crane", "mooch", "🟩🟩🟩🟩🟩", "🟨", "Date"]
SCRAPS += ["Score", '{"guesses":', '"puzzle":', "[1]", "}", *' \n\n,;\t"#\x1b²']


@given(st.lists(st.sampled_from(SCRAPS)).map("".join) | st.text(st.characters(codec="utf-8")))
def test_any_text_gives_games_or_a_clear_message(text):
    try:
        messages = imported(text).problems
    except WordleError as error:
        messages = [str(error)]
    assert all(map(str.isprintable, messages))
    assert all(game.as_finished() == game for game in Journal().real_games())


@pytest.mark.slow
def test_a_history_moves_to_another_machine_whole():
    wordle("games", "import", *LOGS)
    wordle("past", "add", "mochi", "--puzzle", 5)
    wordle("play", "--seed", 1, stdin="crane\nought\n")
    wordle("play", "--words", word_file("pets.txt", "cat dog"), "--answer", "dog", stdin="cat\n")
    wordle("games", "export", "-o", "all.json")
    elsewhere = {"WORDLE_HOME": "elsewhere"}
    for _ in range(2):
        wordle("games", "import", "all.json", env=elsewhere)
    exported = wordle("games", "export", env=elsewhere).stdout
    assert json.loads(exported) == json.loads(Path("all.json").read_text())
    assert "won in 2" in wordle("play", "--continue", stdin="dog\n", env=elsewhere).stdout


def test_what_this_release_exports_and_stores_still_opens(home):
    frozen = Path(__file__).parents[1] / "journal" / "formats" / "format-4"
    with closing(sqlite3.connect(home / "history.sqlite3")) as connection:
        connection.executescript((frozen / "history.sql").read_text(encoding="utf-8"))
    assert (results(), len(Journal().played_games())) == (RESULTS, 1)
    summary = import_logs(Journal(), [read_log(frozen / "export.json")])
    assert (summary.unchanged, summary.played, summary.problems) == (3, 0, [])


@pytest.mark.slow
def test_games_are_saved_with_and_without_help_and_stay_apart():
    wordle("review", "--puzzle", 1700, "--save", "crane", "moist", "mooch")
    assert "saved" in wordle("solve", "--puzzle", 1701, stdin="bloom ggggg\n").stderr
    assert "not fit" in wordle("review", "--puzzle", 1702, "--save", "crane", status=2).stderr
    assert [game["helped"] for game in wordle_json("games", "list")["games"]] == [False, True]
    assert wordle_json("review", "--puzzle", 1700)["answer"] == "mooch"
    assert wordle_json("stats")["played"] == 0
    wordle("games", "remove", "--puzzle", 1700)
    assert results() == [(1701, "bloom", True, 1)]


@pytest.mark.slow
def test_statistics_count_games_without_words_wherever_they_can(today):
    imported("2026-02-13 crane moist mooch\n2026-02-14 4\n2026-03-01 X\n")
    stats = wordle_json("stats", "--real", env=today("2026-03-01"))
    assert (stats["played"], stats["histogram"], stats["max_streak"]) == (3, {"3": 1, "4": 1}, 2)
    assert (stats["versus"]["puzzles"], stats["openers"][0]["word"]) == (3, "crane")
    assert [month["skill"] is None for month in stats["months"]] == [False, True]
    review = wordle_json("review", "--puzzle", 1700)
    assert (stats["skill"], stats["luck"]) == (review["skill"], review["luck"])
    assert "numba" not in imported_by("stats", "--real")
    assert "By month" in wordle("stats", "--real").stdout


def test_numbered_guess_columns_are_read_in_their_order():
    summary = imported("Guess 2,Guess 1,Puzzle\nmooch,crane,1700\nbloom,,1701\n")
    assert [game.guesses for game in Journal().real_games()] == [("crane", "mooch")]
    assert "line 3: guess 1 is missing" in summary.problems[0]


@pytest.mark.slow
def test_a_kill_leaves_an_import_whole_or_undone(home):
    draw = random.Random(0)
    Path("log.txt").write_text("".join(f"{puzzle} 4/6\n" for puzzle in range(1000, 1800)))
    for _ in range(8):
        with subprocess.Popen([*WORDLE, "games", "import", "log.txt"]) as process:
            while process.poll() is None and not (home / "history.sqlite3").exists():
                time.sleep(0.002)
            time.sleep(draw.uniform(0, 0.03))
            process.kill()
        assert len(Journal().real_games()) in (0, 800)
        assert not list(home.glob("history-damaged*"))
        (home / "history.sqlite3").unlink()


@pytest.mark.parametrize("damage", ["guesses = x'ff'", "score = 'many'", "feedback = 'g'"])
def test_one_garbled_real_game_takes_no_other_with_it(home, damage):
    import_logs(Journal(), list(map(read_log, LOGS)))
    with closing(sqlite3.connect(home / "history.sqlite3", isolation_level=None)) as connection:
        connection.execute(f"UPDATE real_games SET {damage} WHERE puzzle = 1700")
    assert results() == RESULTS[1:]


@pytest.mark.parametrize("puzzle", [1991, 1993])
def test_a_game_with_the_next_days_answer_is_taken_for_the_wrong_day(puzzle):
    with pytest.raises(WordleError, match=r"puzzle 1992 .* that day"):
        Journal().add(GameRecord(["crane", Journal().answers()[1992]], puzzle=puzzle), replace=True)
    assert not Journal().real_games()
