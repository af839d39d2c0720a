import gzip
import io
import json
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import reference

from wordlekit import InputError
from wordlekit.files.reading import MAX_BYTES, MAX_ENTRIES, ReadOptions
from wordlekit.files.words.word_file import read_word_file

WORDS = ["crane", "words", "false", "sueño", "größe", "abide"]
PLAIN = "\n".join(WORDS) + "\n"
COUNTED = [[word, 10 * place] for place, word in enumerate(WORDS, 1)]


def read(content, name="list.txt", **options):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_word_file(Path(name), ReadOptions(**options))


def delimited(rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\r\n" for row in rows)


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(content := io.BytesIO())
    return content.getvalue()


def ods(words):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(word)}</table:table-row>" for word in words)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{rows}</table:table>')
    return content.getvalue()


FORMS = {
    "bom.txt": PLAIN.encode("utf-8-sig"),
    "crlf.txt": PLAIN.replace("\n", "\r\n"),
    "cr.txt": PLAIN.replace("\n", "\r"),
    "utf16.txt": PLAIN.encode("utf-16"),
    "unmarked-utf16.txt": PLAIN.encode("utf-16-be"),
    "latin1.txt": PLAIN.encode("latin-1"),
    "capitals.txt": PLAIN.title(),
    "decomposed.txt": unicodedata.normalize("NFD", PLAIN),
    "untidy.txt": "# my list\n\n" + PLAIN.replace("\n", " \t\n\n  ") + "crane  # again\n",
    "header.txt": "Words\n" + PLAIN,
    "one-line.txt": " ".join(WORDS),
    "commas.txt": ", ".join(WORDS),
    "wrapped.txt": " ".join(WORDS[:4]) + "\n" + " ".join(WORDS[4:]),
    "python.txt": repr(WORDS),
    "spaced-counts.txt": delimited(COUNTED, " "),
    "bare.csv": delimited(COUNTED),
    "one-column.csv": "words\n" + PLAIN,
    "header.csv": delimited([["Words", "count"], *COUNTED]),
    "title.csv": delimited([["Vocabulary", ""], [], ["token", "uses"], *COUNTED], ";"),
    "sep.csv": "sep=;\n" + delimited([["word", "count"], *COUNTED], ";"),
    "total.csv": delimited([["word", "count"], *COUNTED, ["Total", 210]]),
    "dirty-first-count.csv": delimited([["word", "count"], ["crane", "about 10"], *COUNTED[1:]]),
    "labels.csv": delimited([["word", "kind"], *([word, "noun"] for word in WORDS)]),
    "quoted.csv": delimited([f'"{word}"', '"1,000"'] for word in WORDS),
    "rank-first.tsv": delimited([["#", "word"], *(row[::-1] for row in COUNTED)], "\t"),
    "array.json": json.dumps(WORDS, indent=1),
    "fenced.json": f"```json\n{json.dumps(WORDS)[:-1]},]\n```",
    "wrapped.json": json.dumps({"language": "any", "words": WORDS}),
    "counts.json": json.dumps(dict(COUNTED)),
    "records.json": json.dumps([{"text": word} for word in WORDS]),
    "lines.jsonl": "\n".join(json.dumps({"word": w, "count": n}) for w, n in COUNTED),
    "hunspell.dic": "6\n" + PLAIN.replace("e\n", "e/SM\tpo:noun\n"),
    "boolean.xlsx": xlsx(A=[["Words"], *([w != "false" and w] for w in WORDS)]),
    "notes-first.xlsx": xlsx(Notes=[["Made by hand, in May."]], List=[["word", "n"], *COUNTED]),
    "misnamed.csv": xlsx(A=COUNTED),
    "sheet.ods": ods(WORDS),
}


@pytest.mark.parametrize("name", FORMS)
def test_an_ordinary_file_gives_the_words_of_the_clean_one(name):
    assert list(read(FORMS[name], name).weights) == WORDS


def test_a_plain_list_may_start_with_the_word_words():
    assert list(read("words\ncrane\nabide\n").weights) == ["words", "crane", "abide"]


