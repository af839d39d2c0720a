"""Challenge codes. A code only hides the word from a glance. Anyone can decode it."""

import base64
import hashlib
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.core.languages import ENGLISH, LANGUAGES

_CHECK_BYTES = 3


class Challenge(NamedTuple):
    """What a challenge code holds: a secret for each board, and their language."""

    secrets: tuple[str, ...]
    language: str


def challenge_code(secrets: tuple[str, ...], language: str = ENGLISH) -> str:
    """Encode the secrets and their language as a challenge code.

    People share these codes, so a code must give the same words in every release.
    """
    prefix = "" if language == ENGLISH else f"{language}:"
    plain = (prefix + ",".join(secrets)).encode()
    check = _digest(plain, _CHECK_BYTES)
    return base64.b32encode(check + _mask(plain, check)).decode().rstrip("=").lower()


def read_challenge(code: str) -> Challenge:
    """Decode a challenge code. Raise InputError if it is damaged or its language is unknown."""
    prefix, _, words = _decode(code).rpartition(":")
    language = prefix or ENGLISH
    if language not in LANGUAGES:
        raise InputError("That challenge is in a language that this wordlekit lacks. Upgrade it.")
    return Challenge(tuple(words.split(",")), language)


def _decode(code: str) -> str:
    """Return the text that a code hides, after validating its check bytes."""
    code = code.strip().upper()
    try:
        content = base64.b32decode(code + "=" * (-len(code) % 8))
        check = content[:_CHECK_BYTES]
        plain = _mask(content[_CHECK_BYTES:], check)
        if plain and check == _digest(plain, _CHECK_BYTES):
            return plain.decode()
    except ValueError:
        pass
    raise InputError("That is not a challenge code. Copy the whole command again.")


def _mask(content: bytes, check: bytes) -> bytes:
    """Return the content XORed with a hash of `check`. Masking twice gives it back."""
    return bytes(a ^ b for a, b in zip(content, _digest(check, len(content)), strict=True))


def _digest(content: bytes, size: int) -> bytes:
    return hashlib.shake_128(content).digest(size)
