from pathlib import Path

import pytest
from support import refusal, word_file, wordle, wordle_json

from wordlekit import load_lexicon
from wordlekit.files.words.word_file import read_word_file


def exported(*arguments):
    return wordle("words", "export", *arguments).stdout.split()


@pytest.mark.slow
def test_a_scrabble_list_becomes_a_six_letter_game():
    files = word_file("a.txt", "CAT BANANA ORANGE"), word_file("b.txt", "orange cherry it's")
    result = wordle("words", "import", "Fruit", *files, "--length", 6)
    for notice in ("1 with other characters", "1 entry given twice", "1 entry of another length"):
        assert notice in result.stderr
    assert exported("fruit") == ["banana", "orange", "cherry"]
    assert "fruit: 3 words of 6 letters" in wordle("words", "list").stdout
    assert "You won" in wordle("play", "--words", "fruit", stdin="banana\norange\ncherry\n").stdout
    wordle("words", "remove", "fruit")
    assert "no such file or imported list" in refusal("play", "--words", "fruit")


@pytest.mark.slow
def test_a_list_is_only_overwritten_on_request():
    wordle("words", "import", "pets", word_file("a.txt", "cat"))
    assert "--replace" in refusal("words", "import", "pets", word_file("b.txt", "dog"))
    wordle("words", "import", "pets", "pets", "b.txt")
    assert exported("pets") == ["cat", "dog"]
    wordle("words", "import", "pets", "b.txt", "--replace")
    assert exported("pets") == ["dog"]


def test_a_list_that_could_not_be_played_is_not_imported():
    Path("a.csv").write_text("word,n\ncrane,0\nbird,5\n")
    options = "a.csv", "--weight-column", "n", "--length", 5
    assert "weighs" in refusal("words", "import", "zeros", *options)


@pytest.mark.slow
def test_a_word_is_added_to_the_bundled_dictionary(bundled):
    wordle("words", "import", "mine", "bundled", word_file("extra.txt", "zarse"))
    assert set(exported("mine", "--length", 5)) == {*bundled.words, "zarse"}
    candidates = wordle_json("solve", "parse=bgggg", "--words", "mine")["candidates"]
    assert candidates[0]["word"] == "zarse"


def test_an_exported_table_keeps_its_weights_and_what_can_be_drawn():
    wordle("words", "export", "bundled", "--length", 5, "-o", "w.csv")
    wordle("words", "import", "copy", "w.csv")
    copy, bundled = load_lexicon("copy"), load_lexicon()
    assert copy.weights == bundled.weights
    assert set(copy.answers) == {word for word in bundled.answers if word not in bundled.unfit}


@pytest.mark.parametrize("name", ["out.txt", "out.tsv", "out.json"])
def test_an_exported_file_reads_back(name):
    wordle("words", "export", word_file("a.txt", "words sueño crane"), "--output", name)
    assert list(read_word_file(Path(name)).weights) == ["words", "sueño", "crane"]


@pytest.mark.slow
def test_answers_are_equally_likely_unless_a_weight_column_is_asked_for():
    Path("a.csv").write_text("word,count\ncrane,1\nmoist,3\n")

    def chances(*options):
        candidates = wordle_json("solve", "--answers", "a.csv", *options)["candidates"]
        return {entry["word"]: entry["probability"] for entry in candidates}

    assert chances() == {"crane": 0.5, "moist": 0.5}
    assert chances("--weight-column", "count") == {"moist": 0.75, "crane": 0.25}


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "a/b", "a\\b", "..", ".x", "", "bundled", "x" * 99]
)
@pytest.mark.slow
def test_a_list_name_cannot_leave_the_data_folder(name, tmp_path):
    before = word_file("a.txt", "cat") and set(tmp_path.rglob("*"))
    assert "name" in refusal("words", "import", name, "a.txt")
    assert "name" in refusal("words", "remove", name)
    assert set(tmp_path.rglob("*")) == before


def test_a_damaged_list_is_named_and_hides_no_other(home):
    wordle("words", "import", "good", word_file("a.txt", "cat"))
    for name, content in {
        "cut": "",
        "empty": "# wordlekit list 1\n",
        "odd": "# wordlekit list 1\n\x1b\t1\n",
    }.items():
        (home / "lists" / f"{name}.tsv").write_text(content)
    result = wordle("words", "list")
    assert ("good: 1 word" in result.stdout, result.stderr.count("is damaged")) == (True, 3)


def test_find():
    assert wordle("words", "find", "cr?n?").stdout.split()[:2] == ["crane", "crank"]
    assert wordle("words", "find", "cr?n?", "--has", "o", "--not", "ek").stdout.split() == ["crony"]
    assert wordle("words", "find", "--has", "zzzz", "--length", 7, "--top", 1).stdout == "pizzazz\n"
    assert "pattern" in refusal("words", "find", "cr*n[")


def test_stats():
    report = wordle("words", "stats", word_file("a.txt", "eat tea eel ion")).stdout
    assert "E  75%" in report
    assert "EEL" not in report.split("No repeats:")[1].splitlines()[0]
    assert len(wordle("words", "stats").stdout.splitlines()) < 24