@pytest.mark.parametrize(
    ("content", "column", "words"),
    [
        ("crane\nslate\nanswer\nmoist\nplumb", None, "crane slate answer moist plumb"),
        ("Apple\nCrane\nWords\nslate\nmoist", None, "apple crane words slate moist"),
        ("crane,?\nslate,tbd\nmoist,3\nplumb,4", None, "crane slate moist plumb"),
        ("apple,a round fruit\ngrape,on vines\nlemon,sour one", "1", "apple grape lemon"),
        ("# Fruit\n- apple\n- grape\n- lemon", None, "apple grape lemon"),
        ("1) Apple\n2) Grape\n3) Lemon", None, "apple grape lemon"),
        ("apple: round, red\ngrape - on vines\nlemon: a sour one", None, "apple grape lemon"),
        ("AAHED\tto exclaim\nABACI\tcounting frames", None, "aahed abaci"),
        ("Jan 30 #955 EXPEL\nJan 31 #956 BULKY\nFeb 1 #957 ALIVE", "4", "expel bulky alive"),
        ("about,9\nwhich,8\na,6\ncrane,5", "A", "about which crane"),
        ("about which\nthere all\ncrane slate", "all", "about which there all crane slate"),
    ],
)
def test_data_is_not_taken_for_a_header(content, column, words):
    assert list(read(content, column=column).weights) == words.split()


def test_a_doubtful_reading_is_never_silent():
    assert "'Vocabulary'" in read(FORMS["title.csv"]).notices[0]
    with pytest.raises(InputError, match="`column`"):
        read("english,german,french,spanish\ncat,katze,chat,gato\ndog,hund,chien,perro", "a.csv")


@pytest.mark.parametrize(("cell", "meant"), [("3.512", 3512), ("3,512", 3.512)])
def test_the_advice_on_a_weight_with_two_meanings_works(cell, meant):
    (notice,) = read(f"cat;{cell}\ndog;40", weight_column="2").notices
    words = read(f"cat;{notice.split()[-1]}\ndog;40", weight_column="2")
    assert words.weights["cat"] / words.weights["dog"] == pytest.approx(meant / 40)
    assert not words.notices


def test_turkish_capitals():
    assert list(read("KADIN\nKİTAP\n").weights) == ["kadın", "kitap"]
    assert list(read("BRAIN\nLIMIT\n").weights) == ["brain", "limit"]


def test_skipped_entries_are_counted_with_the_reason():
    (notice,) = read("crane\nit's\n=1+1\na\nextraordinarily\nabide\nmoist\n").notices
    for part in ("skipped 4", "2 with other characters", "1 shorter", "1 longer"):
        assert part in notice


def test_names_and_accents_stay_unless_asked():
    text = "Paris\nsueño\nabide\n"
    assert list(read(text).weights) == ["paris", "sueño", "abide"]
    assert list(read(text, drop_names=True).weights) == ["sueño", "abide"]


@pytest.mark.parametrize(
    ("content", "option", "value", "words"),
    [
        ("english,spanish\nhouse,casa\ncat,gato\n", "column", "spanish", "casa gato"),
        ("house,casa\ncat,gato\n", "column", "2", "casa gato"),
        (json.dumps({"easy": ["cat", "dog"], "hard": ["yak", "gnu"]}), "column", "hard", "yak gnu"),
        (xlsx(One=[["cat"], ["dog"]], Two=[["yak"], ["gnu"]]), "sheet", "two", "yak gnu"),
    ],
    ids=range(4),
)
def test_an_ambiguous_file_names_the_option_that_settles_it(content, option, value, words):
    with pytest.raises(InputError, match=f"`{option}`"):
        read(content)
    assert list(read(content, **{option: value}).weights) == words.split()


