"""Split a position by one guess, and note what is already known about each group."""

from typing import NamedTuple

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine, kernel
from wordlekit.engine.kernels import HARD, NORMAL, Array
from wordlekit.engine.kernels.frame import Search, Subgame, loss_charge, total_weight
from wordlekit.engine.kernels.patterns import GREY_DIGIT, YELLOW_DIGIT
from wordlekit.engine.kernels.transpositions import (
    COUNTED,
    EXACT,
    Key,
    add_to_key,
    look_up,
    prefetch_entry,
    scatter,
)

# The fields of a group. Its members are `sorted_members[START:END]`.
PATTERN = 0
START = 1
END = 2
WEIGHT = 3
COST = 4  # a lower bound, until STATE is EXACT
LOST = 5  # the weight of the games that are lost
STATE = 6  # how much is known: see `transpositions.py`
KEY = 7  # the two halves of its key in the table
KEY_2 = 8
_FIELDS = 9


class Partition(NamedTuple):
    """The groups that one guess makes. The same arrays serve each guess of a position in turn."""

    groups: Array  # [group, field]
    sorted_members: Array
    unsettled: Array  # the groups whose exact cost is not known yet, heaviest first


@kernel
def new_partition(candidates: int) -> Partition:
    """Return an unfilled partition with room for this many candidates."""
    return Partition(
        np.empty((candidates, _FIELDS), np.int64),
        np.empty(candidates, np.int64),
        np.empty(candidates, np.int64),
    )


@hot_subroutine
def sort_into_groups(search: Search, subgame: Subgame, guess: int, partition: Partition) -> int:
    """Fill `partition` with the groups that `guess` makes, and return how many there are.

    This is a counting sort by pattern, so the members of a group keep their order.
    """
    patterns = subgame.frame.patterns
    members = subgame.members
    slots = search.slots
    groups = partition.groups
    count = 0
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


@hot_subroutine
def prepare_look_up(
    search: Search, parent: Subgame, guess: int, partition: Partition, index: int
) -> None:
    """Fill in the key of a group that `assess_group` will look up, and prefetch its entry."""
    group = partition.groups[index]
    if parent.turns > 2 and group[END] - group[START] > 2:
        key = add_to_key(clues_after(search, parent, guess, group[PATTERN]), -parent.turns)
        for place in range(group[START], group[END]):
            key = add_to_key(key, parent.frame.words[partition.sorted_members[place]])
        group[KEY], group[KEY_2] = key
        prefetch_entry(search.table, key)


@hot_subroutine
def assess_group(search: Search, parent: Subgame, partition: Partition, index: int) -> None:
    """Fill in the cost of one group, from counting or from the table."""
    frame = parent.frame
    turns = parent.turns - 1
    group = partition.groups[index]
    members = partition.sorted_members[group[START] : group[END]]
    weight = total_weight(frame, members)
    # One guess for all; those but the heaviest then need a second, or are lost.
    rest = weight - frame.weights[members[0]]
    cost = weight + rest
    lost = 0
    state = EXACT
    if group[PATTERN] == search.win:
        cost = 0
    elif turns == 1:
        cost = weight + loss_charge(search, rest)
        lost = rest
    elif len(members) > 2:
        known, lost, state = look_up(search.table, (group[KEY], group[KEY_2]))
        if state != COUNTED:
            cost = known
        elif turns > 2 and len(members) > search.most_groups:
            # No guess makes more groups here than at the root, so the other words need a third.
            cost += (len(members) - search.most_groups) * frame.weights[members[-1]]
    group[WEIGHT] = weight
    group[COST] = cost
    group[LOST] = lost
    group[STATE] = state


@hot_subroutine
def add_unsettled(partition: Partition, group: int, count: int) -> None:
    """Insert `group` among the first `count` of the unsettled, which stay heaviest first."""
    groups = partition.groups
    unsettled = partition.unsettled
    place = count
    while place and groups[unsettled[place - 1], WEIGHT] < groups[group, WEIGHT]:
        unsettled[place] = unsettled[place - 1]
        place -= 1
    unsettled[place] = group


@hot_subroutine
def clues_after(search: Search, parent: Subgame, guess: int, pattern: int) -> Key:
    """Return the part of a key that stands for the legal guesses: the rows that restrict them.

    In hard mode each row shows all that earlier rows revealed, so the last row is enough.
    """
    if search.mode == NORMAL:
        return parent.clues
    letters = parent.frame.letters
    row = (0, 0)
    for place in range(len(letters)):
        colour = pattern % 3
        pattern //= 3
        # Hard mode ignores greys, and the place of a yellow.
        if colour != GREY_DIGIT or search.mode != HARD:
            where = 0 if colour == YELLOW_DIGIT and search.mode == HARD else place
            row = add_to_key(row, (letters[place, guess] * 16 + where) * 3 + colour)
    # Hash again, so that two rows with one E each differ from one row with two Es.
    return parent.clues[0] + scatter(row[0]), parent.clues[1] + scatter(row[1])
