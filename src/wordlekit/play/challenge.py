"""Challenge codes. A code only hides the word from a glance. Anyone can decode it."""

import base64
import hashlib

from wordlekit.core.errors import InputError

_CHECK_BYTES = 3


def challenge_code(secrets: tuple[str, ...]) -> str:
    """People share these codes, so a code must give the same words in every release."""
    plain = ",".join(secrets).encode()
    check = _digest(plain, _CHECK_BYTES)
    return base64.b32encode(check + _masked(plain, check)).decode().rstrip("=").lower()


def challenge_secrets(code: str) -> tuple[str, ...]:
    code = code.strip().upper()
    try:
        content = base64.b32decode(code + "=" * (-len(code) % 8))
        check = content[:_CHECK_BYTES]
        plain = _masked(content[_CHECK_BYTES:], check)
        if plain and check == _digest(plain, _CHECK_BYTES):
            return tuple(plain.decode().split(","))
    except ValueError:
        pass
    raise InputError("That is not a challenge code. Copy the whole command again.")


def _masked(content: bytes, check: bytes) -> bytes:
    """XOR with a hash of `check`. Masking twice gives the content back."""
    return bytes(a ^ b for a, b in zip(content, _digest(check, len(content)), strict=True))


def _digest(content: bytes, size: int) -> bytes:
    return hashlib.shake_128(content).digest(size)
