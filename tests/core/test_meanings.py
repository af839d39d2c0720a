import gzip
import re

import pytest

from wordlekit.core.loader import bundled_file, bundled_words
from wordlekit.core.meanings import meaning

FILE = bundled_file("meanings.tsv.gz")


@pytest.mark.parametrize(
    ("word", "base"),
    [("geese", "goose"), ("cried", "cry"), ("tares", "tare"), ("nicer", "nice"), ("owner", None)],
)
def test_an_inflected_form_points_to_its_base(word, base):
    assert meaning(word).base == base


def test_a_meaning_is_one_line_in_any_case():
    assert str(meaning("Cigar")) == "CIGAR (noun): a roll of tobacco for smoking"


@pytest.mark.parametrize("word", ["salet", "", "ciga", "cigar\t", "# word", "señor"])
def test_what_is_not_in_the_file_has_no_meaning(word):
    assert meaning(word) is None


def test_the_file_is_small_and_gives_our_words_one_short_clean_sense():
    assert FILE.stat().st_size < 2_000_000
    lines = gzip.decompress(FILE.read_bytes()).decode().splitlines()
    rows = [line for line in lines if not line.startswith("#")]
    shape = re.compile(r'[a-z]{4,8}\t[a-z]*\t(noun|verb|adjective|adverb)\t[^\t"]{3,100}')
    assert [row for row in rows if not shape.fullmatch(row)] == []
    assert [row for row in rows if "ethnic slur" in row or "offensive term" in row] == []
    defined, words = {row.split("\t")[0] for row in rows}, bundled_words()
    drawn = words.weights.keys() - words.undrawn
    assert len(defined) == len(rows)
    assert defined <= words.weights.keys()
    assert len(drawn & defined) > 0.96 * len(drawn)
