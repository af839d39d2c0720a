"""A remark may tell a result. A win that only the last word shows is otherwise in doubt."""

import json
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import home_on, wordle, wordle_json

from wordlekit import InputError, Journal, grade, read_log
from wordlekit.files.reading import ReadOptions
from wordlekit.real.answers import bundled_answers
from wordlekit.real.game import real_game_json, real_record

FAULTS = Path(__file__).with_name("faults")
OPTIONS = ReadOptions(home=home_on(date(2027, 1, 2)))
PAST = {1700: "mooch"}
KNOWN = "2026-02-13"
UNKNOWN = "2026-12-23"


def read(text):
    Path("log").write_text(text, encoding="utf-8")
    return read_log("log", PAST, OPTIONS)


def the_fact(text):
    log = read(text)
    assert not log.problems
    (game,) = log.games
    return game


def the_doubt(text):
    log = read(text)
    (entry,) = log.entries
    assert not log.games and [problem.reason for problem in log.problems] == [entry.evidence.doubt]
    return entry


PLACES = [
    "{day} {words} ({remark})",
    "{day} {words} [{remark}]",
    "{day} {words} - {remark}",
    "{day} {words} — {remark}",
    "{day} {words} # {remark}",
    "{day} {words} // {remark}",
    "{day} {words} {remark}",
    "{day}: {words}, {remark}",
    "{day} ({remark}) {words}",
    "{day} {words}\n{remark}",
    "{day}\n{block} ({remark})",
    "{day}\n{block}\n{remark}",
    "{day}\n{block}\n-- {remark}",
    "{day} ({remark})\n{block}",
    "## {day}\n\n{words}\n\n*{remark}*",
    'Date,Guesses,Notes\n{day},{words},"{remark}"',
    "Date;Guesses;My comment\n{day};{words};{remark}",
    "Date;Guesses;Status\n{day};{words};{remark}",
    "Date;Guesses\n{day};{words} ({remark})",
    "|Date|Guesses|Note|\n|-|-|-|\n|{day}|{words}|{remark}|",
    '{{"date": "{day}", "guesses": "{words}", "note": "{remark}"}}',
    '{{"date": "{day}", "guesses": "{words}", "notes": ["{remark}"]}}',
    '{{"date": "{day}", "guesses": "{words}", "meta": {{"comment": "{remark}"}}}}',
    '{{"date": "{day}", "note": "{remark}", "game": {{"guesses": "{words}"}}}}',
]
LOSSES = [
    "lost",
    "Gave up",
    "failed",
    "DNF",
    "did not finish",
    "I didn’t get it",
    "never got it",
    "❌",
    "gave up 😭",
    "ugh, lost this one",
    "too hard so I gave up",
    "had to give up because of work",
]
GOING = ["still going", "in progress", "unfinished", "not finished yet", "so far"]
OTHERS = [
    "nearly lost",
    "never gave up",
    "did not fail",
    "Ben failed",
    "lost my keys",
    "oops!",
    "😭",
]


def written(place, day, words, remark):
    return place.format(day=day, words=words, block=words.replace(" ", "\n"), remark=remark)


@pytest.mark.parametrize("place", PLACES, ids=range(len(PLACES)))
class TestARemarkInAnyPlace:
    def test_a_loss_gives_no_answer(self, place):
        for remark in LOSSES:
            for day, answer in ((UNKNOWN, None), (KNOWN, "mooch")):
                game = the_fact(written(place, day, "crane mound", remark))
                assert (game.won, game.gave_up, game.answer) == (False, True, answer), remark
                assert game.guesses == ("crane", "mound")

    def test_a_game_that_goes_on_is_reported(self, place):
        for remark in GOING:
            with pytest.raises(InputError, match="not finished"):
                read(written(place, UNKNOWN, "crane mound", remark))

    def test_other_text_casts_doubt_on_the_last_word(self, place):
        for remark in OTHERS:
            entry = the_doubt(written(place, UNKNOWN, "crane mound", remark))
            assert (entry.record.answer, entry.record.score) == ("mound", 2), remark

    def test_other_text_is_harmless_beside_the_recorded_answer(self, place):
        for remark in OTHERS:
            assert the_fact(written(place, KNOWN, "crane moist mooch", remark)).score == 3

    def test_a_loss_that_ends_in_the_answer_is_reported(self, place):
        with pytest.raises(InputError, match="it is a win"):
            read(written(place, KNOWN, "crane moist mooch", "gave up"))


