"""Nothing in a game's line goes unread: a game comes back right, or is reported."""

import csv
import io
import json
import re
import shlex
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import Terminal, wordle, wordle_json

from wordlekit import InputError, read_log
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.calendar import date_of

FAULTS = Path(__file__).with_name("faults")
pytestmark = pytest.mark.usefixtures("late_in_2026")
LOSS = 7
scores = st.lists(st.sampled_from([2, 3, 4, 4, 5, 6, 6, LOSS]), min_size=1, max_size=9)
NAMES = [
    "Ann",
    "Ben",
    "Summer",
    "Sumit",
    "Max",
    "Avgusta",
    "Totally Tom",
    "José",
    "李",
    "Weeks",
    "Nan",
]
LOSS_MARKS = [" ❌", "+", "-", " 💀", " (failed)", " # missed", " ✗", " :(  no", " :(", " :-/", "?"]
VERDICTS = [
    ("yes", "no"),
    ("W", "L"),
    ("✓", ""),
    ("", "x"),
    ("1", "0"),
    ("ja", "nein"),
    ("", "oops"),
]


def results(text, expected):
    """Each game that is read is right, and each other one is reported."""
    Path("log").write_text(text, encoding="utf-8")
    try:
        log = read_log("log")
    except InputError as refused:
        assert re.search(r"(line|game) \d|column", str(refused))
        return None
    read = {(who, game.puzzle): game.counted_score for _, who, game, _ in log.entries}
    assert read.items() <= expected.items()
    assert len(read) + len(log.problems) == len(expected)
    return read


def written(rows, form):
    if form == "json":
        return json.dumps(rows)
    text = io.StringIO()
    table = csv.DictWriter(text, list(rows[0]), delimiter=form)
    table.writeheader()
    table.writerows(rows)
    return text.getvalue()


@given(scores, st.sampled_from(["Ben failed", "💀", "missed it"]), st.sampled_from(",;\t"))
def test_a_six_beside_a_note_in_a_groups_table_is_never_a_win(scores, note, form):
    rows, expected = [], {}
    for n, score in enumerate(scores, 1700):
        own = {"Ann": 3 + n % 2, "Ben": min(score, 6)}
        rows.append({"Date": date_of(n), **own, "Winner": "Ann", "Notes": note * (score == LOSS)})
        expected |= {("Ann", n): own["Ann"], ("Ben", n): score}
    results(written(rows, form), expected)


@given(scores, st.sampled_from(LOSS_MARKS), st.sampled_from(["{}", "{}/6"]), st.booleans())
def test_a_marked_six_is_never_a_win(scores, mark, shape, is_dated):
    lines = [
        f"{date_of(n) if is_dated else n} {shape.format(min(score, 6))}{mark * (score == LOSS)}"
        for n, score in enumerate(scores, 1700)
    ]
    read = results("\n".join(lines), {(None, n): s for n, s in enumerate(scores, 1700)})
    assert len(read or ()) >= sum(score < LOSS for score in scores)


@given(
    scores,
    st.sampled_from(["Won", "Got it?", "Geschafft", "ok", "Notes", "Status", "made_it"]),
    st.sampled_from(VERDICTS),
    st.sampled_from([",", ";", "\t", "json"]),
)
def test_a_loss_in_any_other_column_is_never_a_win(scores, heading, verdict, form):
    rows = [
        {"Date": str(date_of(n)), "Guesses": min(score, 6), heading: verdict[score == LOSS]}
        for n, score in enumerate([3, *scores], 1700)
    ]
    results(written(rows, form), {(None, n): s for n, s in enumerate([3, *scores], 1700)})


EXTRAS = {
    "Round": lambda day, scores: 1 + day,
    "Par": lambda day, scores: 4,
    "Week": lambda day, scores: 1 + day // 7,
    "Woche": lambda day, scores: 1 + day // 7,
    "Best": lambda day, scores: min(scores),
    "Bestwert": lambda day, scores: min(scores),
    "Total": lambda day, scores: sum(scores),
    "Family average": lambda day, scores: round(sum(scores) / len(scores), 1),
    "Notes": lambda day, scores: "a hard one" * (day % 2),
}


