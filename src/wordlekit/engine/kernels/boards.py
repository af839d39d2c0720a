"""Several boards at once: a one-step score, a search, and games played to the end.

A *member* is one candidate of one board. A position is an array of members, board after board and
heaviest first. The boards' answers are taken to be independent.

The positions are small and many, so allocating arrays would take most of the time. A function
fills an array that it is given, and returns how many places it used. `room` is a stack, from which
each level of a search takes its arrays.
"""

import math
from typing import NamedTuple

import numpy as np

from wordlekit.engine.compiling.decorators import (
    as_variable,
    hot_subroutine,
    kernel,
    llvm_inlined,
    subroutine,
)
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.crowding import count_earlier, extra_guesses
from wordlekit.engine.kernels.patterns import grade_guesses

ANY_GUESS = -1
_OWN_WORDS_SCORED = 48  # in a larger position, only so many candidates are scored as guesses
_MOST_COMPARED = 32  # candidates of a board, when a probe is chosen
_SHARES = 1024  # into which a board's weight is divided, so that products fit 16 bits
_TIE = 1e-9
_ARRAYS_OF_A_LEVEL = 4
_LOGS = np.log2(1 + np.arange(4096) / 4096)  # of the numbers from 1 to 2


class Table(NamedTuple):
    """The members of all boards, their patterns, and the settings of a search.

    Column `c` of `patterns` is a guess. The first columns are the words of the rows.
    """

    patterns: Array  # [row, column]
    rows: Array  # of each member
    boards: Array  # of each member
    weights: Array  # of each member
    twins: Array  # of each board: the first board that has the same candidates
    probes: int  # so many columns may be played later even if they cannot be an answer
    win: int
    bits_for_a_win: float
    bits_for_next_turn: float
    rare: float  # outcomes of the first guess with a lower chance are sampled
    loss_cost: float
    is_exhaustive: bool  # a search tries every guess, or else only that with the best score


class _Scratch(NamedTuple):
    """Working arrays, allocated once for a whole search."""

    group_weights: Array  # of each pattern; all zero between uses
    earlier: Array  # of each probe
    costs: Array  # of each probe
    rows: Array


@kernel
def grade_all(letters: Array, answers: Array) -> Array:
    """Return the pattern of every guess against every answer, as `[answer, guess]`."""
    patterns = np.empty((len(answers), letters.shape[1]), letters.dtype)
    grade_guesses(letters, answers, patterns)
    return patterns


@kernel
def score_columns(table: Table, members: Array) -> Array:
    """Return the score of every guess on one board."""
    scores = np.empty(table.patterns.shape[1], np.float64)
    scratch = np.zeros(table.win + 1, np.int64)
    total, own_bits = _weight_and_bits(table, members)
    for column in range(len(scores)):
        scores[column] = (own_bits + _gain(table, members, column, scratch)) / total
    return scores


@llvm_inlined
def _weighted_log(weight: int) -> float:
    """Return `weight * log2(weight)` to four digits or more.

    It is read from the float's exponent and mantissa.
    """
    # A float32 has its exponent, plus 127, above 23 bits of mantissa. The top 12 index `_LOGS`.
    bits = np.float32(weight).view(np.int32)
    return float(weight * ((bits >> 23) - 127 + _LOGS[(bits >> 11) & 4095]))


@llvm_inlined
def _weight_and_bits(table: Table, members: Array) -> tuple[int, float]:
    """Return the members' total weight, and the sum of `weight * log2(weight)` over them."""
    total = 0
    own_bits = 0.0
    for member in members:
        total += table.weights[member]
        own_bits += _weighted_log(table.weights[member])
    return total, own_bits


@llvm_inlined
def _gain(table: Table, members: Array, column: int, group_weight: Array) -> float:
    """Return the part of a board's score that depends on the guess.

    `_weight_and_bits` gives the rest. The score is minus the bits left, plus rewards for solving
    the board now or with the next guess.
    """
    for member in members:
        group_weight[table.patterns[table.rows[member], column]] += table.weights[member]
    solved_now = group_weight[table.win]
    solved_next = 0
    bits = 0.0
    for member in members:
        pattern = table.patterns[table.rows[member], column]
        weight = group_weight[pattern]
        group_weight[pattern] = 0  # so each group counts once, and the scratch array is clean
        solved_next += table.weights[member] * (weight != 0)
        bits += _weighted_log(weight)
    return float(table.bits_for_a_win * solved_now + table.bits_for_next_turn * solved_next - bits)


