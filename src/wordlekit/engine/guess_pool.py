"""Which words the solver may suggest."""

from enum import StrEnum

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon


class GuessPool(StrEnum):
    """The kind of words that the solver may play."""

    ALL = "all"
    FAMILIAR = "familiar"  # words that most people know, and the likeliest candidate
    POSSIBLE = "possible"  # likely candidates


def usual_guess_pool(lexicon: Lexicon) -> GuessPool:
    """Return the default pool for a lexicon: all words, but familiar ones outside English.

    Outside English, each site has its own list and would refuse many of our rare words.
    """
    return GuessPool.FAMILIAR if lexicon.language else GuessPool.ALL


def read_guess_pool(name: str) -> GuessPool:
    """Parse the name of a pool, or raise InputError."""
    if name not in list(GuessPool):
        raise InputError(f"`guesses` takes one of: {', '.join(GuessPool)}.")
    return GuessPool(name)
