"""Help in steps, and trying a word. Each nudge is a statement that must be true."""

import re
import string
from functools import cache
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lexicons, position_of, wordle, wordle_json

from wordlekit import Solver, grade, load_lexicon, review
from wordlekit.analysis.hints import HelpStep
from wordlekit.analysis.hints import hint as hint_at
from wordlekit.analysis.review import typed_record
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import real_puzzle

ROWS = ["crane=bbygb", "crane=bbygb moist=bbbbg", "slate=bbbbb", "fight=bgggg", "lipid=bggbb"]


@pytest.mark.parametrize("rows", ROWS)
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_no_step_but_the_last_names_a_word_that_fits(bundled, rows, mode):
    position = position_of(bundled, rows, mode=mode)
    for step in HelpStep.COUNT, HelpStep.LETTERS, HelpStep.PROBE:
        hint = hint_at(position, step, Solver())
        assert not set(re.findall("[a-z]+", hint.text.lower())) & position.candidates().keys()
        assert hint.word is None or position.allows(hint.word)


def test_a_hint_in_one_shot():
    hint = wordle_json("solve", "crane=..yg.", "--hint", 3)
    assert {"status", "remaining", "likely", "hint"} <= hint.keys()
    assert not {"candidates", "suggestions", "corrections"} & hint.keys()
    assert "cannot be the answer" in hint["hint"]
    assert "ALONG" not in wordle("solve", "crane=..yg.", "--hint", 2).stdout


def test_a_tried_word_is_valued_like_a_suggestion():
    (best, *_) = wordle_json("solve", "crane=..yg.")["suggestions"]
    tried = wordle_json("solve", "crane=..yg.", "--try", best["word"], "--try", "ALONG")["tried"]
    assert tried[0]["expected_guesses"] == pytest.approx(best["expected_guesses"])
    assert tried[1]["expected_guesses"] > best["expected_guesses"]
    assert tried[1]["probability"] > 0
    assert "ALONG: skill" in wordle("solve", stdin="crane ..yg.\nhint 1\ntry along\n").stdout


@cache
def real_positions(mode="normal"):
    """A simple player's positions on real puzzles, each with its puzzle and its answer."""
    past, found = bundled_answers(), []
    for number in range(1750, 1850):
        puzzle, guess = puzzle_of(number), ["adieu", "stare", "crane"][number % 3]
        position = position_of(puzzle.lexicon, mode=mode)
        while not (position := position.after(guess, grade(guess, past[number]))).game.over:
            found.append((position, puzzle, past[number]))
            guess = max(position.candidates(), key=load_lexicon().weights.get)
    return found


@cache
def puzzle_of(number):
    return real_puzzle(number, bundled_answers())


@pytest.mark.slow
def test_the_answer_of_a_real_puzzle_is_nearly_always_likely():
    assert mean(answer in position.likely() for position, _, answer in real_positions()) >= 0.95


@given(lexicons(), st.data())
def test_the_likely_words_hold_nearly_all_the_chance_and_no_other_is_as_heavy(lexicon, data):
    guess, answer = (data.draw(st.sampled_from(lexicon.words)) for _ in range(2))
    position = position_of(lexicon).after(guess, grade(guess, answer))
    weights, likely = position.candidates(), position.likely()
    assert sum(map(weights.get, likely)) >= 0.97 * sum(weights.values())
    assert all(weights[other] < weights[likely[-1]] for other in weights.keys() - set(likely))


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_each_nudge_is_true_and_following_it_is_no_mistake(mode):
    solver, probes = Solver(), 0
    for position, puzzle, answer in real_positions(mode)[::5]:
        likely, fitting = position.likely(), position.candidates()
        count, letters, probe = (hint_at(position, HelpStep(step), solver) for step in (1, 2, 3))
        used = sum(word in puzzle.lexicon.last_used for word in likely)
        numbers = [len(likely), *filter(None, [used and len(likely) - used, used])]
        assert list(map(int, re.findall(r"\d+", count.text))) == numbers

        def separates(letter, likely=likely):
            return len({tuple(other == letter for other in word) for word in likely}) > 1

        untried = position.game.untried(string.ascii_lowercase)
        if letters.text.startswith("Letters to test"):
            named = re.findall(r"\b[A-Z]\b", letters.text)
            assert all(letter.lower() in untried and separates(letter.lower()) for letter in named)
        elif letters.text.startswith("You can work"):
            assert len(likely) == 1
        else:
            assert not any(map(separates, untried))

        assert set(re.findall(r"\b[A-Z]{5}\b", probe.text)) <= {(probe.word or "").upper()}
        if probe.word:
            assert probe.word not in fitting and position.allows(probe.word)
            assert len({grade(probe.word, word) for word in likely}) > 1
        else:
            assert re.search("time to try for the answer|A word that fits", probe.text)
            assert ("work the answer out" in probe.text) == (len(likely) == 1)

        probes += bool(probe.word)
        for word in words_that_follow(probe, position):
            guesses, rules = [*position.game.guesses, word], position.game.rules
            turn = review(typed_record(position.lexicon, guesses, answer, rules), solver).rows[-1]
            assert turn.mistake is None and turn.cost <= 0.15, (position.describe(), probe)
    assert probes


