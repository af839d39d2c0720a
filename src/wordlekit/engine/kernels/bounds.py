"""Lower bounds on what a guess costs, for all guesses at once.

The cost of a position is the sum over its candidates of weight times guesses needed.
Let W be the total weight, w the guess's own weight if it is a candidate, and C the weight
of its *crowded* candidates: those that share a group with a heavier or earlier one.

Every candidate needs this guess: W. All but the guess itself need a second: W - w. The
second guess finds at most one word of each group, at best its heaviest, so the crowded
need a third: C. A guess therefore costs at least

    2W - w + C,

and exactly that if no group has more than two words. With n candidates of weight 1 in k
groups, C is n - k, and the bound is 3n - k - w. If only two turns are left, the crowded
are lost, and the bound is exact with the charge for losing C in place of C.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import as_variable, hot_subroutine, subroutine
from wordlekit.engine.kernels import NORMAL, Array
from wordlekit.engine.kernels.crowding import MOST_COUNTED, crowding
from wordlekit.engine.kernels.frame import (
    NO_STRATEGY,
    Frame,
    Search,
    loss_charge,
    total_weight,
)

_MOST_OWN_WORDS = 24


@hot_subroutine
def bound(search: Search, turns: int, weight: int, own_weight: int, crowded: int) -> int:
    """Return 2W - w + C, with the charge for losing C in place of C if only two turns are left."""
    return 2 * weight - own_weight + (crowded if turns > 2 else loss_charge(search, crowded))


@hot_subroutine
def try_own_words(search: Search, frame: Frame, members: Array, turns: int) -> tuple[int, int]:
    """Return a bound from the candidates alone, and the column that attains it, or -1.

    Any other guess costs at least 2W. So a candidate that costs no more than that, and no
    more than any other candidate's bound, is a best guess.
    """
    weight = total_weight(frame, members)
    if len(members) > _MOST_OWN_WORDS:
        return 2 * weight - frame.weights[members[0]], -1
    least = 2 * weight
    attained_by = -1
    for own in range(len(members)):
        column = frame.columns[members[own]]
        own_weight = frame.weights[members[own]]
        crowded = 0
        largest = 0
        seen = 0
        while seen < len(members) and crowded <= own_weight:
            pattern = frame.patterns[members[seen], column]
            crowded += frame.weights[members[seen]] * (search.slots[pattern] != 0)
            search.slots[pattern] += 1
            largest = max(largest, search.slots[pattern])
            seen += 1
        for member in range(seen):
            search.slots[frame.patterns[members[member], column]] = 0
        cost = bound(search, turns, weight, own_weight, crowded)
        is_exact = largest <= 2 and (turns > 2 or not crowded)
        if cost < least or (cost == least and is_exact and attained_by < 0):
            least = cost
            attained_by = column if is_exact else -1
            if not crowded:  # later words are no heavier
                break
    return least, attained_by


@subroutine
def late_weights(search: Search, frame: Frame, members: Array, turns: int) -> Array:
    """Return C for every guess, and in a trap add the charge for words that need a fourth guess.

    No guess makes more than some K groups here, so none does in a smaller position. Of a
    group, the next two guesses therefore find at most K words, and the rest need a third.
    """
    late = crowding(frame, members, as_variable(1))
    if turns == 2:
        return late
    least = NO_STRATEGY
    for guess in range(frame.guesses):
        least = min(least, late[guess])
    # At least `least / heaviest` words, rounded up, are crowded. Each of the others opens a group.
    most_groups = len(members) - -(-least // frame.weights[members[0]])
    is_trap = 3 * most_groups < 2 * len(members) and most_groups < MOST_COUNTED
    if is_trap and (turns == 3 or search.mode != NORMAL):  # otherwise it is not worth the time
        later = crowding(frame, members, most_groups)
        for guess in range(frame.guesses):
            late[guess] += later[guess] if turns > 3 else loss_charge(search, later[guess])
    return late


@subroutine
def guess_bounds(search: Search, frame: Frame, members: Array, turns: int, crowded: Array) -> Array:
    """Return the bound of each guess, given its `late_weights`."""
    weight = total_weight(frame, members)
    bounds = np.empty(frame.guesses, np.int64)
    for guess in range(frame.guesses):
        bounds[guess] = bound(search, turns, weight, 0, crowded[guess])
    for member in range(len(members)):
        bounds[frame.columns[members[member]]] -= frame.weights[members[member]]
    return bounds


@hot_subroutine
def least_bound(
    search: Search, frame: Frame, members: Array, turns: int, crowded: Array
) -> tuple[int, int]:
    """Return the least of `guess_bounds`, and the weight that it leaves crowded."""
    weight = total_weight(frame, members)
    fewest = NO_STRATEGY
    for guess in range(frame.guesses):
        fewest = min(fewest, crowded[guess])
    least = bound(search, turns, weight, 0, fewest)
    for member in range(len(members)):
        own = crowded[frame.columns[members[member]]]
        cost = bound(search, turns, weight, frame.weights[members[member]], own)
        if cost < least:
            least = cost
            fewest = own
    return least, fewest