@pytest.mark.parametrize(
    "text",
    [
        "@ crane mound X",
        "@ X/6 crane mound",
        "@ gave up: crane mound",
        "@ crane mound gave up after 2",
        "@ crane mound - stuck, gave up",
        "@ crane mound 2 (gave up)",
        "DNF @ crane mound",
        "❌ 2013 crane mound",
        "2013 crane mound (gave up)",
        "@\n1. crane\n2. mound - gave up",
        "Date,Guesses,Result\n@,crane mound,gave up",
        "Date,Guesses,Score\n@,crane mound,X",
        "Date,Guesses,Gave up?\n@,crane mound,yes",
        "Date,Guess 1,Guess 2,Guess 3\n@,crane,mound,DNF",
        "Date,Guesses\n@ (lost),crane mound",
    ],
)
def test_other_ways_to_write_a_loss(text):
    game = the_fact(text.replace("@", UNKNOWN))
    assert game == real_record(2013, guesses=["crane", "mound"], gave_up=True)


@pytest.mark.parametrize(
    "rest", ["6 (lost)", "6 ❌", "crane moist spiky skulk bulky sulky - failed"]
)
def test_a_loss_in_six_is_not_given_up(rest):
    game = the_fact(f"{UNKNOWN} {rest}")
    assert (game.won, game.gave_up, game.answer) == (False, False, None)


@pytest.mark.parametrize(
    "text",
    [
        "@ crane mound stuck",
        "@ stuck crane mound",
        "@ crane mound (stuck)",
        "@ (stuck) crane mound",
        "@ crane mound - stuck",
        "@ CRANE MOUND fiery",
        "@ crane mound (fiery)",
        "@ crane mound, fiery",
        "@ crane mound shoot!",
        "@ crane mound yikes",
        "@ crane mound tough one",
        "@ crane mound...",
        "@ crane mound Sarah lost",
        "@ crane mound (gave up, then got it)",
        "@ crane mound (lost) moist plant",
        "@ 3 (lost)",
        "@\ncrane\nmound\nstuck",
        "@\ncrane\nmound\n(fiery)",
        "@\nCRANE\nMOUND\nTough",
        "@\ncrane ❌\nmound ❌\nplant",
        "# gave up\n@ crane mound",
        "Lost:\n@ crane mound\n2026-12-24 crane fuzzy",
        "2026-12-22 crane plant\n# gave up\n@ crane mound",
        "Date,Guesses,Mood\n@,crane mound,fine",
        "Date,Guesses,Chess\n@,crane mound,lost",
        "Date,Guesses,Coffee\n@,crane mound,x",
        "Date,Guesses,Finished\n@,crane mound,0",
        "Date,Guesses,Done\n@,crane mound,\n2026-12-24,crane plant,✓",
        "Date,Guesses,Won\n@,crane mound,no",
        "Date,Guess 1,Guess 2,Guess 3\n@,crane,mound,stuck",
        "Date,Guess 1,Guess 2,Guess 3\n@,crane,mound,X",
        '{"date": "@", "guesses": ["crane", "mound"], "meta": {"finished": false}}',
    ],
)
def test_what_has_two_meanings_is_no_fact(text):
    try:
        log = read(text.replace("@", UNKNOWN))
    except InputError as refused:
        assert "line " in str(refused)
    else:
        assert log.problems and not log.games


@pytest.mark.parametrize(
    "text",
    [
        "@ crane moist plant.",
        "- @: Crane, moist, PLANT",
        "@ crane -> moist -> **plant**",
        "@ >!crane!< >!moist!< >!plant!<",
        "@ crane - moist - plant",
        "@ later moist plant",
        "@ crane moist plant ✅",
        "@ crane moist plant (Wednesday)",
        "My games\n\n@ crane moist plant\n\n## The holidays",
        "@ crane moist plant 3 (lucky)",
        "@ crane moist plant 3/6, nearly lost",
        "Date,Guesses,Notes,Id\n@,crane moist plant,,17",
        "Date,Guesses,Score,Notes\n@,crane moist plant,3,stuck",
        "Date,Guesses,Score,Coffee\n@,crane moist plant,3,x",
        "Date,Guesses,Answer,Notes\n@,crane moist plant,plant,meh",
        "Date,Guesses,Result,Notes\n@,crane moist plant,win,meh",
    ],
)
def test_a_clean_or_confirmed_win_has_no_doubt(text):
    game = the_fact(text.replace("@", UNKNOWN))
    assert (game.answer, game.score) == ("plant", 3)


@pytest.mark.parametrize(
    "rest",
    [
        "crane moist mooch (lucky)",
        "crane moist mooch lucky",
        "crane moist mooch - fiery",
        "crane moist mooch brain was off",
        "lucky - crane moist mooch",
        "crane moist (mooch)",
    ],
)
def test_the_record_tells_a_remark_of_five_letters_from_a_guess(rest):
    assert the_fact(f"{KNOWN} {rest}").guesses == ("crane", "moist", "mooch")


