"""`best` gives one advice, whatever the threads and `top`, and in bounded work."""

import random
from itertools import product
from pathlib import Path

import pytest
from support import position_of

from wordlekit import Lexicon, Mode, Solver
from wordlekit.engine import root_search

CASES = Path(__file__).with_name("cases")


def tiny_position(draw):
    length, letters = draw.choice([2, 2, 3, 4]), "abcdefgh"[: draw.randint(3, 8)]
    weights = draw.choice([[1], [0, 1, 1], [0, 1, 2, 7]])
    words = ("".join(draw.choices(letters, k=length)) for _ in range(draw.randint(3, 24)))
    lexicon = Lexicon({word: draw.choice(weights) for word in words} | {"a" * length: 1})
    return position_of(lexicon, mode=draw.choice(list(Mode)), rounds=draw.choice([2, 3, 4, 6, 9]))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_on_thousands_of_tiny_lexicons(seed, monkeypatch):
    monkeypatch.setattr(root_search, "_WORTH_SHARING", 0)  # or they would never use threads
    draw, alone, shared = random.Random(seed), Solver(threads=1), Solver(threads=3)
    for _ in range(600):
        position, top = tiny_position(draw), draw.randint(1, 4)
        advice = alone.suggest(position, 20)
        assert shared.suggest(position, top) == advice[:top], position.lexicon.weights
        assert shared.choose(position) == advice[0].word


@pytest.mark.parametrize(
    ("name", "strategy", "rounds"),
    [("threads-best", "best", 6), ("threads-optimal", "optimal", 6), ("tie", "best", 4)],
)
def test_a_tie_with_the_first_word_of_the_list(name, strategy, rounds):
    position = position_of(Lexicon((CASES / f"{name}.txt").read_text().split()), rounds=rounds)
    solvers = [Solver(strategy, threads=threads) for threads in (1, 2)]
    assert len({s.suggest(position, top)[0].word for s, top in product(solvers, (1, 2))}) == 1


@pytest.mark.parametrize("rounds", [8, 100])
@pytest.mark.slow
def test_alike_words_and_many_rounds_come_to_an_end(rounds):
    alike = Lexicon(a + b + "ing" for a, b in product("abcdefhjklmopqrstuvwxyz", repeat=2))
    assert Solver().suggest(position_of(alike, mode="hard", rounds=rounds), 1)[0].expected_guesses
