import hashlib
import inspect
from collections import Counter
from dataclasses import fields

import pytest
from support import ROOT, TOY, reference

from wordlekit import InputError, Lexicon, load_lexicon
from wordlekit.core.alphabet import Alphabet, Folding, Writing
from wordlekit.core.draw import draw_secrets, seed_for
from wordlekit.core.keyboards import Keyboard
from wordlekit.core.lexicon import NamedOpener
from wordlekit.core.loader import BUNDLED_VERSION
from wordlekit.core.unfit import Unfit


def curated(name):
    lines = (ROOT / "data" / "scripts" / "curated" / f"{name}.txt").read_text().splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def test_the_dictionary_fits_the_real_game(bundled):
    assert len(bundled) >= 12_600
    assert set(bundled.words) <= set(reference("guesses-14855.txt").read_text().split())
    assert set(reference("real-puzzles.txt").read_text().split()) <= set(bundled.words)


@pytest.mark.parametrize("length", range(4, 9))
def test_games_draw_only_suitable_words(length):
    lexicon = load_lexicon(length=length)
    assert 0.12 < len(lexicon.answers) / len(lexicon) < 0.2
    assert min(lexicon.weights.values()) > 0
    assert not {"cats", "books", "baked", "james", "houses", "walked"} & set(lexicon.answers)


@pytest.mark.parametrize("length", range(4, 9))
def test_no_offensive_word_or_form_of_one_is_familiar(length):
    stems = {"arse", "bitch", "fuck", "milf", "piss", "rape", "shit", "slut", "wank", "whore"}
    endings = "", "s", "es", "ed", "ing", "er"
    forms = {
        base + ending
        for stem in stems
        for ending in endings
        for base in (stem, stem.removesuffix("e") if ending[:1] in ("e", "i") else stem)
    }
    assert not (forms | curated("unfamiliar")) & load_lexicon(length=length).familiar


@pytest.mark.parametrize("puzzle", [None, 1993])
def test_familiar_words_are_those_that_a_family_would_say(puzzle):
    familiar = load_lexicon(puzzle=puzzle).familiar
    assert {"crane", "fudge", "house", "books", "baked", "wider"} <= familiar
    obscure = {"llano", "phlox", "tarse", "tings", "boles", "rimes", "saith", "lisle"}
    offensive = {"milfs", "raped", "asses", "busty", "booby", "prick", "sissy"}
    assert not (obscure | offensive) & familiar


@pytest.mark.parametrize(
    ("letters", "word", "capitals"),
    [("größe", "größe", "GRÖßE"), ("kitapı", "kitap", "KİTAP"), ("kadın", "kadın", "KADIN")],
)
def test_case_maps_one_letter_to_one(letters, word, capitals):
    alphabet = Alphabet.of([letters])
    assert (alphabet.upper(word), alphabet.lower(capitals)) == (capitals, word)


@pytest.mark.parametrize(
    "letters", ["abc", "abcçdefgğhıijklmnoöprsştuüvyz", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "αβγδ"]
)
def test_the_keyboard_has_each_letter_once(letters):
    alphabet = Alphabet.of([letters])
    assert sorted("".join(alphabet.keyboard())) == sorted(alphabet.letters)
    assert max(map(len, alphabet.keyboard())) <= 13


@pytest.mark.parametrize("words", [[], ["ab", "abc"], ["AB"], ["a1"], {"ab": -1}, {"ab": 0}])
def test_a_bad_lexicon_is_refused(words):
    with pytest.raises(InputError):
        Lexicon(words)


def test_the_fingerprint_follows_the_weights():
    assert Lexicon(dict(TOY.weights)).fingerprint == TOY.fingerprint
    assert Lexicon({**TOY.weights, "kissen": 2}).fingerprint != TOY.fingerprint


def test_lexicons_that_differ_in_any_one_part_are_not_equal():
    words = {"φωσ": 1, "πωσ": 1}
    writings = {
        "folding": [Folding(accents=True), Folding(accents=True, kept="ώ"), Folding(finals=True)],
        "keyboard": list(Keyboard),
        "spellings": [{"φωσ": "φως"}, {"πωσ": "πως"}],
    }
    arguments = {
        "words": [words, ["πωσ", "φωσ"], {**words, "φωσ": 2}, {**words, "ζωη": 0}],
        "drawn": [["φωσ"], ["πωσ"]],
        "openers": [{"normal": (NamedOpener(word, 1.5, 0.0),)} for word in words],
        "unfit": [Unfit(crude=frozenset({"ζωη"}))],
        "language": ["es", "fr"],
        "last_used": [{"φωσ": 1}, {"φωσ": 2}],
        "writing": [Writing(**{name: value}) for name in writings for value in writings[name]],
    }
    lexicons = [
        Lexicon(**{"words": words, name: value}) for name in arguments for value in arguments[name]
    ]
    lexicons.append(Lexicon({**words, "ζωη": 0}, familiar=["ζωη"]))
    assert len(set(lexicons)) == len(lexicons)
    # A part that is added later has to be varied here too.
    shown_only = {"accented"}  # it changes no game, so saved games keep their fingerprint
    assert {*writings, *shown_only} == {field.name for field in fields(Writing)}
    apart = {"familiar", "opener_lexicon"}  # the second only says where `openers` came from
    assert {*arguments, *apart} == set(inspect.signature(Lexicon).parameters)


def test_the_spelling_of_a_word_outside_the_lexicon_does_not_count():
    assert Lexicon(["ζωη"], writing=Writing(spellings={"φωσ": "φως"})) == Lexicon(["ζωη"])


def test_draws_follow_the_weights_and_can_be_undone():
    drawn = Counter(draw_secrets(TOY, seed)[0] for seed in range(sum(TOY.weights.values())))
    assert drawn == +Counter(TOY.weights)
    assert all(draw_secrets(TOY, seed_for(TOY, word)) == (word,) for word in TOY.answers)
    assert len(set(draw_secrets(TOY, 3, boards=8))) == 8


def test_the_bundled_version_changes_with_the_words():
    words = "".join(load_lexicon(length=length).fingerprint for length in range(4, 9))
    assert (BUNDLED_VERSION, hashlib.sha256(words.encode()).hexdigest()[:8]) == (
        "english 3",
        "59aef809",
    )
