"""`wordle past`, and the lists that people publish."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import refusal, wordle, wordle_json

from wordlekit import InputError
from wordlekit.files.reading import DateOrder, ReadOptions
from wordlekit.journal.answer_import import read_past_answers
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of

KNOWN = {n: word for n, word in bundled_answers().items() if n < 1880}
LISTED = [(n, date_of(n), bundled_answers()[n]) for n in range(1860, 1890)]
NEW = {n: word for n, _, word in LISTED if n not in KNOWN}
pytestmark = pytest.mark.usefixtures("late_in_2026")


def lines(form, entries=LISTED):
    return "\n".join(form.format(n=n, one=n + 1, day=d, w=w, W=w.upper()) for n, d, w in entries)


def read(text, first=None, **options):
    Path("list").write_text(text, encoding="utf-8")
    return read_past_answers(Path("list"), KNOWN, ReadOptions(**options), first)


FORMS = {
    "dated": lines("{day} {w}"),
    "from 0": lines("{n}. {w}"),
    "from 1": lines("{one}\t{W}"),
    "newest first": lines("{day:%b %d %Y} #{n:,} {W}", LISTED[::-1]),
    "without years": "Past Wordle answers\n" + lines("{day:%B %d} #{one} {W}"),
    "bare": "answer\n" + lines("{w}"),
    "bare, newest first, on one line": lines("{W}", LISTED[::-1]).replace("\n", " | "),
    "month first": "Date,Answer\n" + lines("{day:%m/%d/%Y},{w}"),
    "day first": "Date;Number;Answer;Hint\n" + lines("{day:%d.%m.%y};{n};{w};a small thing"),
    "in words": lines("Wordle #{n} ({day:%A, %B %d, %Y}): today's answer is {W}"),
    "markdown": "| Day | Word |\n|---|---|\n" + lines("| {day:%d %B %Y} | **{W}** |"),
    "json by date": json.dumps({str(day): word for _, day, word in LISTED}),
    "json records": json.dumps([{"id": n + 1, "solution": word} for n, _, word in LISTED]),
    "json words": json.dumps({"answers": [word for _, _, word in LISTED]}),
    "only new days": lines("{n} {w}", LISTED[20:]),
    "only new days, dated": lines("{day},{w}", LISTED[20:]),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_same_answers(name):
    assert read(FORMS[name]).new == NEW


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines("{w}", LISTED[20:]), "`first`"),
        (lines("{one} {w}", LISTED[20:]), "`first`"),
        (lines("{w}", sorted(LISTED, key=lambda entry: entry[2])), "lined up|missing or doubled"),
        (lines("{w}", LISTED[:17] + LISTED[18:]), "line 18 .* missing or doubled"),
        (lines("{n} {w}") + "\n1885 zebra", "two answers for one day"),
        ("09/10/2026 crane\n09/11/2026 moist", "`date_order='dmy'`"),
        ("2026-02-30 crane", "no such date"),
        ("just prose", "no five-letter answer|lined up"),
    ],
    ids=range(8),
)
def test_a_list_that_cannot_be_placed_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_the_option_that_a_refusal_names_works():
    assert read(lines("{w}", LISTED[20:]), first=1880).new == NEW
    assert read("08/12/2026 crane", date_order=DateOrder.MONTH_FIRST).new == {1880: "crane"}


def test_show_add_and_remove():
    assert "trace" not in wordle("past", "show").stdout.lower()
    assert "1889,2026-08-21,trace" in wordle("past", "show", "--answers").stdout
    assert "in place of TRACE" in wordle("past", "add", "MOCHI", "--puzzle", "2026-08-21").stdout
    used = wordle_json("solve", "--puzzle", 1890, "chimp=yyyy.")["candidates"]
    assert {"mochi": 1889}.items() <= {c["word"]: c["last_used"] for c in used}.items()
    wordle("past", "remove", "--puzzle", 1889)
    assert "added no answer" in refusal("past", "remove", "--puzzle", 1889)
    assert "not out yet" in refusal("past", "add", "crane", "--puzzle", 30_000)


def test_a_solved_puzzle_is_recorded_unless_another_answer_is_known(today):
    env = today("2026-12-04")
    assert "is saved" in wordle("solve", "--today", stdin="mochi ggggg\n", env=env).stderr
    assert "not saved" in wordle("solve", "--today", stdin="queso ggggg\nno\n", env=env).stderr
    shown = wordle_json("past", "show", env=env)
    assert (shown["known_through"], shown["missing"]) == (1994, [1993])
    assert (
        "lack 1 earlier answer" in wordle("solve", "--puzzle", 1995, "--strategy", "random").stdout
    )


SCRAPS = ["1879", "1880", "2026-08-12", "3/4/26", "May 1", KNOWN[1879], "crane", *' \n\n,#[]{}":²']


@given(st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_any_text_gives_new_answers_or_a_clear_message(text):
    try:
        assert not read(text).new.keys() & KNOWN.keys()
    except InputError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("hole", ["hous", "N/A", "?????", "-----"])
@pytest.mark.parametrize("order", [1, -1])
def test_an_unreadable_line_in_a_bare_list_shifts_nothing(hole, order):
    words = [*list(KNOWN.values())[-3:], "fauna", hole, "taint"][::order]
    with pytest.raises(InputError, match=f"line {words.index(hole) + 1} "):
        read("\n".join(words))
