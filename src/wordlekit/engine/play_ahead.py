"""Play many games on from one searched position, without setting up each later one.

In normal mode a later position has the same guesses and fewer candidates, so it can be searched
in the patterns of the first. Most positions of a batch are so small that the setting up would take
longer than their search. The words are those that the strategy would choose, which a test checks.
"""

from collections import defaultdict
from collections.abc import Iterable

from wordlekit.engine.budget import may_be_stubborn
from wordlekit.engine.node import Node, is_obvious
from wordlekit.engine.root_search import RootSearch

Guesses = tuple[str, ...]


def play_ahead(
    node: Node, search: RootSearch, first: int, secrets: Iterable[str]
) -> dict[str, Guesses]:
    """Return the remaining guesses of the games that begin with `first`, by their secrets.

    A game is left out if it meets a position that needs more than a plain search.
    """
    lexicon = node.encoded.lexicon
    candidates = node.boards[0].words.tolist()
    names = [lexicon.words[word] for word in candidates]
    wanted = set(secrets)
    games: dict[str, Guesses] = {}

    # Positions: the places of their candidates, the word to play, the turns and the earlier words.
    pending: list[tuple[list[int], int, int, Guesses]] = [
        (list(range(len(names))), first, node.turns, ())
    ]
    while pending:
        rows, word, turns, earlier = pending.pop()
        if lexicon.words[word] in lexicon.unfit.words:
            continue
        guesses = (*earlier, lexicon.words[word])
        groups = defaultdict(list)
        for row, pattern in zip(rows, search.patterns_of(word, rows), strict=True):
            groups[pattern].append(row)
        for pattern, group in groups.items():
            secrets_here = [names[row] for row in group if names[row] in wanted]
            if pattern == node.encoded.win or turns == 1:
                games.update(dict.fromkeys(secrets_here, guesses))
            elif secrets_here and is_obvious(len(group), turns - 1):
                pending.append((group, candidates[group[0]], turns - 1, guesses))
            elif secrets_here and not may_be_stubborn(len(group), turns - 1):
                pending.append((group, search.best_word_for(group, turns - 1), turns - 1, guesses))
    return games
