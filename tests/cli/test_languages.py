"""The bundled languages, as someone who imports nothing meets them."""

import json
import shutil
from pathlib import Path

import pytest
from support import ROOT, refusal, wordle, wordle_json

from wordlekit import Position, load_lexicon
from wordlekit.core.languages import LANGUAGE_LISTS
from wordlekit.play.daily import daily_secrets

FROZEN = Path(__file__).parents[1] / "journal" / "formats" / "format-5"
# The top row of keys, a plural, and a base form as it is spelt.
SAMPLES = {
    "de": ("qwertzuiopü", "bäume", "Spaß"),
    "es": ("qwertyuiop", "casas", "Árbol"),
    "fr": ("azertyuiop", "chats", "Étage"),
    "it": ("qwertyuiop", "gatti", "Città"),
    "nl": ("qwertyuiop", "boten", "tafel"),
    "pt": ("qwertyuiop", "casas", "Irmão"),
}
each_language = pytest.mark.parametrize("code", LANGUAGE_LISTS)


def curated(code, name):
    lines = (
        (ROOT / "data" / "scripts" / "curated" / code / f"{name}.txt")
        .read_text("utf-8")
        .splitlines()
    )
    return {word for line in lines for word in line.partition("#")[0].split()}


@each_language
def test_a_plural_is_a_guess_and_a_base_form_is_an_answer(code):
    keys, plural, spelt = SAMPLES[code]
    lexicon = load_lexicon(language=code)
    assert lexicon.alphabet.keyboard()[0] == keys
    assert plural in lexicon and plural not in lexicon.answers
    assert lexicon.alphabet.lower(spelt) in lexicon.answers
    assert lexicon.familiar == set(lexicon.answers)
    game = wordle("play", "--language", code, "--answer", spelt, stdin=f"{plural}\n{spelt}\n")
    assert "won in 2" in game.stdout


def test_a_ligature_is_typed_as_one_letter_or_as_two():
    assert (
        "won in 1" in wordle("play", "--language", "fr", "--answer", "coeur", stdin="CŒUR").stdout
    )


@each_language
def test_the_lists_respect_their_exceptions(code):
    lexicon = load_lexicon(language=code)
    names = curated(code, "names") & set(lexicon.words)
    assert not (names | curated(code, "undrawn")) & set(lexicon.answers)
    assert names and all(map(lexicon.is_rare, names))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", "koala sushi ninja"),
        ("fr", "axial tacos"),
        ("nl", "duits fotos autos"),
        ("pt", "aulas amora"),
    ],
)
def test_everyday_forms_and_loanwords_are_guesses(code, words):
    assert set(words.split()) <= set(load_lexicon(language=code).words)


def test_a_german_umlaut_is_a_letter_of_its_own():
    game = wordle("play", "--language", "de", "--answer", "schön", stdin="schon\nschön\n")
    assert "GGG-G" in game.stdout and "won in 2" in game.stdout


@pytest.mark.slow
def test_advice_keeps_to_familiar_words_unless_asked():
    def suggested(*options):
        advice = wordle_json("solve", "--language", "pt", "cario=bybby", *options)
        return {pick["word"] for pick in advice["suggestions"]}

    familiar = load_lexicon(language="pt").familiar
    assert suggested() <= familiar
    assert not suggested("--guesses", "all") <= familiar


@pytest.mark.slow
def test_an_answer_is_typed_without_accents_and_named_with_them():
    game = "play", "--language", "pt", "--answer", "orgao"
    assert "The word was ÓRGÃO." in wordle(*game, stdin=":giveup\n").stdout
    won = wordle(*game, stdin="orgao\n").stdout
    assert "ORGAO  GGGGG" in won and "With accents: ÓRGÃO." in won
    assert "The answer was ÓRGÃO." in wordle("review").stdout
    assert wordle_json("review")["answer"] == "orgao"
    assert "RAZÓN." in wordle("solve", "--language", "es", "razon=ggggg").stdout


def test_each_daily_has_its_own_word_statistics_and_review(today):
    for day, number in ("2026-03-01", 60), ("2026-03-02", 61):
        for code, boards in ("es", 1), ("es", 2), ("en", 2):
            words = "\n".join(daily_secrets(number, code, boards))
            options = "--language", code, "--boards", boards
            game = wordle("play", "--daily", *options, stdin=words, env=today(day))
            assert f"daily {number} {boards}/" in game.stdout
    env = today("2026-03-02")
    spanish = wordle_json("stats", "--language", "es", env=env)
    english = wordle_json("stats", env=env)
    assert (spanish["played"], spanish["current_streak"], english["played"]) == (2, 2, 0)
    assert [kind["current_streak"] for kind in english["kinds"]] == [2, 2, 2]
    again = wordle("play", "--daily", "--language", "es", stdin=":giveup\n", env=env)
    assert "won in 1" in again.stdout


@pytest.mark.slow
def test_a_game_is_reviewed_in_its_own_language():
    wordle("play", "--language", "es", "--answer", "sueño", stdin="casas\nsuelo\nsueño\n")
    assert wordle_json("review")["answer"] == "sueño"


@pytest.mark.slow
def test_the_setting_applies_unless_the_command_says_otherwise():
    def answer(*options):
        return wordle("play", *options, stdin=":giveup\n").stdout.partition("The word was")[2][:8]

    english, spanish = answer("--seed", 1), answer("--seed", 1, "--language", "es")
    challenge = wordle("play", "--make-challenge", "crane").stdout.split()[2:]
    assert "Language: Spanish" in wordle("settings", "--language", "Español").stdout
    assert english != spanish == answer("--seed", 1)
    assert answer("--seed", 1, "--language", "en") == english
    assert "CRANE" in answer(*challenge)
    assert "MOOCH" in answer("--puzzle", 1700)
    assert "SUEÑO" in wordle("solve", "suelo=ggg.g").stdout
    assert "these are English" in wordle("play", "--length", 6).stderr


def test_a_challenge_code_carries_its_language():
    game = wordle("play", "--challenge", "l7w3p45v43lcpgspvd6q", stdin="árbol\nsueño\n")
    assert "won in 2" in game.stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play --language tr", "es (Spanish)"),
        ("play --language es --words bundled:fr", "Drop one"),
        ("play --language es --puzzle 1700", "English"),
        ("play --challenge l7w3p45v43lcpgspvd6q --language fr", "in Spanish"),
        ("solve --language fr --puzzle 1700", "English"),
        ("play --words es", "--language es"),
    ],
)
def test_what_is_refused(command, message):
    assert message in refusal(*command.split())


def test_a_stored_spanish_daily_still_opens(home, today):
    env = today("2026-03-01")
    shutil.copy(FROZEN / "spanish-settings.json", home / "settings.json")
    wordle("games", "import", FROZEN / "spanish-export.json", env=env)
    exported = json.loads((FROZEN / "spanish-export.json").read_text(encoding="utf-8"))
    finished = [row for row in exported["played"] if row["finished"]]
    assert json.loads(wordle("games", "export", env=env).stdout)["played"] == [
        {**row, "origin": "play"} for row in finished
    ]
    assert wordle_json("stats", env=env)["current_streak"] == 1
    resumed = wordle("play", "--daily", "--boards", 2, stdin="koala\n", env=env).stdout
    assert "Guess 2/7" in resumed and "Guess 3/7" in resumed  # with a word that its release lacked


@pytest.mark.parametrize("language", LANGUAGE_LISTS)
def test_words_that_nobody_uses_do_not_crowd_the_likely_ones(language):
    lexicon = load_lexicon(language=language)
    assert len(Position(lexicon).likely()) < 6 * len(lexicon.answers)
