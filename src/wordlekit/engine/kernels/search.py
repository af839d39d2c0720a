"""Branch and bound: the best guess is the one whose groups cost least, each at its own best.

The contract on bounds, for every function here that takes a `limit`: a result below the
limit is the exact cost. Any other result is a lower bound, and says that the caller has
no use for the position. Each also returns the weight of the games that it loses.

Numba's cache fails on recursion unless every call has the same argument types, and it
takes a constant for a type of its own. So the calls here pass no bare constants.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import inlined, kernel, leaf
from wordlekit.engine.kernels import HARD, NORMAL, STRICT, Array
from wordlekit.engine.kernels.bounds import late_weights, least_bound, try_own_words
from wordlekit.engine.kernels.frame import NO_STRATEGY, Frame, Search, as_variable, total_weight
from wordlekit.engine.kernels.groups import (
    COST,
    END,
    KEY,
    KEY_2,
    LOST,
    PATTERN,
    START,
    STATE,
    WEIGHT,
    assess,
    clues_after,
    enlist,
    room_for_groups,
    split,
)
from wordlekit.engine.kernels.narrowing import is_worth_sifting, narrowed
from wordlekit.engine.kernels.options import is_exhaustive, list_options
from wordlekit.engine.kernels.patterns import allowed_after
from wordlekit.engine.kernels.table import (
    ALL_GUESSES_RATED,
    EXACT,
    OWN_WORDS_TRIED,
    Key,
    remember,
)


@kernel
def cheapest_guess(
    search: Search,
    frame: Frame,
    members: Array,
    turns: int,
    clues: Key,
    options: Array,
    ratings: Array,
    limit: int,
    ranks: Array,
    rival: int,
) -> tuple[int, int, int]:
    """The cost, the lost weight and the column of the best of `options`; column -1 if none.

    A guess whose rank is below `rival` wins a tie with it. Rival 0 leaves ties to the first.
    """
    if search.stop[0]:
        return limit, 0, -1
    room = room_for_groups(len(members))
    best_lost, best = 0, -1
    for option in range(len(options)):
        guess = options[option]
        budget = limit + (rival > 0 and ranks[guess] < rival)
        if is_exhaustive(search, turns) and ratings[guess] >= budget:
            continue
        cost, lost = _cost_of_guess(search, frame, members, turns, clues, guess, budget, room)
        if search.stop[0]:
            break
        if cost < budget:
            limit, best_lost, best = cost, lost, guess
            rival = ranks[guess] if rival else 0
    return limit, best_lost, best


@inlined
def _cost_of_guess(
    search: Search,
    frame: Frame,
    members: Array,
    turns: int,
    clues: Key,
    guess: int,
    limit: int,
    room: tuple[Array, Array, Array],
) -> tuple[int, int]:
    """One guess for every candidate, plus the cost of each group.

    Cheap before dear: every group's bound is raised by one stage before any group goes on to
    the next, because most guesses are over the limit long before they are searched.
    """
    groups, sorted_members, unsettled = room
    count = split(search, frame, members, guess, groups, sorted_members)
    if count == 1 and groups[0, PATTERN] != search.win:
        return NO_STRATEGY, 0  # it tells nothing
    cost, lost, waiting = total_weight(frame, members), 0, 0
    for index in range(count):
        group = groups[index]
        assess(
            search, frame, sorted_members[group[START] : group[END]], turns - 1, clues, guess, group
        )
        cost += group[COST]
        if group[STATE] == EXACT:
            lost += group[LOST]
        else:
            enlist(groups, index, unsettled, waiting)
            waiting += 1

    for stage in range(OWN_WORDS_TRIED, EXACT + 1):
        for place in range(waiting):
            if cost >= limit:
                return cost, lost
            group = groups[unsettled[place]]
            if group[STATE] >= stage:
                continue
            if stage == ALL_GUESSES_RATED and not is_exhaustive(search, turns - 1):
                continue
            others = cost - group[COST]
            inside = sorted_members[group[START] : group[END]]
            _raise_bound(
                search, frame, inside, turns - 1, clues, guess, group, stage, limit - others
            )
            if search.stop[0]:
                return NO_STRATEGY, 0
            remember(
                search.table, (group[KEY], group[KEY_2]), group[COST], group[LOST], group[STATE]
            )
            cost = others + group[COST]
            if group[STATE] == EXACT:
                lost += group[LOST]
    return cost, lost


@inlined
def _raise_bound(
    search: Search,
    frame: Frame,
    members: Array,
    turns: int,
    clues: Key,
    guess: int,
    group: Array,
    stage: int,
    limit: int,
) -> None:
    """Learn as much about `group` as `stage` stands for, or that it costs `limit` or more."""
    if stage == OWN_WORDS_TRIED:
        group[COST], settling = try_own_words(search, frame, members, turns)
        group[STATE] = EXACT if settling >= 0 else stage
        return

    if search.mode == STRICT:
        clues = clues_after(search, frame, clues, guess, group[PATTERN])
    sift = stage == EXACT and is_worth_sifting(search, len(members))
    restricts = search.mode != NORMAL and (search.mode != HARD or group[PATTERN] != 0)
    if sift or restricts:
        word = np.empty(len(frame.letters), frame.letters.dtype)
        for place in range(len(word)):
            word[place] = frame.letters[place, guess]
        # An all-grey row in hard mode allows every word, as normal mode does.
        pattern, mode = (group[PATTERN], search.mode) if restricts else (0, HARD)
        keep = allowed_after(frame.letters, word, pattern, mode)[: frame.guesses]
        if sift or not _all(keep):
            frame, members = narrowed(search, frame, members, keep, sift)

    if stage == ALL_GUESSES_RATED:
        # No guess costs less than its bound, so the position costs at least the least bound.
        late = late_weights(search, frame, members, turns)
        cost, crowded = least_bound(search, frame, members, turns, late)
        if turns == 2 or not crowded:
            group[COST], group[LOST], group[STATE] = cost, crowded, EXACT
        else:
            group[COST], group[STATE] = cost, stage
        return

    # If no game may be lost, a position that costs more than all its turns has no strategy.
    hopeless = NO_STRATEGY if search.loss_cost else turns * group[WEIGHT] + 1
    limit, zero = min(limit, hopeless), as_variable(0)
    options, ratings = list_options(search, frame, members, turns, limit, zero)
    cost, lost, best = cheapest_guess(
        search, frame, members, turns, clues, options, ratings, limit, ratings, zero
    )
    group[COST] = cost if cost < hopeless else NO_STRATEGY
    if best >= 0:
        group[LOST], group[STATE] = lost, EXACT


@leaf
def _all(marks: Array) -> bool:
    marked = 0
    for place in range(len(marks)):
        marked += marks[place]
    return marked == len(marks)
