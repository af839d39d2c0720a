"""The readers of text, rows, JSON and dates that word lists, answers and games share."""

from datetime import date
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import imported_by

from wordlekit import InputError
from wordlekit.files.contents import Contents
from wordlekit.files.dates import infer_date_order, take_date
from wordlekit.files.decoding import decode
from wordlekit.files.json_text import parse_json
from wordlekit.files.reading import ReadOptions
from wordlekit.files.words.word_file import read_word_file

DAYS = st.dates(date(2021, 6, 19), date(2045, 1, 1))


@given(st.sampled_from(["", "OTTO\n"]), st.text(st.characters(categories=["L", "N", "P", "So"])))
def test_utf8_is_read_as_utf8(start, text):  # OTTO also starts a font file
    assert decode(f"{start}{text}".encode(), None) == (normalize("NFC", start + text), [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("çiçek kağıt şeker kadın ışık yağmur değil güneş sıcak başka çocuk öğrenci", "cp1254"),
        ("żółty łąka ślady książka więcej", "cp1250"),
        ("книга время место город земля слово", "koi8-r"),
    ],
)
def test_a_code_page_gives_its_own_letters(text, encoding):
    decoded, (notice,) = decode(text.encode(encoding), None)
    assert (decoded, encoding in notice) == (text, True)


def test_an_open_quote_swallows_no_other_line():
    rows = Contents('"x\ny",z\na,"b\nc,d\ne,"1,5"\n"f\ng",h').rows(",")
    assert dict(rows) == {
        1: ["x\ny", "z"],
        3: ["a", "b"],
        4: ["c", "d"],
        5: ["e", "1,5"],
        6: ["f\ng", "h"],
    }


def test_broken_json_is_reported_by_its_line_in_the_file():
    with pytest.raises(InputError, match="line 3"):
        parse_json('// words\n["crane",\nmoist]', must_parse=True)


@given(
    DAYS, st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%a, %b %d, %Y", "%d\xa0%B %y", "%d-%b-%Y 10:30"])
)
def test_a_date_with_one_meaning(day, form):
    written, rest = take_date(f"{day:{form}} crane 3/6")
    assert (written.days, rest.split()) == ([day, day], ["crane", "3/6"])


@given(DAYS, st.sampled_from(["%d/%m/%Y", "%d.%m.%y", "%m/%d/%y", "%m-%d-%Y"]))
def test_day_and_month_are_never_guessed(day, form):
    written, _ = take_date(f"{day:{form}}")
    if day.day <= 12 and day.day != day.month:
        with pytest.raises(InputError, match="date_order"):
            infer_date_order([written], ReadOptions())
    else:
        assert written.read(infer_date_order([written], ReadOptions())) == day


@given(DAYS, st.sampled_from(["- ", "* 1700 ", "Wordle 1,700: ", "#17 (", "[", "5. "]))
def test_a_date_may_follow_a_label_and_nothing_else(day, label):
    written, rest = take_date(f"{label}{day:%b %d, %Y} crane")
    assert (written.days, rest.split()) == ([day, day], f"{label} crane".split())
    assert take_date(f"{label}see you on {day}")[0] is None


@pytest.mark.parametrize("text", ["2026-13-02", "2026-02-30", "13/13/2026", "45 Feb 26"])
def test_an_impossible_date_is_no_day(text):
    assert take_date(text)[0].days == []


def test_a_command_that_reads_no_file_loads_neither_library():
    imported = imported_by("stats")
    assert "chardet" not in imported and "dateutil" not in imported


@pytest.mark.parametrize("text", ["año niño", "café", "élève livre élève", "þorpi hæðin"])
def test_a_tiny_latin_1_list_keeps_its_words(text):
    Path("tiny.txt").write_bytes(text.replace(" ", "\n").encode("latin-1"))
    assert set(read_word_file(Path("tiny.txt")).weights) == set(text.split())
