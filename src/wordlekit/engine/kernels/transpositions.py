"""The transposition table: what is known about positions already met.

A position is known by a 128-bit key, two sums of pseudo-random numbers. Two of a billion
positions share one with a chance below 10**-20.

All threads use one table without locks. An entry stores its key XOR all its contents, so an
entry that two threads wrote at once fails to match and reads as unknown.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import leaf
from wordlekit.engine.compiling.memory import prefetch
from wordlekit.engine.kernels import Array

Key = tuple[int, int]

# How much is known about a position. Below EXACT, its cost is a lower bound.
COUNTED, OWN_WORDS_TRIED, ALL_GUESSES_RATED, EXACT = range(4)


def new_table(megabytes: int = 64) -> Array:
    """The size is a power of two. A newer entry replaces an older one."""
    return np.zeros((megabytes << 15, 4), np.int64)


@leaf
def send_for(table: Array, key: Key) -> None:
    """The table is larger than any cache, so entries are best fetched several at a time."""
    prefetch(table[key[0] & (len(table) - 1)])


@leaf
def look_up(table: Array, key: Key) -> tuple[int, int, int]:
    """The cost, the weight of the lost games and the state of knowledge."""
    slot = key[0] & (len(table) - 1)
    cost, detail = table[slot, 2], table[slot, 3]
    if table[slot, 0] ^ cost ^ scatter(detail) == key[0] and table[slot, 1] ^ detail == key[1]:
        return cost, detail >> 2, detail & 3
    return 0, 0, COUNTED


@leaf
def remember(table: Array, key: Key, cost: int, lost: int, state: int) -> None:
    slot = key[0] & (len(table) - 1)
    detail = lost << 2 | state
    table[slot, 0] = key[0] ^ cost ^ scatter(detail)
    table[slot, 1] = key[1] ^ detail
    table[slot, 2] = cost
    table[slot, 3] = detail


@leaf
def add_to_key(key: Key, number: int) -> Key:
    """Sums, so that the order in which a set's members are added does not matter."""
    return key[0] + scatter(2 * number + 1), key[1] + scatter(2 * number + 2)


@leaf
def scatter(number: int) -> int:
    """The SplitMix64 generator's output at step `number`."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]
