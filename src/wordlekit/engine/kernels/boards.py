"""Several boards at once: a one-step score, a search, and games played to the end.

A *member* is one candidate of one board. A position is an array of members, board after board and
heaviest first. The boards' answers are taken to be independent.
"""

import math
from typing import NamedTuple

import numpy as np

from wordlekit.engine.compiling.decorators import as_variable, inner, kernel, leaf
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.patterns import grade_guesses

ANY_GUESS = -1
_BITS_FOR_NEXT_TURN = 3.0  # what it is worth to be sure of a board's answer after the guess
_OWN_WORDS_SCORED = 48  # in a larger position, only so many candidates are scored as guesses
_TIE = 1e-9
_SMALL_LOGS = np.log2(np.arange(256).clip(1))


class Table(NamedTuple):
    """Column `c` of `patterns` is a guess. The first columns are the words of the rows."""

    patterns: Array  # [row, column]
    rows: Array  # of each member
    boards: Array  # of each member
    weights: Array  # of each member
    weighted_logs: Array  # of each member: its weight times the logarithm of its weight
    twins: Array  # of each board: the first board that has the same candidates
    probes: Array  # the columns that may be played later, beside the candidates
    win: int
    bits_for_a_win: float
    loss_cost: float
    is_exhaustive: bool  # a search tries every guess, or else only that with the best score


@kernel
def grade_all(letters: Array, answers: Array) -> Array:
    patterns = np.empty((len(answers), letters.shape[1]), letters.dtype)
    grade_guesses(letters, answers, patterns)
    return patterns


@kernel
def score_columns(table: Table, members: Array) -> Array:
    """The score of every guess on one board."""
    scores = np.empty(table.patterns.shape[1], np.float64)
    scratch = np.zeros(table.win + 1, np.int64)
    for column in range(len(scores)):
        scores[column] = _score(table, members, column, scratch)
    return scores


@leaf
def _log2(weight: int) -> float:
    return float(_SMALL_LOGS[weight]) if weight < len(_SMALL_LOGS) else math.log2(weight)


@leaf
def _score(table: Table, members: Array, column: int, group_weight: Array) -> float:
    """Minus the bits left on one board, plus rewards for solving it now or with the next guess."""
    total = 0
    for member in members:
        group_weight[table.patterns[table.rows[member], column]] += table.weights[member]
        total += table.weights[member]
    score = table.bits_for_a_win * group_weight[table.win]
    for member in members:
        pattern = table.patterns[table.rows[member], column]
        weight, heaviest = group_weight[pattern], table.weights[member]
        group_weight[pattern] = 0  # so each group counts once, and the scratch array is clean
        score += table.weighted_logs[member]
        if weight == heaviest:
            score += _BITS_FOR_NEXT_TURN * heaviest - table.weighted_logs[member]
        elif weight:
            score += _BITS_FOR_NEXT_TURN * heaviest - weight * _log2(weight)
    return float(score / total)


@inner
def _starts(table: Table, members: Array) -> Array:
    """Where each open board begins in `members`, and where the last one ends."""
    starts = np.empty(table.boards[members[-1]] + 2, np.int64)
    count = 0
    for place in range(len(members)):
        if place == 0 or table.boards[members[place]] != table.boards[members[place - 1]]:
            starts[count] = place
            count += 1
    starts[count] = len(members)
    return starts[: count + 1]


