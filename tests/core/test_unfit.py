"""No game draws an unfit word, and no advice names one that it need not."""

import re

import pytest
from support import position_of, word_file, wordle

from wordlekit import Journal, Lexicon, Rules, Solver, load_lexicon
from wordlekit.core.draw import draw_secrets, seed_for
from wordlekit.core.game import Game
from wordlekit.core.grading import grade
from wordlekit.core.languages import LANGUAGE_LISTS, LANGUAGES
from wordlekit.core.loader import bundled_file, unfit_words
from wordlekit.core.loop import AbsurdHost
from wordlekit.core.meanings import meaning
from wordlekit.core.unfit import Unfit, read_sections
from wordlekit.core.validator import near_spellings, validate_guess
from wordlekit.engine.strategies import STRATEGIES
from wordlekit.play.daily import daily_secrets
from wordlekit.play.setup import Setup, resume

DICTIONARIES = [("en", length) for length in range(4, 9)] + [(code, 5) for code in LANGUAGE_LISTS]
# Harmless words stand in for unfit ones. CHOMP tells the answers apart best.
ANSWERS = {"catch": 9, "hatch": 9, "match": 9, "patch": 9, "latch": 9, "batch": 1}
TOY = Lexicon(
    {**ANSWERS, "chomp": 0, "clamp": 0, "plumb": 0, "lymph": 0},
    unfit=Unfit(offensive=frozenset({"chomp", "clamp", "catch"}), crude=frozenset({"batch"})),
)


def unfit_in(text, language="en"):
    return set(re.findall(r"\w+", text.lower())) & unfit_words(language).words


@pytest.mark.parametrize(("language", "length"), DICTIONARIES)
def test_each_dictionary_follows_its_list(language, length):
    lexicon = load_lexicon(language=language, length=length)
    sections = read_sections(bundled_file(f"unfit/{language}.txt").read_text("utf-8"))
    assert not sections["offensive, left out"] & set(lexicon.words)
    assert not sections["crude, weighted down"] & set(lexicon.answers)
    assert not lexicon.unfit.offensive & lexicon.unfit.crude
    assert not lexicon.unfit.words & lexicon.familiar
    for word in lexicon.unfit.words & set(lexicon.words):
        assert validate_guess(word, lexicon) == word
        assert word not in near_spellings(word[:-1] + "q", lexicon)


def test_forms_are_listed_and_everyday_words_are_not():
    english = unfit_words("en").words
    assert {"sluts", "wanked", "shittier", "pissed", "ponces", "fuckhead"} <= english
    assert not {"spade", "screw", "fairy", "cocky", "titter", "japes", "snigger"} & english


@pytest.mark.parametrize("length", range(5, 9))
def test_only_the_seeds_of_unfit_words_are_drawn_again(length):
    lexicon = load_lexicon(length=length)
    released = Lexicon(lexicon.weights, drawn=lexicon.drawn)
    seeds = [seed_for(released, word) for word in lexicon.drawn if word in lexicon.unfit]
    assert lexicon.unfit.words.isdisjoint(lexicon.answers)
    assert seeds
    for seed in [*seeds, *range(500)]:
        for boards in 1, 8:
            now = draw_secrets(lexicon, seed, boards)
            assert len(set(now) - lexicon.unfit.words) == boards
            for old, new in zip(draw_secrets(released, seed, boards), now, strict=True):
                assert new == old or old in lexicon.unfit


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_daily_is_unfit(language):
    assert not any(daily_secrets(n, language)[0] in unfit_words(language) for n in range(1, 2300))


@pytest.mark.slow
def test_only_the_dailies_of_unfit_words_change(request):
    def dailies():
        days = [*range(95, 115), *range(307, 327)]  # 105 and 317 had an unfit word
        return [[w for b in (1, 2, 4, 8) for w in daily_secrets(n, boards=b)] for n in days]

    now = dailies()
    assert all(len(set(day) - unfit_words("en").words) == 15 for day in now)
    request.getfixturevalue("nothing_unfit")
    days = zip(dailies(), now, strict=True)
    changed = [old for day in days for old, new in zip(*day, strict=True) if old != new]
    assert len(changed) > 1
    assert set(changed) <= unfit_words("en").words


