"""A bound on a position from all its guesses: none costs less than its own bound.

`bounds` derives that n candidates of weight 1 in k groups cost at least 3n - k, or one less if the
guess is a candidate. So with equal weights it is enough to know the most groups that any guess
makes, and whether a candidate makes as many. If that is n - 1 or n, no group has more than two
words, and the bound is the cost. With two turns left, anything short of n loses a game.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import subroutine
from wordlekit.engine.kernels import NORMAL, Array
from wordlekit.engine.kernels.bounds import late_weights, least_bound
from wordlekit.engine.kernels.counting import most_groups, most_groups_of_own_words
from wordlekit.engine.kernels.frame import NO_STRATEGY, Frame, Search, Subgame
from wordlekit.engine.kernels.groups import COST, LOST, STATE
from wordlekit.engine.kernels.slicing import WORTH_SLICING, most_groups_by_slices
from wordlekit.engine.kernels.transpositions import ALL_GUESSES_RATED, EXACT

_SELDOM_TOLD_APART = 20  # candidates; if no guess tells this many apart, skip the rest


@subroutine
def rate_all_guesses(search: Search, child: Subgame, group: Array) -> None:
    """Set the group's cost to the least bound of any guess, and note whether that is exact."""
    frame = child.frame
    members = child.members
    turns = child.turns
    count = len(members)
    weight = frame.weights[members[0]]
    if not search.loss_cost and frame.weights[members[count - 1]] == weight:
        if turns == 2 and not _can_be_told_apart(frame, members):
            group[COST] = NO_STRATEGY
            group[STATE] = EXACT
            return
        most, by_candidate = _find_most_groups(search, child)
        # Where even the best guess leaves large groups, `late_weights` has a stronger bound.
        may_be_trap = most * most < 2 * count and (turns == 3 or search.mode != NORMAL)
        if most >= count - 1 or not may_be_trap:
            group[COST] = weight * (3 * count - most - by_candidate)
            group[STATE] = EXACT if most >= count - 1 else ALL_GUESSES_RATED
            return
    late = late_weights(search, frame, members, turns)
    cost, crowded = least_bound(search, frame, members, turns, late)
    group[COST] = max(group[COST], cost)
    group[STATE] = ALL_GUESSES_RATED
    if turns == 2 or not crowded:
        group[LOST] = crowded
        group[STATE] = EXACT


@subroutine
def _can_be_told_apart(frame: Frame, members: Array) -> bool:
    """Return whether some guess puts every member in a group of its own."""
    few = members[:_SELDOM_TOLD_APART]
    count = len(members)
    if most_groups(frame, few, len(few) - 1) < len(few):
        return False
    return len(few) == count or most_groups(frame, members, count - 1) == count


@subroutine
def _find_most_groups(search: Search, child: Subgame) -> tuple[int, bool]:
    """Return the most groups that a guess makes, and whether a candidate makes as many."""
    frame = child.frame
    members = child.members
    if child.turns > 2 and len(frame.slices) and len(members) >= WORTH_SLICING:
        words = np.empty((len(members), len(frame.letters)), np.int64)
        for member in range(len(members)):
            for place in range(len(frame.letters)):
                words[member, place] = frame.letters[place, frame.columns[members[member]]]
        return most_groups_by_slices(frame.slices, search.letter_count, words)
    most_of_candidates = most_groups_of_own_words(search, frame, members)
    if child.turns == 2:  # the caller has found a guess that tells them apart
        return len(members), most_of_candidates == len(members)
    most = most_groups(frame, members, most_of_candidates)
    return most, most == most_of_candidates
