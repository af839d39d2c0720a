"""Keep a search of `best` within a budget of counted work.

A usual search shares its table and its threads, so the work that it takes varies from run to run,
and must not decide anything. A *trial* runs on one thread with an empty table of its own, so its
count depends on the position alone. Only *stubborn* positions need one: those in which guesses
rule out so few words that the tree stays large at every level.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from wordlekit.engine.effort import Effort
from wordlekit.engine.kernels.transpositions import new_table
from wordlekit.engine.node import Node
from wordlekit.engine.root_search import WIDE_TURNS, Limits, OutOfWorkError, RootSearch
from wordlekit.engine.strategy import Question, Workspace

_LOOK_AHEAD = 3  # guesses
_FEW = 10  # candidates
_BROAD = (48, 1 / 6), (24, 1 / 32)  # many words, and a large share, after one guess and after two
_WORK_OF_A_WORD = 1500  # steps to play out a candidate that three guesses have not found
_TRIAL_TOP = 5  # always the same, so that asking for more suggestions never changes the first
_NARROW_SHARE = 4  # the narrower searches get the budget divided by this


def trial_workspace(workspace: Workspace, work: int, megabytes: int) -> Workspace:
    """Return a new workspace whose searches raise OutOfWorkError once they total `work` steps."""
    return Workspace(workspace.pool, table_megabytes=megabytes, work_left=np.array([work]))


def may_be_stubborn(candidates: int, turns: int) -> bool:
    """Return whether a position is large and deep enough to need `stubborn_words`."""
    return candidates > _FEW and turns > _LOOK_AHEAD


def stubborn_words(node: Node, search: RootSearch, workspace: Workspace) -> float:
    """Return how many candidates the three most promising guesses in a row can leave, or 0 if few.

    A search of width w meets up to w ** d positions at depth d, and d goes up to WIDE_TURNS. The
    last level is the costly one, and it is all but empty if three guesses leave only a few words.
    But if one or two guesses leave many words, and a large share of all, the last level is so broad
    that even its small groups count.

    Light words are quickly cut off, so a group's size is its weight over that of its heaviest word.
    """
    if not may_be_stubborn(len(node.boards[0]), node.turns):
        return 0
    if node.position.game.turns_used >= WIDE_TURNS:
        return 0
    many = [max(least, len(node.boards[0]) * share) for least, share in _BROAD]
    is_broad = False
    for depth in range(_LOOK_AHEAD):
        board = node.boards[0]
        encoded = node.encoded
        if depth:
            search = RootSearch(node, Limits(width=1, loss_cost=1), workspace)
        guess = node.word(search.options[0])
        patterns = encoded.patterns(guess, board.words)
        kinds, heaviest = np.unique(patterns, return_index=True)
        sizes = np.bincount(patterns, board.weights)[kinds] / board.weights[heaviest]
        if depth < len(many) and sizes.max() > many[depth]:
            is_broad = True
        if sizes.max() <= _FEW and not is_broad:
            return 0
        feedback = encoded.feedback(int(kinds[sizes.argmax()]))
        node = Node(encoded, node.position.after(guess, feedback), node.guesses)
    return float(sizes.max())


def widest_affordable(
    question: Question, stubborn: float, search: Callable[[Question], object]
) -> Effort:
    """Return the question's effort if `search` stays within its budget, or else a narrower one.

    Each of the w ** 3 ways of playing three guesses leaves about `stubborn` words. If playing those
    out would alone spend the budget, the full width w is not tried.

    A narrower width doubles for as long as a part of the budget lasts. Each doubling takes several
    times the work of all before it, so little is spent on the way. Width 1 needs no trial: it
    plays each game once, which `Effort.most_pairs` already bounds.
    """
    full = question.effort
    game = question.position.game
    full_width = full.width_in(game.rules.mode)
    ways = full_width ** min(_LOOK_AHEAD, WIDE_TURNS - game.turns_used)
    is_worth_trying = ways * stubborn * _WORK_OF_A_WORD <= full.most_work
    if is_worth_trying and _count_finished(question, [full], full.most_work, search):
        return full
    narrower = [full.narrowed(2**power) for power in range((full_width - 1).bit_length())]
    work = full.most_work // _NARROW_SHARE
    return narrower[_count_finished(question, narrower[1:], work, search)]


def _count_finished(
    question: Question, efforts: list[Effort], work: int, search: Callable[[Question], object]
) -> int:
    """Search with each effort in turn, and return how many finished before `work` ran out."""
    workspace = question.workspace
    trial = trial_workspace(workspace, work, workspace.table_megabytes)
    finished = 0
    with suppress(OutOfWorkError):
        for effort in efforts:
            search(replace(question, workspace=trial, effort=effort, top=_TRIAL_TOP))
            finished += 1
    if finished:  # hand on what the trial has learnt, so that the real search need not repeat it
        learnt = trial.kept(new_table, trial.table_megabytes)
        slots = np.flatnonzero(learnt[:, 0])
        workspace.kept(new_table, workspace.table_megabytes)[slots] = learnt[slots]
    return finished
