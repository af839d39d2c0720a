"""The typical player as a strategy."""

from wordlekit.core.rules import Mode
from wordlekit.engine.node import node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategies.by_letters import rank_by_frequency
from wordlekit.engine.strategy import Question
from wordlekit.engine.typical_player import typical_player
from wordlekit.real.answers import is_real_word


def rank(question: Question) -> list[Suggestion]:
    """The player's word, then those of `frequency`, which also stands in where it has none."""
    first = _own_choice(question)
    if first and question.top == 1:
        return first
    chosen = [pick.word for pick in first]
    others = [pick for pick in rank_by_frequency(question) if pick.word not in chosen]
    return (first + others)[: question.top]


def _own_choice(question: Question) -> list[Suggestion]:
    position, node = question.position, node_of(question)
    game, lexicon = position.game, position.lexicon
    if game.rules.boards > 1 or not all(map(is_real_word, [lexicon.words[0], *game.guesses])):
        return []
    hard = game.rules.mode is not Mode.NORMAL
    word = typical_player().guess(game.rows, question.seed, hard=hard, is_last=node.turns == 1)
    if word is None or not position.allows(word):
        return []
    offered = node.offered(question)
    place = lexicon.index[word]
    return [node.suggestion(place)] if offered is None or offered[place] else []
