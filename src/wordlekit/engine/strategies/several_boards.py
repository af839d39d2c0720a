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
    ahead = Lookahead(question)
    node, promising = ahead.node, _promising(ahead, question)
    valued = _ranked(ahead, question, promising)[: question.top]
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
    node = node_of(question)
    if question.guesses is GuessPool.ALL and (sure := sure_words(node)):
        return node.suggestion(min(sure))
    ahead = Lookahead(question)
    promising = _promising(ahead, question)
    if _goes_by_score(ahead):
        return node.suggestion(promising[0])
    return node.suggestion(_ranked(ahead, question, promising)[0][0])


def expected_guesses(question: Question, guess: str) -> float:
    return _values(Lookahead(question), [guess])[0].guesses


def shortlist(question: Question, count: int) -> list[int]:
    return [int(word) for word in _offered(Lookahead(question), question)[:count]]


def _goes_by_score(ahead: Lookahead) -> bool:
    """Nothing beats a certain answer, and a sample is too rough to tell good guesses apart."""
    return ahead.is_sampled or bool(sure_words(ahead.node))


def _offered(ahead: Lookahead, question: Question) -> Array:
    """The words that may be suggested, the highest score first."""
    words, offered = ahead.by_score, ahead.node.offered(question)
    return words if offered is None else words[offered[words]]


def _promising(ahead: Lookahead, question: Question) -> list[int]:
    words = _offered(ahead, question)
    return [int(word) for word in words[: question.top + ahead.width]]


def _ranked(ahead: Lookahead, question: Question, promising: list[int]) -> list[tuple[int, Value]]:
    node, effort = ahead.node, question.effort
    words = promising[: ahead.width]
    if _goes_by_score(ahead):
        words = words[: question.top]
    elif ahead.is_exact:
        (best, _), offered = ahead.optimum(effort.loss_cost), node.offered(question)
        if best not in words and (offered is None or offered[best]):
            words.append(best)
    valued = list(zip(words, _values(ahead, list(map(node.word, words))), strict=True))
    if _goes_by_score(ahead):
        return valued
    return sorted(valued, key=lambda pair: pair[1].guesses + effort.loss_cost * pair[1].lost)


def _values(ahead: Lookahead, guesses: Sequence[str]) -> list[Value]:
    """Where the score decides, no guess is said to need fewer guesses than the leader.

    A guess close behind the leader takes the leader's figure, plus what its lower score costs.
    """
    if ahead.is_exact or not _goes_by_score(ahead):
        return ahead.values(guesses)
    leader = ahead.node.word(ahead.by_score[0])
    gaps = {word: _gap(ahead, word) for word in guesses if word != leader}
    played = [leader, *(word for word, gap in gaps.items() if gap > _CLOSE_BEHIND)]
    values = dict(zip(played, ahead.values(played), strict=True))
    least, lost = values[leader]
    # Beside a certain answer, another guess may be just as good.
    margin = 0 if sure_words(ahead.node) else _CLOSE_BEHIND

    def value(word: str) -> Value:
        if word == leader:
            return values[leader]
        if word in values:
            own = values[word]._replace(guesses=max(values[word].guesses, least + margin))
        else:
            own = Value(least + gaps[word], lost)
        return own._replace(guesses=round(min(own.guesses, ahead.node.turns + 1.0), 9))

    return list(map(value, guesses))


def _gap(ahead: Lookahead, guess: str) -> float:
    """The guesses that `guess` costs beside the leader, by the scores. Infinite if unknown."""
    node = ahead.node
    word = node.legal_index(guess)
    if word is None or sure_words(node):
        return math.inf
    bits = ahead.scores[ahead.by_score[0]] - ahead.scores[word]
    return float(bits / (_BITS_FOR_A_GUESS * len(node.boards)))