@llvm_inlined
def _find_board_starts(table: Table, members: Array, starts: Array) -> int:
    """Fill `starts` with where each open board begins in `members`, and return how many are open.

    One more entry says where the last board ends.
    """
    count = 0
    for place in range(len(members)):
        if place == 0 or table.boards[members[place]] != table.boards[members[place - 1]]:
            starts[count] = place
            count += 1
    starts[count] = len(members)
    return count


@llvm_inlined
def _obvious_guess(table: Table, members: Array, starts: Array) -> int:
    """Return the column to play without a search, or ANY_GUESS if there is none.

    A certain answer has to be played anyway, so it is played at once. Of two last candidates, the
    likelier is played.
    """
    for board in range(_find_board_starts(table, members, starts)):
        if starts[board + 1] - starts[board] == 1:
            return int(table.rows[members[starts[board]]])
    return int(table.rows[members[0]]) if len(members) == 2 else ANY_GUESS


@hot_subroutine
def _best_scoring_guess(
    table: Table, members: Array, turns: int, scratch: _Scratch, starts: Array
) -> int:
    """Return the best column among some of the candidates and the most promising probe."""
    boards = _find_board_starts(table, members, starts)
    own_words = min(len(members), _OWN_WORDS_SCORED)
    best = 0
    highest = -math.inf
    for option in range(own_words + 1):
        if option < own_words:
            column = table.rows[members[option * len(members) // own_words]]
        # At best, a probe makes the answer of each board certain.
        elif table.probes and turns > boards and highest + _TIE < boards * table.bits_for_next_turn:
            column = _least_crowded_probe(table, members, starts[: boards + 1], scratch)
        else:
            break
        score = 0.0
        for board in range(boards):
            on_board = members[starts[board] : starts[board + 1]]
            total, own_bits = _weight_and_bits(table, on_board)
            score += (own_bits + _gain(table, on_board, column, scratch.group_weights)) / total
        if score > highest + _TIE:
            best = column
            highest = score
    return best


@hot_subroutine
def _least_crowded_probe(table: Table, members: Array, starts: Array, scratch: _Scratch) -> int:
    """Return the probe with the best estimate, as in `crowding.py`.

    Unlike a score, an estimate runs in vectors.
    """
    earlier = scratch.earlier
    costs = scratch.costs
    rows = scratch.rows
    for probe in range(len(costs)):
        costs[probe] = 0
    for board in range(len(starts) - 1):
        on_board = members[starts[board] : starts[board + 1]][:_MOST_COMPARED]
        total, _ = _weight_and_bits(table, on_board)
        for place in range(len(on_board)):
            rows[place] = table.rows[on_board[place]]
        for place in range(1, len(on_board)):
            count_earlier(table.patterns, rows, place, as_variable(0), earlier)
            share = np.uint16(table.weights[on_board[place]] * _SHARES // total + 1)
            for probe in range(len(costs)):
                costs[probe] += np.uint16(share * extra_guesses(earlier[probe]))
    least = costs[0]
    for probe in range(len(costs)):
        least = min(least, costs[probe])
    best = 0
    while costs[best] != least:
        best += 1
    return best


@llvm_inlined
def _filter_members(table: Table, members: Array, column: int, feedback: Array, left: Array) -> int:
    """Fill `left` with the members that fit the feedback, and return how many there are.

    Board `b` gives the pattern `feedback[b]`. A board that is solved leaves no members.
    """
    count = 0
    for member in members:
        pattern = table.patterns[table.rows[member], column]
        left[count] = member
        count += (pattern == feedback[table.boards[member]]) & (pattern != table.win)
    return count


@llvm_inlined
def _split_into_groups(
    table: Table, members: Array, column: int, scratch: Array, groups: Array, starts: Array
) -> tuple[int, int, float]:
    """Fill `groups` with the heaviest member and the weight of each group, in pairs of places.

    `starts` gets the first group of each board. An *outcome* is one group on each board. Returns
    the boards, the outcomes, and the weight of all outcomes.
    """
    boards = _find_board_starts(table, members, starts)
    count = 0
    outcomes = 1
    total = 1.0
    for board in range(boards):
        on_board = members[starts[board] : starts[board + 1]]
        weight = 0
        starts[board] = count
        for member in on_board:
            scratch[table.patterns[table.rows[member], column]] += table.weights[member]
            weight += table.weights[member]
        for member in on_board:
            pattern = table.patterns[table.rows[member], column]
            groups[2 * count] = member
            groups[2 * count + 1] = scratch[pattern]
            count += scratch[pattern] != 0
            scratch[pattern] = 0
        outcomes *= count - starts[board]
        total *= weight
    starts[boards] = count
    return boards, outcomes, total


@llvm_inlined
def _decode_outcome(
    table: Table, column: int, groups: Array, starts: Array, number: int, feedback: Array
) -> float:
    """Fill in the feedback of an outcome, and return its weight. Its digits pick the groups."""
    weight = 1.0
    for board in range(len(starts) - 1):
        size = starts[board + 1] - starts[board]
        group = starts[board] + number % size
        number //= size
        head = groups[2 * group]
        feedback[table.boards[head]] = table.patterns[table.rows[head], column]
        weight *= groups[2 * group + 1]
    return weight


@llvm_inlined
def _is_settled(table: Table, members: Array) -> bool:
    """Return whether every board has one candidate, and each a different one."""
    for place in range(1, len(members)):
        if table.boards[members[place]] == table.boards[members[place - 1]]:
            return False
    return _fewest_guesses(table, members) == len(members)


@llvm_inlined
def _fewest_guesses(table: Table, members: Array) -> int:
    """Return a lower bound on the guesses that solve every board.

    Each board that shares no word with an earlier one needs a guess of its own.
    """
    count = 0
    shares = False
    for place in range(len(members)):
        member = members[place]
        for earlier in members[:place]:
            shares |= table.rows[earlier] == table.rows[member]
        if place + 1 == len(members) or table.boards[members[place + 1]] != table.boards[member]:
            count += not shares
            shares = False
    return count


# In one piece, since it calls itself from its inner loop and Numba has no mutual recursion.
@hot_subroutine
def _search(  # noqa: C901
    table: Table, members: Array, turns: int, first: int, scratch: _Scratch, room: Array
) -> tuple[float, float, int]:
    """Return the expected guesses, the chance of a loss, and the column played.

    That column is `first`, or the best one if `first` is ANY_GUESS.
    """
    if len(members) == 0:
        return 0.0, 0.0, first
    if turns == 0:
        return 1.0, 1.0, first  # a loss counts as one more turn
    if first == ANY_GUESS:
        likeliest = table.rows[members[0]]
        if _is_settled(table, members):
            if len(members) > turns:
                return turns + 1.0, 1.0, likeliest
            return float(len(members)), 0.0, likeliest
        if turns > 1 and len(members) == 2 and table.boards[members[0]] == table.boards[members[1]]:
            likelier, other = table.weights[members[0]], table.weights[members[1]]
            return 1 + other / (likelier + other), 0.0, likeliest
        first = _obvious_guess(table, members, room)
    if first == ANY_GUESS and not table.is_exhaustive:
        first = _best_scoring_guess(table, members, turns, scratch, room)
    size = _array_size(table, members)
    groups = room[:size]
    starts = room[size : 2 * size]
    feedback = room[2 * size : 3 * size]
    left = room[3 * size : 4 * size]
    room = room[4 * size :]
    # A probe solves no board, so after it the position still needs its fewest guesses.
    after_a_probe = min(_fewest_guesses(table, members), turns) if first == ANY_GUESS else 0
    best = (0.0, 0.0, first)
    least = math.inf
    for option in range(len(members) + table.probes if first == ANY_GUESS else 1):
        is_probe = option >= len(members)
        column = first
        floor = 0
        if is_probe:
            column = option - len(members)
            floor = after_a_probe
        elif first == ANY_GUESS:
            column = table.rows[members[option]]
        if is_probe and least <= 1 + floor + _TIE:
            break
        boards, outcomes, total = _split_into_groups(
            table, members, column, scratch.group_weights, groups, starts
        )
        if is_probe and outcomes == 1:
            continue  # it tells nothing
        guesses = 1.0 + floor
        lost = 0.0
        for number in range(outcomes):
            weight = _decode_outcome(table, column, groups, starts[: boards + 1], number, feedback)
            chance = weight / total
            count = _filter_members(table, members, column, feedback, left)
            later, lost_later, _ = _search(
                table, left[:count], turns - 1, as_variable(ANY_GUESS), scratch, room
            )
            guesses += chance * (later - floor)
            lost += chance * lost_later
            if guesses + table.loss_cost * lost >= least:
                break
        if guesses + table.loss_cost * lost < least - _TIE:
            best = (guesses, lost, column)
            least = guesses + table.loss_cost * lost
    return best


@llvm_inlined
def _array_size(table: Table, members: Array) -> int:
    """Return a length that holds two numbers for each member, or one for each board."""
    return 2 * len(members) + 2 + len(table.twins)


class _FirstGuess(NamedTuple):
    """The groups of the guess that is valued. Many outcomes share a group, and so its scores."""

    heads: Array  # [board, pattern]: the group's first member, or -1
    following: Array  # of each member: the next in its group, or -1
    places: Array  # [board, pattern]: the group's row in `scores`, or 0 if it has none yet
    scores: Array  # [row, column]; row 0 is for sums


@subroutine
def _group_by_first_guess(table: Table, column: int) -> _FirstGuess:
    """Link the members into the groups that `column` makes, with no scores worked out yet."""
    boards = len(table.twins)
    members = len(table.rows)
    heads = np.full(boards * (table.win + 1), -1, np.int64).reshape(boards, table.win + 1)
    following = np.empty(members, np.int64)
    for member in range(members - 1, -1, -1):
        board = table.boards[member]
        pattern = table.patterns[table.rows[member], column]
        if pattern != table.win:
            following[member] = heads[board, pattern]
            heads[board, pattern] = member
    scores = np.empty((min(members, boards * table.win) + 1, table.probes), np.float32)
    return _FirstGuess(heads, following, np.zeros((boards, table.win + 1), np.int32), scores)


# In one piece, for speed: it runs for every outcome of a guess, and loops over every column.
@hot_subroutine
def _start_second_turn(  # noqa: C901
    table: Table,
    first: _FirstGuess,
    feedback: Array,
    turns: int,
    left: Array,
    scratch: _Scratch,
    starts: Array,
) -> tuple[int, int]:
    """Fill `left` with the members that fit the first guess's feedback, and choose a second guess.

    Returns the number of members, and the column with the best score, or ANY_GUESS to leave the
    choice to the caller.
    """
    count = 0
    sums = first.scores[0]
    for board in range(len(table.twins)):
        member = first.heads[board, feedback[board]]
        while member >= 0:
            left[count] = member
            member = first.following[member]
            count += 1
    members = left[:count]
    if not count or not len(sums) or turns <= len(table.twins):
        return count, ANY_GUESS
    if _obvious_guess(table, members, starts) != ANY_GUESS:
        return count, ANY_GUESS
    for column in range(len(sums)):
        sums[column] = 0
    for board in range(_find_board_starts(table, members, starts)):
        on_board = members[starts[board] : starts[board + 1]]
        group = table.twins[table.boards[on_board[0]]], feedback[table.boards[on_board[0]]]
        if not first.places[group]:
            first.places[0, table.win] += 1  # no group has this pattern, so it counts the rows
            row = first.places[0, table.win]
            first.places[group] = row
            total, own_bits = _weight_and_bits(table, on_board)
            for column in range(len(sums)):
                gain = _gain(table, on_board, column, scratch.group_weights)
                first.scores[row, column] = (own_bits + gain) / total
        scores = first.scores[first.places[group]]
        for column in range(len(sums)):
            sums[column] += scores[column]
    best = 0
    highest = sums[0]
    for column in range(len(sums)):
        if sums[column] > highest:
            best = column
            highest = sums[column]
    return count, best


@subroutine
def _value_by_outcomes(
    table: Table, members: Array, turns: int, column: int, scratch: _Scratch, room: Array
) -> tuple[float, float]:
    """Return the expected guesses and the chance of a loss, over the outcomes of `column`."""
    first = _group_by_first_guess(table, column)
    size = _array_size(table, members)
    groups = room[:size]
    starts = room[size : 2 * size]
    feedback = room[2 * size : 3 * size]
    left = room[3 * size : 4 * size]
    room = room[4 * size :]
    boards, outcomes, total = _split_into_groups(
        table, members, column, scratch.group_weights, groups, starts
    )
    guesses = 0.0
    lost = 0.0
    followed = 0.0
    skipped = table.rare / 2
    for number in range(outcomes):
        weight = _decode_outcome(table, column, groups, starts[: boards + 1], number, feedback)
        chance = weight / total
        if chance < table.rare:  # each time that such chances add up to `rare`, follow one
            skipped += chance
            if skipped < table.rare:
                continue
            chance = table.rare
            skipped -= table.rare
        count, second = _start_second_turn(table, first, feedback, turns - 1, left, scratch, room)
        later, lost_later, _ = _search(table, left[:count], turns - 1, second, scratch, room)
        guesses += chance * later
        lost += chance * lost_later
        followed += chance
    return 1 + guesses / followed, lost / followed


@hot_subroutine
def _expected_wins(table: Table, members: Array, column: int) -> float:
    """Return how many boards the guess can be expected to solve."""
    chance = 0.0
    winning = 0
    total = 0
    for place in range(len(members)):
        member = members[place]
        total += table.weights[member]
        if table.patterns[table.rows[member], column] == table.win:
            winning = table.weights[member]
        if place + 1 == len(members) or table.boards[members[place + 1]] != table.boards[member]:
            chance += winning / total
            winning = 0
            total = 0
    return chance


@subroutine
def _value_by_playing(
    table: Table, turns: int, opener: int, games: Array, scratch: _Scratch, room: Array
) -> tuple[float, float]:
    """Play `games` to the end, and return the mean guesses and the share of losses.

    The score chooses every guess after `opener`.
    """
    boards = games.shape[1]
    first = _group_by_first_guess(table, opener)
    feedback = np.empty(boards, np.int64)
    members = np.empty(len(table.rows), np.int64)
    guesses = 0
    lost = 0
    lucky_wins = 0.0
    for game in range(len(games)):
        for board in range(boards):
            feedback[board] = table.patterns[table.rows[games[game, board]], opener]
        count, column = _start_second_turn(
            table, first, feedback, turns - 1, members, scratch, room
        )
        turn = 1
        while count and turn < turns:
            left = members[:count]
            if column == ANY_GUESS:
                column = _obvious_guess(table, left, room)
            if column == ANY_GUESS:
                column = _best_scoring_guess(table, left, turns - turn, scratch, room)
            for board in range(boards):
                feedback[board] = table.patterns[table.rows[games[game, board]], column]
            for member in left:
                is_answer = member == games[game, table.boards[member]]
                lucky_wins += is_answer and feedback[table.boards[member]] == table.win
            lucky_wins -= _expected_wins(table, left, column)
            count = _filter_members(table, left, column, feedback, members)
            column = ANY_GUESS
            turn += 1
        guesses += turn
        lost += count > 0
    # A control variate: lucky wins average zero, and each saves a guess unless the game is lost.
    share_lost = lost / len(games)
    return (guesses + lost + lucky_wins * (1 - share_lost)) / len(games), share_lost


@kernel
def value_guess(table: Table, turns: int, first: int, games: Array) -> tuple[float, float, int]:
    """Return the expected guesses, the chance of a loss, and the column played, for all members.

    Given `games`, a search that is not exhaustive plays only those, and takes their mean.
    `games[game, board]` is the member that is the answer.
    """
    scratch = _Scratch(
        np.zeros(table.win + 1, np.int64),
        np.empty(table.probes, np.uint8),
        np.empty(table.probes, np.int32),
        np.empty(_MOST_COMPARED, np.int64),
    )
    members = np.arange(len(table.rows))
    levels = 1 + min(turns, len(members) + 1)  # each guess after the first rules out a member
    room = np.empty(levels * _ARRAYS_OF_A_LEVEL * _array_size(table, members), np.int64)
    if table.is_exhaustive:
        return _search(table, members, turns, first, scratch, room)
    if len(games):
        guesses, lost = _value_by_playing(table, turns, first, games, scratch, room)
    else:
        guesses, lost = _value_by_outcomes(table, members, turns, first, scratch, room)
    return guesses, lost, first
