"""The secrets of the games in a batch."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from wordlekit.core.draw import draw_secrets, scramble
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import Rules

Secrets = tuple[str, ...]  # of one game: one for each board, and none against the adversary


def random_secrets(lexicon: Lexicon, rules: Rules, games: int, seed: int) -> Iterator[Secrets]:
    """Independent draws, so that a word may come up twice."""
    for game in range(games):
        yield () if rules.absurd else draw_secrets(lexicon, scramble(seed, game), rules.boards)


def all_secrets(lexicon: Lexicon, rules: Rules) -> list[Secrets]:
    if rules.absurd:
        return [()]
    # On several boards, neighbours in the alphabet would make the games too easy.
    answers = sorted(lexicon.answers, key=scramble) if rules.boards > 1 else lexicon.answers
    return in_games(answers, rules.boards)


def in_games(words: Sequence[str], boards: int) -> list[Secrets]:
    """Consecutive words, one for each board. A short last game is filled up from the start."""
    missing = -len(words) % boards
    filled = list(islice(cycle(words), len(words) + missing))
    return [tuple(filled[start : start + boards]) for start in range(0, len(filled), boards)]
