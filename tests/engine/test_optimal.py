import csv
import math
import random
import threading
import time
from concurrent.futures import CancelledError
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import TOY, lexicons, position_of, reference

from wordlekit import (
    Game,
    InputError,
    Lexicon,
    Mode,
    NoStrategyError,
    Position,
    Rules,
    Solver,
    autogame,
    prove_openers,
)
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.loop import AbsurdHost, take_turn
from wordlekit.study.tree import check_tree, write_tree

SOLVER = Solver("optimal")
# Three traps and a few other words, with guesses that help against the traps.
ANSWERS = """
    fight light might night right sight tight batch catch hatch latch match patch watch
    bound found hound mound pound round sound wound crane moist abbey kayak
""".split()  # noqa: SIM905
PROBES = ["flams", "whomp", "brawl", "forms", "clamp"]
KNOWN_OPTIMA = [("normal", 6, 71), ("normal", 4, 71), ("hard", 6, 71), ("strict", 6, 76)]


def brute_force(position, may_be_wasted=False):
    """The cost of each legal guess, by the definition: `core` alone, and no bounds.

    A guess that tells nothing is never advised, so it has a cost only if the turn `may_be_wasted`.
    """
    weights = position.lexicon.weights

    @cache
    def least(words, legal, turns):
        if not turns or len(words) == 1:
            return weights[words[0]] if turns else math.inf
        return min(cost(guess, words, legal, turns) for guess in legal)

    @cache
    def allowed(guess, feedback):
        after = position_of(position.lexicon, f"{guess}={feedback}", mode=position.game.rules.mode)
        return frozenset(filter(after.allows, weights))

    def cost(guess, words, legal, turns, may_be_wasted=False):
        groups = group_by_feedback(guess, words)
        if len(groups) == 1 and guess not in words and not may_be_wasted:
            return math.inf  # it tells nothing
        return sum(map(weights.get, words)) + sum(
            least(tuple(group), legal & allowed(guess, feedback), turns - 1)
            for feedback, group in groups.items()
            if group != [guess]
        )

    legal, words = frozenset(filter(position.allows, weights)), tuple(position.candidates())
    turns = position.game.turns_left
    return {guess: cost(guess, words, legal, turns, may_be_wasted) for guess in legal}


def check_against_brute_force(position):
    costs, total = brute_force(position), sum(position.candidates().values())
    winning = sorted(cost for cost in costs.values() if cost < math.inf)
    if not winning:
        with pytest.raises(NoStrategyError):
            SOLVER.suggest(position)
        return
    suggestions = SOLVER.suggest(position, 3)
    assert suggestions[0].expected_guesses * total == pytest.approx(winning[0])
    assert [costs[pick.word] for pick in suggestions] == winning[: len(suggestions)]
    for pick in suggestions:
        assert pick.expected_guesses * total == pytest.approx(costs[pick.word])
        assert pick.proven == (costs[pick.word] == winning[0])


@settings(max_examples=300)
@given(lexicons(), st.sampled_from(Mode), st.integers(1, 6))
def test_small_lexicons_agree_with_brute_force(lexicon, mode, rounds):
    check_against_brute_force(position_of(lexicon, mode=mode, rounds=rounds))


