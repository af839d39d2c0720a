"""Every game adds up, and each kind of sentence in a review is true."""

import re
from statistics import fmean

import players
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import lexicons, played, wordle, wordle_json

from wordlekit import (
    GameRecord,
    Journal,
    Lexicon,
    Rules,
    autogame,
    grade,
    review,
    review_game,
)
from wordlekit.analysis.mistakes import wasted_tiles
from wordlekit.core.record import WordSource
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
        assert bool(row.mistake) == bool(row.alternatives)
        assert not row.mistake or (row.cost > 0.1 and not row.forced)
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


def real(puzzle, words, **options):
    return review(GameRecord(words.split(), won=True, puzzle=puzzle), **options)


def test_a_repeat_gets_a_remark_and_costs_only_one_who_asks_for_that():
    fair = real(1990, "adieu story torch north worth").rows[3]
    assert fair.mistake is None and fair.skill > 95
    assert "NORTH had been the answer in January 2024" in fair.remark
    knowing = real(1990, "adieu story torch north worth", past_answers=True).rows[3]
    assert (knowing.mistake, "was the answer on 2024-01" in knowing.remark) == ("used_answer", True)


def test_a_win_is_greeted_first():
    found = real(1950, "adieu story penny")
    assert found.rows[-1].remark.startswith("You won")


def test_the_solvers_own_game_has_familiar_words(bundled):
    found = real(1950, "adieu story penny")
    assert set(found.solver_guesses) <= bundled.familiar


def test_an_ignored_clue_is_named():
    row = review(GameRecord(["house", "slate", "stone", "scope"], won=True)).rows[2]
    assert row.mistake == "ignored_clue"
    assert "SLATE showed that there is no T" in row.remark


def test_a_word_that_has_become_likely_is_explained():
    report = wordle("review", "spain", "share", "skate", "stage", "--full").stdout
    assert report.count("Until this turn") == report.count("STADE had been unlikely") == 1


def test_a_review_opens_on_todays_mistake_and_leaves_habits_to_the_coach(late_in_2026):
    journal = Journal()
    for puzzle in range(1700, 1704):
        journal.add(GameRecord(["adieu", bundled_answers()[puzzle]], puzzle=puzzle))
    found = journal.review(GameRecord(["adieu", "story", "fuzzy", "mooch"], won=True, puzzle=1700))
    assert (found.key_turn, found.rows[0].remark[:17]) == (2, "Your usual opener")


@pytest.mark.slow
def test_every_screen_advises_one_opener(bundled, late_in_2026):
    opener = real(1700, "fuzzy mooch").rows[0].alternatives[0].word
    assert real(1700, "fuzzy mooch", past_answers=True).solver_guesses[0] == opener
    assert wordle_json("solve", "--today")["best_familiar"]["word"] == opener
    for game in "--seed 1", "--puzzle 1700":
        assert f"Open with {opener.upper()}" in wordle("play", *game.split(), stdin="?\n?\n").stdout


def test_luck_averages_zero_and_its_percentile_fifty(bundled):
    """Over every answer of a short list, for a player who takes the first word that fits."""
    lexicon, reviews = Lexicon(bundled.answers[::25]), []
    for result in autogame(lexicon, strategy=lambda at: next(iter(at.candidates()))).results:
        record = GameRecord(result.guesses, result.answer, source=WordSource.of(lexicon))
        reviews.append(review(record, players.SOLVER))
    assert fmean(one.luck_cost for one in reviews) == pytest.approx(0, abs=0.01)
    assert fmean(one.luck for one in reviews) == pytest.approx(50, abs=0.5)


def check_each_claim(remark, position, guess):
    """Returns how many claims were found."""
    likely, rows = position.likely(), position.game.rows
    feedback = {row.guess: row for row in rows}

    def letters(text):
        return [letter.lower() for letter in re.findall(r"\b[A-Z]\b", text)]

    def having(letter):
        return sum(letter in word for word in likely)

    def new_letters(word):
        return set(word) - set("".join(position.game.guesses))

    def apart(word, words):
        return len({grade(word, other) for other in words})

    def shaped(pattern):
        return [word for word in likely if re.fullmatch(pattern.replace("-", "."), word)]

    letter_list = r"((?:[A-Z], )*(?:[A-Z] (?:and|or) )?[A-Z])\b"
    claims = {
        r"(\w+) had a chance of (\d+)%": lambda w, p: round(100 * position.chance_of(w)) == int(p),
        r"(\w+) had a chance of under 1%": lambda w: position.chance_of(w) < 0.01,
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
        r"the ([A-Z-]{5}) trap.*\. (\w+) splits those into (\d+) groups, and \w+ into (\d+)": (
            lambda shape, w, more, own: (
                apart(w, shaped(shape)) == int(more) > int(own) == apart(guess, shaped(shape))
            )
        ),
        r"Of the (\d+) likely words, (\d+) had the letter (\w)": lambda n, m, x: (
            (len(likely), having(x)) == (int(n), int(m))
        ),
        r"and (?:only )?(\d+|none) had (\w)": lambda m, x: having(x) == int(m.replace("none", "0")),
        rf"([A-Z]{{5}}) tests {letter_list}": lambda w, named: (
            set(letters(named.upper())) <= new_letters(w)
        ),
        r"tests only (\d) new": lambda n: len(new_letters(guess)) == int(n),
        r"(\w+) splits the (\d+) likely words into (\d+)": lambda w, n, m: (
            (len(likely), apart(w, likely)) == (int(n), int(m))
        ),
        r"(\w+) tells all (\d+) likely": lambda w, n: apart(w, likely) == len(likely) == int(n),
        r"makes (\d+) group": lambda n: apart(guess, likely) == int(n),
        r"With (\d+) likely word": lambda n: len(likely) == int(n),
        r"the ([A-Z-]{5}) trap.*\. (\w+) stays out": lambda shape, w: w not in shaped(shape),
        r"(\w+) was the one word left": lambda w: list(position.candidates()) == [w],
        r"Only one word was likely": lambda: len(likely) == 1,
        r"could not win|could not be the answer|could not\.": lambda: (
            guess not in position.candidates()
        ),
        r"tell you anything": lambda: apart(guess, position.candidates()) == 1,
        r"ends like a plural": lambda: guess.endswith("s"),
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
        game = players.play(number, habit, mode)
        found = review(game, players.SOLVER, past_answers=habit is players.used_answer)
        for row, position in zip(found.rows, found.positions, strict=False):
            if row.mistake == "ignored_clue":
                assert row.guess not in position.candidates()
                can_win = position.chance_of(row.alternatives[0].word) > 0
                assert ("could not win" in row.remark) == can_win
                assert not any(wasted_tiles(position, other.word) for other in row.alternatives)
            claims += check_each_claim(row.remark, position, row.guess)
            for other in row.alternatives:
                assert other.word in position.lexicon.familiar or other.word in position.likely()
                assert position.allows(other.word)
                assert other.expected_guesses < row.expected_guesses
    assert claims
