"""A bound on a position from all its guesses: none costs less than its own bound.

`bounds` derives that n candidates of weight 1 in k groups cost at least 3n - k, or one less if the
guess is a candidate. So with equal weights it is enough to know the most groups that any guess
makes, and whether a candidate makes as many. If that is n - 1 or n, no group has more than two
words, and the bound is the cost. With two turns left, anything short of n loses a game.
"""

from wordlekit.engine.compiling.decorators import inner
from wordlekit.engine.kernels import NORMAL, Array
from wordlekit.engine.kernels.bounds import late_weights, least_bound
from wordlekit.engine.kernels.counting import most_groups, most_groups_of_own_words
from wordlekit.engine.kernels.frame import NO_STRATEGY, Search, Subgame, as_variable
from wordlekit.engine.kernels.groups import COST, LOST, STATE
from wordlekit.engine.kernels.transpositions import ALL_GUESSES_RATED, EXACT

_SELDOM_TOLD_APART = 20  # candidates; if no guess tells this many apart, skip the rest


@inner
def rate_all_guesses(search: Search, child: Subgame, group: Array) -> None:
    frame, members, turns = child.frame, child.members, child.turns
    count, weight = len(members), frame.weights[members[0]]
    if not search.loss_cost and frame.weights[members[count - 1]] == weight:
        if turns == 2:
            few = members[:_SELDOM_TOLD_APART]
            most = most_groups(frame, few, len(few) - 1)
            if most == len(few) < count:
                most = most_groups(frame, members, count - 1)
            if most < count:
                group[COST], group[STATE] = NO_STRATEGY, EXACT
                return
        else:
            most = most_groups(frame, members, as_variable(0))
        # Where even the best guess leaves large groups, `late_weights` has a stronger bound.
        may_be_trap = most * most < 2 * count and (turns == 3 or search.mode != NORMAL)
        if most >= count - 1 or not may_be_trap:
            group[COST] = weight * (3 * count - most)
            if most_groups_of_own_words(search, frame, members) == most:
                group[COST] -= weight
            group[STATE] = EXACT if most >= count - 1 else ALL_GUESSES_RATED
            return
    late = late_weights(search, frame, members, turns)
    cost, crowded = least_bound(search, frame, members, turns, late)
    group[COST], group[STATE] = max(group[COST], cost), ALL_GUESSES_RATED
    if turns == 2 or not crowded:
        group[LOST], group[STATE] = crowded, EXACT
