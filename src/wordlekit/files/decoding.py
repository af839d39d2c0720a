"""From bytes to text, without guessing where a wrong guess would give wrong words."""

import codecs
import re

from wordlekit.core.errors import InputError, quoted

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LEGACY = [
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("koi8_r", "cp866", "iso8859_2", "mac_roman", "cp850"),
]
_SAMPLE = 1_000_000
_SUGGESTED = 3  # encodings
_WORDS_COMPARED = 20_000
_WORD_BYTES = re.compile(rb"[a-zA-Z\x80-\xff]{1,12}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_INSIDE_A_WORD = re.compile(r"(?<=[a-zA-Z])[^\x00-\x7f’´\xa0](?=[a-zA-Z])")


def decode(content: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, and a note if the encoding was a guess. A byte order mark always decides."""
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), None)
    notes = []
    if encoding and not marked:
        text = _decode_as(content, encoding)
    else:
        text = content.decode(marked or _unmarked_unicode(content), "replace")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample.rstrip("\0"))) > 1 + len(sample) / 100:
        raise InputError("it is a binary or compressed file. Unpack it, or save it as text or CSV.")
    broken = text.count("\ufffd")
    if broken and not (marked or encoding) and _is_legacy(text, broken):
        text = _decode_western(content)
        notes.append("read as Latin-1; if letters look wrong, give `encoding`")
    return text, notes


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise InputError(f"it is not {quoted(encoding)} text. Give another `encoding`.") from None
    except (LookupError, ValueError):
        raise InputError(
            f"there is no encoding {quoted(encoding)}. As `encoding`, try utf-8, latin-1 or cp1251."
        ) from None


def _unmarked_unicode(content: bytes) -> str:
    """In UTF-16, every other byte of Latin, Greek or Cyrillic text is below 5."""
    for name, high_bytes in (("utf-16-le", content[1:400:2]), ("utf-16-be", content[0:400:2])):
        if 0 in high_bytes and sum(byte < 5 for byte in high_bytes) > 0.9 * len(high_bytes):
            return name
    return "utf-8"


def _is_legacy(text: str, broken: int) -> bool:
    """Whether this is another encoding, and not UTF-8 with a few broken bytes."""
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * broken > beyond_ascii


def _decode_western(content: bytes) -> str:
    text = content.decode("cp1252", "replace")
    if _looks_western(text[:_SAMPLE]):
        return text
    likely = " or ".join(_likely_encodings(content[:_SAMPLE])) or "cp1250 or cp1251"
    raise InputError(f"it is neither UTF-8 nor Latin-1. Give its `encoding`, such as {likely}.")


def _looks_western(text: str) -> bool:
    """Others, read as Latin-1, give rows of accents, Icelandic letters, or signs in words."""
    letters = [char for char in text if char.isalpha()]
    inside = _INSIDE_A_WORD.findall(text)
    return (
        sum(not letter.isascii() for letter in letters) <= 0.6 * len(letters)
        and sum(map(text.count, "ýÝþÞðÐ")) <= len(letters) / 200
        and sum(not char.isalpha() or char in "ŠšŸˆƒ" for char in inside) <= len(inside) / 10
    )


def _likely_encodings(content: bytes) -> list[str]:
    """Each with some words as it would read them, since only the user can tell which is right."""
    from charset_normalizer import from_bytes

    sample = _telling_words(content)
    examples: dict[str, str] = {}
    for match in from_bytes(content, cp_isolation=_LEGACY, threshold=1.0):
        text = sample.decode(match.encoding, "replace")
        examples.setdefault(text, f"{match.encoding} ({quoted(text)})")
    return list(examples.values())[:_SUGGESTED]


def _telling_words(content: bytes) -> bytes:
    """Two words with many different letters beyond ASCII. Encodings agree on some of those."""
    words = _WORD_BYTES.findall(content)[:_WORDS_COMPARED]
    shown = set(range(128))
    chosen = []
    for _ in range(2):
        word = max(words, key=lambda word: len(set(word) - shown), default=b"")
        if set(word) - shown:
            chosen.append(word)
            shown |= set(word)
    return b" ".join(chosen)
