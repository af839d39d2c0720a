"""Simulated players of real puzzles. Each plays like the solver, but for one planted habit.

A habit is a function that gives a word where it applies, and otherwise None.
"""

import random
from itertools import product

from wordlekit import Game, GameRecord, Position, Rules, Solver, grade, load_lexicon
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import real_puzzle

SOLVER = Solver()


def familiar_words(position):
    return [word for word in position.lexicon.answers if position.allows(word)]


def opener(position, draw):
    return None if position.game.turns_used else "queue"


def fixed_second_guess(position, draw):
    return "pudgy" if position.game.turns_used == 1 else None


def ignored_clue(position, draw):
    """Keeps the greens and yellows, but forgets the greys."""
    if position.game.turns_used not in (1, 2):
        return None
    hard = Position(position.lexicon, Game(Rules("hard"), position.game.boards))
    fitting = position.candidates()
    words = [word for word in familiar_words(hard) if word not in fitting]
    return draw.choice(words) if words else None


def unlikely_word(position, draw):
    lexicon = position.lexicon
    rare = [w for w in position.candidates() if lexicon.is_rare(w) and w not in lexicon.last_used]
    return draw.choice(rare) if rare and position.game.turns_used in (1, 2) else None


def used_answer(position, draw):
    used = [word for word in position.candidates() if word in position.lexicon.last_used]
    return draw.choice(used) if used and position.game.turns_used else None


def trap(position, draw):
    """Tries in turn the words that differ in one letter."""
    likely = position.likely()
    if not position.game.turns_used or len(likely) > 15:
        return None
    for word, place in product(likely, range(5)):
        family = [
            w for w in likely if w[:place] + w[place + 1 :] == word[:place] + word[place + 1 :]
        ]
        if len(family) > 2 and sum(map(position.chance_of, family)) > 0.4:
            return family[0]
    return None


def wasted_turn(position, draw):
    """Makes sure with new letters before each win."""
    if len(position.likely()) > 2 or position.game.turns_used != 2:
        return None
    tried = set("".join(position.game.guesses))
    words = [word for word in familiar_words(position) if word not in position.candidates()]
    return min(words, key=lambda word: (len(set(word) & tried), draw.random()))


def weak_letters(position, draw):
    """Follows the opener with any word of new letters."""
    if position.game.turns_used != 1 or len(position.likely()) < 10:
        return None
    tried = set(position.game.guesses[0])
    words = [word for word in familiar_words(position) if not set(word) & tried]
    return draw.choice(words) if words else None


HABITS = [
    opener,
    fixed_second_guess,
    ignored_clue,
    unlikely_word,
    used_answer,
    trap,
    wasted_turn,
    weak_letters,
]


def play(number, habit=None, mode="normal"):
    past, draw = bundled_answers(), random.Random(number)
    position = Position(
        real_puzzle(number, past).lexicon if habit is used_answer else load_lexicon(),
        Game(Rules(mode)),
    )
    while not position.game.over:
        guess = habit and habit(position, draw)
        if not (guess and position.allows(guess)):
            guess = SOLVER.choose(position)
        position = position.after(guess, grade(guess, past[number]))
    return GameRecord(position.game.guesses, past[number], puzzle=number, rules=Rules(mode))
