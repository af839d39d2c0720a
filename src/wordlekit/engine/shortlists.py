"""What `best` and `optimal` share."""

from wordlekit.engine.node import Node, node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.root_search import Limits, RootSearch, ValuedGuess
from wordlekit.engine.strategy import Question

_SCREENING_WIDTH = 3
# The price of a loss is low here, because a wider search saves most of the games that this loses.
_PLAIN_PLAY = Limits(width=1, loss_cost=50)


def shortlist(question: Question, count: int, screened: int) -> list[int]:
    """The `count` best words in a quick, narrow search of the `screened` most promising."""
    effort = question.effort
    limits = Limits(_SCREENING_WIDTH, effort.loss_cost, attacks_traps=effort.attacks_traps)
    return _best_of_promising(question, limits, count, screened)


def best_played_out(question: Question, count: int, played: int) -> list[int]:
    """As `shortlist`, but each later guess is simply the best estimate.

    That is quick enough for a thousand words. It finds openers that tell less than others, and make
    up for it by leaving few traps.
    """
    return _best_of_promising(question, _PLAIN_PLAY, count, played)


def _best_of_promising(question: Question, limits: Limits, count: int, tried: int) -> list[int]:
    node = node_of(question)
    sample = node.boards[0].sampled(question.effort.screened_pairs // len(node.legal))
    if node.turns == 1:
        return list(sample.words[:count])
    search = RootSearch(node, limits, question.workspace, sample=sample)
    promising = search.by_rating(tried, node.offered(question))
    return [valued.word for valued in search.best(promising, count)]


def is_obvious(node: Node) -> bool:
    """With one turn or two candidates left, nothing beats the likeliest word."""
    return node.turns == 1 or len(node.boards[0]) <= 2


def likeliest(node: Node) -> Suggestion:
    return node.suggestion(node.boards[0].words[0])


def as_suggestion(node: Node, valued: ValuedGuess, least_possible: int) -> Suggestion:
    total = node.boards[0].total
    return node.suggestion(
        valued.word,
        expected_guesses=valued.guesses / total,
        loss_probability=valued.lost / total,
        proven=valued.guesses == least_possible,
    )


def rank_last_guess(node: Node, top: int) -> list[Suggestion]:
    """The ranking for one turn or one candidate, in which a miss counts as one more guess."""
    board = node.boards[0]
    least = 2 * board.total - int(board.weights[0])
    ranked = []
    for word, weight in zip(board.words[:top], board.weights.tolist(), strict=False):
        missed = board.total - weight
        guesses = board.total + missed
        ranked.append(as_suggestion(node, ValuedGuess(guesses, 0, guesses, missed, word), least))
    return ranked
