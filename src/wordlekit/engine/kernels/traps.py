"""A *trap* is a set of words that differ in one place, such as BILLS, FILLS, HILLS and MILLS.

A guess rules out a few of them at best, so a large one loses games unless it is attacked early.
Estimates go by the average word, and do not see that.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import subroutine
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import Frame
from wordlekit.engine.kernels.transpositions import scatter


@subroutine
def largest_trap(frame: Frame, members: Array) -> Array:
    """Return the largest set of members that differ in only one place, heaviest first."""
    stems = np.empty(len(members), np.int64)  # a hash of each word without one place
    trap = np.empty(len(members), np.int64)
    size = 0
    for gap in range(len(frame.letters)):
        for member in range(len(members)):
            stems[member] = 0
            for place in range(len(frame.letters)):
                if place != gap:
                    letter = frame.letters[place, frame.columns[members[member]]]
                    stems[member] += scatter(letter * 16 + place + 1)
        for member in range(len(members)):
            alike = 0
            for other in range(member, len(members)):
                alike += stems[other] == stems[member]
            if alike > size:
                size = 0
                for other in range(member, len(members)):
                    if stems[other] == stems[member]:
                        trap[size] = members[other]
                        size += 1
    return trap[:size]


@subroutine
def least_lost(frame: Frame, members: Array, turns: int) -> int:
    """Return a lower bound on the weight that any strategy loses, from the largest trap.

    Split the trap by one guess, and let the answer lie in the largest group. The guess then rules
    out only the other words of the trap, and no more of them later in the game. No guess becomes
    legal later, either. So before the last turn, at most the `turns - 1` largest such counts are
    ruled out together. The last guess finds one of the words that are left, and the rest are lost.
    """
    trap = largest_trap(frame, members)
    if len(trap) <= turns:
        return 0
    ruled_out = _guesses_by_words_ruled_out(frame, trap)
    lost = len(trap) - 1
    guesses_left = turns - 1
    for words in range(len(trap) - 1, 0, -1):
        played = min(ruled_out[words], guesses_left)
        lost -= played * words
        guesses_left -= played
    weight = 0
    for place in range(len(trap) - max(lost, 0), len(trap)):  # the lightest words come last
        weight += frame.weights[trap[place]]
    return weight


@subroutine
def _guesses_by_words_ruled_out(frame: Frame, trap: Array) -> Array:
    """Count, for each n, the guesses that leave n of the trap outside their largest group."""
    largest = np.zeros(frame.guesses, np.uint16)
    alike = np.empty(frame.guesses, np.uint16)
    for word in range(len(trap)):
        own = frame.patterns[trap[word]]
        for guess in range(frame.guesses):
            alike[guess] = 1
        for earlier in range(word):
            other = frame.patterns[trap[earlier]]
            for guess in range(frame.guesses):
                alike[guess] += own[guess] == other[guess]
        for guess in range(frame.guesses):
            largest[guess] = max(largest[guess], alike[guess])
    guesses = np.zeros(len(trap), np.int64)
    for guess in range(frame.guesses):
        guesses[len(trap) - np.int64(largest[guess])] += 1
    return guesses
