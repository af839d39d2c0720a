"""A hunspell dictionary: a count, then entries such as `walk/DGS`. Affixes are not expanded."""

import re

from wordlekit.core.errors import counted, quoted
from wordlekit.files.words.sheet import Sheet

_SAMPLE_LINES = 200
_ENTRY = re.compile(r"((?:[^/\t\\]|\\.)*?)(?:/(\S*).*|\t.*| +\w\w:.*)?")
# An entry with one of these flags is a stem, a part of a compound, or a known misspelling.
_NO_WORD = "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD"


def is_hunspell(lines: list[str], suffix: str) -> bool:
    """Return whether the lines, none of them blank, look like a hunspell dictionary."""
    if not lines or not lines[0].split()[0].isdigit():
        return False
    has_flags = any("/" in line for line in lines[:_SAMPLE_LINES])
    return suffix == ".dic" or (lines[0].strip().isdigit() and has_flags)


def stated_encoding(affixes: bytes) -> str | None:
    """Return the encoding that the affix file names, or None if it names none or Unicode."""
    stated = _setting_values(affixes.decode("latin-1").removeprefix("ï»¿"), "SET")
    if not stated or "UTF" in stated[0].upper():
        return None
    return stated[0].removeprefix("microsoft-").removesuffix("-2533")


def hunspell_sheet(lines: list[str], affixes: str) -> Sheet:
    """Parse a dictionary into one column, without the entries that are flagged as no words."""
    no_word = {flag for name in _NO_WORD for flag in _setting_values(affixes, name)}
    forbidden_flags = set(_setting_values(affixes, "FORBIDDENWORD"))
    kinds = _setting_values(affixes, "FLAG")
    kind = kinds[0] if kinds else ""
    aliases = {str(number): flags for number, flags in enumerate(_setting_values(affixes, "AF"))}
    words: list[str] = []
    skipped: list[str] = []
    forbidden = set()
    for line in lines[1:]:
        if line[0] in "\t#":  # a comment
            continue
        entry = _ENTRY.fullmatch(line.strip())
        if not entry:
            continue
        word, written_flags = entry.groups("")
        flags = _split_flags(aliases.get(written_flags, written_flags), kind) if no_word else set()
        if flags & forbidden_flags:
            forbidden.add(word)
        if flags & no_word:
            skipped.append(word)
        else:
            words.append(word)
    notes = []
    if skipped:
        entries = counted(len(skipped), "entry", "entries")
        notes.append(f"skipped {entries} flagged as stems or misspellings ({quoted(skipped[0])})")
    return Sheet([[word] for word in words if word not in forbidden], header=[], notes=notes)


def _setting_values(affixes: str, name: str) -> list[str]:
    """Return the first value on each of the affix file's lines that start with `name`."""
    return re.findall(rf"^[ \t\ufeff]*{name}[ \t]+(\S+)", affixes.replace("\r", "\n"), re.M)


def _split_flags(text: str, kind: str) -> set[str]:
    """Split an entry's flags, which are written as the affix file's FLAG setting, `kind`, says."""
    if kind == "num":
        return set(text.split(","))
    size = 2 if kind == "long" else 1
    return {text[start : start + size] for start in range(0, len(text), size)}
