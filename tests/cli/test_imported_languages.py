"""Imported languages, as their players expect."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import ROOT, word_file, wordle, wordle_json

from wordlekit import load_lexicon

CASES = Path(__file__).parents[1] / "files" / "cases"
FROZEN = Path(__file__).parents[1] / "journal" / "formats" / "format-4"
RECIPES = re.findall(r"^wordle (words import .*)", (ROOT / "docs/languages.md").read_text(), re.M)
TOP_ROWS = {"de": "qwertzuiopü", "tr": "ertyuıopğü"}


@pytest.mark.slow
def test_folding_applies_to_typed_guesses_and_spares_named_letters():
    wordle("words", "import", "es", word_file("a.txt", "árbol sueño"), "--keep-letters", "Ñ")
    wordle("words", "import", "es", "es", word_file("b.txt", "lápiz"))
    assert wordle("words", "export", "es").stdout.split() == ["arbol", "sueño", "lapiz"]
    game = wordle("play", "--words", "es", "--answer", "arbol", stdin="sueno\nLÁPIZ\n")
    assert "SUENO is not in the word list" in game.stderr
    wordle("words", "remove", "es")
    assert "won in 2" in wordle("play", "--continue", stdin="Árbol\n").stdout


@pytest.mark.parametrize("name", ["greek.txt", "hebrew.txt"])
@pytest.mark.slow
def test_final_forms_come_out_as_they_were_written(name):
    wordle("words", "import", "mine", CASES / name)
    for source in CASES / name, "mine":
        assert wordle("words", "export", source).stdout == (CASES / name).read_text()


@pytest.mark.parametrize(
    "command", ["solve", "review מוגדר לבנים", "openers --csv a.csv", "autogame --all --csv a.csv"]
)
@pytest.mark.slow
def test_results_spell_final_forms(command):
    output = wordle(*command.split(), "--json", "--words", CASES / "hebrew.txt").stdout
    for text in output, *(path.read_text(encoding="utf-8") for path in Path().glob("a.csv")):
        assert "לבנים" in text and "לבנימ" not in text


def test_a_final_form_is_the_same_letter_except_in_a_list_of_format_1(home):
    def last_tile(words):
        review = wordle_json("review", "לבנים", "מוגדר", "--words", words)
        return review["rows"][0]["feedback"][-1]

    (home / "lists").mkdir()
    (home / "lists" / "old.tsv").write_text("# wordlekit list 1\nמוגדר\t1\t*\nלבנים\t1\t*\n")
    assert (last_tile(CASES / "hebrew.txt"), last_tile("old")) == ("y", "b")


def test_a_list_of_format_2_still_opens(home):
    (home / "lists").mkdir()
    shutil.copy(FROZEN / "es.tsv", home / "lists")
    lexicon = load_lexicon("es")
    assert ("ÁRBOL" in lexicon, "sueno" in lexicon, lexicon.answers) == (True, False, ("arbol",))


def test_a_frequency_list_chooses_the_answers():
    Path("often.csv").write_text("word,count\nde,90\nÁrbol,50\nmundo,70\n")
    options = "--fold-accents", "--frequencies", "often.csv", "--weight-column", "count"
    wordle("words", "import", "es", word_file("a.txt", "zurdo árbol mundo"), *options)
    lexicon = load_lexicon("es")
    assert (lexicon.words, lexicon.answers) == (("mundo", "arbol", "zurdo"), ("arbol", "mundo"))


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.split()[2])
@pytest.mark.slow
def test_the_manuals_recipes_give_a_game_with_the_national_keyboard(recipe):
    arguments = shlex.split(recipe)
    name, source = arguments[2:4]
    if not Path(source).exists():
        pytest.skip(f"needs Debian's {source}")
    wordle(*arguments)
    lexicon = load_lexicon(name)
    assert TOP_ROWS[name] in lexicon.alphabet.keyboard()[0] and len(lexicon) > 2000
    word = lexicon.alphabet.upper(lexicon.answers[-1])
    assert "You won" in wordle("play", "--words", name, "--answer", word, stdin=word).stdout
