"""Each compiled kernel against the readable rule in `core`."""

import math
import random
from itertools import product
from unittest.mock import patch

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lexicons, position_of

from wordlekit import Lexicon, Mode, Solver, grade
from wordlekit.core.grading import group_by_feedback
from wordlekit.engine.compiling.linking import KernelCompiler
from wordlekit.engine.kernels.counting import most_groups
from wordlekit.engine.kernels.metrics import ENTROPY, WORST_CASE, measure_groups
from wordlekit.engine.kernels.patterns import allowed_after, grade_guesses
from wordlekit.engine.kernels.slicing import most_groups_by_slices
from wordlekit.engine.kernels.transpositions import COUNTED, EXACT, look_up, remember
from wordlekit.engine.node import EncodedLexicon, node_of, pattern_of
from wordlekit.engine.root_search import EXACT_SEARCH, RootSearch
from wordlekit.engine.strategy import Question, Workspace


@numba.njit(pipeline_class=KernelCompiler)
def call_grade_guesses(letters, answers, patterns):
    grade_guesses(letters, answers, patterns)


@numba.njit(pipeline_class=KernelCompiler)
def call_allowed_after(letters, guess, pattern, mode):
    return allowed_after(letters, guess, pattern, mode)


def all_patterns(encoded):
    count = len(encoded.weights)
    patterns = np.empty((count, count), encoded.dtype)
    call_grade_guesses(encoded.letters, encoded.spelling, patterns)
    return patterns


def random_lexicon(length, count, letters="abcñ"):
    draw = random.Random(length)
    return Lexicon(
        {"".join(draw.choices(letters, k=length)): draw.randint(1, 4) for _ in range(count)}
    )


@pytest.mark.parametrize("length", [2, 5, 6, 10])
def test_patterns(length):
    lexicon = random_lexicon(length, 120)
    encoded = EncodedLexicon(lexicon)
    expected = [[pattern_of(grade(g, answer)) for g in lexicon.words] for answer in lexicon.words]
    assert all_patterns(encoded).tolist() == expected
    by_guess = [encoded.patterns(guess, np.arange(len(lexicon))) for guess in lexicon.words]
    assert np.transpose(by_guess).tolist() == expected


@given(lexicons(most=60), st.sampled_from(Mode), st.data())
def test_candidates_and_legal_guesses(lexicon, mode, data):
    position = position_of(lexicon, mode=mode)
    secret, *guesses = data.draw(st.lists(st.sampled_from(lexicon.words), min_size=2, max_size=4))
    for guess in (guess for guess in guesses if guess != secret):
        position = position.after(guess, grade(guess, secret))
    node = node_of(Question(position, Workspace()))
    assert list(map(node.word, node.legal)) == list(filter(position.allows, lexicon.words))
    assert list(map(node.word, node.boards[0].words)) == list(position.candidates())


@given(lexicons(most=30), st.sampled_from([Mode.HARD, Mode.STRICT]), st.data())
@pytest.mark.slow
def test_legal_guesses_within_a_search(lexicon, mode, data):
    guess, secret = (data.draw(st.sampled_from(lexicon.words)) for _ in range(2))
    position = position_of(lexicon, f"{guess}={grade(guess, secret)}", mode=mode)
    node, pattern = node_of(Question(position, Workspace())), pattern_of(grade(guess, secret))
    allowed = call_allowed_after(node.encoded.letters, lexicon.index[guess], pattern, node.mode)
    assert allowed.tolist() == list(map(position.allows, lexicon.words))


@given(lexicons(weights=(1, 2, 9)))
def test_entropy_and_worst_case(lexicon):
    encoded, total = EncodedLexicon(lexicon), sum(lexicon.weights.values())
    arguments = encoded.letters, encoded.spelling, encoded.weights, encoded.win
    measured = zip(
        *(measure_groups(*arguments, kind) for kind in (ENTROPY, WORST_CASE)), strict=True
    )
    for guess, (bits, worst) in zip(lexicon.words, measured, strict=True):
        groups = group_by_feedback(guess, lexicon.words).values()
        weights = {group[0]: sum(map(lexicon.weights.get, group)) for group in groups}
        assert bits == pytest.approx(
            sum(w / total * math.log2(total / w) for w in weights.values())
        )
        assert worst == max(weight for word, weight in weights.items() if word != guess)


