"""Split a position by one guess, and note what is already known about each group."""

from typing import NamedTuple

import numpy as np

from wordlekit.engine.compiling.decorators import kernel, leaf
from wordlekit.engine.kernels import HARD, NORMAL, Array
from wordlekit.engine.kernels.frame import Search, Subgame, loss_charge, total_weight
from wordlekit.engine.kernels.patterns import GREY_DIGIT, YELLOW_DIGIT
from wordlekit.engine.kernels.transpositions import (
    COUNTED,
    EXACT,
    Key,
    add_to_key,
    look_up,
    scatter,
    send_for,
)

# The fields of a group. Its members are `sorted_members[START:END]`.
PATTERN, START, END, WEIGHT, COST, LOST, STATE, KEY, KEY_2 = range(9)
_FIELDS = 9


class Partition(NamedTuple):
    """The groups that one guess makes. The same arrays serve each guess of a position in turn."""

    groups: Array  # [group, field]
    sorted_members: Array
    unsettled: Array  # the groups whose exact cost is not known yet, heaviest first


@kernel
def new_partition(candidates: int) -> Partition:
    return Partition(
        np.empty((candidates, _FIELDS), np.int64),
        np.empty(candidates, np.int64),
        np.empty(candidates, np.int64),
    )


@leaf
def sort_into_groups(search: Search, subgame: Subgame, guess: int, partition: Partition) -> int:
    """A counting sort of the members by pattern, which keeps their order. Returns the groups."""
    patterns, members = subgame.frame.patterns, subgame.members
    slots, groups, count = search.slots, partition.groups, 0
    for member in range(len(members)):
        pattern = patterns[members[member], guess]
        groups[count, PATTERN] = pattern
        count += slots[pattern] == 0
        slots[pattern] += 1
    end = 0
    for group in range(count):
        pattern = groups[group, PATTERN]
        groups[group, START] = end
        groups[group, END] = end + slots[pattern]
        slots[pattern] = end
        end = groups[group, END]
    for member in range(len(members)):
        pattern = patterns[members[member], guess]
        partition.sorted_members[slots[pattern]] = members[member]
        slots[pattern] += 1
    for group in range(count):
        slots[groups[group, PATTERN]] = 0
    return count


@leaf
def find_key(search: Search, parent: Subgame, guess: int, partition: Partition, index: int) -> None:
    """Fill in the key of a group that `assess` will look up, and send for its entry meanwhile."""
    group = partition.groups[index]
    if parent.turns > 2 and group[END] - group[START] > 2:
        key = add_to_key(clues_after(search, parent, guess, group[PATTERN]), -parent.turns)
        for place in range(group[START], group[END]):
            key = add_to_key(key, parent.frame.words[partition.sorted_members[place]])
        group[KEY], group[KEY_2] = key
        send_for(search.table, key)


@leaf
def assess(search: Search, parent: Subgame, partition: Partition, index: int) -> None:
    """Fill in the cost of one group, from counting or from the table."""
    frame, turns, group = parent.frame, parent.turns - 1, partition.groups[index]
    members = partition.sorted_members[group[START] : group[END]]
    weight = total_weight(frame, members)
    # One guess for all; those but the heaviest then need a second, or are lost.
    rest = weight - frame.weights[members[0]]
    cost, lost, state = weight + rest, 0, EXACT
    if group[PATTERN] == search.win:
        cost = 0
    elif turns == 1:
        cost, lost = weight + loss_charge(search, rest), rest
    elif len(members) > 2:
        known, lost, state = look_up(search.table, (group[KEY], group[KEY_2]))
        if state != COUNTED:
            cost = known
        elif turns > 2 and len(members) > search.most_groups:
            # No guess makes more groups here than at the root, so the other words need a third.
            cost += (len(members) - search.most_groups) * frame.weights[members[-1]]
    group[WEIGHT], group[COST], group[LOST], group[STATE] = weight, cost, lost, state


@leaf
def add_unsettled(partition: Partition, group: int, count: int) -> None:
    """Insert `group` among the first `count` of the unsettled, which stay heaviest first."""
    groups, unsettled, place = partition.groups, partition.unsettled, count
    while place and groups[unsettled[place - 1], WEIGHT] < groups[group, WEIGHT]:
        unsettled[place] = unsettled[place - 1]
        place -= 1
    unsettled[place] = group


@leaf
def clues_after(search: Search, parent: Subgame, guess: int, pattern: int) -> Key:
    """The part of a key that stands for the legal guesses: the rows that restrict them.

    In hard mode each row shows all that earlier rows revealed, so the last row is enough.
    """
    if search.mode == NORMAL:
        return parent.clues
    letters, row = parent.frame.letters, (0, 0)
    for place in range(len(letters)):
        colour = pattern % 3
        pattern //= 3
        # Hard mode ignores greys, and the place of a yellow.
        if colour != GREY_DIGIT or search.mode != HARD:
            where = 0 if colour == YELLOW_DIGIT and search.mode == HARD else place
            row = add_to_key(row, (letters[place, guess] * 16 + where) * 3 + colour)
    # Hash again, so that two rows with one E each differ from one row with two Es.
    return parent.clues[0] + scatter(row[0]), parent.clues[1] + scatter(row[1])