@given(
    st.lists(st.sampled_from(NAMES), min_size=2, max_size=4, unique=True),
    st.lists(st.sampled_from(list(EXTRAS)), max_size=2, unique=True),
    st.booleans(),
    st.randoms(use_true_random=False),
)
@settings(max_examples=60)
def test_a_groups_players_come_back_and_no_others(names, extras, is_turned, draw):
    expected, rows = {}, []
    for day in range(10):
        row = {name: draw.choice([2, 3, 4, 5, 6, LOSS]) for name in names}
        expected |= {(name, 1700 + day): score for name, score in row.items()}
        more = {extra: EXTRAS[extra](day, list(row.values())) for extra in extras}
        rows.append({"Date": str(date_of(1700 + day)), **row, **more})
    if is_turned:
        days = {row["Date"]: row for row in rows}
        rows = [{"Player": n, **{d: row[n] for d, row in days.items()}} for n in [*names, *extras]]
    results(written(rows, ","), expected)


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("group-summer.csv", {"Ann": 2, "Ben": 2, "Summer": 2, "Sumit": 2}),
        ("group-zero.csv", {"Ann": 4, "Ben": 4, "Cy": 2}),
        ("group-week.csv", {"Ann": 3, "Ben": 3}),
        ("group-average.csv", {"Ann": 3, "Ben": 3}),
        ("google-form.csv", {"Ann": 1, "Ben": 1}),
    ],
)
def test_groups_that_are_read_without_a_question(name, games):
    log = read_log(FAULTS / "groups" / name)
    assert (log.players, log.problems) == (games, [])


ANN_AND_BEN = {("Ann", 1700): 3, ("Ben", 1700): 4, ("Ann", 1701): 5, ("Ben", 1701): 2}
LAYOUTS = {
    "weeks": "Week,Wordle,Ann,Ben\nWeek 1,1700,3,4\nWeek 1,1701,5,2\nTotal,,108,106",
    "spellings": "Puzzle,Name,Score\n1700,Ann,3\n1700,Ben,4\n1701,ann ,5\n1701,BEN,2",
    "other language": "Datum;Ann;Ben\n13.02.2026;3;4\n14.02.2026;5;2\nTotal;8;6",
    "empty corner": ",Ann,Ben\n2026-02-13,3,4\n2026-02-14,5,2",
    "emphasis": "|Date|**Ann**|Ben|\n|-|-|-|\n|2026-02-13|**3**|4|\n|2026-02-14|5|_2_|",
    "stacked": "Date,Ann,Ben\n2026-02-13,3,4\n\nDate,Ben,Ann\n2026-02-14,2,5",
    "stacked rows": "Name,1699,1700\nAnn,,3\nBen,,4\nName,1701,1702\nBen,2,\nAnn,5,",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_familys_table_in_any_layout(layout):
    assert results(LAYOUTS[layout], ANN_AND_BEN) == ANN_AND_BEN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Ann,Ben,,Date,Ann,Ben\n2026-02-13,3,4,,2026-03-13,3,2", "'Date' twice"),
        ("Day,Ann,Ben\n3,3,4\n4,5,2\n6,4,4", "'Day' is unclear"),
        ("Game,Ann,Ben\n1,3,4\n2,5,2", "'Game' is unclear"),
        ("Date,Ann,Ben,Ann points\n2026-02-13,3,4,4\n2026-02-14,5,2,2", "'Ann points' is unclear"),
        ("Date,2,3,4\n2026-02-13,,x,\n2026-02-14,,,x", "'3' is unclear"),
        ("Week of,Mon,Tue\n2026-02-09,3,4\n2026-02-16,5,2", "'Mon' is unclear"),
        ("2026-02-13 4-4", "several scores"),
    ],
)
def test_a_layout_that_would_be_misread_is_refused(text, cause):
    Path("log").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_log("log")


@pytest.mark.parametrize("result", ["💀", "six", "3 (lucky)", "\nWordle 4/6", "\nAnn 3"])
def test_a_day_whose_result_is_not_understood_is_reported(result):
    text = f"• 2026-02-13 → 3\n2026-02-14 {result}\n2026-02-15 🙂\nWordle 1,702 4/6"
    assert len(results(text, {(None, 1700): 3, (None, 1701): 0, (None, 1702): 4})) == 2


def test_in_a_group_a_game_without_a_name_is_reported():
    assert results(f"{LAYOUTS['spellings']}\n1702,,4", ANN_AND_BEN | {"nobody's": 4})


def test_a_column_that_is_no_day_is_named():
    Path("log").write_text("Name,1700,1701,1702?\nAnn,3,5,4\nBen,4,2,3")
    assert "Passed over: 1702?" in read_log("log").describe()


def test_a_players_second_result_for_a_day_is_reported():
    assert results(f"{LAYOUTS['empty corner']}\n2026-02-14,5,6", ANN_AND_BEN | {"second": 6})


