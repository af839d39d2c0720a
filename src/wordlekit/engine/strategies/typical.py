"""The typical player as a strategy."""

from collections.abc import Sequence

from wordlekit.core.grading import Row
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.node import node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategies.by_letters import rank_by_frequency
from wordlekit.engine.strategy import Question
from wordlekit.engine.typical_player import typical_player
from wordlekit.real.answers import is_real_word


def rank(question: Question) -> list[Suggestion]:
    """Return the typical player's word, if it has one, and then the words of `frequency`."""
    first = _players_suggestion(question)
    if first and question.top == 1:
        return first
    chosen = [pick.word for pick in first]
    others = [pick for pick in rank_by_frequency(question) if pick.word not in chosen]
    return (first + others)[: question.top]


def draw(
    start: Question, games: Sequence[tuple[Row, ...]], seeds: Sequence[int]
) -> list[str | None]:
    """Return the player's word for each game, where it has one that the game allows."""
    lexicon = start.position.lexicon
    if start.guesses is not GuessPool.ALL:
        return [None] * len(games)
    words = _players_words(start.position, games, seeds)
    return [word if word in lexicon.weights else None for word in words]


def _players_words(
    position: Position, games: Sequence[tuple[Row, ...]], seeds: Sequence[int]
) -> list[str | None]:
    """Return the player's word, if any, for games with the words and the rules of `position`."""
    rules = position.game.rules
    played = {row.guess for rows in games for row in rows}
    if rules.boards > 1 or not all(map(is_real_word, [position.lexicon.words[0], *played])):
        return [None] * len(games)
    # In hard mode it plays only words that fit, which both modes allow.
    is_hard = rules.mode is not Mode.NORMAL
    is_last = len(games[0]) + 1 == rules.rounds
    return typical_player().guesses(games, seeds, hard=is_hard, is_last=is_last)


def _players_suggestion(question: Question) -> list[Suggestion]:
    """Return a list of the player's word, or an empty one if it has none that may be suggested."""
    position = question.position
    lexicon = position.lexicon
    (word,) = _players_words(position, [position.game.rows], [question.seed])
    if word is None or not position.allows(word):
        return []
    node = node_of(question)
    offered = node.offered(question)
    place = lexicon.index[word]
    return [node.suggestion(place)] if offered is None or offered[place] else []
