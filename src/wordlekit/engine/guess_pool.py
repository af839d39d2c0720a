"""Which words the solver may suggest."""

from enum import StrEnum

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon


class GuessPool(StrEnum):
    ALL = "all"
    FAMILIAR = "familiar"  # words that most people know, and the likeliest candidate
    POSSIBLE = "possible"  # likely candidates


def usual_guess_pool(lexicon: Lexicon) -> GuessPool:
    """Outside English, each site has its own list and would refuse many of our rare words."""
    return GuessPool.FAMILIAR if lexicon.language else GuessPool.ALL


def read_guess_pool(name: str) -> GuessPool:
    if name not in list(GuessPool):
        raise InputError(f"`guesses` takes one of: {', '.join(GuessPool)}.")
    return GuessPool(name)