def words_that_follow(hint, position):
    if hint.word:
        return [hint.word]
    clues = re.findall(r"\b([A-Z])\b(?: as letter (\d))?", hint.text)
    return [
        word
        for word in map(str.upper, position.likely())
        if all(letter in (word[int(place) - 1] if place else word) for letter, place in clues)
    ]


def test_with_two_words_left_a_hint_offers_no_probe():
    hint = wordle_json("solve", "house=.y.yg", "scene=gg..g", "--hint", 3)["hint"]
    assert hint == "It is time to try for the answer. Guess any common word that fits."
    assert hint in wordle("play", "--answer", "scope", stdin="house\nscene\n?\n?\n").stdout


@pytest.mark.parametrize("step", [1, 2, 3])
def test_below_the_last_step_a_tried_word_does_not_show_its_chance(step):
    (tried,) = wordle_json("solve", "crane=..yg.", "--hint", step, "--try", "along")["tried"]
    assert tried["probability"] is tried["expected_guesses"] is None


def test_line_by_line_a_real_puzzle_shows_no_word_until_asked():
    def shows_words(*options, typed=""):
        return "Likeliest" in wordle("solve", *options, stdin=f"{typed}crane ..yg.\n").stdout

    assert not shows_words("--puzzle", 1700, "--plain")
    assert not shows_words(typed="puzzle 1700\n")
    assert shows_words("--puzzle", 1700, typed="hint 4\n")
    assert shows_words("--puzzle", 1700, "--hint", 4)
    wordle("settings", "--show-words")
    assert shows_words("--puzzle", 1700)


def test_repeats_count_among_the_likely_words():
    rows = "--puzzle", 1890, "adieu=.....", "story=..y.g", "cling=.y..."
    assert "that were answers before" in wordle("solve", *rows, "--hint", 1).stdout
    assert re.search(r"to test: .*[WM]", wordle("solve", *rows, "--hint", 2).stdout)
    assert "time to try" in wordle("solve", *rows, "--hint", 3).stdout


@pytest.mark.parametrize(
    ("answer", "guesses", "says"),
    [("latke", "crane moist lathe", "rare"), ("cigar", "crane moist vicar", "repeat")],
)
@pytest.mark.slow
def test_rare_words_and_repeats_are_not_taken_for_typos(answer, guesses, says):
    rows = [f"{guess}={grade(guess, answer)}" for guess in guesses.split()]
    shown = wordle("solve", "--puzzle", 1890, *rows).stdout
    assert says in shown and "mistyped" not in shown


def test_a_certain_answer_has_no_filler_beside_it():
    shown = wordle("solve", "crane=..yg.", "moist=....g", "haunt=.gggg", "judge=gy...").stdout
    assert "Play JAUNT" in shown and not re.search(r"^[A-Z]{5} +\d", shown, re.M)


@pytest.mark.slow
def test_with_hundreds_of_words_left_it_is_not_time_to_try_for_the_answer():
    hint = wordle_json("solve", "--language", "de", "hände=.....", "--hint", 3)["hint"]
    assert hint.startswith("A word that fits the clues tells most here.")
