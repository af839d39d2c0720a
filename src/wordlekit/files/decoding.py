"""From bytes to text."""

import codecs
import re
from itertools import islice

from wordlekit.core.errors import InputError, quoted

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Western, Cyrillic, Greek and Hebrew. With more to choose from, chardet misreads Western lists.
_CODE_PAGES = ("cp1252", "cp1251", "cp1253", "cp1255")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_WORDS_SHOWN = 3


def decode(content: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, and a notice if its encoding was a guess. A byte order mark beats `encoding`."""
    text: str | None
    if encoding and not content.startswith(_BYTE_ORDER_MARKS):
        text, detected = _decode_as(content, encoding), None
    else:
        detected = "utf-8-sig" if _is_utf8(content) else _detect(content)
        text = content.decode(detected, "replace") if detected else None
    if text is None or _is_full_of_zeros(text):
        raise InputError("it is a binary or compressed file. Unpack it, or save it as text or CSV.")
    return text, [_notice(text, detected)] if detected in _CODE_PAGES else []


def _detect(content: bytes) -> str | None:
    import chardet  # slow to import, and most files are UTF-8

    # On a list of a few words chardet cannot tell, but other scripts have whole words beyond ASCII.
    known = _UNICODE + (_CODE_PAGES if re.search(rb"[\x80-\xff]{3}", content) else ("cp1252",))
    result = chardet.detect(
        content, include_encodings=known, max_bytes=len(content), compat_names=False
    )
    return result["encoding"]


def _is_utf8(content: bytes) -> bool:
    """Checked first, as chardet takes a list that starts with OTTO for a font file.

    A few damaged bytes are allowed: they spoil only their own words.
    """
    text = content.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= beyond_ascii and not _is_full_of_zeros(text)


def _is_full_of_zeros(text: str) -> bool:
    return text.rstrip("\0").count("\0") > 1 + len(text) / 100


def _notice(text: str, encoding: str) -> str:
    """Show words that depend on the encoding, since only the user can tell if they are right."""
    words = (word[0] for word in re.finditer(r"[^\0-@]+", text) if not word[0].isascii())
    shown = ", ".join(map(quoted, islice(words, _WORDS_SHOWN)))
    return f"read as {encoding} ({shown}); if that looks wrong, give the file's `encoding`"


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise InputError(f"it is not {quoted(encoding)} text. Give another `encoding`.") from None
    except (LookupError, ValueError):
        raise InputError(
            f"there is no encoding {quoted(encoding)}. As `encoding`, try utf-8, latin-1 or cp1251."
        ) from None
