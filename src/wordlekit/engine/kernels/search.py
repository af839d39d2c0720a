"""Branch and bound: the best guess is the one whose groups cost least, each at its own best.

The contract on bounds, for every function here that takes a `limit`: a result below the
limit is the exact cost. Any other result is a lower bound, and says that the caller has
no use for the position. Each also returns the weight of the games that it loses.

Numba's cache fails on recursion unless every call has the same argument types, and it
takes a constant for a type of its own. So the calls here pass no bare constants.
"""

from wordlekit.engine.compiling.decorators import (
    as_variable,
    hot_subroutine,
    kernel,
    numba_inlined,
    subroutine,
)
from wordlekit.engine.compiling.memory import borrowed
from wordlekit.engine.kernels import HARD, NORMAL, STRICT, Array
from wordlekit.engine.kernels.bounds import try_own_words
from wordlekit.engine.kernels.frame import NO_STRATEGY, Search, Subgame, loss_charge, total_weight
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
    Partition,
    add_unsettled,
    assess_group,
    clues_after,
    new_partition,
    prepare_look_up,
    sort_into_groups,
)
from wordlekit.engine.kernels.move_order import Options, is_exhaustive, list_options
from wordlekit.engine.kernels.narrowing import is_worth_sifting, narrow_subgame
from wordlekit.engine.kernels.patterns import allowed_after
from wordlekit.engine.kernels.rating import rate_all_guesses
from wordlekit.engine.kernels.transpositions import (
    ALL_GUESSES_RATED,
    COUNTED,
    EXACT,
    OWN_WORDS_TRIED,
    remember,
)
from wordlekit.engine.kernels.traps import least_lost

NO_TIE_BREAK = -1
_LARGE = 120  # candidates
_FIRST_STEP = 8  # guesses
_OVERSHOOT = 3
_WORK_OF_A_MEMBER = 16  # to sort it into its group, and add it to the group's key
_WORK_OF_A_POSITION = 1500  # to allocate its arrays


@kernel
def cheapest_guess(
    search: Search, subgame: Subgame, options: Options, room: Partition, limit: int, rival: int
) -> tuple[int, int, int, int]:
    """Return the cost, the lost weight, the column and the rank of the best option.

    The column is -1 if no option beats `limit`. `rival` is the rank of a guess that costs `limit`:
    one of a lower rank wins a tie with it. With NO_TIE_BREAK, the first of equal guesses wins.
    `room` is scratch, from `new_partition`.
    """
    best_lost = 0
    best = -1
    if _must_stop(search):
        return limit, best_lost, best, rival
    search, subgame, partition = borrowed((search, subgame, room))  # the caller holds them
    is_bounded = is_exhaustive(search, subgame.turns)
    for option in range(len(options.columns)):
        guess = options.columns[option]
        if is_bounded and options.ratings[guess] > limit:
            continue
        rank = rival if rival == NO_TIE_BREAK else _tie_break_rank(subgame, guess)
        budget = limit + 1 if rank < rival else limit
        if is_bounded and options.ratings[guess] >= budget:
            continue
        cost, lost = _cost_of_guess(search, subgame, guess, budget, partition)
        if _must_stop(search):
            break
        if cost < budget:
            limit = cost
            best_lost = lost
            best = guess
            rival = rank
            if search.any_win:
                break
    return limit, best_lost, best, rival


@hot_subroutine
def _must_stop(search: Search) -> bool:
    return bool(search.stop[0] != 0) or bool(search.work_left[0] < 0)


