"""Files that were once misread, each standing for a kind."""

import csv
import io
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import run_measured

from wordlekit import InputError
from wordlekit.files.reading import ReadOptions
from wordlekit.files.words.word_file import read_word_file

CASES = Path(__file__).with_name("cases")
THREE = "crane moist plumb"


def read(content, name, **options):
    Path(name).write_bytes(content.encode())
    return read_word_file(Path(name), ReadOptions(**options))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("quoted.csv", "apple grape lemon melon peach"),
        ("sep.csv", "apple grape lemon melon peach"),
        ("multi.csv", "apple grape lemon"),
        ("ragged.txt", f"{THREE} fjord vixen guano"),
        ("oneline.js", f"{THREE} fjord"),
        ("wrapped.js", f"{THREE} fjord vixen guano slate night"),
        ("objects.js", THREE),
        ("by-date.json", THREE),
        ("table.md", THREE),
        ("stems.dic", "blume"),
        ("pl.dic", "żółty łąkaś ślady"),
    ],
)
def test_cases(name, words):
    assert list(read_word_file(CASES / name).weights) == words.split()


def test_keys_are_no_words():
    words = read_word_file(CASES / "keys.json", ReadOptions(column="all"))
    assert (len(words.weights), words.notices) == (8, ())


@pytest.mark.parametrize(
    "source",
    [
        "import x from 'other';\nexport const A: readonly string[] = "
        "['crane', `moist`, /* 'x' */ \"plumb\"] as const;",
        '"""Lists."""\nA: list[str] = [\n  "crane",  # "first"\n  "moist", "plumb",\n]\n',
        'module.exports = new Set(Object.freeze(["crane", "moist", "plumb"]))',
        'WORDS = "crane moist plumb".split()',
        "export default [{ word: 'crane', n: 1 }, { word: 'moist' }, { word: 'plumb', n: x }]",
        "const A = {crane: true, moist: true, plumb: null}",
        "A = {'crane': 3, 'moist': 2, 'plumb': 1}",
    ],
    ids=range(7),
)
def test_source_code(source):
    assert list(read(source, "words.ts").weights) == THREE.split()


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD !", "A!"),
        ("FLAG long\nONLYINCOMPOUND Cx", "AbCx"),
        ("FLAG num\nNEEDAFFIX 12", "1,12"),
        ("NEEDAFFIX h\nAF 2\nAF A\nAF Ah", "2"),
    ],
)
def test_hunspell_flags_of_every_type(affixes, flags):
    Path("a.aff").write_text(affixes)
    words = read(f"2\ncrane/1\nmoist/{flags}\n", "a.dic")
    assert (list(words.weights), "1 entry flagged" in words.notices[0]) == (["crane"], True)


WORDS = st.lists(st.text("abcdé", min_size=4, max_size=6), min_size=3, max_size=8, unique=True)
PIECES = ["red", "a fruit", "12", "1,5", *",;|\t\n\r \"'#:-"]
OTHER_CELLS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


@settings(max_examples=400)
@given(WORDS, st.sampled_from(",;\t|"), st.booleans(), st.integers(1, 3), st.data())
@pytest.mark.slow
def test_every_entry_of_a_table_is_read_or_counted(words, delimiter, has_header, others, data):
    place, text = data.draw(st.integers(0, others)), io.StringIO()
    quoting = data.draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    for word in ["word", *words] if has_header else words:
        cells = (
            ["note"] * others if word == "word" else [data.draw(OTHER_CELLS) for _ in range(others)]
        )
        writer.writerow([*cells[:place], word, *cells[place:]])
    try:
        found = read(text.getvalue(), "table.csv")
    except InputError as error:
        # Only a second column of words excuses a refusal, and the option that it names must work.
        assert not has_header and "red" in text.getvalue() and "`column`" in str(error)
        found = read(f"sep={delimiter}\n{text.getvalue()}", "table.csv", column=str(place + 1))
    assert set(words) <= set(found.weights) or found.notices
    assert set(found.weights) <= set(words) or found.notices


