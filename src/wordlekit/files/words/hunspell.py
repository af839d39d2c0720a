"""A hunspell dictionary: a count, then entries such as `walk/DGS`. Affixes are not expanded."""

import re

from wordlekit.core.errors import counted, quoted
from wordlekit.files.words.sheet import Sheet

_SAMPLE_LINES = 200
_ENTRY = re.compile(r"((?:[^/\t\\]|\\.)*?)(?:/(\S*).*|\t.*| +\w\w:.*)?")
# An entry with one of these flags is a stem, a part of a compound, or a known misspelling.
_NO_WORD = "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD"


def is_hunspell(lines: list[str], suffix: str) -> bool:
    if not lines or not lines[0].split()[0].isdigit():
        return False
    has_flags = any("/" in line for line in lines[:_SAMPLE_LINES])
    return suffix == ".dic" or (lines[0].strip().isdigit() and has_flags)


def stated_encoding(affixes: bytes) -> str | None:
    """The encoding that the affix file names. None if it names none, or Unicode."""
    stated = _values(affixes.decode("latin-1").removeprefix("ï»¿"), "SET")
    if not stated or "UTF" in stated[0].upper():
        return None
    return stated[0].removeprefix("microsoft-").removesuffix("-2533")


def hunspell_sheet(lines: list[str], affixes: str) -> Sheet:
    no_word = {flag for name in _NO_WORD for flag in _values(affixes, name)}
    forbidden_flags = set(_values(affixes, "FORBIDDENWORD"))
    kind = "".join(_values(affixes, "FLAG")[:1])
    aliases = {str(number): flags for number, flags in enumerate(_values(affixes, "AF"))}
    words: list[str] = []
    skipped: list[str] = []
    forbidden = set()
    for line in lines[1:]:
        if line[0] not in "\t#" and (entry := _ENTRY.fullmatch(line.strip())):
            flags = _flags(aliases.get(entry[2], entry[2]) or "", kind) if no_word else set()
            if flags & forbidden_flags:
                forbidden.add(entry[1])
            (skipped if flags & no_word else words).append(entry[1])
    notes = []
    if skipped:
        entries = counted(len(skipped), "entry", "entries")
        notes.append(f"skipped {entries} flagged as stems or misspellings ({quoted(skipped[0])})")
    return Sheet([[word] for word in words if word not in forbidden], header=[], notes=notes)


def _values(affixes: str, name: str) -> list[str]:
    return re.findall(rf"^[ \t\ufeff]*{name}[ \t]+(\S+)", affixes.replace("\r", "\n"), re.M)


def _flags(text: str, kind: str) -> set[str]:
    if kind == "num":
        return set(text.split(","))
    size = 2 if kind == "long" else 1
    return {text[start : start + size] for start in range(0, len(text), size)}
