"""A code that stands for a secret without showing it. It is no defence against an effort."""

import base64
import hashlib

from wordlekit.core.errors import InputError

_CHECK_BYTES = 3


def challenge_code(secrets: tuple[str, ...]) -> str:
    """Codes are passed around, so what one stands for must never change."""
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
    raise InputError("That is no challenge code. Copy the whole command again.")


def _masked(content: bytes, check: bytes) -> bytes:
    """Done twice, this gives the content back."""
    return bytes(a ^ b for a, b in zip(content, _digest(check, len(content)), strict=True))


def _digest(content: bytes, size: int) -> bytes:
    return hashlib.shake_128(content).digest(size)