@given(WORDS, st.sampled_from(",;\t|"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
def test_a_table_of_words_and_counts_gives_exactly_its_words(words, delimiter, quoting):
    writer = csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting)
    writer.writerows([("word", "count"), *((word, n) for n, word in enumerate(words))])
    found = read(text.getvalue(), "table.csv")
    assert (list(found.weights), found.notices) == (words, ())


@pytest.mark.parametrize(
    "form",
    ['{}:"{}"', "{}:{}", "{}: {}", '{} "{}"', "{} ({})", "{} [{}]", "{} n. {}", "{} (n.) {}"],
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_comma_in_a_definition_is_no_delimiter(form, name):
    meanings = "a bird, large", "damp, humid", "true, level"
    text = "\n".join(map(form.format, THREE.split(), meanings))
    assert list(read(text, name).weights) == THREE.split()


@pytest.mark.parametrize(
    ("text", "name", "passed_over"),
    [
        ("crane/a bird, large\nmoist/damp, humid\n", "a.txt", "crane/a bird"),
        ('const A = ["crane"];\nconst B = ["moist", "plumb"];', "a.js", "'A'"),
        ('A = ["crane", "moist"]\nA += ["plumb"]', "a.py", "list 2"),
        ("|Word|\n|-|\n|crane|\n\n|Colour|\n|-|\n|green|\n|black|\n", "a.md", "colour"),
    ],
    ids=range(4),
)
def test_a_column_that_may_have_been_meant_is_named(text, name, passed_over):
    assert passed_over in " ".join(read(text, name).notices)


def test_markdown_tables_are_joined_by_their_headings():
    text = "|Day|Word|\n|-|-|\n|1|crane|\n\n|word|Day|\n|-|-|\n|moist|2|\n|plumb|3|\n"
    words = read(text, "a.md")
    assert (list(words.weights), words.notices) == (THREE.split(), ())


def test_dates_as_keys_in_levels():
    text = '{"2024": {"01": {"01": "crane", "02": "moist"}}, "2025": {"01": {"01": "plumb"}}}'
    assert list(read(text, "a.json").weights) == THREE.split()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("þorri fjörð húsið maður dýrið", "latin-1"),
        ("größe äpfel küche schön", "cp1252"),
        ("книга время место город земля слово", "cp1251"),
        ("λόγοι κόσμο θάλασσα νερό", "cp1253"),
    ],
)
def test_a_code_page_is_read_with_a_notice_that_shows_its_words(text, encoding):
    Path("a.txt").write_bytes(text.replace(" ", "\n").encode(encoding))
    words = read_word_file(Path("a.txt"))
    assert list(words.weights) == text.split()
    assert text.split()[0] in words.notices[0] and "`encoding`" in words.notices[0]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("çiçek kağıt şeker", "cp1254"), ("слово книга", "koi8_r"), ("sueño crane", "mac-roman")],
)
def test_another_code_page_names_the_option_that_reads_it(text, encoding):
    Path("a.txt").write_bytes(text.encode(encoding))
    assert "`encoding`" in read_word_file(Path("a.txt")).notices[0]
    words = read_word_file(Path("a.txt"), ReadOptions(encoding=encoding))
    assert (list(words.weights), words.notices) == (text.split(), ())


def test_a_header_without_rows_has_no_words():
    with pytest.raises(InputError, match="no words"):
        read("word,count\n", "a.csv", weight_column="count")
    with pytest.raises(InputError, match="no words"):
        read('"word","definition"\n', "a.csv")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory in kilobytes")
@pytest.mark.parametrize("name", ["repeat.ods", "shared.xlsx", "sheets.xlsx", "one.xlsx"])
@pytest.mark.slow
def test_no_workbook_exhausts_memory(name):
    result, peak = run_measured("words", "export", CASES / name)
    assert result.returncode == 2
    assert "too many cells" in result.stderr
    assert peak < 500_000
