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
from wordlekit.engine.node import Node
from wordlekit.engine.root_search import WIDE_TURNS, Limits, OutOfWorkError, RootSearch
from wordlekit.engine.strategy import Question, Workspace

_TRIAL_MEGABYTES = 16
_TRIAL_TOP = 5  # always the same, so that asking for more suggestions never changes the first
_LOOK_AHEAD = 3  # guesses
_FEW = 10  # candidates


def trial_workspace(question: Question, megabytes: int = _TRIAL_MEGABYTES) -> Workspace:
    """Searches in it raise OutOfWorkError once, together, they have spent the effort's budget."""
    work_left = np.array([question.effort.most_work])
    return Workspace(question.workspace.pool, table_megabytes=megabytes, work_left=work_left)


def is_stubborn(node: Node, search: RootSearch, workspace: Workspace) -> bool:
    """Whether the three most promising guesses in a row can leave more than a few candidates.

    A search of width w meets up to w ** d positions at depth d, and d goes up to WIDE_TURNS. The
    last level is the dear one, and it is all but empty if three guesses leave only a few words.
    Light words are quickly cut off, so a group's size is its weight over that of its heaviest word.
    """
    if node.turns <= _LOOK_AHEAD or node.position.game.turns_used >= WIDE_TURNS:
        return False
    for depth in range(_LOOK_AHEAD):
        board, encoded = node.boards[0], node.encoded
        if len(board) <= _FEW:
            return False
        if depth:
            search = RootSearch(node, Limits(width=1, loss_cost=1), workspace)
        guess = node.word(search.options[0])
        patterns = encoded.patterns(guess, board.words)
        kinds, heaviest = np.unique(patterns, return_index=True)
        sizes = np.bincount(patterns, board.weights)[kinds] / board.weights[heaviest]
        if sizes.max() <= _FEW:
            return False
        feedback = encoded.feedback(int(kinds[sizes.argmax()]))
        node = Node(encoded, node.position.after(guess, feedback), node.guesses)
    return True


def widest_affordable(question: Question, width: int, search: Callable[[Question], object]) -> Effort:
    """The effort for `search`: its width doubles, up to `width`, for as long as the budget lasts.

    Each doubling takes several times the work of all before it, so little is spent on the way.
    Width 1 needs no trial. It plays each game once, which `Effort.most_pairs` already bounds.
    """
    full, affordable = question.effort, question.effort.narrowed(1)
    narrower = [full.narrowed(2**power) for power in range(1, (width - 1).bit_length())]
    trial = replace(question, workspace=trial_workspace(question), top=_TRIAL_TOP)
    with suppress(OutOfWorkError):
        for effort in [*narrower, full]:
            search(replace(trial, effort=effort))
            affordable = effort
    return affordable
