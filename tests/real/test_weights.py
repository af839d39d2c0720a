"""The lexicon of a real puzzle."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import position_of, reference

from wordlekit import Mode, Plan, Rules, Solver, load_lexicon
from wordlekit.engine.make_book import OPENER_DAYS, puzzle_openers
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import MODEL_PATH, real_puzzle
from wordlekit.study.comparison import Replay, compare

PAST = bundled_answers()
WORDS = st.sampled_from(["cigar", "mooch", "mochi", "zzzzz"])


def share_of_used(puzzle):
    weights = puzzle.lexicon.weights
    return sum(weights[word] for word in puzzle.lexicon.last_used) / sum(weights.values())


@settings(max_examples=15)
@given(st.integers(0, 2100), st.dictionaries(st.integers(0, 300), WORDS, min_size=1))
def test_later_answers_change_nothing(number, later):
    changed = {**PAST, **{number + days: word for days, word in later.items()}}
    cut_off = {puzzle: word for puzzle, word in PAST.items() if puzzle < number}
    assert real_puzzle(number, changed) == real_puzzle(number, cut_off)


def test_a_used_word_is_never_impossible_and_repeats_follow_the_record():
    old, new = real_puzzle(1500, PAST), real_puzzle(1890, PAST)
    assert min(new.lexicon.weights.values()) > 0
    assert share_of_used(old) < 0.005
    assert share_of_used(new) == pytest.approx(22 / 201, abs=0.02)
    assert new.lexicon.weights["sissy"] > 20 * new.lexicon.weights["murky"]


@pytest.mark.parametrize("past", [{}, {5: "zzzzz"}, dict(list(PAST.items())[::2]), PAST])
@pytest.mark.parametrize("number", [0, 6, 2400, 36_500])
def test_any_record_gives_a_lexicon(past, number):
    puzzle = real_puzzle(number, past)
    assert puzzle.missing == sum(earlier not in past for earlier in range(number))
    assert Solver().choose(position_of(puzzle.lexicon)) in puzzle.lexicon


def test_the_model_names_later_answers_in_fewer_bits(bundled):
    def bits(lexicon, number):
        return math.log2(sum(lexicon.weights.values()) / lexicon.weights[PAST[number]])

    puzzles = range(1689, 1890, 4)
    gains = [bits(bundled, n) - bits(real_puzzle(n, PAST).lexicon, n) for n in puzzles]
    assert sum(gains) / len(gains) > 1


def test_the_model_covers_the_dictionary(bundled):
    rows = [line.split("\t") for line in MODEL_PATH.read_text().splitlines() if line[0] != "#"]
    assert [row[0] for row in rows[1:]] == list(bundled)


@pytest.mark.slow
def test_the_named_openers_are_what_the_engine_says():
    assert list(load_lexicon(puzzle=1993).openers["hard"]) == puzzle_openers(1993, Mode.HARD)


@pytest.mark.parametrize("day", OPENER_DAYS)
def test_the_named_openers_include_familiar_words_and_a_likely_answer(day):
    lexicon = real_puzzle(day, PAST).lexicon
    likely = {word for word in position_of(lexicon).likely() if not lexicon.is_rare(word)}
    for mode in Mode:
        words = [opener.word for opener in lexicon.openers[mode]]
        assert len(words) == len(set(words))
        assert len(lexicon.familiar.intersection(words)) >= 5
        assert likely.intersection(words)


def test_the_record_has_no_gap_and_the_last_model_starts_where_it_ends():
    eras = next(line for line in MODEL_PATH.read_text().splitlines() if line[0] != "#").split()[1:]
    assert list(PAST) == list(range(int(eras[-1])))
    assert OPENER_DAYS[-1] == len(PAST)


def test_a_replay_knows_each_day_alone(bundled):
    replay = Replay(range(1700, 1712), PAST)
    (run,) = compare(Plan(lexicons=[bundled], rules=Rules("hard"), replay=replay))
    assert [(game.puzzle, game.guesses[-1]) for game in run.results] == [*PAST.items()][1700:1712]
    assert run.mean < 3.5


def test_the_dictionary_has_the_words_that_the_editor_may_choose(bundled):
    assert set(PAST.values()) | {"mochi", "queso", "janky"} <= set(bundled)
    assert len(set(reference("answers-3158.txt").read_text().split()) - set(bundled)) <= 6


def test_slurs_and_speech_written_down_are_not_likely(bundled):
    for lexicon in bundled, load_lexicon(puzzle=1993):
        for word in "gipsy", "gypsy", "kraut", "gonna", "wanna", "gotta", "lotta":
            assert lexicon.is_rare(word) or word in PAST.values()
