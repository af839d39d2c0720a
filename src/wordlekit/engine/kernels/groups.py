"""Split a position by one guess, and note what is already known about each group."""

import numpy as np

from wordlekit.engine.compiling.decorators import inner, leaf
from wordlekit.engine.kernels import HARD, NORMAL, Array
from wordlekit.engine.kernels.frame import Frame, Search, loss_charge
from wordlekit.engine.kernels.table import COUNTED, EXACT, Key, add_to_key, look_up, scatter

# The fields of a group. Its members are `sorted_members[START:END]`.
PATTERN, START, END, WEIGHT, COST, LOST, STATE, KEY, KEY_2 = range(9)
_FIELDS = 9


@inner
def room_for_groups(candidates: int) -> tuple[Array, Array, Array]:
    """The `groups`, `sorted_members` and `unsettled` that `split` and `assess` fill."""
    return (
        np.empty((candidates, _FIELDS), np.int64),
        np.empty(candidates, np.int64),
        np.empty(candidates, np.int64),
    )


@leaf
def split(
    search: Search, frame: Frame, members: Array, guess: int, groups: Array, sorted_members: Array
) -> int:
    """A counting sort of the members by pattern, which keeps their order. Returns the groups."""
    slots, count = search.slots, 0
    for member in range(len(members)):
        pattern = frame.patterns[members[member], guess]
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
        pattern = frame.patterns[members[member], guess]
        sorted_members[slots[pattern]] = members[member]
        slots[pattern] += 1
    for group in range(count):
        slots[groups[group, PATTERN]] = 0
    return count


@leaf
def assess(
    search: Search, frame: Frame, members: Array, turns: int, clues: Key, guess: int, group: Array
) -> None:
    """Fill in a group's cost, from counting or from the table. It has `turns` turns to go."""
    weight = 0
    for member in range(len(members)):
        weight += frame.weights[members[member]]
    # One guess for all; those but the heaviest then need a second, or are lost.
    rest = weight - frame.weights[members[0]]
    cost, lost, state = weight + rest, 0, EXACT
    if group[PATTERN] == search.win:
        cost = 0
    elif turns == 1:
        cost, lost = weight + loss_charge(search, rest), rest
    elif len(members) > 2:
        key = add_to_key(clues_after(search, frame, clues, guess, group[PATTERN]), -1 - turns)
        for member in range(len(members)):
            key = add_to_key(key, frame.words[members[member]])
        group[KEY], group[KEY_2] = key
        known, lost, state = look_up(search.table, key)
        if state != COUNTED:
            cost = known
    group[WEIGHT], group[COST], group[LOST], group[STATE] = weight, cost, lost, state


@leaf
def enlist(groups: Array, group: int, unsettled: Array, count: int) -> None:
    """Insert `group` among the first `count` of `unsettled`, which stay heaviest first."""
    place = count
    while place and groups[unsettled[place - 1], WEIGHT] < groups[group, WEIGHT]:
        unsettled[place] = unsettled[place - 1]
        place -= 1
    unsettled[place] = group


@leaf
def clues_after(search: Search, frame: Frame, clues: Key, guess: int, pattern: int) -> Key:
    """The part of a key that stands for the legal guesses: the rows that restrict them.

    In hard mode each row shows all that earlier rows revealed, so the last one says it all.
    """
    if search.mode == NORMAL:
        return clues
    row = (0, 0)
    for place in range(len(frame.letters)):
        mark = pattern % 3
        pattern //= 3
        # Hard mode cares neither for greys nor for where a yellow was.
        if mark or search.mode != HARD:
            where = 0 if mark == 1 and search.mode == HARD else place
            row = add_to_key(row, (frame.letters[place, guess] * 16 + where) * 3 + mark)
    # Scattered once more, or two rows with one E each would pass for one row with two.
    return clues[0] + scatter(row[0]), clues[1] + scatter(row[1])
