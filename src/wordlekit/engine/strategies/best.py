"""`best`: a search of limited width under the weights, in which a loss has a high cost.

Positions too large for the effort are ranked by entropy.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from wordlekit.engine import book
from wordlekit.engine.budget import stubborn_words, trial_workspace, widest_affordable
from wordlekit.engine.effort import Effort
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.lookahead import MOST_EXACT
from wordlekit.engine.node import Node, node_of
from wordlekit.engine.play_ahead import Guesses, play_ahead
from wordlekit.engine.results import Fallback, Suggestion
from wordlekit.engine.root_search import (
    Limits,
    OutOfWorkError,
    RootSearch,
    ValuedGuess,
    as_suggestion,
    rank_last_guess,
)
from wordlekit.engine.shortlists import best_played_out, shortlist
from wordlekit.engine.strategies import several_boards
from wordlekit.engine.strategies.absurd import rank_quick_wins
from wordlekit.engine.strategies.by_groups import choose_by_entropy, rank_by_entropy
from wordlekit.engine.strategy import Question

_WORTH_SCREENING = 500  # with more candidates at the start, estimates rank the openers badly
_MOST_BOUNDED = 200  # candidates for which a proof is tried by bounds
_MOST_PROVED = 16  # and by a search of every guess
_DEEPEST_PROOF = 6  # turns; with more, that search takes too long among similar words
_LOSS_WORTH_A_RARE_WORD = 0.001  # a chance
_CAUTIOUS_LOSS_COST = 1000  # guesses; so that chance of a loss outweighs a whole turn


def rank(question: Question) -> list[Suggestion]:
    """Return the best guesses. Familiar words give way to a rare one that avoids a loss."""
    ranked = _rank_within_pool(question)
    if not (_may_need_a_rare_word(question) and _loss_chance(ranked) >= _LOSS_WORTH_A_RARE_WORD):
        return ranked
    # The loss may lie in a later turn, where a rare word could still avoid it.
    any_word = replace(question, guesses=GuessPool.ALL)
    familiar = _rank_within_pool(replace(any_word, offered=GuessPool.FAMILIAR))
    if _loss_chance(familiar) < _LOSS_WORTH_A_RARE_WORD:
        return familiar
    safest = _rank_within_pool(replace(any_word, top=1))
    if _loss_chance(familiar) - _loss_chance(safest) < _LOSS_WORTH_A_RARE_WORD:
        return familiar
    cautious = replace(question.effort, loss_cost=_CAUTIOUS_LOSS_COST)
    safest_familiar = _rank_within_pool(
        replace(any_word, offered=GuessPool.FAMILIAR, top=1, effort=cautious)
    )
    if _loss_chance(safest_familiar) - _loss_chance(safest) < _LOSS_WORTH_A_RARE_WORD:
        safest = safest_familiar
    others = [pick for pick in familiar if pick.word != safest[0].word]
    return (safest + others)[: question.top]


def _may_need_a_rare_word(question: Question) -> bool:
    """Return whether the question keeps to familiar words, and may make an exception.

    Outside English, the game would often refuse the rare word.
    """
    position = question.position
    if (question.guesses, question.offered) != (GuessPool.FAMILIAR, GuessPool.ALL):
        return False
    if position.lexicon.language or not position.game.turns_used:
        return False
    boards = node_of(question).boards
    return len(boards) == 1 or sum(map(len, boards)) <= MOST_EXACT


def _loss_chance(ranked: list[Suggestion]) -> float:
    """Return the first suggestion's chance of a loss, or 0 if it has none."""
    return (ranked[0].loss_probability or 0) if ranked else 0


def _rank_within_pool(question: Question) -> list[Suggestion]:
    """Return the best guesses of the question's pool, with no exception for a rare word."""
    node = node_of(question)
    if len(node.boards) > 1:
        return several_boards.rank(question)
    if fallback := _fallback_reason(node, question):
        return [replace(pick, fallback=fallback) for pick in rank_by_entropy(question)]
    if node.turns == 1 or len(node.boards[0]) == 1:
        return rank_last_guess(node, question.top)
    if wins := _wins_against_adversary(question):
        return wins
    searched, unsearched = _search(node, *affordable_search(node, question))
    least = _least_possible(node, question) if question.prove else 0
    # However quick a word is, another one beats it by losing fewer games.
    least_lost = searched[0].lost if searched and question.offered is GuessPool.ALL else 0
    ranked = [
        as_suggestion(node, valued, least if valued.lost <= least_lost else 0)
        for valued in searched
    ]
    return ranked + [node.suggestion(word) for word in unsearched]


