"""Lists of answers are recognised, not guessed at."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import refusal, wordle

from wordlekit import InputError
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.answer_import import read_past_answers
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of

LISTS = Path(__file__).with_name("answer_lists")
KNOWN = {n: word for n, word in bundled_answers().items() if n <= 1889}
pytestmark = pytest.mark.usefixtures("late_in_2026")


def read(text):
    Path("list").write_text(text, encoding="utf-8")
    return read_past_answers(Path("list"), KNOWN, ReadOptions()).new


@pytest.mark.parametrize(
    ("name", "new"),
    {
        "today.csv": {1890: "today"},
        "false.csv": {1921: "plant"},
        "gap.txt": {1890: "plant", 1893: "bound", 1902: "hound"},
        "prose.txt": {1890: "plant"},
        "title.txt": {1890: "plant", 1891: "bound"},
        "header-tries.csv": {1890: "prawn"},
        "nyt.json": {1890: "plant"},
        "two-answers.txt": {},
    }.items(),
)
def test_a_list_gives_its_answers_and_nothing_else(name, new):
    assert read((LISTS / name).read_text()) == new


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((LISTS / "placeholder.txt").read_text(), "line 5 "),
        ("1889 2026-08-21 TRACE\n1890 2026-08-25 PLANT", "line 2 .* disagree"),
        ("1889 Aug 21 TRACE\n1890 Aug 25 PLANT", "line 2 .* disagree"),
        ("2026-08-22 Sorry, not yet", "known form"),
        ("date,answer\n20. Aout,murky\n21. Aout,trace\n25. Aout,plant", "known form"),
        ("number,date,answer\n1700,2026-08-22,plant", "line 2 .* disagree"),
    ],
)
def test_a_doubtful_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_meaning_may_follow_a_word_in_capitals():
    assert read("Aug 22, 2026: PLANT, a herb\n2026-08-23 BOUND: tied") == {
        1890: "plant",
        1891: "bound",
    }


def test_a_gap_is_kept_through_the_command(today):
    last, env = max(bundled_answers()), today("2027-06-01")
    listed = {**{n: bundled_answers()[n] for n in (last - 1, last)}, last + 40: "hound"}
    text = "\n".join(f"{date_of(n):%b %d} {word}" for n, word in listed.items())
    assert "Added 1 answer;" in wordle("past", "import", "-", stdin=text, env=env).stdout
    assert "hound" in wordle("past", "show", "--puzzle", last + 40, env=env).stdout


WORDS = st.sampled_from(["today", "false", "daily", "click", "admin", "plant", "sorry"])
TOKENS = WORDS | st.sampled_from(["1890", "2026-08-22", "Aug 22", "answer", "the", "to", "by"])
PROSE = st.builds(
    lambda before, after: " ".join([*before, "we wrote", *after]).capitalize() + ".",
    st.lists(TOKENS, max_size=4),
    st.lists(TOKENS, max_size=4),
)
FORMS = {  # by the header or title
    "date,extra,answer": "{day},{extra},{word}",
    "Answer;Wordle #;Editor": "{word};{n};{extra}",
    "| Extra | Word | No. |": "| {extra} | {word} | {n} |",
    "Dated": "{day:%d %B %Y}: {word} ({extra} again)",
    "With meanings": "{day} {word} - {extra}, or so",
    "Month first": "- {day:%m/%d/%y} {word}",
    "The word first": "{word} ({day:%a, %b %d, %Y}) #{n}",
    "Numbered": "Wordle #{n:,} {word}",
    "Both": "{n}. {day:%b %d} - the answer was {word}",
    "Without years": "{day:%b %d} {word}",
    "Bare": "{word}",
}
DOCUMENTS = {
    "records": lambda listed: [{"x": "sorry", "puzzle": n, "word": w} for n, w in listed],
    "by date": lambda listed: {str(date_of(n)): w for n, w in listed},
    "by number": lambda listed: {"answers": dict(listed)},
    "words": lambda listed: [w for _, w in listed],
}
NEW_WORDS = st.lists(WORDS, max_size=4).map(lambda words: dict(enumerate(words, 1890)))


def listing(new, newest_first=False):
    return sorted(({n: KNOWN[n] for n in range(1884, 1890)} | new).items(), reverse=newest_first)


def rows(form, listed, extra="sorry"):
    return [FORMS[form].format(n=n, day=date_of(n), word=w, extra=extra) for n, w in listed]


@settings(max_examples=100)
@given(st.sampled_from([*FORMS, *DOCUMENTS]), NEW_WORDS, WORDS, PROSE, st.booleans())
def test_answers_in_any_form_come_back_exactly(form, new, extra, chatter, newest_first):
    listed = listing(new, newest_first)
    if form in DOCUMENTS:
        text = json.dumps(DOCUMENTS[form](listed))
    else:
        text = "\n".join([chatter, form, *rows(form, listed, extra), chatter])
    assert read(text) == new


@given(st.sampled_from(["Numbered", "Both", "Bare"]), st.sampled_from(["or bound", "1 2", "wrong"]))
def test_a_line_with_something_unread_is_reported(form, mark):
    lines = rows(form, listing({1890: "plant"}))
    Path("list").write_text("\n".join(lines) + f" {mark} x")
    imported = read_past_answers(Path("list"), KNOWN, ReadOptions())
    assert (imported.new, imported.notes[-1]) == ({}, "skipped 1 line, such as line 7")


@given(st.sampled_from(list(FORMS)), st.integers(1880, 1888), st.integers(1, 3))
def test_two_swapped_days_are_named_and_the_record_stays(form, one, step):
    other = min(one + step, 1889)
    listed = {n: KNOWN[n] for n in range(1878, 1890)} | {one: KNOWN[other], other: KNOWN[one]}
    Path("list").write_text("\n".join([form, *rows(form, [*listed.items(), (1890, "plant")])]))
    imported = read_past_answers(Path("list"), KNOWN, ReadOptions())
    assert (imported.new, imported.already_known) == ({1890: "plant"}, 10)
    assert f"({one}, {other})" in " ".join(imported.notes)


def test_the_advice_on_a_differing_answer_works():
    text = "\n".join(rows("Numbered", listing({1889: "mochi"})))
    Path("list").write_text(text)
    advice = re.search(r"wordle\s(past\sadd.*)", refusal("past", "import", "list"), re.S)[1]
    wordle(*advice.replace("WORD", "mochi").split())
    result = wordle("past", "import", "list")
    assert "6 known already" in result.stdout
    assert "read 6 answers as dated or numbered lines" in result.stderr


def test_later_days_are_left_out_and_todays_word_is_shown_only_when_asked(today):
    env = today("2026-12-29")
    text = "2026-12-28 VIXEN\n2026-12-29 ZLOTY\n2026-12-30 TULIP"
    assert "Added 2 answers" in wordle("past", "import", "-", stdin=text, env=env).stdout
    replay = "autogame", "--puzzles", "2018..2020", "--strategy", "random"
    for command in replay, ("past", "show", "--answers"):
        shown = wordle(*command, "--json", env=env).stdout.lower()
        assert "vixen" in shown and "zloty" not in shown
    assert "zloty" in wordle("past", "show", "--puzzle", 2019, env=env).stdout
    assert "ZLOTY" not in wordle("past", "add", "crane", env=env).stdout


@given(st.lists(PROSE, min_size=1, max_size=4).map("\n".join))
def test_prose_never_gives_an_answer(text):
    with pytest.raises(InputError, match="known form"):
        read(text)