@pytest.mark.parametrize(("length", "count"), [(5, 7), (5, 100), (5, 400), (6, 300)])
def test_bounds_by_comparing_and_by_tallying(length, count):
    lexicon = random_lexicon(length, count, "abcdefgh")
    node = node_of(Question(position_of(lexicon), Workspace()))
    search = RootSearch(node, EXACT_SEARCH, Workspace())
    total = sum(lexicon.weights.values())
    for guess, rating in zip(lexicon.words, search._ratings, strict=True):
        groups = group_by_feedback(guess, lexicon.words).values()
        crowded = sum(lexicon.weights[word] for group in groups for word in group[1:])
        assert rating == 2 * total - lexicon.weights[guess] + crowded


def test_more_letters_than_a_byte_holds():
    letters = [chr(0x4E00 + code) for code in range(300)]
    lexicon = Lexicon(letters[n] + letters[(n + 256) % 300] for n in range(300))
    (word, *_) = lexicon.words
    position = position_of(lexicon).after(lexicon.words[256], grade(lexicon.words[256], word))
    assert Solver("entropy").choose(position) == word


def test_an_entry_that_two_threads_wrote_at_once_never_reads_as_a_mixture():
    key, entries = (8, 12345), [(40, 0, EXACT - 1), (41, 0, EXACT)]
    tables = np.zeros((2, 1, 4), np.int64)
    scope = {"scatter": lambda number: hash(str(number))}  # these run only inside kernels
    with patch.dict(remember.py_func.__globals__, scope):
        for table, entry in zip(tables, entries, strict=True):
            remember.py_func(table, key, *entry)
        for writers in product(range(2), repeat=4):
            torn = tables[list(writers), 0, range(4)][None]
            assert look_up.py_func(torn, key) in [*entries, (0, 0, COUNTED)]


@numba.njit(pipeline_class=KernelCompiler)
def call_most_groups(frame, members, at_least):
    return most_groups(frame, members, at_least)


@pytest.mark.parametrize("length", [5, 6])
def test_the_most_groups(length):
    lexicon, draw = random_lexicon(length, 700, "abcdefgh"), random.Random(0)
    node = node_of(Question(position_of(lexicon), Workspace()))
    frame = RootSearch(node, EXACT_SEARCH, Workspace())._root.frame
    for size in (1, 2, 3, 8, 21, 90):
        members = sorted(draw.sample(range(len(lexicon)), size))
        words = [lexicon.words[member] for member in members]
        expected = max(len(group_by_feedback(guess, words)) for guess in lexicon)
        assert call_most_groups(frame, np.array(members), 0) == expected


@numba.njit(pipeline_class=KernelCompiler)
def call_most_groups_by_slices(slices, letter_count, words):
    return most_groups_by_slices(slices, letter_count, words)


@pytest.mark.slow
def test_the_most_groups_by_slices():
    lexicon, draw = random_lexicon(5, 1100, "abcdefgh"), random.Random(0)  # three blocks
    node = node_of(Question(position_of(lexicon), Workspace()))
    slices, encoded = RootSearch(node, EXACT_SEARCH, Workspace())._root.frame.slices, node.encoded
    outcomes = set()
    for size in (1, 3, 24, 25, 40, 130):
        members = np.array(sorted(draw.sample(range(len(lexicon)), size)))
        words = [lexicon.words[member] for member in members]
        groups = {guess: len(group_by_feedback(guess, words)) for guess in lexicon}
        most = max(groups.values())
        spelling = encoded.spelling[members].astype(np.int64)
        found = call_most_groups_by_slices(slices, encoded.letter_count, spelling)
        assert found == (most, any(groups[word] == most for word in words))
        outcomes.add(found[1])
    assert outcomes == {True, False}