def choose(question: Question) -> Suggestion:
    """Return the first word of `rank`, without the figures that take longer to find."""
    node = node_of(question)
    if _may_need_a_rare_word(question) and not (len(node.boards) == 1 and node.is_obvious):
        return rank(replace(question, top=1))[0]
    if len(node.boards) > 1:
        return several_boards.choose(question)
    if fallback := _fallback_reason(node, question):
        return replace(choose_by_entropy(question), fallback=fallback)
    if node.is_obvious:
        return node.likeliest()
    if wins := _wins_against_adversary(question):
        return wins[0]
    searched, _ = _search(node, *affordable_search(node, question))
    return node.suggestion(searched[0].word)


def play_on(question: Question, secrets: Sequence[str]) -> tuple[str, dict[str, Guesses]] | None:
    """Return what `choose` gives, and the remaining guesses of many of the games with `secrets`.

    Return None if later positions cannot share this one's search.
    """
    node = node_of(question)
    if not node.is_unrestricted or question.effort.rescue_width or _fallback_reason(node, question):
        return None
    if node.is_obvious:
        return None
    affordable, search = affordable_search(node, question)
    (best,), _ = _search(node, affordable, search)
    is_narrowed = affordable.effort != question.effort  # which later positions need not be
    games = {} if is_narrowed else play_ahead(node, search, best.word, secrets)
    return node.word(best.word), games


def appraise(question: Question, guess: str) -> tuple[str, float, float] | None:
    """Return what `choose` gives, and the expected guesses after it and after `guess`.

    One search serves for all three. Return None if the position is not searched.
    """
    node = node_of(question)
    if len(node.boards) > 1 or node.is_obvious or _fallback_reason(node, question):
        return None
    affordable, search = affordable_search(node, question)
    (best,), _ = _search(node, affordable, search)
    total = node.boards[0].total
    word = node.word(best.word)
    ideal = best.guesses / total
    if guess == word:
        return word, ideal, ideal
    # The search values only the legal words that tell something.
    index = node.legal_index(guess)
    valued = [] if index is None else search.best([index], 1)
    expected = valued[0].guesses / total if valued else expected_guesses(question, guess)
    return word, ideal, expected


def expected_guesses(question: Question, guess: str) -> float:
    """Return the expected guesses, counted as in `Suggestion`, if `guess` is played first.

    The guess may be any string of letters.
    """
    node = node_of(question)
    if len(node.boards) > 1:
        return several_boards.expected_guesses(question, guess)
    board = node.boards[0]
    encoded = node.encoded
    patterns = encoded.patterns(guess, board.words)
    group_weights = np.bincount(patterns, board.weights, encoded.win + 1)[: encoded.win]

    def guesses_of_group(pattern: int) -> float:
        if node.turns == 1:
            return float(group_weights[pattern])  # a loss counts as one more turn
        after = replace(question, position=node.position.after(guess, encoded.feedback(pattern)))
        return float(group_weights[pattern] * _expected_from(after))

    heaviest_first = np.argsort(-group_weights, kind="stable")[: np.count_nonzero(group_weights)]
    return 1 + sum(question.workspace.pool.map(guesses_of_group, heaviest_first)) / board.total


def _expected_from(question: Question) -> float:
    """Return the expected guesses on one board if `best` plays from this position on."""
    node = node_of(question)
    board = node.boards[0]
    if node.is_obvious:  # the likeliest word wins at once, and a miss counts as one more guess
        return 2 - int(board.weights[0]) / board.total
    if _fallback_reason(node, question):
        return expected_guesses(question, choose(question).word)
    searched, _ = _search(node, *affordable_search(node, question))
    return searched[0].guesses / board.total


def _wins_against_adversary(question: Question) -> list[Suggestion]:
    """Return the quick wins of a game against the adversary; in any other game, none."""
    return rank_quick_wins(question) if question.position.game.rules.absurd else []


def _fallback_reason(node: Node, question: Question) -> Fallback | None:
    """Return why the position is not searched, or None if it is."""
    game = node.position.game
    effort = question.effort
    board = node.boards[0]
    if node.turns == 1:
        return None
    heavy_candidates = len(board) if node.is_widened else board.total / node.encoded.weights[0]
    allowance = 1 if game.turns_used else 2  # there is only one start, so it may take longer
    if len(board) * len(node.legal) > allowance * effort.most_pairs:
        return Fallback.TOO_LARGE
    if heavy_candidates * len(node.legal) > allowance * effort.most_heavy_pairs:
        return Fallback.TOO_LARGE
    return None