def test_the_adversary_holds_no_unfit_word():
    assert AbsurdHost(TOY).alive(Game()) == ["hatch", "latch", "match", "patch"]


@pytest.mark.parametrize("strategy", sorted(set(STRATEGIES) - {"optimal"}))
@pytest.mark.parametrize("rules", [{}, {"mode": "hard"}, {"boards": 2}, {"absurd": True}])
def test_no_strategy_suggests_an_unfit_word(strategy, rules):
    solver, position = Solver(strategy), position_of(TOY, **rules)
    words = [pick.word for pick in solver.suggest(position, 3)]
    words += [solver.first_choice(position, draw).word for draw in range(5)]
    assert all(words)
    assert not TOY.unfit.words & set(words)


@pytest.mark.parametrize("secret", ANSWERS)
def test_the_solver_still_finds_an_unfit_secret(secret):
    solver, position = Solver(), position_of(TOY)
    while not position.game.over:
        guess = solver.choose(position)
        position = position.after(guess, grade(guess, secret))
    assert position.game.won


def test_optimal_ranges_over_every_word():
    plain = Lexicon(TOY.weights)
    ranked = Solver("optimal").suggest(position_of(TOY))
    assert ranked == Solver("optimal").suggest(position_of(plain))
    assert any(pick.word in TOY.unfit for pick in ranked)


def test_a_crude_word_is_named_only_as_a_likely_answer():
    lexicon = load_lexicon(puzzle=1993)
    assert position_of(lexicon).withholds("prick")
    assert not position_of(lexicon, "brick=bgggg").withholds("prick")


@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("en", "tarse=bgyby glamp=bbybb"),
        ("en", "tarse=bygbg"),
        ("en", "bunts=bgggg"),
        ("nl", "toren=bgbgb"),
        ("pt", "cario=ggbbb"),
    ],
)
def test_solve_shows_no_unfit_word(language, rows):
    output = wordle("solve", "--language", language, "--top", "20", *rows.split()).stdout
    assert not unfit_in(output, language)


@pytest.mark.parametrize(
    "rows",
    [
        ["whorl=ggggb", "those=bggbg"],
        ["whorl=ggggb,bbbbb", "those=bggbg,bbbbb", "--boards", "2"],
        ["--puzzle", "1700", "whorl=ggggb", "those=bggbg"],
    ],
)
def test_a_typo_is_offered_in_place_of_the_one_offensive_word_that_fits(rows):
    output = wordle("solve", *rows).stdout
    assert "Typo 1?" in output and "Only an offensive word fits" in output
    assert not unfit_in(output)
    assert unfit_in(wordle("solve", *rows, "--json").stdout)


def test_the_helper_names_that_word_only_when_asked():
    rows = "whorl ggggb\nthose bggbg\n"
    assert not unfit_in(wordle("solve", stdin=rows + "list\ndefine\nhint 3\n.....\n").stdout)
    assert unfit_in(wordle("solve", stdin=rows + "list all\n").stdout)


def test_a_review_names_no_unfit_word():
    for options in [], ["--json"]:
        assert not unfit_in(wordle("review", "tarse", "bunch", "ounce", *options).stdout)


def test_a_batch_lists_no_unfit_word_among_its_hardest():
    output = wordle("autogame", "--secrets", word_file("secrets.txt", "ponce ounce")).stdout
    assert "OUNCE" in output
    assert not unfit_in(output)


def test_a_continued_game_remembers_what_is_unfit():
    spanish = load_lexicon(language="es")
    Setup.of(spanish, Rules(), words="bundled:es").draw(Journal(), 1).guess("casas")
    assert resume(Journal()).lexicon.unfit == spanish.unfit


def test_the_words_of_a_users_list_are_never_held_back():
    own = word_file("own.txt", "ponce bitch")
    assert not load_lexicon(own).unfit.words
    as_answers = load_lexicon(answers=own)
    assert as_answers.answers == ("bitch", "ponce")
    assert "whore" in as_answers.unfit


def test_no_meaning_is_an_insult():
    assert not any(map(meaning, unfit_words("en").offensive))
    for word in "idiocy", "idiot", "idiots", "cretin", "moron", "imbecile":
        assert re.search("foolish|stupid", meaning(word).definition)
