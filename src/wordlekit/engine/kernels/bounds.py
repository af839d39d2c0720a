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

from wordlekit.engine.compiler import inner, leaf
from wordlekit.engine.kernels import NORMAL, Array
from wordlekit.engine.kernels.frame import (
    NO_STRATEGY,
    Frame,
    Search,
    as_variable,
    loss_charge,
    total_weight,
)

ESTIMATE_UNIT = 32  # estimates count in 32nds of a guess
GRADED = 0
_MOST_COUNTED = 250  # of a group's words, so that a count fits a byte
_BLOCK = 2048  # guesses handled together, so that their rows stay in the fastest cache
_MOST_OWN_WORDS = 24
_LONGEST_RUN = 1000  # keeps a run's sum within 16 bits


@leaf
def bound(search: Search, turns: int, weight: int, own_weight: int, crowded: int) -> int:
    return 2 * weight - own_weight + (crowded if turns > 2 else loss_charge(search, crowded))


@leaf
def try_own_words(search: Search, frame: Frame, members: Array, turns: int) -> tuple[int, int]:
    """A bound on the position from its candidates alone, and the column that attains it, or -1.

    Any other guess costs at least 2W. So a candidate that costs no more than that, and no
    more than any other candidate's bound, is a best guess.
    """
    weight = total_weight(frame, members)
    if len(members) > _MOST_OWN_WORDS:
        return 2 * weight - frame.weights[members[0]], -1
    least, attained_by = 2 * weight, -1
    for own in range(len(members)):
        column, own_weight = frame.columns[members[own]], frame.weights[members[own]]
        crowded = largest = seen = 0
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
            least, attained_by = cost, column if is_exact else -1
            if not crowded:  # later words are no heavier
                break
    return least, attained_by


@inner
def late_weights(search: Search, frame: Frame, members: Array, turns: int) -> Array:
    """C for every guess, and in a trap also the charge for words that need a fourth guess.

    No guess makes more than some K groups here, so none does in a smaller position. Of a
    group, the next two guesses therefore find at most K words, and the rest need a third.
    """
    late = crowding(frame, members, as_variable(1))
    if turns == 2:
        return late
    least = NO_STRATEGY
    for guess in range(frame.guesses):
        least = min(least, late[guess])
    most_groups = len(members) - -(-least // frame.weights[members[0]])
    is_trap = 3 * most_groups < 2 * len(members) and most_groups < _MOST_COUNTED
    if is_trap and (turns == 3 or search.mode != NORMAL):  # elsewhere it gains less than it costs
        later = crowding(frame, members, most_groups)
        for guess in range(frame.guesses):
            late[guess] += later[guess] if turns > 3 else loss_charge(search, later[guess])
    return late


@inner
def crowding(frame: Frame, members: Array, crowd: int) -> Array:
    """For every guess, the weight of the words that follow `crowd` or more in their group.

    A crowd of 1 gives C. GRADED gives an estimate instead: see `_extra_guesses`.
    """
    width = frame.patterns.shape[1]
    totals = np.empty(width, np.int64)
    earlier = np.empty(_BLOCK, np.uint8)
    run = np.empty(_BLOCK, np.uint16)
    for start in range(0, width, _BLOCK):
        _crowding_block(frame, members, crowd, start, totals[start : start + _BLOCK], earlier, run)
    return totals


@leaf
def _crowding_block(
    frame: Frame,
    members: Array,
    crowd: int,
    start: int,
    totals: Array,
    earlier: Array,
    run: Array,
) -> None:
    count = len(totals)
    for guess in range(count):
        totals[guess] = 0
        run[guess] = 0
    for member in range(max(crowd, 1), len(members)):
        _count_earlier(frame.patterns, members, member, start, earlier[:count])
        if crowd == GRADED:
            for guess in range(count):
                run[guess] += _extra_guesses(earlier[guess])
        else:
            for guess in range(count):
                run[guess] += earlier[guess] >= np.uint8(crowd)
        # Words of equal weight are counted in narrow integers, and multiplied once.
        weight = np.uint32(frame.weights[members[member]])
        is_last = member + 1 == len(members)
        if is_last or frame.weights[members[member + 1]] != weight or not member % _LONGEST_RUN:
            for guess in range(count):
                totals[guess] += np.int64(weight) * np.int64(run[guess])
                run[guess] = 0


@leaf
def _count_earlier(patterns: Array, members: Array, member: int, start: int, counts: Array) -> None:
    """For each guess, how many earlier members are in this member's group.

    This is the hot loop. Comparing rows takes n²/2 steps where a histogram takes n, but a
    step here handles a whole vector of guesses, and four rows share one load and store.
    """
    end = start + len(counts)
    own = patterns[members[member], start:end]
    for guess in range(len(counts)):
        counts[guess] = 0
    for other in range(0, member - 3, 4):
        a = patterns[members[other], start:end]
        b = patterns[members[other + 1], start:end]
        c = patterns[members[other + 2], start:end]
        d = patterns[members[other + 3], start:end]
        for guess in range(len(counts)):
            p = own[guess]
            more = (a[guess] == p) + (b[guess] == p) + (c[guess] == p) + (d[guess] == p)
            counts[guess] = min(np.uint8(counts[guess] + more), np.uint8(_MOST_COUNTED))
    for other in range(member - member % 4, member):
        a = patterns[members[other], start:end]
        for guess in range(len(counts)):
            counts[guess] += a[guess] == own[guess]


@leaf
def _extra_guesses(earlier: np.uint8) -> np.uint8:
    """What a word adds to its group's cost beyond one guess, in ESTIMATE_UNITs.

    The first word adds nothing, the second one guess, the fifteenth about 1.4 and the
    hundredth about 2: that is how the exact costs of real groups grow.
    """
    steep, gentle = min(earlier, np.uint8(12)), min(earlier, np.uint8(80))
    return np.uint8((ESTIMATE_UNIT - 1) * (earlier != 0) + steep + (gentle >> 2))


@inner
def guess_bounds(search: Search, frame: Frame, members: Array, turns: int, crowded: Array) -> Array:
    """The bound of each guess, given what `crowding` found."""
    weight = total_weight(frame, members)
    bounds = np.empty(frame.guesses, np.int64)
    for guess in range(frame.guesses):
        bounds[guess] = bound(search, turns, weight, 0, crowded[guess])
    for member in range(len(members)):
        bounds[frame.columns[members[member]]] -= frame.weights[members[member]]
    return bounds


@leaf
def least_bound(
    search: Search, frame: Frame, members: Array, turns: int, crowded: Array
) -> tuple[int, int]:
    """The least of `guess_bounds`, and the weight that it leaves crowded."""
    weight = total_weight(frame, members)
    fewest = NO_STRATEGY
    for guess in range(frame.guesses):
        fewest = min(fewest, crowded[guess])
    least = bound(search, turns, weight, 0, fewest)
    for member in range(len(members)):
        own = crowded[frame.columns[members[member]]]
        cost = bound(search, turns, weight, frame.weights[members[member]], own)
        if cost < least:
            least, fewest = cost, own
    return least, fewest