@inner
def _options(table: Table, members: Array, turns: int, scratch: Array) -> Array:
    """The columns to try. A certain answer has to be played anyway, so it is played at once."""
    starts = _starts(table, members)
    boards = len(starts) - 1
    options = np.empty(_OWN_WORDS_SCORED + len(table.probes), np.int64)
    for board in range(boards):
        size = starts[board + 1] - starts[board]
        if size == 1 or (boards == 1 and size == 2):
            options[0] = table.rows[members[starts[board]]]
            return options[:1]
    count = own_words = min(len(members), _OWN_WORDS_SCORED)
    for option in range(count):
        options[option] = table.rows[members[option * len(members) // count]]
    if turns > boards or table.is_exhaustive:
        for probe in table.probes:
            options[count] = probe
            count += 1
    if table.is_exhaustive:
        return options[:count]
    best, highest = 0, -math.inf
    for option in range(count):
        is_probe, score = option >= own_words, 0.0
        for board in range(boards):
            # At best, a probe makes the answer of each further board certain.
            if is_probe and score + (boards - board) * _BITS_FOR_NEXT_TURN <= highest + _TIE:
                score = -math.inf
                break
            own = members[starts[board] : starts[board + 1]]
            score += _score(table, own, options[option], scratch)
        if score > highest + _TIE:
            best, highest = option, score
    return options[best : best + 1]


@inner
def _left(table: Table, members: Array, column: int, feedback: Array) -> Array:
    """The members that are left when each board `b` gives the pattern `feedback[b]`."""
    left = np.empty(len(members), np.int64)
    count = 0
    for member in members:
        pattern = table.patterns[table.rows[member], column]
        left[count] = member
        count += pattern == feedback[table.boards[member]] and pattern != table.win
    return left[:count]


@inner
def _groups(table: Table, members: Array, column: int, scratch: Array) -> tuple[Array, Array]:
    """The heaviest member of each group of each board, and the group's chance on its board."""
    starts = _starts(table, members)
    heads = np.empty(len(members), np.int64)
    chances = np.empty(len(members), np.float64)
    count = 0
    for board in range(len(starts) - 1):
        own, total = members[starts[board] : starts[board + 1]], 0
        for member in own:
            scratch[table.patterns[table.rows[member], column]] += table.weights[member]
            total += table.weights[member]
        for member in own:
            pattern = table.patterns[table.rows[member], column]
            if scratch[pattern]:
                heads[count], chances[count] = member, scratch[pattern] / total
                scratch[pattern] = 0
                count += 1
    return heads[:count], chances[:count]


@leaf
def _is_one_board(table: Table, members: Array) -> bool:
    return bool(table.boards[members[0]] == table.boards[members[-1]])


@leaf
def _is_settled(table: Table, members: Array) -> bool:
    """Whether every board has one candidate, and each a different one."""
    for place in range(1, len(members)):
        if table.boards[members[place]] == table.boards[members[place - 1]]:
            return False
    return _fewest_guesses(table, members) == len(members)


@leaf
def _fewest_guesses(table: Table, members: Array) -> int:
    """Each board that shares no word with an earlier one needs a guess of its own."""
    count, shares = 0, False
    for place in range(len(members)):
        member = members[place]
        for earlier in members[:place]:
            shares |= table.rows[earlier] == table.rows[member]
        if place + 1 == len(members) or table.boards[members[place + 1]] != table.boards[member]:
            count += not shares
            shares = False
    return count


@inner
def _search(
    table: Table, members: Array, turns: int, first: int, scratch: Array
) -> tuple[float, float, int]:
    """The expected guesses, the chance of a loss, and the column played: `first`, or the best."""
    if len(members) == 0:
        return 0.0, 0.0, first
    if turns == 0:
        return 1.0, 1.0, first  # a loss counts as one more turn
    is_free = first < 0
    if is_free and _is_settled(table, members):
        sure = table.rows[members[0]]
        if len(members) > turns:
            return turns + 1.0, 1.0, sure
        return float(len(members)), 0.0, sure
    if is_free and turns > 1 and len(members) == 2 and _is_one_board(table, members):
        likelier, other = table.weights[members[0]], table.weights[members[1]]
        return 1 + other / (likelier + other), 0.0, table.rows[members[0]]
    options = _options(table, members, turns, scratch) if is_free else np.full(1, first, np.int64)
    # A probe solves no board, so after it the position still needs its fewest guesses.
    after_a_probe = min(_fewest_guesses(table, members), turns) if len(options) > 1 else 0
    feedback = np.empty(table.boards[members[-1]] + 1, np.int64)
    best, least = (0.0, 0.0, first), math.inf
    for option in range(len(options)):
        column, is_probe = options[option], option >= len(members)
        floor = after_a_probe if is_probe else 0
        if is_probe and least <= 1 + floor + _TIE:
            break
        heads, chances = _groups(table, members, column, scratch)
        starts = _starts(table, heads)
        if is_probe and len(heads) == len(starts) - 1:
            continue  # it tells nothing
        outcomes = 1
        for board in range(len(starts) - 1):
            outcomes *= starts[board + 1] - starts[board]
        guesses, lost = 1.0 + floor, 0.0
        for outcome in range(outcomes):  # its digits pick one group on each board
            digits, chance = outcome, 1.0
            for board in range(len(starts) - 1):
                size = starts[board + 1] - starts[board]
                group = starts[board] + digits % size
                digits //= size
                head = heads[group]
                feedback[table.boards[head]] = table.patterns[table.rows[head], column]
                chance *= chances[group]
            left = _left(table, members, column, feedback)
            later, lost_later, _ = _search(table, left, turns - 1, as_variable(ANY_GUESS), scratch)
            guesses += chance * (later - floor)
            lost += chance * lost_later
            if guesses + table.loss_cost * lost >= least:
                break
        if guesses + table.loss_cost * lost < least - _TIE:
            best, least = (guesses, lost, column), guesses + table.loss_cost * lost
    return best


@inner
def _second_guess(
    table: Table, members: Array, first: int, places: Array, known: Array, scratch: Array
) -> int:
    """The best score of all columns, or ANY_GUESS if an answer is certain.

    Many games share a group of the `first` guess, so its scores are kept in a row of `known`.
    `places[board, pattern]` is that row, or 0 if there is none yet. Row 0 holds the sums.
    """
    starts, sums = _starts(table, members), known[0]
    for column in range(len(sums)):
        sums[column] = 0
    for board in range(len(starts) - 1):
        own = members[starts[board] : starts[board + 1]]
        if len(own) == 1:
            return ANY_GUESS
        twin, pattern = table.twins[table.boards[own[0]]], table.patterns[table.rows[own[0]], first]
        if not places[twin, pattern]:
            places[0, table.win] += 1  # no group has this pattern, so it counts the rows in use
            places[twin, pattern] = places[0, table.win]
            for column in range(len(sums)):
                known[places[twin, pattern], column] = _score(table, own, column, scratch)
        scores = known[places[twin, pattern]]
        for column in range(len(sums)):
            sums[column] += scores[column]
    best, highest = 0, sums[0]
    for column in range(len(sums)):
        if sums[column] > highest:
            best, highest = column, sums[column]
    return best


@leaf
def _chance_of(table: Table, members: Array, column: int) -> float:
    """How many boards the guess can be expected to solve."""
    chance, winning, total = 0.0, 0, 0
    for place in range(len(members)):
        member = members[place]
        total += table.weights[member]
        if table.patterns[table.rows[member], column] == table.win:
            winning = table.weights[member]
        if place + 1 == len(members) or table.boards[members[place + 1]] != table.boards[member]:
            chance += winning / total
            winning = total = 0
    return chance


@inner
def _chained_groups(table: Table, column: int, boards: int) -> tuple[Array, Array]:
    """Linked lists: the first member of each [board, pattern], and the next of each member."""
    heads = np.full(boards * (table.win + 1), -1, np.int64).reshape(boards, table.win + 1)
    following = np.empty(len(table.rows), np.int64)
    for member in range(len(following) - 1, -1, -1):
        board, pattern = table.boards[member], table.patterns[table.rows[member], column]
        if pattern != table.win:
            following[member] = heads[board, pattern]
            heads[board, pattern] = member
    return heads, following


@inner
def _play(
    table: Table, turns: int, first: int, games: Array, scratch: Array
) -> tuple[float, float]:
    """The mean guesses and the share of losses, if the score chooses every guess after `first`."""
    boards, members = games.shape[1], len(table.rows)
    feedback, after_first = np.empty(boards, np.int64), np.empty(members, np.int64)
    heads, following = _chained_groups(table, first, boards)
    columns = table.probes[-1] + 1 if len(table.probes) else 0
    places = np.zeros((boards, table.win + 1), np.int32)
    known = np.empty((min(members, boards * table.win) + 1, columns), np.float32)
    guesses, lost, lucky_wins = 0, 0, 0.0
    for game in range(len(games)):
        count = 0
        for board in range(boards):
            member = heads[board, table.patterns[table.rows[games[game, board]], first]]
            while member >= 0:
                after_first[count], member = member, following[member]
                count += 1
        left, turn = after_first[:count], 1
        while len(left) and turn < turns:
            column = ANY_GUESS
            if turn == 1 and columns and turns > boards + 1:
                column = _second_guess(table, left, first, places, known, scratch)
            if column == ANY_GUESS:
                column = _options(table, left, turns - turn, scratch)[0]
            for board in range(boards):
                feedback[board] = table.patterns[table.rows[games[game, board]], column]
            for member in left:
                is_answer = member == games[game, table.boards[member]]
                lucky_wins += is_answer and feedback[table.boards[member]] == table.win
            lucky_wins -= _chance_of(table, left, column)
            left, turn = _left(table, left, column, feedback), turn + 1
        guesses += turn
        lost += len(left) > 0
    # A control variate: lucky wins average zero, and each saves a guess unless the game is lost.
    share_lost = lost / len(games)
    return (guesses + lost + lucky_wins * (1 - share_lost)) / len(games), share_lost


@kernel
def value_guess(table: Table, turns: int, first: int, games: Array) -> tuple[float, float, int]:
    """As `_search`, for all members. Given `games`, it plays only those, and takes their mean.

    `games[game, board]` is the member that is the answer.
    """
    scratch = np.zeros(table.win + 1, np.int64)
    if len(games) == 0:
        return _search(table, np.arange(len(table.rows)), turns, first, scratch)
    guesses, lost = _play(table, turns, first, games, scratch)
    return guesses, lost, first
