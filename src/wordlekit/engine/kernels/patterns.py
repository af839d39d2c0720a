"""Grading and legality for thousands of words at once; `core` has the readable versions."""

import numpy as np

from wordlekit.engine.compiling.decorators import brief_kernel, kernel, leaf
from wordlekit.engine.kernels import HARD, Array

_BLOCK = 2048  # words handled together, so that every pass finds them in the fastest cache


@kernel
def grade_guesses(letters: Array, answers: Array, patterns: Array) -> None:
    """Fill `patterns[a, g]` with the pattern of guess `g` when the answer is `answers[a]`."""
    spare = np.empty(_BLOCK, letters.dtype)
    for row in range(len(answers)):
        for start in range(0, letters.shape[1], _BLOCK):
            _grade_block(letters, start, answers[row], patterns[row, start : start + _BLOCK], spare)


@leaf
def _grade_block(letters: Array, start: int, answer: Array, patterns: Array, spare: Array) -> None:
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
            spare[word] = copies
        for green in (True, False):
            digit = 1
            for place in range(len(answer)):
                if (answer[place] == letter) == green:
                    tiles = letters[place, start : start + count]
                    worth = small(2 * digit if green else digit)
                    for word in range(count):
                        hit = (tiles[word] == letter) & (spare[word] != 0)
                        patterns[word] += worth if hit else small(0)
                        spare[word] -= hit
                digit *= 3


@leaf
def _copies(word: Array, letter: int) -> int:
    count = 0
    for place in range(len(word)):
        count += word[place] == letter
    return count


@brief_kernel
def grade_answers(letters: Array, guess: Array) -> Array:
    """The pattern of one guess against each word."""
    small = letters.dtype.type
    count = letters.shape[1]
    patterns = np.empty(count, letters.dtype)
    spare = np.empty(count, letters.dtype)
    for word in range(count):
        patterns[word] = 0
    for first in range(len(guess)):
        letter = guess[first]
        if _copies(guess[:first], letter):
            continue
        # Copies under the guess's own tiles are green; the others can turn a tile yellow.
        for word in range(count):
            spare[word] = 0
        for place in range(len(guess)):
            if guess[place] != letter:
                _count_letter(letters[place], letter, spare)
        digit = 1
        for place in range(len(guess)):
            if guess[place] == letter:
                tiles = letters[place]
                for word in range(count):
                    green = tiles[word] == letter
                    yellow = (not green) & (spare[word] != 0)
                    patterns[word] += small(digit) * small(2 * green + yellow)
                    spare[word] -= yellow
            digit *= 3
    return patterns


@leaf
def _count_letter(tiles: Array, letter: int, counts: Array) -> None:
    for word in range(len(tiles)):
        counts[word] += tiles[word] == letter


@brief_kernel
def allowed_after(letters: Array, guess: Array, pattern: int, mode: int) -> Array:
    """Which words hard or strict mode still allows after `guess` got `pattern`."""
    count = letters.shape[1]
    allowed = np.empty(count, np.bool_)
    if mode != HARD:
        patterns = grade_answers(letters, guess)
        for word in range(count):
            allowed[word] = patterns[word] == letters.dtype.type(pattern)
        return allowed
    copies = np.empty(count, letters.dtype)
    for word in range(count):
        allowed[word] = True
    for place in range(len(guess)):
        letter, tiles, mark = guess[place], letters[place], mark_at(pattern, place)
        if mark == 2:
            for word in range(count):
                allowed[word] &= tiles[word] == letter
        elif mark == 1:  # a letter that is only ever green is covered by the line above
            revealed = 0
            for word in range(count):
                copies[word] = 0
            for other in range(len(guess)):
                revealed += guess[other] == letter and mark_at(pattern, other) != 0
                _count_letter(letters[other], letter, copies)
            for word in range(count):
                allowed[word] &= copies[word] >= letters.dtype.type(revealed)
    return allowed


@leaf
def mark_at(pattern: int, place: int) -> int:
    for _ in range(place):
        pattern //= 3
    return pattern % 3
