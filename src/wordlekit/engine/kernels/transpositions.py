"""The transposition table: what is known about positions already met.

A position is known by a 128-bit key, two sums of pseudo-random numbers. Two of a billion
positions share one with a chance below 10**-20.

All threads use one table without locks. An entry stores its key XOR all its contents, so an
entry that two threads wrote at once fails to match and reads as unknown.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine
from wordlekit.engine.compiling.memory import prefetch
from wordlekit.engine.kernels import Array

Key = tuple[int, int]

# How much is known about a position. Below EXACT, its cost is a lower bound.
COUNTED = 0
OWN_WORDS_TRIED = 1
ALL_GUESSES_RATED = 2
EXACT = 3


def new_table(megabytes: int = 64) -> Array:
    """Return an empty table. `megabytes` must be a power of two."""
    return np.zeros((megabytes << 15, 4), np.int64)


@hot_subroutine
def prefetch_entry(table: Array, key: Key) -> None:
    """Begin to fetch a key's entry into the processor's cache.

    The table is larger than any cache, so entries are best fetched several at a time.
    """
    prefetch(table[key[0] & (len(table) - 1)])


@hot_subroutine
def look_up(table: Array, key: Key) -> tuple[int, int, int]:
    """Return a position's cost, the weight of its lost games, and how much is known about it.

    A position that is not in the table gives `(0, 0, COUNTED)`.
    """
    slot = key[0] & (len(table) - 1)
    cost = table[slot, 2]
    detail = table[slot, 3]
    if table[slot, 0] ^ cost ^ scatter(detail) == key[0] and table[slot, 1] ^ detail == key[1]:
        return cost, detail >> 2, detail & 3
    return 0, 0, COUNTED


@hot_subroutine
def remember(table: Array, key: Key, cost: int, lost: int, state: int) -> None:
    """Store what is known about a position, replacing any older entry in its slot."""
    slot = key[0] & (len(table) - 1)
    detail = lost << 2 | state
    table[slot, 0] = key[0] ^ cost ^ scatter(detail)
    table[slot, 1] = key[1] ^ detail
    table[slot, 2] = cost
    table[slot, 3] = detail


@hot_subroutine
def add_to_key(key: Key, number: int) -> Key:
    """Return the key with a number added to the set that it stands for.

    A key is made of sums, so the order in which a set's members are added does not matter.
    """
    return key[0] + scatter(2 * number + 1), key[1] + scatter(2 * number + 2)


@hot_subroutine
def scatter(number: int) -> int:
    """Return a hash of `number`: the SplitMix64 generator's output at that step."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]
