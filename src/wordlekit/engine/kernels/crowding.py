"""How crowded the groups of every guess are. The search spends most of its time here."""

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine, subroutine
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import Frame

ESTIMATE_UNIT = 32  # estimates count in 32nds of a guess
GRADED = 0
MOST_COUNTED = 250  # of a group's words, so that a count fits a byte
_LONGEST_RUN = 1000  # keeps a run's sum within 16 bits
_MOST_COMPARED = 160  # candidates; for more, tallies beat comparing pairs
# Guesses handled together, so that their rows, or their tallies, stay in the fastest cache.
_COMPARED_BLOCK = 2048
_TALLIED_BLOCK = 128


@subroutine
def crowding(frame: Frame, members: Array, crowd: int) -> Array:
    """Return, for every guess, the weight of the words with `crowd` or more earlier in their group.

    A crowd of 1 gives the C of `bounds.py`. GRADED gives an estimate instead: see `extra_guesses`.
    """
    width = frame.patterns.shape[1]
    totals = np.empty(width, np.int64)
    kinds = 1  # of pattern
    for _ in range(len(frame.letters)):
        kinds *= 3
    tallied = len(members) > max(_MOST_COMPARED, kinds // 8)
    block = _TALLIED_BLOCK if tallied else _COMPARED_BLOCK
    tallies = np.empty((block if tallied else 0, kinds), np.uint8)
    earlier = np.empty(block, np.uint8)
    run = np.empty(block, np.uint16)
    for start in range(0, width, block):
        part = totals[start : start + block]
        _crowding_block(frame, members, crowd, start, part, earlier, run, tallies)
    return totals


# In one piece, since the search's speed depends on each loop over the guesses running in vectors.
@hot_subroutine
def _crowding_block(  # noqa: C901
    frame: Frame,
    members: Array,
    crowd: int,
    start: int,
    totals: Array,
    earlier: Array,
    run: Array,
    tallies: Array,
) -> None:
    """Fill `totals` with the `crowding` of the block of guesses that begins at column `start`.

    `earlier`, `run` and `tallies` are scratch. If `tallies` is empty, rows are compared instead.
    """
    count = len(totals)
    for guess in range(count):
        totals[guess] = 0
        run[guess] = 0
    for guess in range(len(tallies)):
        for pattern in range(tallies.shape[1]):
            tallies[guess, pattern] = 0
    for member in range(0 if len(tallies) else max(crowd, 1), len(members)):
        if len(tallies):
            _tally(frame.patterns[members[member], start : start + count], tallies, earlier)
        else:
            count_earlier(frame.patterns, members, member, start, earlier[:count])
        if crowd == GRADED:
            for guess in range(count):
                run[guess] += extra_guesses(earlier[guess])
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


@hot_subroutine
def _tally(patterns: Array, tallies: Array, counts: Array) -> None:
    """Fill `counts` as `count_earlier` does, but by reading and updating a tally for each guess."""
    for guess in range(len(patterns)):
        pattern = patterns[guess]
        count = tallies[guess, pattern]
        counts[guess] = count
        tallies[guess, pattern] = count + (count < MOST_COUNTED)


@hot_subroutine
def count_earlier(patterns: Array, members: Array, member: int, start: int, counts: Array) -> None:
    """Fill `counts` with how many earlier members are in this member's group, for each guess.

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
            pattern = own[guess]
            more = (
                (a[guess] == pattern)
                + (b[guess] == pattern)
                + (c[guess] == pattern)
                + (d[guess] == pattern)
            )
            counts[guess] = min(np.uint8(counts[guess] + more), np.uint8(MOST_COUNTED))
    for other in range(member - member % 4, member):
        a = patterns[members[other], start:end]
        for guess in range(len(counts)):
            counts[guess] += a[guess] == own[guess]


@hot_subroutine
def extra_guesses(earlier: np.uint8) -> np.uint8:
    """Return what a word adds to its group's cost beyond one guess, in ESTIMATE_UNITs.

    The first word adds nothing, the second one guess, the fifteenth about 1.4 and the
    hundredth about 2: that is how the exact costs of real groups grow.
    """
    steep = min(earlier, np.uint8(12))
    gentle = min(earlier, np.uint8(80))
    return np.uint8((ESTIMATE_UNIT - 1) * (earlier != 0) + steep + (gentle >> 2))
