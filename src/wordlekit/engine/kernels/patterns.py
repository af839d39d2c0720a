"""Grading and legality for thousands of words at once; `core` has the readable versions."""

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine, subroutine
from wordlekit.engine.kernels import HARD, Array

GREY_DIGIT = 0
YELLOW_DIGIT = 1
GREEN_DIGIT = 2
_BLOCK = 2048  # words handled together, so that every pass finds them in the fastest cache


@subroutine
def grade_guesses(letters: Array, answers: Array, patterns: Array) -> None:
    """Fill `patterns[a, g]` with the pattern of guess `g` when the answer is `answers[a]`.

    A pattern is the sum of what each letter of the answer colours. For a letter that the answer
    has once, that depends only on its place, so it is worked out once for all answers.
    """
    length = len(letters)
    kinds = 0
    for row in range(len(answers)):
        for place in range(length):
            kinds = max(kinds, (answers[row, place] + 1) * length)
    colours = np.empty((kinds, _BLOCK), letters.dtype)  # [letter and place, guess]
    graded_from = np.empty(kinds, np.int64)  # the block that each of those rows holds
    for kind in range(kinds):
        graded_from[kind] = -1
    unused = np.empty(_BLOCK, letters.dtype)
    for start in range(0, letters.shape[1], _BLOCK):
        for row in range(len(answers)):
            block = patterns[row, start : start + _BLOCK]
            _grade_block(letters, start, answers[row], block, unused, colours, graded_from)


@hot_subroutine
def _grade_block(
    letters: Array,
    start: int,
    answer: Array,
    patterns: Array,
    unused: Array,
    colours: Array,
    graded_from: Array,
) -> None:
    """Fill `patterns` for one answer and the block of guesses that begins at column `start`.

    `colours` caches what a single letter in one place adds, and `graded_from` says for which block.
    """
    count = len(patterns)
    for word in range(count):
        patterns[word] = 0
    for place in range(len(answer)):
        letter = answer[place]
        if _count_copies(answer, letter) > 1:
            if not _count_copies(answer[:place], letter):
                _add_colours(letters, start, answer, letter, patterns, unused)
            continue
        kind = np.int64(letter) * len(answer) + place
        known = colours[kind, :count]
        if graded_from[kind] != start:
            graded_from[kind] = start
            for word in range(count):
                known[word] = 0
            _add_colours(letters, start, answer, letter, known, unused)
        for word in range(count):
            patterns[word] += known[word]


@hot_subroutine
def _add_colours(
    letters: Array, start: int, answer: Array, letter: int, patterns: Array, unused: Array
) -> None:
    """Add the tiles that one letter of the answer colours."""
    small = letters.dtype.type  # arithmetic in the narrow type packs more words into a vector
    count = len(patterns)
    # Greens first: each uses up one of the answer's copies of the letter.
    copies = small(_count_copies(answer, letter))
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


@hot_subroutine
def _count_copies(word: Array, letter: int) -> int:
    count = 0
    for place in range(len(word)):
        count += word[place] == letter
    return count


# In one piece, since its speed depends on each loop over the words running in vectors.
@subroutine
def allowed_after(letters: Array, guess: int, pattern: int, mode: int) -> Array:  # noqa: C901
    """Return which words hard or strict mode still allows after word `guess` got `pattern`."""
    small = letters.dtype.type
    length, count = letters.shape
    allowed = np.empty(count, np.bool_)
    copies = np.empty(count, letters.dtype)
    for word in range(count):
        allowed[word] = True
    for place in range(length):
        letter = letters[place, guess]
        tiles = letters[place]
        colour = colour_at(pattern, place)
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


@hot_subroutine
def colour_at(pattern: int, place: int) -> int:
    """Return the digit of one tile of a pattern."""
    for _ in range(place):
        pattern //= 3
    return pattern % 3
