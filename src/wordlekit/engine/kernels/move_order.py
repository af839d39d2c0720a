"""Which guesses to try in a position, and in which order."""

from typing import NamedTuple

import numpy as np

from wordlekit.engine.compiling.decorators import as_variable, hot_subroutine, subroutine
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.bounds import guess_bounds, late_weights, try_own_words
from wordlekit.engine.kernels.crowding import ESTIMATE_UNIT, GRADED, crowding
from wordlekit.engine.kernels.frame import Frame, Search, Subgame, total_weight
from wordlekit.engine.kernels.traps import largest_trap

FRONT_RUNNERS = 8  # an exhaustive search orders these; the rest only need refuting
# An estimate reads the heaviest candidates, and of the much lighter ones only the first few.
_MUCH_LIGHTER = 32
_ALWAYS_READ = 24
_HIGHEST = 2**63 - 1
_LEAST_WIDTH = 5
_SKIMMED = 128  # ratings that are compared at once
_SAFE_FOR_A_TURN = 2  # words of a trap that an ordinary guess rules out by chance


class Options(NamedTuple):
    """The guesses to try in a position, and the ratings by which they were chosen."""

    columns: Array  # the guesses to try, in order
    ratings: Array  # of every column: its bound, or in a limited search an estimate


@subroutine
def list_options(search: Search, subgame: Subgame, limit: int) -> Options:
    """Return the guesses to try in a position, the most promising first.

    An exhaustive search gets the front runners and every other guess whose bound is below `limit`.
    A limited search gets a shortlist, chosen by estimates.
    """
    frame = subgame.frame
    members = subgame.members
    turns = subgame.turns
    if is_exhaustive(search, turns):
        late = late_weights(search, frame, members, turns)
        ratings = guess_bounds(search, frame, members, turns, late)
        columns = np.empty(frame.guesses, np.int64)
        count = _select_lowest(ratings, columns[:FRONT_RUNNERS])
        last = columns[count - 1]
        for guess in range(frame.guesses):
            # Of equal ratings, `_select_lowest` took the earlier ones.
            least_unlisted = ratings[last] + 1 if guess <= last else ratings[last]
            if least_unlisted <= ratings[guess] < limit:
                columns[count] = guess
                count += 1
        return Options(columns[:count], ratings)
    ratings = estimate_costs(frame, members)
    # The search assumes that a candidate which settles the position is listed, so add it.
    _, settling = try_own_words(search, frame, members, turns)
    rating = ratings[settling]
    if settling >= 0:
        ratings[settling] = 0
    width = _width_at(search, turns, len(members))
    columns = np.empty(2 * width, np.int64)
    count = _select_lowest(ratings, columns[:width])
    ratings[settling] = rating
    if search.attacks_traps and turns > search.narrow_turns:
        count += _add_trap_breakers(subgame, ratings, columns, count)
    return Options(columns[:count], ratings)


@subroutine
def _add_trap_breakers(subgame: Subgame, ratings: Array, columns: Array, listed: int) -> int:
    """Double the list with the guesses that best split a dangerous trap, and return how many."""
    trap = largest_trap(subgame.frame, subgame.members)
    if len(trap) <= _SAFE_FOR_A_TURN * (subgame.turns - 1):
        return 0
    urgency = crowding(subgame.frame, trap, as_variable(1))[: len(ratings)]
    step = 8 * ESTIMATE_UNIT * len(subgame.members)  # more than any two estimates differ by
    for guess in range(len(ratings)):
        urgency[guess] = urgency[guess] * step + ratings[guess]
    for option in range(listed):
        urgency[columns[option]] = _HIGHEST
    return _select_lowest(urgency, columns[listed : 2 * listed])


@hot_subroutine
def is_exhaustive(search: Search, turns: int) -> bool:
    """Return whether the search considers every guess in a position with this many turns left."""
    return not search.width or turns == 2  # with two turns, the bounds are the costs


@hot_subroutine
def _width_at(search: Search, turns: int, candidates: int) -> int:
    """Return how many guesses a limited search tries in a position.

    Large positions cost most, and gain least from width: their estimates are good.
    """
    if turns <= search.narrow_turns:
        return 1
    return min(search.width, max(_LEAST_WIDTH, search.width_times_size // candidates))


@subroutine
def estimate_costs(frame: Frame, members: Array) -> Array:
    """Return the likely cost of each guess, in ESTIMATE_UNITs."""
    read = len(members)
    heaviest = frame.weights[members[0]]
    while read > _ALWAYS_READ and frame.weights[members[read - 1]] * _MUCH_LIGHTER < heaviest:
        read -= 1
    costs = crowding(frame, members[:read], as_variable(GRADED))[: frame.guesses]
    two_guesses_each = 2 * ESTIMATE_UNIT * total_weight(frame, members)
    for guess in range(len(costs)):
        costs[guess] += two_guesses_each
    for member in range(len(members)):
        costs[frame.columns[members[member]]] -= ESTIMATE_UNIT * frame.weights[members[member]]
    return costs


@hot_subroutine
def _select_lowest(ratings: Array, chosen: Array) -> int:
    """Fill `chosen` with the places of the lowest ratings, in order; return how many."""
    count = 0
    worst = _HIGHEST
    for start in range(0, len(ratings), _SKIMMED):
        block = ratings[start : start + _SKIMMED]
        lower = 0
        for offset in range(len(block)):  # in vectors, and most blocks hold nothing lower
            lower += block[offset] < worst
        for guess in range(start, start + len(block) if lower else start):
            if ratings[guess] < worst:
                count = min(count + 1, len(chosen))
                place = count - 1
                while place and ratings[chosen[place - 1]] > ratings[guess]:
                    chosen[place] = chosen[place - 1]
                    place -= 1
                chosen[place] = guess
                if count == len(chosen):
                    worst = ratings[chosen[count - 1]]
    return count
