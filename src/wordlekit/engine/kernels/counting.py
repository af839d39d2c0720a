"""The most groups that any guess makes. With equal weights, that is enough for a bound."""

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine, subroutine
from wordlekit.engine.compiling.vectors import (
    LANES,
    add,
    clear_where_equal,
    largest,
    load,
    ones_like,
    store,
)
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import Frame, Search

_BLOCK = 8  # vectors fetched from a row at once


@subroutine
def most_groups(frame: Frame, members: Array, at_least: int) -> int:
    """Return the most groups that any guess makes of `members`, or `at_least` if that is larger."""
    patterns = frame.patterns
    count = len(members)
    most = at_least
    # The rows lie far apart and each is read many times, so a block of them is copied first.
    near = np.empty((_BLOCK * count, LANES), patterns.dtype)
    for start in range(0, patterns.shape[1], _BLOCK * LANES):
        vectors = min(_BLOCK, (patterns.shape[1] - start) // LANES)
        for member in range(count):
            for vector in range(vectors):
                lanes = load(patterns, members[member], start + vector * LANES)
                store(near, vector * count + member, 0, lanes)
        for vector in range(vectors):
            most = _most_in_vector(near[vector * count : (vector + 1) * count], most)
            if most == count:
                return most
    return most


@hot_subroutine
def _most_in_vector(rows: Array, most: int) -> int:
    """Return the most groups that any of one vector's guesses makes, or `most` if that is larger.

    A member opens a group if no earlier one has its pattern. The count is given up once no guess
    could beat `most`, even if all later members opened one.
    """
    ones = ones_like(load(rows, 0, 0))
    groups = ones
    for member in range(1, len(rows), 2):  # two at a time, which halves the loads
        following = min(member + 1, len(rows) - 1)  # a last one alone is paired with itself
        first, second = load(rows, member, 0), load(rows, following, 0)
        first_is_new = ones
        second_is_new = clear_where_equal(ones, first, second)
        for earlier in range(member):
            other = load(rows, earlier, 0)
            first_is_new = clear_where_equal(first_is_new, first, other)
            second_is_new = clear_where_equal(second_is_new, second, other)
        groups = add(groups, add(first_is_new, second_is_new))
        later = len(rows) - 1 - following
        if later < most and largest(groups) + later <= most:
            return most
    return max(most, largest(groups))


@hot_subroutine
def most_groups_of_own_words(search: Search, frame: Frame, members: Array) -> int:
    """Return the most groups that any of `members` makes of them, when it is the guess."""
    most = 0
    for own in range(len(members)):
        column = frame.columns[members[own]]
        groups = 0
        for member in range(len(members)):
            pattern = frame.patterns[members[member], column]
            groups += search.slots[pattern] == 0
            search.slots[pattern] = 1
        for member in range(len(members)):
            search.slots[frame.patterns[members[member], column]] = 0
        most = max(most, groups)
    return most
