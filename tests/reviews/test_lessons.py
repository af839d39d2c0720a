"""Every game adds up, and each kind of sentence in a review is true."""

import re

import players
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import lexicons, played

from wordlekit import Rules, grade, load_lexicon, review_game
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of
from wordlekit.render.review import how_it_adds_up


@given(lexicons(), st.sampled_from(["normal", "hard"]), st.integers(1, 5), st.data())
@settings(max_examples=60)
def test_par_and_costs_and_luck_add_up_to_the_score(lexicon, mode, rounds, data):
    answer, guesses = data.draw(st.sampled_from(lexicon.words)), []
    while not (game := played(answer, *guesses, mode=mode, rounds=rounds)).over:
        guesses.append(data.draw(st.sampled_from(lexicon.words)))
    review = review_game(lexicon, guesses, answer, rules=game.rules)
    score = len(guesses) if game.won else rounds + 1
    assert review.par + review.given_away + review.luck_cost == pytest.approx(score)
    for row in review.rows:
        assert bool(row.mistake) == (row.cost >= 0.05 and not row.forced)
        assert row.remark


@given(st.floats(1, 5), st.floats(0, 3), st.integers(1, 7))
def test_the_figures_that_are_shown_add_up_too(par, given_away, score):
    text = how_it_adds_up(par, given_away, score - par - given_away, 1).replace("saved you ", "-")
    assert sum(map(float, re.findall(r"-?\d\.\d", text))) == pytest.approx(score)


def test_the_step_into_a_trap_is_named_and_forced_turns_earn_nothing(bundled):
    guesses = "crane", "patch", "match", "batch", "hatch", "latch"
    review = review_game(bundled, guesses, "watch", rules=Rules("hard"))
    assert (review.rows[1].mistake, "-ATCH" in review.rows[1].remark) == ("trap", True)
    assert [row.forced for row in review.rows] == [False, False, True, True, True, True]
    assert review.skill == review.rows[1].skill


def test_a_used_answer_gets_its_date_and_a_repeat_is_called_one():
    review = review_game(load_lexicon(puzzle=1885), ["adieu", "gripe", "trice", "trite", "tribe"])
    assert "TRITE was the answer on 2022-07-20" in review.rows[3].remark
    assert "repeat" in review_game(load_lexicon(puzzle=1689), ["salet", "cigar"]).rows[1].remark


def check_each_claim(remark, position, guess):
    """Returns how many claims were found."""
    likely, rows = position.likely(), position.game.rows
    feedback = {row.guess: row for row in rows}

    def letters(text):
        return [letter.lower() for letter in re.findall(r"\b[A-Z]\b", text)]

    def tests(word, named):
        tried = "".join(position.game.guesses)
        return all(x in word and x not in guess + tried for x in letters(named.upper()))

    def apart(word, words):
        return len({grade(word, other) for other in words})

    def shaped(pattern):
        return [word for word in likely if re.fullmatch(pattern.replace("-", "."), word)]

    letter_list = r"((?:[A-Z], )*(?:[A-Z] (?:and|or) )?[A-Z])\b"
    claims = {
        r"(\w+) had a chance of (\d+)%": lambda w, p: round(100 * position.chance_of(w)) == int(p),
        r"(\w+) (?:had a chance of|fitted, but its chance was) under 1%": lambda w: (
            position.chance_of(w) < 0.01
        ),
        r"(\w+) was the answer on ([\d-]+)": lambda w, day: any(
            answer == w and str(date_of(n)) == day for n, answer in bundled_answers().items()
        ),
        r"(\w+) showed that there is no (\w)": lambda w, x: (
            x in w and x in guess and not any(x in word for word in likely)
        ),
        r"(\w+) showed that (\w) is not letter (\d)": lambda w, x, n: (
            w[int(n) - 1] == guess[int(n) - 1] == x and feedback[w].feedback[int(n) - 1] != "g"
        ),
        r"showed that letter (\d) is (\w)": lambda n, x: (
            likely[0][int(n) - 1] == x != guess[int(n) - 1]
        ),
        r"showed that the word has (\w)": lambda x: x in likely[0] and x not in guess,
        r"the ([A-Z-]{5}) trap: (\d+) likely": lambda pattern, n: (
            len(shaped(pattern)) == int(n) > 2
        ),
        r"the ([A-Z-]{5}) trap.*\. (\w+) .*tells more of them": lambda pattern, w: (
            apart(w, shaped(pattern)) > apart(guess, shaped(pattern))
        ),
        rf"([A-Z]{{5}})(?:: it)? tests {letter_list}": tests,
        rf"worth testing {letter_list}, as (\w+) does": lambda named, w: tests(w, named),
        rf"No likely word had {letter_list}": lambda named: (
            not set(letters(named.upper())) & set("".join(likely))
        ),
        r"With (\d+) likely word": lambda n: len(likely) == int(n),
        r"the ([A-Z-]{5}) trap.*\. (\w+) stays out": lambda shape, w: w not in shaped(shape),
        r"(\w+) was the one word left": lambda w: list(position.candidates()) == [w],
        r"Only one word was likely": lambda: len(likely) == 1,
        r"could not win|could not be the answer|could not\.": lambda: (
            guess not in position.candidates()
        ),
        r"tell you anything": lambda: apart(guess, position.candidates()) == 1,
        r"ends like a plural": lambda: guess.endswith("s"),
        r"(\w+) tells more of the likely words apart": lambda w: (
            apart(w, likely) > apart(guess, likely)
        ),
    }
    found = 0
    for pattern, is_true in claims.items():
        for match in re.finditer(pattern, remark):
            assert is_true(*(part.lower() for part in match.groups())), (pattern, remark)
            found += 1
    return found


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("habit", players.HABITS[1:], ids=lambda habit: habit.__name__)
def test_each_sentence_is_true_and_each_better_word_is_familiar_and_legal(habit, mode):
    claims = 0
    for number in range(1900, 1906):
        game, lexicon = players.play(number, habit, mode), load_lexicon(puzzle=number)
        review = review_game(lexicon, game.guesses, game.answer, rules=game.rules)
        positions = review.positions
        for row, position in zip(review.rows, positions, strict=False):
            claims += check_each_claim(row.remark, position, row.guess)
            for other in row.alternatives:
                assert other.word in lexicon.familiar or other.word in position.likely()
                assert position.allows(other.word)
                assert other.expected_guesses < row.expected_guesses
    assert claims
