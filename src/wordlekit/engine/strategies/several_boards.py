"""`best` while two or more boards are open."""

import math
from collections.abc import Sequence

from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.kernels import Array
from wordlekit.engine.lookahead import Lookahead, Value
from wordlekit.engine.node import node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategies.scoring import sure_words
from wordlekit.engine.strategy import Question

_BITS_FOR_A_GUESS = 4.5  # of score, on each open board, that save about one guess
_CLOSE_BEHIND = 0.15  # guesses; a sample cannot measure less, and the score cannot measure more


def rank(question: Question) -> list[Suggestion]:
    """Return the best guesses with their values, then other promising words to fill `top`."""
    ahead = Lookahead(question)
    node = ahead.node
    promising = _promising(ahead, question)
    valued = _rank_promising(ahead, question, promising)[: question.top]
    is_provable = ahead.is_exact and question.guesses is GuessPool.ALL
    least = ahead.optimum(loss_cost=0)[1] if is_provable else None
    least_lost = valued[0][1].lost if valued and question.offered is GuessPool.ALL else 0
    ranked = [
        node.suggestion(
            word,
            expected_guesses=guesses,
            loss_probability=lost,
            proven=guesses == least and lost <= least_lost,
        )
        for word, (guesses, lost) in valued
    ]
    listed = {word for word, _ in valued}
    others = [word for word in promising if word not in listed]
    return ranked + [node.suggestion(word) for word in others[: question.top - len(ranked)]]


def choose(question: Question) -> Suggestion:
    """Return the first word of `rank`, without its figures."""
    node = node_of(question)
    if question.guesses is GuessPool.ALL and (sure := sure_words(node)):
        return node.suggestion(min(sure))
    ahead = Lookahead(question)
    promising = _promising(ahead, question)
    if _goes_by_score(ahead):
        return node.suggestion(promising[0])
    best, _ = _rank_promising(ahead, question, promising)[0]
    return node.suggestion(best)


def expected_guesses(question: Question, guess: str) -> float:
    """Return the expected guesses to solve every board, if `guess` is played first."""
    return _value_guesses(Lookahead(question), [guess])[0].guesses


def shortlist(question: Question, count: int) -> list[int]:
    """Return the `count` words with the highest scores, of those that may be suggested."""
    return [int(word) for word in _offered_by_score(Lookahead(question), question)[:count]]


def _goes_by_score(ahead: Lookahead) -> bool:
    """Return whether the scores alone decide the order of the guesses.

    Nothing beats a certain answer, and a sample is too rough to tell good guesses apart.
    """
    return ahead.is_sampled or bool(sure_words(ahead.node))


def _offered_by_score(ahead: Lookahead, question: Question) -> Array:
    """Return the words that may be suggested, the highest score first."""
    words = ahead.by_score
    offered = ahead.node.offered(question)
    return words if offered is None else words[offered[words]]


def _promising(ahead: Lookahead, question: Question) -> list[int]:
    """Return the highest-scoring words: enough to value, and then to fill `top`."""
    words = _offered_by_score(ahead, question)
    return [int(word) for word in words[: question.top + ahead.width]]


def _rank_promising(
    ahead: Lookahead, question: Question, promising: list[int]
) -> list[tuple[int, Value]]:
    """Value the first of the promising words, and return them with their values, best first."""
    node = ahead.node
    effort = question.effort
    words = promising[: ahead.width]
    if _goes_by_score(ahead):
        words = words[: question.top]
    elif ahead.is_exact:
        best, _ = ahead.optimum(effort.loss_cost)
        offered = node.offered(question)
        if best not in words and (offered is None or offered[best]):
            words.append(best)
    valued = list(zip(words, _value_guesses(ahead, list(map(node.word, words))), strict=True))
    if _goes_by_score(ahead):
        return valued
    return sorted(valued, key=lambda pair: pair[1].guesses + effort.loss_cost * pair[1].lost)


def _value_guesses(ahead: Lookahead, guesses: Sequence[str]) -> list[Value]:
    """Return the value of each guess.

    Where the score decides, no guess is said to need fewer guesses than the leader. A guess close
    behind the leader takes the leader's figure, plus what its lower score costs.
    """
    if ahead.is_exact or not _goes_by_score(ahead):
        return ahead.values(guesses)
    leader = ahead.node.word(ahead.by_score[0])
    gaps = {word: _gap_to_leader(ahead, word) for word in guesses if word != leader}
    played = [leader, *(word for word, gap in gaps.items() if gap > _CLOSE_BEHIND)]
    values = dict(zip(played, ahead.values(played), strict=True))
    least, leader_lost = values[leader]
    # Beside a certain answer, another guess may be just as good.
    margin = 0 if sure_words(ahead.node) else _CLOSE_BEHIND

    def value(word: str) -> Value:
        if word == leader:
            return values[leader]
        if word in values:
            expected = max(values[word].guesses, least + margin)
            lost = values[word].lost
        else:
            expected = least + gaps[word]
            lost = leader_lost
        return Value(round(min(expected, ahead.node.turns + 1.0), 9), lost)

    return list(map(value, guesses))


def _gap_to_leader(ahead: Lookahead, guess: str) -> float:
    """Estimate from the scores how many guesses `guess` costs more than the leader.

    Return infinity if the scores cannot tell.
    """
    node = ahead.node
    word = node.legal_index(guess)
    if word is None or sure_words(node):
        return math.inf
    bits = ahead.scores[ahead.by_score[0]] - ahead.scores[word]
    return float(bits / (_BITS_FOR_A_GUESS * len(node.boards)))