def test_of_a_workbook_the_sheet_with_games_is_read_or_asked_for():
    workbook = openpyxl.Workbook()
    workbook.active.append(["Ann", 3.5])
    for month in (2, 3):
        sheet = workbook.create_sheet(f"Month {month}")
        sheet.append(["Date", "Score"])
        sheet.append([date(2026, month, 13), 3])
        workbook.save(f"{month}.xlsx")
    assert [game.puzzle for game in read_log("2.xlsx").games] == [1700]
    with pytest.raises(AmbiguityError, match="`sheet`") as asked:
        read_log("3.xlsx")
    *_, march = asked.value.replies.values()
    assert [game.puzzle for game in read_log("3.xlsx", options=march).games] == [1728]


def test_a_form_with_its_own_questions_and_pasted_shares():
    Path("form.csv").write_text(
        'Timestamp,What is your name?,Paste your result\n2/14/2026 0:05:00,Ann,"Wordle 1,700 X/6"'
    )
    assert [(who, game.puzzle, game.won) for _, who, game, _ in read_log("form.csv").entries] == [
        ("Ann", 1700, False)
    ]


def test_counts_beside_answers_are_no_players():
    with pytest.raises(InputError, match="past import"):
        read_log(FAULTS / "groups" / "answers-with-counts.csv")


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ((FAULTS / "groups" / "headless-bot-log.csv").read_text(), 4),
        ("Date,Mood\n2026-02-13,3", 1),
        ("Date,Ann,Ben,Best!\n2026-02-13,3,4,5", 3),
        ("Date,Spieler,Score\n2026-02-13,Ann,3\n2026-02-13,Ben,4", 2),
        ("Date,Ann,4,Ben\n2026-02-13,3,4,5", 3),
        ("#,Ann,Ben\n1,3,4\n2,5,2", 4),
    ],
    ids=range(6),
)
def test_the_advice_on_a_column_works(text, games):
    Path("log").write_text(text)
    with pytest.raises(AmbiguityError) as asked:
        read_log("log")
    advice = re.search(r"`column='(.*?)=(.*?)'`", str(asked.value))
    options = ReadOptions(column_kinds={advice[1]: advice[2]})
    assert len(read_log("log", options=options).games) == games


def test_the_advice_in_a_message_can_be_typed_as_it_stands():
    Path("log.csv").write_text("Date,Score,How was it\n2026-02-13,3,\n2026-02-14,6,phew")
    message = wordle("games", "import", "log.csv", "--dry-run").stderr
    option = shlex.split(re.search(r"--column ('.*?'|\S+\w)", message)[0])
    assert "read 2 games" in wordle("games", "import", "log.csv", *option).stderr


def test_a_terminal_asks_what_a_column_is():
    Path("group.csv").write_text("Date,Ann,Ben,Woche\n2026-02-13,3,4,1\n2026-02-14,5,2,1")
    with pytest.raises(AmbiguityError):
        read_log("group.csv")
    with Terminal("games", "import", "group.csv", "--player", "Ben") as terminal:
        terminal.see("Is it a player?")
        terminal.send("n\r")
        terminal.see("Players: Ann, Ben.")
        assert terminal.status() == 0
    assert [game["score"] for game in wordle_json("games", "list")["games"]] == [4, 2]


@pytest.mark.parametrize(
    "rest", ["6 :(", "6\nBen failed this one", "6\nlost my 40 day streak", "0", "8"]
)
def test_what_may_mean_a_loss_is_reported(rest):
    text = f"2026-02-13 3\n2026-02-14 {rest}\n2026-02-15 6"
    assert results(text, {(None, 1700): 3, (None, 1701): LOSS, (None, 1702): 6}) == {
        (None, 1700): 3,
        (None, 1702): 6,
    }


@pytest.mark.parametrize("heading,cell", [("Won", "Ann"), ("Result", "Ann"), ("Won", "2")])
def test_a_groups_column_of_winners_can_be_passed_over(heading, cell):
    Path("log").write_text(f"Date,Ann,Ben,{heading}\n2026-02-13,3,5,{cell}\n2026-02-14,2,4,{cell}")
    with pytest.raises(InputError, match=f"{heading}=ignore"):
        read_log("log")
    log = read_log("log", options=ReadOptions(column_kinds={heading: "ignore"}))
    assert log.players == {"Ann": 2, "Ben": 2}


@pytest.mark.parametrize(("heading", "is_mistyped"), [("mood", False), ("3", False), ("Mod", True)])
def test_a_column_option_that_names_no_column_is_reported(heading, is_mistyped):
    Path("log.csv").write_text("Puzzle,Score,Mood\n1700,3,fine\n1701,4,tired\n")
    result = wordle("games", "import", "log.csv", "--column", f"{heading}=ignore")
    assert ("--column changed nothing" in result.stderr) == is_mistyped
