"""The most groups that any guess makes, by *bit slicing*: one instruction handles 512 guesses.

The guesses are taken in blocks, and a set of a block's guesses has one bit for each. A candidate is
graded against the whole block, and each pattern collects the guesses that have met it. In the end a
guess makes as many groups as there are patterns that hold it. This takes time in proportion to
the candidates, where `counting.py` takes their square.

The tiles are written out one by one, so that their sets stay in registers. So this is for words of
five letters only.
"""

import numpy as np

from wordlekit.engine.compiling.bitsets import (
    PARTS,
    Bitset,
    both,
    complement,
    either,
    empty_set,
    exactly_one,
    has_members,
    lanes_holding,
    load_set,
    store_set,
)
from wordlekit.engine.compiling.decorators import (
    as_variable,
    hot_subroutine,
    llvm_inlined,
    subroutine,
)
from wordlekit.engine.compiling.vectors import LANES, load
from wordlekit.engine.kernels import Array

TILES = 5
WORTH_SLICING = 24  # candidates; for fewer, comparing them in pairs is as fast
_BLOCK = PARTS * LANES  # guesses
_PATTERNS = 3**TILES
_BINARY_DIGITS = 8  # of a number of groups

Tile = tuple[Bitset, Bitset, Bitset]  # the guesses that it is grey, yellow and green for
Tiles = tuple[Tile, Tile, Tile, Tile, Tile]


