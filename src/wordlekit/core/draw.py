"""Which secret a seed stands for. Hashes, unlike `random`, are the same in every Python."""

import hashlib
from functools import lru_cache

from wordlekit.core.errors import InputError, counted
from wordlekit.core.lexicon import Lexicon


def draw_secrets(lexicon: Lexicon, seed: int, boards: int = 1) -> tuple[str, ...]:
    """A different answer for each board."""
    deck = _deck(lexicon)
    if len(deck) < boards:
        raise InputError(
            f"{boards} boards need {boards} answers, and the list has "
            f"{counted(len(deck), 'answer')}. Use fewer boards or a longer list."
        )
    secrets = {deck[seed % len(deck)]: None}
    attempt = 0
    while len(secrets) < boards:
        attempt += 1
        secrets[deck[scramble(seed, attempt) % len(deck)]] = None
    return tuple(secrets)


def seed_for(lexicon: Lexicon, secret: str) -> int | None:
    """A seed that draws `secret` on one board, if it can be drawn at all."""
    deck = _deck(lexicon)
    return deck.index(secret) if secret in deck else None


def scramble(*values: object) -> int:
    """A well-mixed 64-bit number that depends on `values` alone."""
    text = " ".join(map(str, values))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())


@lru_cache(maxsize=4)
def _deck(lexicon: Lexicon) -> list[str]:
    return sorted(lexicon.answers, key=scramble)
