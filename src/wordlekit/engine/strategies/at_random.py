"""`random`, the baseline: any candidate, whatever its weight. It needs no compile."""

import random
from collections.abc import Sequence

from wordlekit.core.grading import Row
from wordlekit.core.word_sets import word_sets
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.node import node_of
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategy import Question


def rank(question: Question) -> list[Suggestion]:
    """Return candidates in a random order."""
    node = node_of(question)
    words = min(node.boards, key=len).words
    if (offered := node.offered(question)) is not None:
        words = words[offered[words]]
    places = random.Random(question.seed).sample(range(len(words)), min(question.top, len(words)))
    return [node.suggestion(words[place]) for place in places]


def draw(
    start: Question, games: Sequence[tuple[Row, ...]], seeds: Sequence[int]
) -> list[str | None]:
    """Return a random candidate for each game."""
    if start.guesses is not GuessPool.ALL:
        return [None] * len(games)
    sets = word_sets(start.position.lexicon)
    answers = (1 << len(node_of(start).boards[0])) - 1  # the words with a weight come first
    words: list[str | None] = []
    for rows, seed in zip(games, seeds, strict=True):
        fitting = sets.fitting(rows, within=answers)
        words.append(sets.nth_word(fitting, seed % fitting.bit_count()) if fitting else None)
    return words
