"""The bound on lost games, and what the highest effort gains from its extra searches."""

import random
from functools import cache

import pytest
from support import position_of, reference

from wordlekit import Lexicon, Mode, Rules, Solver, autogame, load_lexicon
from wordlekit.core.grading import group_by_feedback
from wordlekit.engine.node import node_of
from wordlekit.engine.root_search import Limits, RootSearch
from wordlekit.engine.shortlists import best_played_out
from wordlekit.engine.strategy import Question, Workspace

LOSS_COST = 1000


def lexicon_of_traps(seed):
    draw = random.Random(seed)
    words = {draw.choice("bcdfghkl") + draw.choice("ae") + draw.choice("ttd") for _ in range(22)}
    probes = {"".join(draw.sample("bcdfghkt", 3)): 0 for _ in range(3)}
    return Lexicon(probes | {word: draw.choice([1, 1, 4]) for word in sorted(words)})


def least_cost(position):
    """By the definition. A lost game costs all its turns, and LOSS_COST more."""
    weights, mode = position.lexicon.weights, position.game.rules.mode

    @cache
    def allowed(guess, feedback):
        after = position_of(position.lexicon, f"{guess}={feedback}", mode=mode)
        return frozenset(filter(after.allows, weights))

    @cache
    def least(words, legal, turns):
        total = sum(map(weights.get, words))
        if not turns:
            return total * LOSS_COST
        return total + min(
            sum(
                least(tuple(group), legal & allowed(guess, feedback), turns - 1)
                for feedback, group in group_by_feedback(guess, words).items()
                if group != [guess]
            )
            for guess in legal
        )

    return least(tuple(position.candidates()), frozenset(weights), position.game.turns_left)


@pytest.mark.parametrize("seed", range(12))
def test_the_bound_on_lost_games_agrees_with_brute_force(seed):
    position = position_of(lexicon_of_traps(seed), mode=list(Mode)[seed % 3], rounds=3 + seed % 2)
    workspace = Workspace()
    limits = Limits(width=0, loss_cost=LOSS_COST, attacks_traps=True)
    search = RootSearch(node_of(Question(position, workspace)), limits, workspace)
    assert search.best(search.options, 1)[0].cost == least_cost(position)


def test_playing_openers_out_puts_a_good_one_before_a_poor_one():
    lexicon = lexicon_of_traps(1)
    question = Question(position_of(lexicon, rounds=9), Workspace())
    ranked = best_played_out(question, len(lexicon), len(lexicon))

    def total(word):
        games = autogame(lexicon, rules=Rules(rounds=9), opener=lexicon.words[word]).results
        return sum(lexicon.weights[game.answer] * len(game.guesses) for game in games)

    assert total(ranked[0]) < total(ranked[-1])


@pytest.mark.slow
def test_the_highest_effort_matches_the_record_for_four_rounds(original):
    assert autogame(original, rules=Rules(rounds=4), opener="rance", effort=4).losses == 18


@pytest.mark.slow
def test_the_highest_effort_loses_no_game_where_only_an_unpromising_guess_wins_them_all():
    lexicon = load_lexicon(reference("guesses-12972.txt"), reference("guesses-12972.txt"))
    start = position_of(lexicon, "chomp=bbbbb bezil=bybby", mode="hard", rounds=7)
    assert Solver(effort=3).suggest(start, 1)[0].loss_probability > 0
    solver, waiting, won = Solver(effort=4), [start], 0
    while waiting:
        position = waiting.pop()
        won += position.game.won
        if guess := solver.choose(position):
            groups = group_by_feedback(guess, position.candidates())
            waiting += [position.after(guess, feedback) for feedback in groups]
    assert won == len(start.candidates()) == 238