@subroutine
def slice_letters(letters: Array, letter_count: int) -> Array:
    """Return, for each block, letter and place in turn, the set of guesses with that letter there.

    With a `letter_count` of 0, the result is empty.
    """
    columns = letters.shape[1]
    blocks = -(-columns // _BLOCK)  # rounded up
    slices = _new_sets(blocks * letter_count * TILES)
    if not letter_count:
        return slices
    letters = _sorted_by_beginning(letters, letter_count)
    for part in range(blocks * PARTS):
        first_row = part // PARTS * letter_count * TILES
        for place in range(TILES):
            guesses = load(letters, place, min(part * LANES, columns - LANES))  # pad with repeats
            for letter in range(letter_count):
                row = first_row + letter * TILES + place
                slices[row, part % PARTS] = lanes_holding(guesses, letter)
    return slices


@subroutine
def _sorted_by_beginning(letters: Array, letter_count: int) -> Array:
    """Return the words sorted by their second letter, then their first.

    This is a counting sort. The second letter leads since it has fewer usual values.
    """
    starts = np.empty(letter_count * letter_count + 1, np.int64)
    for key in range(len(starts)):
        starts[key] = 0
    for column in range(letters.shape[1]):
        starts[letters[1, column] * letter_count + letters[0, column] + 1] += 1
    for key in range(1, len(starts)):
        starts[key] += starts[key - 1]
    in_order = np.empty(letters.shape, letters.dtype)
    for column in range(letters.shape[1]):
        key = letters[1, column] * letter_count + letters[0, column]
        for place in range(TILES):
            in_order[place, starts[key]] = letters[place, column]
        starts[key] += 1
    return in_order


@subroutine
def _new_sets(count: int) -> Array:
    """Allocate `count` sets, each aligned with a line of the processor's cache.

    A set that lay across two lines would take twice as long to use.
    """
    room = np.empty((count + 1) * PARTS, np.uint64)
    skipped = -np.int64(room.ctypes.data) // 8 % PARTS
    return room[skipped : skipped + count * PARTS].reshape(count, PARTS)


@subroutine
def most_groups_by_slices(slices: Array, letter_count: int, words: Array) -> tuple[int, bool]:
    """Return the most groups that any guess makes, and whether a candidate makes as many.

    The candidates are given as `words[candidate, place]`.
    """
    by_pattern = _new_sets(_PATTERNS + 1)
    most = 0
    most_of_candidates = 0
    for block in range(len(slices) // (letter_count * TILES)):
        for pattern in range(len(by_pattern)):
            store_set(by_pattern, pattern, empty_set())
        _collect_by_pattern(slices[block * letter_count * TILES :], words, by_pattern)
        candidates = load_set(by_pattern, _PATTERNS - 1)  # only they can be all green
        groups, leaders = _most_memberships(by_pattern)
        if groups >= most:
            most = groups
            if has_members(both(leaders, candidates)):
                most_of_candidates = groups
    return most, most_of_candidates == most


@hot_subroutine
def _collect_by_pattern(block: Array, words: Array, by_pattern: Array) -> None:
    """Put each guess into the sets of the patterns that it gets."""
    row = as_variable(0)
    for word in range(len(words)):
        tiles = _grade(block, words[word])
        grey, yellow, green = tiles[0]
        _from_second_tile(by_pattern, row, grey, tiles)
        _from_second_tile(by_pattern, row + 81, yellow, tiles)
        _from_second_tile(by_pattern, row + 162, green, tiles)


@llvm_inlined
def _from_second_tile(by_pattern: Array, row: int, guesses: Bitset, tiles: Tiles) -> None:
    """Split `guesses` by the colours of the second and later tiles, and add them to `by_pattern`.

    `row` is the first row for the colours so far. The next three functions go on, a tile each.
    """
    # The guesses of a block begin alike, so most colours of the first two tiles never occur.
    if has_members(guesses):
        grey, yellow, green = tiles[1]
        _from_third_tile(by_pattern, row, both(guesses, grey), tiles)
        _from_third_tile(by_pattern, row + 27, both(guesses, yellow), tiles)
        _from_third_tile(by_pattern, row + 54, both(guesses, green), tiles)


@llvm_inlined
def _from_third_tile(by_pattern: Array, row: int, guesses: Bitset, tiles: Tiles) -> None:
    if has_members(guesses):
        grey, yellow, green = tiles[2]
        _from_fourth_tile(by_pattern, row, both(guesses, grey), tiles)
        _from_fourth_tile(by_pattern, row + 9, both(guesses, yellow), tiles)
        _from_fourth_tile(by_pattern, row + 18, both(guesses, green), tiles)


@llvm_inlined
def _from_fourth_tile(by_pattern: Array, row: int, guesses: Bitset, tiles: Tiles) -> None:
    grey, yellow, green = tiles[3]
    _from_last_tile(by_pattern, row, both(guesses, grey), tiles)
    _from_last_tile(by_pattern, row + 3, both(guesses, yellow), tiles)
    _from_last_tile(by_pattern, row + 6, both(guesses, green), tiles)


@llvm_inlined
def _from_last_tile(by_pattern: Array, row: int, guesses: Bitset, tiles: Tiles) -> None:
    grey, yellow, green = tiles[4]
    store_set(by_pattern, row, either(load_set(by_pattern, row), both(guesses, grey)))
    store_set(by_pattern, row + 1, either(load_set(by_pattern, row + 1), both(guesses, yellow)))
    store_set(by_pattern, row + 2, either(load_set(by_pattern, row + 2), both(guesses, green)))


@hot_subroutine
def _grade(block: Array, answer: Array) -> Tiles:
    """Return the colours of each tile for every guess of the block.

    These are the two passes of `core.grading.grade`.
    """
    green0 = _green(block, answer, 0)
    green1 = _green(block, answer, 1)
    green2 = _green(block, answer, 2)
    green3 = _green(block, answer, 3)
    green4 = _green(block, answer, 4)
    grey0 = complement(green0)
    grey1 = complement(green1)
    grey2 = complement(green2)
    grey3 = complement(green3)
    grey4 = complement(green4)
    for place in range(TILES):
        row = np.int64(answer[place]) * TILES
        unused = complement(load_set(block, row + place))
        grey0, unused = _turn_yellow(grey0, unused, load_set(block, row))
        grey1, unused = _turn_yellow(grey1, unused, load_set(block, row + 1))
        grey2, unused = _turn_yellow(grey2, unused, load_set(block, row + 2))
        grey3, unused = _turn_yellow(grey3, unused, load_set(block, row + 3))
        grey4, unused = _turn_yellow(grey4, unused, load_set(block, row + 4))
    first = _tile(grey0, green0)
    second = _tile(grey1, green1)
    third = _tile(grey2, green2)
    return first, second, third, _tile(grey3, green3), _tile(grey4, green4)


@hot_subroutine
def _green(block: Array, answer: Array, place: int) -> Bitset:
    """Return the guesses that have the answer's letter in this place."""
    return load_set(block, np.int64(answer[place]) * TILES + place)


@hot_subroutine
def _turn_yellow(grey: Bitset, unused: Bitset, has_letter: Bitset) -> tuple[Bitset, Bitset]:
    """Return `grey` and `unused` without the guesses in which this tile turns yellow.

    A grey tile with the answer's letter uses that letter up, if nothing has used it yet.
    """
    yellow = both(both(grey, unused), has_letter)
    return exactly_one(grey, yellow), exactly_one(unused, yellow)


@hot_subroutine
def _tile(grey: Bitset, green: Bitset) -> Tile:
    """Return a tile's grey, yellow and green sets. What is neither grey nor green is yellow."""
    return grey, complement(either(grey, green)), green


@hot_subroutine
def _most_memberships(sets: Array) -> tuple[int, Bitset]:
    """Return the most sets that any one guess is in, and the guesses that are in as many.

    The sets, of which there is an even number, are added up in binary for all guesses at once.
    Adding them two at a time to a running sum gives the lowest digit and half as many carries, and
    the carries give the next digit.
    """
    count = len(sets)
    for digit in range(_BINARY_DIGITS):  # each is kept in the row of its number, before the carries
        total = empty_set()
        for pair in range(count // 2):
            one, other = load_set(sets, digit + 2 * pair), load_set(sets, digit + 2 * pair + 1)
            carry = either(both(one, other), both(total, either(one, other)))
            total = exactly_one(total, exactly_one(one, other))
            store_set(sets, digit + 1 + pair, carry)
        store_set(sets, digit, total)
        count //= 2
        store_set(sets, digit + 1 + count, empty_set())
        count += count % 2
    most = 0
    leaders = complement(empty_set())
    for digit in range(_BINARY_DIGITS - 1, -1, -1):
        higher = both(leaders, load_set(sets, digit))
        if has_members(higher):
            most += 1 << digit
            leaders = higher
    return most, leaders
