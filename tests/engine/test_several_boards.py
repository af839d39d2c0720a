"""`best` on several boards, against brute force and against games played."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

import pytest
from support import position_of

from wordlekit import Lexicon, Rules, Solver, autogame, grade, rank_openers, review_game
from wordlekit.engine import lookahead
from wordlekit.engine.effort import Effort

SOLVER = Solver(threads=1)
SMALL = Lexicon(a + b + c for a, b, c in product("bcdfh", "aei", "bdt"))


def brute_force(position, loss_cost):
    """For each word, its expected guesses plus the price of losses, with the best play after it."""
    lexicon = position.lexicon

    def outcomes(words, guess):
        groups, total = defaultdict(list), sum(lexicon.weights[word] for word in words)
        for word in words:
            groups[grade(guess, word)].append(word)
        return [
            (() if group == [guess] else tuple(group), sum(map(lexicon.weights.get, group)) / total)
            for group in groups.values()
        ]

    def cost_of(guess, boards, turns):
        return 1 + sum(
            prod(chance for _, chance in outcome)
            * least(tuple(sorted(words for words, _ in outcome if words)), turns - 1)
            for outcome in product(*(outcomes(words, guess) for words in boards))
        )

    @cache
    def least(boards, turns):
        if not boards:
            return 0
        return min(cost_of(word, boards, turns) for word in lexicon) if turns else 1 + loss_cost

    boards = [tuple(position.candidates(board)) for board in position.game.open_boards]
    return {word: cost_of(word, boards, position.game.turns_left) for word in lexicon}


def tiny_position(draw):
    """One guess into a game, with two boards or more still open."""
    while True:
        words = ["".join(draw.choices("abcde", k=3)) for _ in range(12)]
        weights = draw.choice([[1], [0, 1, 1], [0, 1, 2, 7]])
        lexicon = Lexicon({word: draw.choice(weights) for word in words} | {"aaa": 1})
        secrets, guess = draw.choices(lexicon.answers, k=draw.choice([2, 2, 3])), draw.choice(words)
        start = position_of(lexicon, boards=len(secrets), rounds=draw.choice([2, 3, 4, 5, 6]))
        position = start.after(guess, *(grade(guess, secret) for secret in secrets))
        if len(position.game.open_boards) > 1:
            return position


def test_small_positions_are_exact_and_larger_ones_never_promise_too_much():
    draw, loss_cost, exact = random.Random(1), Effort().loss_cost, 0
    for _ in range(60):
        position = tiny_position(draw)
        costs, advice = brute_force(position, loss_cost), SOLVER.suggest(position, 4)
        size = sum(len(position.candidates(board)) for board in position.game.open_boards)
        assert SOLVER.choose(position) == advice[0].word
        for pick in advice:
            cost = pick.expected_guesses + loss_cost * pick.loss_probability
            assert cost > costs[pick.word] - 1e-6
            assert SOLVER.expected_guesses(position, pick.word) == pick.expected_guesses
            if size <= 8:
                assert cost == pytest.approx(costs[pick.word])
        if size <= 8:
            exact += 1
            assert costs[advice[0].word] == pytest.approx(min(costs.values()))
        if advice[0].proven:
            fewest = min(brute_force(position, 0).values())
            assert advice[0].expected_guesses == pytest.approx(fewest)
    assert 30 < exact < 60


@pytest.mark.parametrize("boards", [2, 3])
def test_advice_is_the_same_whatever_the_threads_and_top(boards):
    position = position_of(SMALL, boards=boards)
    advice = SOLVER.suggest(position, 20)
    assert Solver(threads=3).suggest(position, 3) == advice[:3]
    assert Solver(threads=2).choose(position) == advice[0].word


def test_a_sample_of_games_agrees_with_following_every_outcome(monkeypatch):
    position = position_of(SMALL, "bad=bbb=bbb", boards=2)
    first = SOLVER.suggest(position, 1)[0]
    monkeypatch.setattr(lookahead, "_MOST_FOLLOWED", 0)
    sampled = SOLVER.expected_guesses(position, first.word)
    assert sampled != first.expected_guesses
    assert sampled == pytest.approx(first.expected_guesses, abs=0.08)


@pytest.mark.slow
def test_the_estimate_is_near_the_games_played():
    rules, draw = Rules(boards=2), random.Random(2)
    run = autogame(
        SMALL, [tuple(draw.choices(SMALL.answers, k=2)) for _ in range(200)], rules=rules
    )
    expected = SOLVER.suggest(position_of(SMALL, boards=2), 1)[0].expected_guesses
    assert run.mean == pytest.approx(expected, abs=0.15)


def test_close_guesses_in_a_large_position_get_rising_figures(monkeypatch):
    monkeypatch.setattr(lookahead, "_MOST_FOLLOWED", 0)
    uneven = Lexicon({word: 1 + place % 7 for place, word in enumerate(SMALL)})
    position = position_of(uneven, boards=2)
    advice = SOLVER.suggest(position, 5)
    figures = [pick.expected_guesses for pick in advice]
    assert figures == sorted(set(figures))
    assert figures == [SOLVER.expected_guesses(position, pick.word) for pick in advice]
    assert SOLVER.expected_guesses(position, "zzz") == pytest.approx(figures[0] + 1, abs=0.2)


def test_a_game_that_must_be_lost_counts_one_more_turn():
    advice = SOLVER.suggest(position_of(SMALL, boards=4, rounds=2), 3)
    assert [pick.expected_guesses for pick in advice] == pytest.approx([3] * 3, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 600])
def test_a_batch_of_any_length_opens_as_advice_does(count):
    run = autogame(SMALL, [("bad", "cab")] * count, rules=Rules(boards=2))
    assert run.opener == SOLVER.suggest(position_of(SMALL, boards=2))[0].word


def test_sampling_rare_words_and_outcomes_changes_the_estimate_little(monkeypatch, bundled):
    position = position_of(bundled, "tarse=bbbby=bybbb", boards=2)
    monkeypatch.setattr(lookahead, "_MOST_FOLLOWED", 10**9)
    quick = SOLVER.expected_guesses(position, "colin")
    monkeypatch.setattr(lookahead, "_RARE_WORD", 0)
    monkeypatch.setattr(lookahead, "_RARE_OUTCOME", 0.0)
    full = SOLVER.expected_guesses(position, "colin")
    assert quick != full
    assert quick == pytest.approx(full, abs=0.03)


@pytest.mark.parametrize("guesses", ["familiar", "possible"])
@pytest.mark.parametrize("most_followed", [0, 10_000])
def test_a_shortlist_has_only_words_that_could_be_suggested(monkeypatch, guesses, most_followed):
    monkeypatch.setattr(lookahead, "_MOST_FOLLOWED", most_followed)
    skewed = Lexicon(dict.fromkeys(SMALL.words[:9], 1) | {"fed": 1000, "hit": 1000})
    start = position_of(skewed, boards=2)
    solver = Solver(threads=1, guesses=guesses)
    assert set(solver.shortlist(start, 11)) == {pick.word for pick in solver.suggest(start, 11)}


def test_openers_are_played_with_each_answer_once():
    ranking = rank_openers(SMALL, ["bab"], rules=Rules(boards=3))
    assert ranking.games == len(SMALL) // 3
    assert ranking.openers[0].mean >= ranking.best.mean > 3


@pytest.mark.parametrize(
    ("guesses", "answers", "rounds", "score"),
    [
        ("bad hit fed cab", "fed,cab", 7, 4),
        ("cab bad bad fed", "fed,cab", 7, 4),
        ("bad hit fed", "fed,cab", 3, 4),  # lost
        ("bad zzz fed", "fed,zzz", 7, 3),  # an answer that the list lacks
    ],
)
def test_a_review_adds_up_to_the_score(guesses, answers, rounds, score):
    review = review_game(SMALL, guesses.split(), answers, rules=Rules(boards=2, rounds=rounds))
    assert review.par + review.given_away + review.luck_cost == pytest.approx(score)
    assert all(row.cost >= 0 and 0 <= row.skill <= 100 for row in review.rows)
