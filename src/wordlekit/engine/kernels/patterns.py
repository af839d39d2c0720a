"""Grading and legality for thousands of words at once; `core` has the readable versions."""

import numpy as np

from wordlekit.engine.compiling.decorators import inner, leaf
from wordlekit.engine.kernels import HARD, Array

GREY_DIGIT, YELLOW_DIGIT, GREEN_DIGIT = range(3)
_BLOCK = 2048  # words handled together, so that every pass finds them in the fastest cache


@inner
def grade_guesses(letters: Array, answers: Array, patterns: Array) -> None:
    """Fill `patterns[a, g]` with the pattern of guess `g` when the answer is `answers[a]`."""
    unused = np.empty(_BLOCK, letters.dtype)
    for row in range(len(answers)):
        for start in range(0, letters.shape[1], _BLOCK):
            _grade_block(
                letters, start, answers[row], patterns[row, start : start + _BLOCK], unused
            )


@leaf
def _grade_block(letters: Array, start: int, answer: Array, patterns: Array, unused: Array) -> None:
    small = letters.dtype.type  # arithmetic in the narrow type packs more words into a vector
    count = len(patterns)
    for word in range(count):
        patterns[word] = 0
    for first in range(len(answer)):
        letter = answer[first]
        if _copies(answer[:first], letter):
            continue
        # Greens first: each uses up one of the answer's copies of the letter.
        copies = small(_copies(answer, letter))
        for word in range(count):
            unused[word] = copies
        for green in (True, False):
            digit = 1
            for place in range(len(answer)):
                if (answer[place] == letter) == green:
                    tiles = letters[place, start : start + count]
                    worth = small(2 * digit if green else digit)
                    for word in range(count):
                        hit = (tiles[word] == letter) & (unused[word] != 0)
                        patterns[word] += worth if hit else small(0)
                        unused[word] -= hit
                digit *= 3


@leaf
def _copies(word: Array, letter: int) -> int:
    count = 0
    for place in range(len(word)):
        count += word[place] == letter
    return count


@inner
def allowed_after(letters: Array, guess: int, pattern: int, mode: int) -> Array:
    """Which words hard or strict mode still allows after word `guess` got `pattern`."""
    small = letters.dtype.type
    length, count = letters.shape
    allowed = np.empty(count, np.bool_)
    copies = np.empty(count, letters.dtype)
    for word in range(count):
        allowed[word] = True
    for place in range(length):
        letter, tiles, colour = letters[place, guess], letters[place], colour_at(pattern, place)
        if colour == GREEN_DIGIT or mode != HARD:
            for word in range(count):
                allowed[word] &= (tiles[word] == letter) == (colour == GREEN_DIGIT)
        if colour == GREEN_DIGIT or (colour == GREY_DIGIT and mode == HARD):
            continue
        # A word has the revealed copies of the letter, and after a grey tile no more than those.
        revealed = 0
        for word in range(count):
            copies[word] = 0
        for other in range(length):
            if letters[other, guess] == letter and colour_at(pattern, other) != GREY_DIGIT:
                revealed += 1
            others = letters[other]
            for word in range(count):
                copies[word] += others[word] == letter
        least, most = small(revealed), small(revealed if colour == GREY_DIGIT else length)
        for word in range(count):
            allowed[word] &= (least <= copies[word]) & (copies[word] <= most)
    return allowed


@leaf
def colour_at(pattern: int, place: int) -> int:
    for _ in range(place):
        pattern //= 3
    return pattern % 3
