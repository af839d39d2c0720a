"""`optimal`: the least expected number of guesses with every game won. It tries every guess."""

from collections.abc import Sequence

from wordlekit.core.errors import InputError, NoStrategyError, counted
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.kernels.narrowing import WORTH_SIFTING
from wordlekit.engine.node import Node, node_of
from wordlekit.engine.opener_proof import OpenerProof
from wordlekit.engine.play_ahead import Guesses, play_ahead
from wordlekit.engine.results import Suggestion
from wordlekit.engine.root_search import (
    EXACT_SEARCH,
    RootSearch,
    ValuedGuess,
    as_suggestion,
    rank_last_guess,
)
from wordlekit.engine.shortlists import shortlist
from wordlekit.engine.strategies.absurd import rank_against_adversary
from wordlekit.engine.strategy import Question

MOST_CANDIDATES = 5000
_MOST_PAIRS = 300_000_000  # of candidate and guess; a frame holds a pattern for each
_LARGE_LEXICON = 500  # candidates at the start, past which proving the opener takes minutes
_FEW_TURNS = 5  # with this many turns or fewer, a promising opener may lose, so all are tried
_OPENERS_PROVED = 5
_OPENERS_SCREENED = 60


def check(question: Question) -> None:
    """Raise InputError if the game has several boards, or too many candidates to search."""
    if question.position.game.rules.boards > 1:
        raise InputError("`strategy='optimal'` plays one board. With `boards`, use best.")
    if question.position.game.rules.absurd:
        return
    node = node_of(question)
    most = min(MOST_CANDIDATES, _MOST_PAIRS // max(len(node.legal), 1))
    count = len(node.boards[0])
    if count > most:
        raise InputError(
            f"`strategy='optimal'` takes at most {most:,} candidates, and there are "
            f"{count:,}. Narrow them with `answers`, or use `strategy='best'`."
        )


def rank(question: Question) -> list[Suggestion]:
    """Return the quickest guesses that win every game, or raise NoStrategyError if none does."""
    check(question)
    node = node_of(question)
    board = node.boards[0]
    if len(board) == 1:
        return rank_last_guess(node, question.top)
    ranked: list[Suggestion] = []
    if node.position.game.rules.absurd:
        ranked = rank_against_adversary(question)
    elif node.turns > 1:
        ranked = _rank_by_search(node, question)
    if ranked:
        return ranked
    raise NoStrategyError(
        f"No strategy wins every game: {counted(len(board), 'candidate')} cannot all be found "
        f"in {counted(node.turns, 'turn')}. Raise `rounds`, or use `strategy='best'`."
    )


def choose(question: Question) -> Suggestion:
    """Return the first word of `rank`, without a search if that word is obvious."""
    node = node_of(question)
    is_absurd = question.position.game.rules.absurd
    if node.is_obvious and not is_absurd and len(node.boards[0]) <= node.turns:
        return node.likeliest()
    return rank(question)[0]


def play_on(question: Question, secrets: Sequence[str]) -> tuple[str, dict[str, Guesses]] | None:
    """Return what `choose` gives, and the remaining guesses of many of the games with `secrets`.

    Return None if later positions cannot share this one's search.
    """
    node = node_of(question)
    if not node.is_unrestricted or node.is_obvious or len(node.boards[0]) >= WORTH_SIFTING:
        return None
    search = RootSearch(node, EXACT_SEARCH, question.workspace)
    winners = search.best(search.options, 1)
    if not winners:
        return None
    best = winners[0].word
    return node.word(best), play_ahead(node, search, best, secrets)


def _rank_by_search(node: Node, question: Question) -> list[Suggestion]:
    """Return the quickest guesses that win every game, or none if no guess does."""
    is_large_start = not node.position.game.turns_used and len(node.boards[0]) > _LARGE_LEXICON
    if is_large_start and node.turns > _FEW_TURNS:
        unproven = _best_of_a_shortlist(node, question)
        if unproven:
            return [as_suggestion(node, valued, least_possible=0) for valued in unproven]
    allows_any_word = question.guesses is GuessPool.ALL and question.offered is GuessPool.ALL
    if is_large_start and allows_any_word:
        leaders = _best_of_all_openers(node, question)
    else:
        leaders = _best_of_all(node, question)
    if not leaders:
        return []
    least = leaders[0].cost if question.offered is GuessPool.ALL else 0
    return [as_suggestion(node, valued, least) for valued in leaders]


def _best_of_a_shortlist(node: Node, question: Question) -> list[ValuedGuess]:
    """Value a few promising openers exactly, and return the best. Others may be better still."""
    count = max(question.top, _OPENERS_PROVED)
    openers = shortlist(question, count, max(_OPENERS_SCREENED, 4 * count))
    return RootSearch(node, EXACT_SEARCH, question.workspace).best(openers, question.top)


def _best_of_all_openers(node: Node, question: Question) -> list[ValuedGuess]:
    """Return the best first guesses, from a proof over all of them."""
    index = node.encoded.lexicon.index
    verdicts = OpenerProof(question, question.top).run()
    return [ValuedGuess(cost, 0, cost, 0, index[word]) for word, cost, _ in verdicts]


def _best_of_all(node: Node, question: Question) -> list[ValuedGuess]:
    """Search every guess that is offered, and return the best `top`."""
    offered = None if question.offered is GuessPool.ALL else node.offered(question)
    if offered is not None:
        search = RootSearch(node, EXACT_SEARCH, question.workspace)
        return search.best(search.options[offered[search.options]], question.top)
    # Sifting finds the winner faster, but a guess that it drops may still come second.
    sifted = RootSearch(node, EXACT_SEARCH, question.workspace, sift=True)
    winner = sifted.best(sifted.options, 1)
    if question.top == 1 or not winner:
        return winner
    search = RootSearch(node, EXACT_SEARCH, question.workspace)
    others = search.options[search.options != winner[0].word]
    return winner + search.best(others, question.top - 1)
