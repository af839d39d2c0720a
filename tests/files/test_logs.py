"""Logs are recognised, never guessed at. An import can be rehearsed and undone."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import Terminal, refusal, wordle, wordle_json

from wordlekit import InputError, grade
from wordlekit.core.notation import squares
from wordlekit.files.logs.read_log import read_log
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of
from wordlekit.real.game import real_record

FAULTS = Path(__file__).with_name("faults")
PAST = bundled_answers()
pytestmark = pytest.mark.usefixtures("late_in_2026")


def read(text):
    Path("log").write_text(text, encoding="utf-8")
    return read_log(Path("log"), PAST)


def summary(game):
    """Such as 1700 3*, or 1700 X."""
    return f"{game.puzzle} {game.score or 'X'}{'*' if game.hard else ''}"


READ = {
    "month-word.txt": ["651 3"],
    "quote.csv": ["1700 3", "1701 4", "1702 4"],
    "loss-first.csv": ["1700 X"],
    "won-no.csv": ["1700 X"],
    "won-false.json": ["1700 X"],
    "hard-x.csv": ["1700 3*"],
    "colours.txt": ["2005 2"],
    "posted-next-day.json": ["1700 3", "1701 5"],
    "share-remark.txt": ["1700 2"],
    "comment-in-block.txt": ["1700 3"],
    "scoredle.txt": ["1700 3*"],
    "front-matter.md": ["1700 3*"],
    "wordlebot.txt": ["1700 3*", "1701 5"],
    "no-year.txt": ["1701 2", "1700 3"],
    "browser-2022.json": ["200 2"],
    "browser-2023.json": ["700 2*"],
    "nyt-account-no-date.json": ["1700 3"],
    "swapped-day.txt": ["325 3"],
    "win-loss.csv": ["1700 3", "1701 X"],
    "got-it.csv": ["1700 3", "1701 X"],
    "is-win.json": ["1700 X"],
}
REFUSED = {
    "day-month.txt": "needs its year",
    "typo.txt": "line 7",
    "nyt-totals.json": "only the totals",
    **dict.fromkeys(["chatter.txt", "casual-mention.txt", "other-game.txt"], "such as|no game"),
    **dict.fromkeys(["totals-as-games.txt", "guess-pairs.md"], "such as"),
}


@pytest.mark.parametrize("name", READ)
def test_files_that_are_read_in_silence(name):
    log = read_log(FAULTS / name, PAST)
    assert ([summary(logged.record) for logged in log.entries], log.problems) == (READ[name], [])


@pytest.mark.parametrize("name", REFUSED)
def test_files_that_give_no_game_and_one_message(name):
    with pytest.raises(InputError, match=REFUSED[name]):
        read_log(FAULTS / name, PAST)


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,700 2/6\n🟨⬛⬛⬛⬛\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "Wordle 1,700 2/6\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩⬛",
        "Wordle 1,700 2/6\n🟩🟩⬛⬛⬛ ||crane||\n🟩🟩🟩🟩🟩 ||mooch||",
        "Star Wordle 1,700 1/6\n🟩🟩🟩🟩🟩",
        "Date,Score,Won\n2026-02-13,3,no",
        "Date,Mood\n2026-02-13,3",
        "Date,Score,Result\n2026-02-13,X,win",
        "Date,Puzzle,Score\n2026-02-13,1650,3",
        "Date,Answer,Score\n2026-02-13,bloom,3",
        "Date,Starting word,Guesses\n2026-02-13,slate,crane mooch",
        '[{"puzzle": 1700, "score": 2, "guesses": ["crane", "moist", "mooch"]}]',
        "2026-12-15 crane moist plnt",
        "2026-12-15\nCRANE\nMOIST\nPlant",
    ],
    ids=range(13),
)
def test_an_entry_that_disagrees_with_itself_gives_no_game(text):
    with pytest.raises(InputError):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Friday, February 13, 2026: CRANE, MOIST, MOOCH (lucky, this one)",
        "2026-02-13 3\nTotal 7",
        "**Wordle 1,700 3/6**\n\nConnections\nPuzzle #978\n🟨🟨🟨🟨\nQuordle\n🟩🟩🟩🟩🟩",
        "#,Date,Score,Status\n1,2026-02-13,3,tired",
        '[{"day": 1700, "guesses": 3, "status": "ok"}]',
        '{"2026-02-13": {"score": 3}}',
        "02/13/2026 crane moist mooch, hard one today",
        "Feb 13\ncrane\nmoist\nmooch\nlucky",
        "Date,My score\n2026-02-13,3",
        "Date,Guess 2,Guess 1,Guess 3,Guess 4\n2026-02-13,moist,crane,mooch,",
        "Date,Wordle,Connections\n2026-02-13,3,1",
    ],
    ids=range(11),
)
def test_what_stands_beside_a_game_changes_nothing(text):
    assert [summary(logged.record) for logged in read(text).entries] == ["1700 3"]


def test_a_dated_line_that_speaks_of_a_game_is_never_dropped_in_silence():
    log = read("1700 3/6\n2026-02-14 got it in 4\n2026-02-15 crane skull. Bob got 5")
    assert [problem.place for problem in log.problems] == ["line 2", "line 3"]


def test_a_games_answer_settles_the_order_of_day_and_month():
    assert summary(read(f"03/02/2026 crane {PAST[1690]}").entries[0].record) == "1690 2"


def test_in_a_chat_a_remark_on_a_score_is_no_game():
    chat = "\n".join(f"2/13/26, 8:05 AM - Sam: Wordle 1,700 {end}" for end in ("2/6?? no", "5/6"))
    assert [summary(logged.record) for logged in read(chat).entries] == ["1700 5"]


def test_a_heading_may_hold_a_shortcode():
    assert summary(read("Wordle 1,000 :tada: 3/6").entries[0].record) == "1000 3"


WORDS = "crane slate moist fuzzy adieu about tough again today".split()  # noqa: SIM905
PROSE = [*WORDS, "I", "got", "Wordle", "1,700", "3/6", "X/6", "on", "Feb", "13", "2026", "4", "in"]
SENTENCES = st.builds(
    lambda start, words, end: " ".join([start, *words]) + end,
    st.sampled_from(["I think", "So we said", "Yes, and", "Then he", "What a"]),
    st.lists(st.sampled_from(PROSE), max_size=8),
    st.sampled_from([" is all.", " or so!", " to be fair", " for me 🙂"]),
)
CHATTER = st.lists(
    st.sampled_from(["", "What a day!", "phew", "Skill 91/99", "# a note"]) | SENTENCES, max_size=2
)


@st.composite
def games(draw):
    found = []
    for puzzle in draw(st.lists(st.integers(400, 1992), min_size=1, max_size=4, unique=True)):
        answer = PAST[puzzle]
        wrong = draw(
            st.lists(
                st.sampled_from(WORDS).filter(lambda w, a=answer: w != a), min_size=1, max_size=6
            )
        )
        found.append(real_record(puzzle, answers=answer, guesses=[*wrong, answer][:6]))
    return found


def score(game):
    return game.score or "X"


def as_line(game):
    return f"{date_of(game.puzzle)} {' '.join(game.guesses)}"


def as_numbered_line(game):
    return f"#{game.puzzle}: {', '.join(game.guesses).upper()} {score(game)}/6"


def as_block(game):
    return f"-- {date_of(game.puzzle):%B %d, %Y}\n" + "\n".join(game.guesses).upper()


def as_block_with_colours(game):
    return f"{game.puzzle}\n" + "\n".join(f"{w} {grade(w, game.answer)}" for w in game.guesses)


def as_share(game):
    rows = (f"{squares(grade(w, game.answer))} ||{w}||" for w in game.guesses)
    return f"Wordle {game.puzzle:,} {score(game)}/6\n\n" + "\n".join(rows)


def parts(games):
    return [(game.puzzle, game.answer, game.guesses, game.won, game.score) for game in games]


@given(
    games(),
    st.sampled_from([as_line, as_numbered_line, as_block, as_block_with_colours, as_share]),
    st.data(),
)
@settings(max_examples=50)
def test_games_in_text_come_back_exactly_among_any_chatter(games, form, data):
    lines = [line for game in games for line in (*data.draw(CHATTER), form(game))]
    log = read("\n".join([*lines, *data.draw(CHATTER)]))
    assert parts(logged.record for logged in log.entries) == parts(games)


@given(games(), st.sampled_from([",", ";", "\t", "json"]), st.data())
@settings(max_examples=40)
def test_games_in_fields_come_back_exactly_among_any_other_fields(games, form, data):
    extra = data.draw(st.lists(st.sampled_from(["Notes", "Mood", "Streak", "Skill"]), unique=True))
    records = []
    for game in games:
        record = {"Date": str(date_of(game.puzzle)), "Guesses": " ".join(game.guesses)}
        record |= {"Attempts": len(game.guesses), "Won": "yes" if game.won else "no"}
        records.append(record | {name: data.draw(SENTENCES | st.integers(0, 7)) for name in extra})
    text = io.StringIO()
    if form == "json":
        json.dump({"games": records}, text)
    else:
        table = csv.DictWriter(text, data.draw(st.permutations(list(records[0]))), delimiter=form)
        table.writeheader()
        table.writerows(records)
    log = read(text.getvalue())
    assert (parts(logged.record for logged in log.entries), log.problems) == (parts(games), [])


@given(st.lists(SENTENCES, min_size=1, max_size=6))
def test_prose_never_gives_a_game(sentences):
    with pytest.raises(InputError):
        read("\n".join(sentences))


GROUPS = [
    "Date,Player A,Player B\n2026-02-13,3,4\n2026-02-14,5,2\nAverage,4,3",
    "puzzle,score,name\n1700,3,Player A\n1700,4,Player B\n1701,2,Player B\n1701,5,Player A",
    "Player,1700,1701\nPlayer A,3,5\nPlayer B,4,2",
    "Player A: Wordle 1,700 3/6\nPlayer B: Wordle 1,700 4/6\nPlayer A: Wordle 1,701 5/6",
]


def scores():
    return [game["score"] for game in wordle_json("games", "list")["games"]]


@pytest.mark.parametrize("text", GROUPS, ids=range(4))
def test_each_game_of_a_group_has_its_player(text):
    entries = read(text).entries
    assert {game.score for _, who, game, _ in entries if who == "Player A"} == {3, 5}
    assert {who for _, who, _, _ in entries} == {"Player A", "Player B"}


def test_of_several_players_only_the_chosen_one_is_saved():
    text = GROUPS[0]
    assert "'Player B'" in refusal("games", "import", "-", stdin=text)
    wordle("games", "import", "-", "--player", "player a", stdin=text)
    assert scores() == [3, 5]


def test_several_peoples_shares_without_names_are_not_taken_for_one_persons():
    with pytest.raises(InputError, match="several people"):
        read("\n".join(f"Wordle {n} {score}/6" for n in (1700, 1701) for score in (3, 4)))


def test_a_terminal_asks_for_the_player():
    Path("group.csv").write_text(GROUPS[0])
    with Terminal("games", "import", "group.csv") as terminal:
        terminal.see("Which of them is you?")
        terminal.send("2\r")
        assert terminal.status() == 0
    assert scores() == [4, 2]


@pytest.mark.slow
def test_a_dry_run_stores_nothing(home):
    assert "MOOCH" in wordle("games", "import", "-", "--dry-run", stdin="1700 crane mooch").stdout
    assert not (home / "history.sqlite3").exists()


@pytest.mark.slow
def test_an_import_can_be_undone():
    wordle("games", "import", "-", stdin="1700 2/6")
    before = wordle("games", "export").stdout
    elsewhere = {"WORDLE_HOME": "elsewhere"}
    wordle("games", "import", "-", stdin="1700 crane mooch\n1701 4/6", env=elsewhere)
    wordle("past", "add", "mochi", "--puzzle", 2000, env=elsewhere)
    wordle("play", "--seed", 1, stdin="crane\n", env=elsewhere)
    wordle("games", "import", "-", stdin=wordle("games", "export", env=elsewhere).stdout)
    assert "changed 1 real game; removed 1 real game" in wordle("games", "undo").stdout
    assert wordle("games", "export").stdout == before
    assert "1 real game" in wordle("games", "undo").stdout
    assert "no change" in refusal("games", "undo")
