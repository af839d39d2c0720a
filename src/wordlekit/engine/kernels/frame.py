"""The data of a search: its settings, and a position's patterns in one compact block."""

from typing import NamedTuple

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine, subroutine
from wordlekit.engine.compiling.vectors import LANES
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.patterns import grade_guesses
from wordlekit.engine.kernels.slicing import TILES, WORTH_SLICING, slice_letters
from wordlekit.engine.kernels.transpositions import Key

NO_STRATEGY = 1 << 50  # the cost of a position that loses a game, where no loss is allowed


class Search(NamedTuple):
    """What stays the same throughout one search."""

    table: Array
    stop: Array  # one byte; when it is set, the search unwinds and its result is void
    mode: int
    letter_count: int
    win: int  # the all-green pattern
    width: int  # how many guesses to try in a position; 0 for all
    width_times_size: int  # guesses tried times candidates stays within this
    narrow_turns: int  # with this many turns left or fewer, only one guess is tried
    loss_cost: int  # guesses charged for a lost game beyond its turns; 0 forbids a loss
    attacks_traps: bool  # also try the guesses that do most against the largest trap
    any_win: bool  # take the first way of winning every game, and do not seek a cheaper one
    most_groups: int  # no guess makes more groups than this, at the root or further down
    slots: Array  # this thread's scratch: one entry a pattern, all zero between uses
    work_left: Array  # one number, this thread's own; below zero, it acts as `stop` does
    opening_turns: int  # with this many turns left, even a guess that tells nothing is valued


class Frame(NamedTuple):
    """Candidates as rows, heaviest first; legal guesses as columns, in lexicon order.

    The columns are padded past `guesses` to a whole number of vectors.
    """

    patterns: Array  # [row, column]
    letters: Array  # [place, column]
    guesses: int
    weights: Array  # of each row
    words: Array  # each row's index in the lexicon
    columns: Array  # each row's own column
    slices: Array  # the letters for `slicing.py`; empty where that is not used


class Subgame(NamedTuple):
    """A position within a search."""

    frame: Frame
    members: Array  # the frame's rows that are still possible, in order
    turns: int  # that are left
    clues: Key  # stands for the legal guesses, and for all else that the cost depends on


@subroutine
def build_frame(
    search: Search, letters: Array, keep: Array, weights: Array, words: Array, columns: Array
) -> Frame:
    """Return a frame of the guesses marked in `keep`, graded against the candidates.

    `columns` says where the candidates are in `letters`.
    """
    length = len(letters)
    kept = np.empty(len(keep) + 1, np.int64)
    count = 0
    for column in range(len(keep)):
        kept[count] = column
        count += keep[column]
    padded = -(-count // LANES) * LANES  # rounded up to whole vectors
    new_letters = np.empty((length, padded), letters.dtype)
    answers = np.empty((len(words), length), letters.dtype)
    for place in range(length):
        source, target = letters[place], new_letters[place]
        for column in range(count):
            target[column] = source[np.uint64(kept[column])]
        for column in range(count, padded):
            target[column] = target[0]
        for row in range(len(words)):
            answers[row, place] = source[columns[row]]
    new_columns = np.empty(len(words), np.int64)
    for row in range(len(words)):
        new_columns[row] = _binary_search(kept[:count], columns[row])
    patterns = np.empty((len(words), padded), letters.dtype)
    grade_guesses(new_letters, answers, patterns)
    is_sliced = not search.width and length == TILES and len(words) >= WORTH_SLICING
    slices = slice_letters(new_letters, search.letter_count if is_sliced else 0)
    return Frame(patterns, new_letters, count, weights, words, new_columns, slices)


@hot_subroutine
def _binary_search(ascending: Array, value: int) -> int:
    """Return the index of `value`, which must be in the sorted array."""
    low, high = 0, len(ascending) - 1
    while low < high:
        middle = (low + high) >> 1
        if ascending[middle] < value:
            low = middle + 1
        else:
            high = middle
    return low


@hot_subroutine
def total_weight(frame: Frame, members: Array) -> int:
    """Return the sum of the members' weights."""
    total = 0
    for member in range(len(members)):
        total += frame.weights[members[member]]
    return total


@hot_subroutine
def loss_charge(search: Search, lost: int) -> int:
    """Return what it costs, on top of the turns played, to lose games of this total weight."""
    if lost and not search.loss_cost:
        return NO_STRATEGY
    return search.loss_cost * lost