@pytest.mark.parametrize("seed", range(18))
@pytest.mark.slow
def test_traps_agree_with_brute_force(seed):
    """Large and alike enough for sifting, aiming and the bound on traps to come into play."""
    draw = random.Random(seed)
    words = {draw.choice("bcdfghk") + draw.choice("aeb") + draw.choice("tdc") for _ in range(60)}
    probes = {"".join(draw.sample("bcdfghkt", 3)): 0 for _ in range(6)}
    lexicon = Lexicon(probes | {w: draw.choice([1, 1 + 4 * (seed % 2)]) for w in sorted(words)})
    check_against_brute_force(position_of(lexicon, mode=list(Mode)[seed % 3], rounds=4 + seed // 6))


@pytest.mark.parametrize("seed", range(12))
def test_large_positions_are_raised_stepwise_to_the_same_costs(seed):
    """Over 120 candidates and more than 27 in a group, against the search of each group alone."""
    draw = random.Random(seed)
    words = sorted({"".join(draw.choices("abcdefghij", range(10, 0, -1), k=3)) for _ in range(260)})
    lexicon = Lexicon({word: draw.choice([1, 1 + seed % 2]) for word in words})
    position = position_of(lexicon, mode=list(Mode)[seed % 3], rounds=9)
    (best,) = SOLVER.suggest(position, 1)
    run = autogame(lexicon, rules=position.game.rules, strategy="optimal", opener=best.word)
    total = sum(lexicon.weights[game.answer] * len(game.guesses) for game in run.results)
    assert best.expected_guesses * sum(lexicon.weights.values()) == pytest.approx(total)


@settings(max_examples=150)
@given(lexicons(most=16, weights=(0, 1, 1, 1)), st.sampled_from(Mode), st.integers(1, 6))
@pytest.mark.slow
def test_the_proof_over_all_openers_agrees_with_brute_force(lexicon, mode, rounds):
    lexicon = lexicon.with_guesses(["z" * lexicon.length])  # it tells nothing
    costs = brute_force(position_of(lexicon, mode=mode, rounds=rounds), may_be_wasted=True)
    expected = sorted((cost, word) for word, cost in costs.items() if cost < math.inf)
    for top in (None, 2):
        try:
            openers = prove_openers(lexicon, top=top, rules=Rules(mode, rounds)).openers
        except NoStrategyError:
            openers = []
        assert [(opener.total_guesses, opener.word) for opener in openers] == expected[:top]


def test_the_bound_from_the_most_groups_agrees_with_brute_force():
    """Two letters make at most nine groups, so most groups here are larger than that."""
    lexicon = Lexicon(first + second for first in "abcdef" for second in "abcde")
    position = position_of(lexicon, mode="strict", rounds=7)
    openers = prove_openers(lexicon, top=None, rules=position.game.rules).openers
    assert {opener.word: opener.total_guesses for opener in openers} == brute_force(position)


@given(lexicons(most=9, weights=(0, 1, 1)), st.sampled_from(Mode))
def test_against_the_adversary_no_shorter_win_exists(lexicon, mode):
    rules, host = Rules(mode, absurd=True), AbsurdHost(lexicon)
    games, turns = [Game(rules)], 0
    while not any(game.won for game in games):
        legal = ((g, w) for g in games for w in lexicon if Position(lexicon, g).allows(w))
        games, turns = [take_turn(g, host, w) for g, w in legal if w not in g.guesses], turns + 1
    assert autogame(lexicon, rules=rules, strategy="optimal").total_guesses == turns


@pytest.mark.parametrize("mode", Mode)
def test_a_later_position_of_a_weighted_lexicon(mode):
    check_against_brute_force(position_of(TOY, "borken=bbbbgg", mode=mode))


@pytest.mark.parametrize(("mode", "rounds", "total"), KNOWN_OPTIMA)
@pytest.mark.slow
def test_the_known_optima_of_our_own_small_lexicon(mode, rounds, total):
    lexicon, rules = (
        Lexicon(dict.fromkeys(ANSWERS, 1) | dict.fromkeys(PROBES, 0)),
        Rules(mode, rounds),
    )
    assert min(brute_force(position_of(lexicon, mode=mode, rounds=rounds)).values()) == total
    run = autogame(lexicon, rules=rules, strategy="optimal")
    assert check_tree(write_tree(game.guesses for game in run.results), lexicon, rules) == total


def test_the_published_positions(original):
    for row in csv.DictReader(reference("optimal-positions.csv").read_text().splitlines()):
        position = position_of(original, row["rows"], mode=row["mode"])
        (best,) = SOLVER.suggest(position, 1)
        assert len(position.candidates()) == int(row["remaining"])
        assert round(best.expected_guesses * int(row["remaining"])) == int(row["total_guesses"]), (
            row
        )
        assert best.proven


@pytest.mark.slow
def test_the_published_openers_with_their_trees_replayed(original):
    rows = csv.DictReader(reference("optimal-openers.csv").read_text().splitlines())
    for row in (row for row in rows if row["answers"] == "answers-2315.txt"):
        rules = Rules(row["mode"], int(row["rounds"]))
        options = {"rules": rules, "strategy": "optimal", "opener": row["opener"]}
        if row["total_guesses"] == "none":
            with pytest.raises(NoStrategyError):
                autogame(original, **options)
        else:
            tree = write_tree(game.guesses for game in autogame(original, **options).results)
            assert check_tree(tree, original, rules) == int(row["total_guesses"]), row


def test_a_shortlisted_opener_is_not_called_proven(bundled):
    (opener,) = SOLVER.suggest(position_of(Lexicon(bundled.answers[::4])), 1)
    assert opener.expected_guesses and not opener.proven


def test_the_whole_dictionary_is_refused(bundled):
    with pytest.raises(InputError, match=r"5,000.*`answers`.*best"):
        SOLVER.suggest(position_of(bundled))


def test_an_endless_search_can_be_cancelled():
    solver = Solver("optimal")
    endless = Lexicon(letter * 5 for letter in "abcdefghijklmnopqrstuvwxyz")
    threading.Timer(0.5, solver.cancel).start()
    with pytest.raises(CancelledError):
        solver.suggest(position_of(endless, rounds=30))
    time.sleep(0.1)
    assert solver.choose(position_of(TOY)) in TOY
