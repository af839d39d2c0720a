"""Which words the solver may suggest."""

from enum import StrEnum

from wordlekit.core.errors import InputError


class GuessPool(StrEnum):
    ALL = "all"
    FAMILIAR = "familiar"  # words that most people know, and the likeliest candidate
    POSSIBLE = "possible"  # likely candidates


def read_guess_pool(name: str) -> GuessPool:
    if name not in list(GuessPool):
        raise InputError(f"`guesses` takes one of: {', '.join(GuessPool)}.")
    return GuessPool(name)