@pytest.mark.parametrize(
    ("cells", "ratio"),
    [
        ("2,000;500", 4),
        ("3.512;40", 0.0878),
        ("2.000;0,5", 4000),
        ("2.000.000;500", 4000),
        ("0,5;0,125", 4),
        ("1.234,5;617,25", 2),
        ("1 000;10", 100),
        ("4e-5;1e-5", 4),
        ("80%;20%", 4),
        ("9000000000;3000000000", 3),
        ("１２;3", 4),
    ],
)
def test_weights_keep_their_proportions(cells, ratio):
    rows = [["word", "count"], *zip(["cat", "dog"], cells.split(";"), strict=True)]
    weights = read(delimited(rows, ";"), weight_column="count").weights
    assert weights["cat"] / weights["dog"] == pytest.approx(ratio, rel=1e-4)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "empty"),
        (gzip.compress(str(list(range(999))).encode(), mtime=0), {}, "binary"),
        (b"PK\x03\x04 cut off", {}, "workbook"),
        (b"\xd0\xcf\x11\xe0 cut off", {}, "workbook"),
        ("1\n2\n3\n", {}, "no word"),
        ("cat,1\ndog,-2\n", {"weight_column": "2"}, "not a weight"),
        ("cat,1\ndog,2\n", {"weight_column": "1"}, "does not hold numbers"),
        ("cat;12,5\ndog;1.5\n", {"weight_column": "2"}, "not a weight"),
        ("cat,1,234\ndog,56\n", {"weight_column": "2"}, "more cells"),
        ("cat,1\ndog,2\n", {"column": "7"}, "no column '7'"),
        (PLAIN, {"encoding": "ascii"}, "not 'ascii' text"),
        (PLAIN, {"encoding": "rot13"}, "no encoding"),
        ("ab\n" * (MAX_ENTRIES + 2), {}, "2,000,000 entries"),
        ("ab " * (MAX_ENTRIES + 2), {}, "2,000,000 entries"),
    ],
    ids=range(14),
)
def test_an_unusable_file_gets_one_line_with_its_name_and_the_cause(content, options, cause):
    with pytest.raises(InputError, match=f"^list.txt: [^\n]*{cause}[^\n]*$"):
        read(content, **options)


def test_files_that_cannot_be_opened():
    with Path("huge.txt").open("wb") as sparse:
        sparse.truncate(MAX_BYTES + 1)
    for name, cause in {"missing": "no such file", "home": "folder", "huge.txt": "100 MB"}.items():
        with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
            read_word_file(Path(name))


def test_a_stray_cell_far_out_is_refused_before_memory_is_taken():
    workbook = openpyxl.Workbook()
    workbook.active["A1"], workbook.active["XFD1048576"] = "crane", "stray"
    workbook.save("wide.xlsx")
    with pytest.raises(InputError, match="cells"):
        read_word_file(Path("wide.xlsx"))


@pytest.mark.parametrize(
    ("name", "count", "word"),
    [
        ("en_array_oneline.dat", 2315, "cigar"),
        ("en_scored.xlsx", 14855, "false"),
        ("es_freq_latin1.txt", 1251, "había"),
        ("de_array.json", 6829, "größe"),
        ("tr_array.json", 5528, "kadın"),
    ],
)
def test_files_from_the_wild(name, count, word):
    words = read_word_file(reference(f"word-files/{name}")).of_length(5).weights
    assert (len(words), word in words) == (count, True)


def is_read_or_refused(content, name, options):
    try:
        words = read(content, name, **options)
    except InputError as error:
        return str(error).isprintable()
    return all(map(str.isalpha, words.weights)) and all(map(str.isprintable, words.notices))


CHOICES = st.sampled_from([None, None, "1", "2", "0", "word", "count", "B", "all", "\x1b", "²"])
OPTIONS = st.fixed_dictionaries({"column": CHOICES, "weight_column": CHOICES, "sheet": CHOICES})
PIECES = [
    "word",
    "count",
    "total",
    "cat",
    "İ",
    "ß",
    "1",
    "1,5",
    "1e999",
    "sep=",
    "x = ",
    "|-|",
    "\x1b",
    "\ud800",
]
SCRAPS = st.lists(st.sampled_from([*PIECES, *'\n\n\n,,;\t "#/[]{}:'])).map("".join)
DOCUMENTS = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(PIECES),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(PIECES), inner),
    max_leaves=12,
)


@given(
    st.binary()
    | (SCRAPS | DOCUMENTS.map(json.dumps)).map(lambda text: text.encode(errors="ignore")),
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.dic", "a.js", "a.md"]),
    OPTIONS,
)
def test_any_bytes_give_words_or_a_clear_error(content, name, options):
    assert is_read_or_refused(content, name, options)


@given(st.sampled_from(sorted(FORMS)), st.integers(0, 10_000), st.binary(max_size=3), OPTIONS)
def test_any_damage_gives_words_or_a_clear_error(name, place, patch, options):
    content = FORMS[name].encode() if isinstance(FORMS[name], str) else FORMS[name]
    place %= len(content)
    assert is_read_or_refused(content[:place] + patch + content[place + 1 :], name, options)