@hot_subroutine
def _work_of_rating(candidates: int, guesses: int) -> int:
    """Return the work of rating every guess in a position, in steps of about a nanosecond.

    Rating is most of a search's work. A guess takes a few steps in any position. `crowding` then
    compares each pair of candidates, in vectors, until from 160 candidates on it takes about one
    step for each.
    """
    return _WORK_OF_A_POSITION + guesses * (3 + candidates * min(candidates + 16, 160) // 128)


@hot_subroutine
def _work_of_child(guesses_before: int, child: Subgame) -> int:
    """Return the work of building a child's frame in hard or strict mode.

    Each guess is checked, and those that stay are graded again.
    """
    grading = child.frame.guesses * (8 + len(child.members)) // 2
    return 2 * _WORK_OF_A_POSITION + 2 * guesses_before + grading


@hot_subroutine
def _tie_break_rank(subgame: Subgame, guess: int) -> int:
    """Return a guess's place in the order that breaks ties.

    Candidates come before other words, and each kind stays in lexicon order.
    """
    for member in range(len(subgame.members)):
        if subgame.frame.columns[subgame.members[member]] == guess:
            return guess
    return guess + subgame.frame.guesses


# In one piece, since this is the search's inner loop and its stages share their running totals.
@numba_inlined
def _cost_of_guess(  # noqa: C901
    search: Search, subgame: Subgame, guess: int, limit: int, partition: Partition
) -> tuple[int, int]:
    """Return the cost of a guess, and the weight of the games that it loses.

    The cost is one guess for every candidate, plus the cost of each group.

    Cheapest first: every group's bound is raised by one stage before any group goes on to
    the next, because most guesses are over the limit long before they are searched.
    """
    groups = partition.groups
    count = sort_into_groups(search, subgame, guess, partition)
    search.work_left[0] -= _WORK_OF_A_MEMBER * len(subgame.members)
    if count == 1 and groups[0, PATTERN] != search.win and subgame.turns != search.opening_turns:
        return NO_STRATEGY, 0  # it tells nothing, so it is never the best guess
    cost = total_weight(subgame.frame, subgame.members)
    lost = 0
    unsettled = 0
    for index in range(count):
        prepare_look_up(search, subgame, guess, partition, index)
    for index in range(count):
        assess_group(search, subgame, partition, index)
        cost += groups[index, COST]
        if groups[index, STATE] == EXACT:
            lost += groups[index, LOST]
        else:
            add_unsettled(partition, index, unsettled)
            unsettled += 1

    stage = _next_stage(search, subgame, as_variable(COUNTED))
    step = _FIRST_STEP
    is_stepwise = _is_stepwise(search, subgame)
    while unsettled and cost < limit:
        open_weight = 0  # of the heaviest word in each group that stays unsettled
        first, stride = _order_of_groups(search, subgame, partition, unsettled, stage)
        for place in range(unsettled):
            group = groups[partition.unsettled[(first + place * stride) % unsettled]]
            members = partition.sorted_members[group[START] : group[END]]
            heaviest = subgame.frame.weights[members[0]]
            if group[STATE] < stage and cost < limit:
                others = cost - group[COST]
                aim = limit - others
                if is_stepwise:
                    aim = min(aim, group[COST] + step * heaviest)
                _raise_bound(search, subgame, guess, members, group, stage, aim)
                if _must_stop(search):
                    return NO_STRATEGY, 0
                key = group[KEY], group[KEY_2]
                remember(search.table, key, group[COST], group[LOST], group[STATE])
                cost = others + group[COST]
                if group[STATE] == EXACT:
                    lost += group[LOST]
            if group[STATE] != EXACT:
                open_weight += heaviest
        if not open_weight:
            break
        if stage == EXACT:  # grow the step, but not far beyond each group's share of what is needed
            step = min(step + step // 2 + 1, (limit - cost) // open_weight + _OVERSHOOT)
        stage = _next_stage(search, subgame, stage)
    return cost, lost


@numba_inlined
def _raise_bound(
    search: Search, parent: Subgame, guess: int, members: Array, group: Array, stage: int, aim: int
) -> None:
    """Take one group through one stage. Its search may stop once it reaches `aim`."""
    if stage == OWN_WORDS_TRIED:
        _bound_by_own_words(search, parent, members, group)
        return
    child = _make_child(search, parent, guess, group[PATTERN], members, stage == EXACT)
    search.work_left[0] -= _work_of_rating(len(members), child.frame.guesses)
    if search.mode != NORMAL:
        search.work_left[0] -= _work_of_child(parent.frame.guesses, child)
    if stage == ALL_GUESSES_RATED:
        rate_all_guesses(search, child, group)
    else:
        _search_group(search, child, group, aim)


@hot_subroutine
def _is_stepwise(search: Search, subgame: Subgame) -> bool:
    """Return whether to raise the groups' bounds a few guesses at a time, and not each in one go.

    Raising a bound by d means refuting every guess that is rated within d of it, and their number
    grows steeply with d. So a little from every group is far cheaper than all from the largest.
    """
    return not search.width and not search.any_win and len(subgame.members) >= _LARGE


@hot_subroutine
def _order_of_groups(
    search: Search, subgame: Subgame, partition: Partition, unsettled: int, stage: int
) -> tuple[int, int]:
    """Return where to start among the unsettled groups, and which way to go: 1 or -1.

    The groups are listed heaviest first.
    """
    is_stepwise = _is_stepwise(search, subgame)
    if is_stepwise and stage == ALL_GUESSES_RATED:
        # A rating takes time in proportion to the words, and raises the bound of a large group by
        # more for each word. But the very largest have had most of that gain from `assess_group`.
        first = 0
        while first < unsettled - 1:
            group = partition.groups[partition.unsettled[first]]
            if group[END] - group[START] <= 7 * search.most_groups // 4:
                break
            first += 1
        return first, 1
    # The small groups of a large position, and the traps of hard mode, are quickly refuted.
    if is_stepwise or (search.any_win and search.mode != NORMAL):
        return unsettled - 1, -1
    return 0, 1


@hot_subroutine
def _next_stage(search: Search, subgame: Subgame, stage: int) -> int:
    """Return the stage that follows `stage`, skipping any that is not worth its time."""
    # Groups with two turns left and no loss allowed are settled by their rating, and quickly.
    if stage == COUNTED and (subgame.turns != 3 or search.loss_cost):
        return OWN_WORDS_TRIED
    if stage >= ALL_GUESSES_RATED or not is_exhaustive(search, subgame.turns - 1):
        return EXACT
    if search.any_win and subgame.turns > 3 and len(subgame.members) >= _LARGE:
        return EXACT  # rating first only saves time in a trap
    return ALL_GUESSES_RATED


@hot_subroutine
def _bound_by_own_words(search: Search, parent: Subgame, members: Array, group: Array) -> None:
    """Raise the group's bound from its own candidates, and settle it if one is a best guess."""
    cost, settling = try_own_words(search, parent.frame, members, parent.turns - 1)
    group[COST] = max(group[COST], cost)
    group[STATE] = EXACT if settling >= 0 else OWN_WORDS_TRIED


@subroutine
def _make_child(
    search: Search, parent: Subgame, guess: int, pattern: int, members: Array, may_sift: bool
) -> Subgame:
    """Return the position after `guess` got `pattern`, without the guesses that are now illegal."""
    frame = parent.frame
    clues = clues_after(search, parent, guess, pattern) if search.mode == STRICT else parent.clues
    child = Subgame(frame, members, parent.turns - 1, clues)
    sift = may_sift and is_worth_sifting(search, len(members))
    if not sift and (search.mode == NORMAL or (search.mode == HARD and pattern == 0)):
        return child
    # An all-grey row in hard mode allows every word, as normal mode does.
    pattern, mode = (0, HARD) if search.mode == NORMAL else (pattern, search.mode)
    keep = allowed_after(frame.letters, guess, pattern, mode)[: frame.guesses]
    if not sift and _all_marked(keep):
        return child
    return narrow_subgame(search, child, keep, sift)


@numba_inlined
def _search_group(search: Search, child: Subgame, group: Array, limit: int) -> None:
    """Find the group's cost, or that it is `limit` or more."""
    # If no game may be lost, a position that costs more than all its turns has no strategy.
    hopeless = NO_STRATEGY if search.loss_cost else child.turns * group[WEIGHT] + 1
    limit = min(limit, hopeless)
    if search.attacks_traps:
        lost = least_lost(child.frame, child.members, child.turns)
        least = group[WEIGHT] + loss_charge(search, lost)
        if least >= limit:
            group[COST] = max(group[COST], least) if least < hopeless else NO_STRATEGY
            return
    options = list_options(search, child, limit)
    room = new_partition(len(child.members))
    rival = as_variable(NO_TIE_BREAK)
    cost, lost, best, _ = cheapest_guess(search, child, options, room, limit, rival)
    group[COST] = cost if cost < hopeless else NO_STRATEGY
    if best >= 0:
        group[LOST] = lost
        group[STATE] = EXACT


@hot_subroutine
def _all_marked(marks: Array) -> bool:
    marked = 0
    for place in range(len(marks)):
        marked += marks[place]
    return marked == len(marks)