def test_a_remark_stays_with_its_own_game():
    log = read(f"2026-12-22 crane plant\n{UNKNOWN} crane mound\ngave up\n2026-12-24 crane fuzzy")
    assert ([game.won for game in log.games], log.problems) == ([True, False, True], [])


def test_a_groups_note_is_nobodys_result():
    log = read(f"Date,Ann,Ben,Notes\n{UNKNOWN},3,4,gave up")
    assert [game.score for game in log.games] == [3, 4]


def test_a_note_does_not_turn_a_table_without_headings_into_text():
    log = read("2026-02-13,3,fine\n2026-02-14,X,gave up")
    assert ([game.won for game in log.games], log.problems) == ([True, False], [])


def test_a_workbooks_notes_are_read():
    workbook = openpyxl.Workbook()
    workbook.active.append(["Date", "Guesses", "Notes"])
    for day, note in enumerate(["did not finish", None, "meh", "still going"], 23):
        workbook.active.append([date(2026, 12, day), "crane mound", note])
    workbook.save("log.xlsx")
    log = read_log("log.xlsx", PAST, OPTIONS)
    assert [game.won for game in log.games] == [False, True]
    assert sorted(problem.place for problem in log.problems) == ["line 4", "line 5"]


def test_the_sample_logs():
    def log(name):
        return read_log(FAULTS / name, bundled_answers(), OPTIONS)

    assert [(game.gave_up, game.answer) for game in log("lost.txt").games] == [(True, None)] * 2
    assert (len(log("with-notes.csv").games), log("with-notes.csv").problems) == (5, [])
    assert [problem.reason for problem in log("typo.csv").problems] == [
        "its answer ROOBT is not in the dictionary"
    ]
    with pytest.raises(InputError, match="not finished"):
        log("going.txt")


@pytest.mark.parametrize(
    "text",
    [
        "@ crane roobt",
        "@ crane roobt 2/6",
        "@ roobt crane",
        "@ crane moist spiky skulk bulky sulky (ROOBT) X",
        "Date,Score,Answer\n@,X,roobt",
        "Wordle 2,013 2/6\n⬛🟨⬛⬛⬛ ||crane||\n🟩🟩🟩🟩🟩 ||roobt||",
        '{"date": "@", "guesses": ["crane", "roobt"], "status": "WIN"}',
    ],
)
def test_a_word_outside_the_dictionary_is_a_doubt(text):
    doubt = the_doubt(text.replace("@", UNKNOWN)).evidence.doubt
    assert "ROOBT is not in the dictionary" in doubt


def test_a_recorded_answer_needs_no_dictionary():
    Path("log").write_text("2013 crane roobt")
    assert read_log("log", {2013: "roobt"}, OPTIONS).games[0].score == 2


def test_a_game_in_doubt_does_not_add_to_a_players_fact():
    log = read(f"Date,Name,Score,Answer\n{UNKNOWN},Ann,4,roobt\n{UNKNOWN},Ann,4,")
    assert ([game.answer for game in log.games], len(log.problems)) == ([None], 1)


@st.composite
def saved_games(draw, puzzle):
    """Any result, with any of its parts known."""
    answer = PAST.get(puzzle, "lucky")
    words = st.sampled_from(["crane", "stuck", "still", "going", "tough"])
    wrong = draw(st.lists(words, max_size=6))
    gave_up = len(wrong) < 6 and draw(st.booleans())
    guesses = wrong if gave_up else [*wrong, answer][:6]
    won = answer in guesses
    return real_record(
        puzzle,
        answers=answer if puzzle in PAST or draw(st.booleans()) else None,
        guesses=draw(st.sampled_from([guesses, None])),
        feedback=draw(st.sampled_from([[grade(word, answer) for word in guesses], None])),
        won=won,
        score=len(guesses) if won else None,
        gave_up=gave_up,
        hard=draw(st.none() | st.booleans()),
        helped=draw(st.booleans()),
        from_archive=draw(st.booleans()),
    )


@given(st.tuples(saved_games(1700), saved_games(2013), saved_games(2014)))
@settings(max_examples=150)
def test_the_list_of_games_reads_as_the_same_games(games):
    log = read(json.dumps({"games": list(map(real_game_json, games)), "typed": []}))
    assert (log.games, log.problems) == (list(games), [])


@pytest.mark.usefixtures("late_in_2026")
def test_a_game_that_was_given_up_moves_through_the_list():
    Journal().add(real_record(1700, guesses=["crane"], gave_up=True, helped=True, hard=True))
    listed = wordle_json("games", "list")
    elsewhere = {"WORDLE_HOME": "elsewhere"}
    wordle("games", "import", "-", stdin=json.dumps(listed), env=elsewhere)
    assert wordle_json("games", "list", env=elsewhere) == listed
