"""From bytes to text."""

import re
import unicodedata
from itertools import islice

from wordlekit.core.errors import InputError, quoted

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "koi8-r")
_WORDS_SHOWN = 3


def decode(content: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """Return the text of a file, and a notice if its encoding was a guess.

    Each accent is joined to its letter. Without an `encoding`, one is detected.
    """
    used = encoding or _detect_encoding(content)
    try:
        text = content.decode(used, "strict" if encoding else "replace")
    except UnicodeError:
        raise InputError(f"it is not {quoted(encoding)} text. Give another `encoding`.") from None
    except (LookupError, ValueError):
        raise InputError(
            f"there is no encoding {quoted(encoding)}. As `encoding`, try utf-8, latin-1 or cp1251."
        ) from None
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    is_a_guess = not encoding and used in _CODE_PAGES and not text.isascii()
    notices = [_encoding_notice(text, used)] if is_a_guess else []
    return text, notices


def _detect_encoding(content: bytes) -> str:
    import chardet  # here, since it is slow to import

    detected = chardet.detect(
        content,
        include_encodings=("ascii", *_UNICODE, *_CODE_PAGES),
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]
    if detected is None:
        raise InputError(
            "it seems to be a binary or compressed file. Unpack it or, if it is text, "
            "give its `encoding`."
        )
    return detected


def _encoding_notice(text: str, encoding: str) -> str:
    """Return a notice that names a guessed encoding, and shows words that depend on it.

    Only the user can tell whether those words are right.
    """
    words = (word[0] for word in re.finditer(r"[^\0-@]+", text) if not word[0].isascii())
    shown = ", ".join(map(quoted, islice(words, _WORDS_SHOWN)))
    return f"read as {encoding} ({shown}); if that looks wrong, give the file's `encoding`"