def affordable_search(node: Node, question: Question) -> tuple[Question, RootSearch]:
    """Return the question with an effort that its position can afford, and the search for it."""
    search = _root_search(node, question)
    stubborn = stubborn_words(node, search, question.workspace)
    if not stubborn:
        return question, search
    efforts = question.workspace.kept(_new_effort_cache)
    whole = replace(question, offered=GuessPool.ALL)
    key = book.key(whole), question.effort
    if key not in efforts:
        efforts[key] = widest_affordable(whole, stubborn, partial(_search, node))
    question = replace(question, effort=efforts[key])
    return question, _root_search(node, question)


def _new_effort_cache() -> dict[object, Effort]:
    return {}


def _root_search(node: Node, question: Question) -> RootSearch:
    """Set up the search of a position, or return the last one if it is the same.

    Advice asks about a position up to three times, once for each pool.
    """
    limits = Limits.of(question.effort, node.position.game.rules)
    cache = question.workspace.kept(_new_search_cache)
    search = cache.get((node, limits))
    if search is None:
        cache.clear()  # first, since each may take 100 MB
        search = RootSearch(node, limits, question.workspace)
        cache[node, limits] = search
    return search


def _new_search_cache() -> dict[tuple[Node, Limits], RootSearch]:
    return {}


def _search(
    node: Node, question: Question, search: RootSearch | None = None
) -> tuple[list[ValuedGuess], list[int]]:
    """Return the best of the guesses searched, and the next most promising words to fill `top`."""
    game = node.position.game
    if search is None:
        search = _root_search(node, question)
    offered = node.offered(question)
    is_large_start = not game.turns_used and len(node.boards[0]) > _WORTH_SCREENING
    if is_large_start and node.turns > 2 and question.effort.screened:
        words = _promising_openers(node, question)
    elif offered is not None:
        words = search.by_rating(min(len(search.options), question.effort.most_offered), offered)
    else:
        words = search.options.tolist()
    searched = search.best(words, question.top)
    can_lose = bool(searched) and searched[0].lost > 0
    if can_lose and offered is None and (safe := _rescue(node, question)):
        rivals = [rival for rival in searched if rival.word != safe.word]
        searched = [safe, *rivals][: question.top]
    if len(searched) == question.top:
        return searched, []
    tried = {*words, *(valued.word for valued in searched)}
    promising = search.by_rating(question.top + len(words), offered)
    others = [word for word in promising if word not in tried]
    return searched, others[: question.top - len(searched)]


def _rescue(node: Node, question: Question) -> ValuedGuess | None:
    """Return the first of all guesses that can be shown to win every game, however slowly.

    One lost game refutes a guess, so this search can be far wider than the usual one. It is not
    made for the opener, where it would take hours.
    """
    effort = question.effort
    workspace = question.workspace
    if not effort.rescue_width or not node.position.game.turns_used:
        return None
    width = effort.rescue_width
    candidates = len(node.boards[0])
    limits = Limits(
        width, loss_cost=0, width_times_size=width * candidates, attacks_traps=True, any_win=True
    )
    trial = trial_workspace(workspace, effort.most_work, workspace.table_megabytes)
    search = RootSearch(node, limits, trial)
    try:
        winners = search.best(search.by_rating(len(node.legal)), 1)
    except OutOfWorkError:
        return None
    return winners[0] if winners else None


def _promising_openers(node: Node, question: Question) -> list[int]:
    """Return the few first guesses that a cheaper search picks for the full one."""
    effort = question.effort
    if effort.openers_from is None:
        words = shortlist(question, effort.openers, effort.screened)
        if effort.played_out:
            words += best_played_out(question, effort.openers, effort.played_out)
        return list(dict.fromkeys(words))
    best, _ = _search(node, replace(question, effort=effort.openers_from, top=effort.openers))
    return [valued.word for valued in best]


def _least_possible(node: Node, question: Question) -> int:
    """Return a lower bound on the total of guesses, whichever legal word is played."""
    candidates = len(node.boards[0])
    if candidates > (_MOST_BOUNDED if question.guesses is GuessPool.ALL else _MOST_PROVED):
        return 0
    node = node_of(replace(question, guesses=GuessPool.ALL))
    workspace = trial_workspace(question.workspace, question.effort.most_work, megabytes=1)
    search = RootSearch(node, Limits(width=0, loss_cost=1), workspace)
    if candidates <= _MOST_PROVED and min(candidates, node.turns) <= _DEEPEST_PROOF:
        with suppress(OutOfWorkError):
            return search.best(search.options, 1)[0].cost
    return search.least_rating
