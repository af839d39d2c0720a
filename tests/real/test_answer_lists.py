"""Lists of answers are recognised, not guessed at."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import wordle

from wordlekit import InputError
from wordlekit.journal.answer_import import ImportOptions, read_past_answers
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of

LISTS = Path(__file__).with_name("answer_lists")
KNOWN = {n: word for n, word in bundled_answers().items() if n <= 1889}
pytestmark = pytest.mark.usefixtures("late_in_2026")


def read(text):
    Path("list").write_text(text, encoding="utf-8")
    return read_past_answers(Path("list"), KNOWN, ImportOptions()).new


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
        ("number,date,answer\n1700,2026-08-22,plant", "line 2 .* disagree"),
    ],
)
def test_a_doubtful_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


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
FORMS = {
    "date,extra,answer": "{day},{extra},{word}",
    "| Extra | Word | No. |": "| {extra} | {word} | {n} |",
    "Dated": "{day:%d %B %Y}: {word} ({extra} again)",
    "Numbered": "Wordle #{n:,} {word}",
    "Without years": "{day:%b %d} {word}",
    "Bare": "{word}",
}


@settings(max_examples=60)
@given(st.sampled_from([*FORMS, "json"]), st.lists(WORDS, max_size=4), WORDS, PROSE, st.booleans())
def test_answers_in_any_form_come_back_exactly(form, words, extra, chatter, newest_first):
    new = dict(enumerate(words, 1890))
    listed = sorted(({n: KNOWN[n] for n in range(1884, 1890)} | new).items(), reverse=newest_first)
    if form == "json":
        text = json.dumps([{"x": extra, "puzzle": n, "word": w, "y": chatter} for n, w in listed])
    else:
        rows = [FORMS[form].format(n=n, day=date_of(n), word=w, extra=extra) for n, w in listed]
        text = "\n".join([chatter, form, *rows, chatter])
    assert read(text) == new


@given(st.lists(PROSE, min_size=1, max_size=4).map("\n".join))
def test_prose_never_gives_an_answer(text):
    with pytest.raises(InputError, match="known form"):
        read(text)
