"""Read a file as a word list, and write a word list as a file."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from wordlekit.core.alphabet import Folding, Writing, fold_case, is_hebrew, with_final_form
from wordlekit.core.errors import InputError, counted, errors_about, printable, quoted
from wordlekit.core.lexicon import MAX_LENGTH, MIN_LENGTH, is_clean
from wordlekit.core.wordlist import WordList
from wordlekit.files.contents import contents_of
from wordlekit.files.reading import ReadOptions, read_bytes
from wordlekit.files.words.columns import EXPORTED_HEADER, WordColumn, choose_column
from wordlekit.files.words.hunspell import stated_encoding
from wordlekit.files.words.numbers import weights_from
from wordlekit.files.words.sheet import Sheet, word_columns
from wordlekit.files.words.text import text_sheet

_TURKISH_SHARE = 0.02  # of entries with ı, İ or ğ; a Turkish list has far more


def read_word_file(path: Path, options: ReadOptions | None = None) -> WordList:
    """Read a file as a word list.

    Its format is detected from its content, as suffixes are often wrong.
    """
    options = options or ReadOptions()
    with errors_about(path):
        return _build_word_list(printable(path), _read_word_column(path, options), options)


def _read_word_column(path: Path, options: ReadOptions) -> WordColumn:
    suffix = path.suffix.lower()
    affix_file = path.with_suffix(".aff") if suffix == ".dic" else None
    affixes = read_bytes(affix_file) if affix_file and affix_file.is_file() else b""
    content = read_bytes(path)
    encoding = options.encoding
    if affixes and not encoding and not content.isascii():
        encoding = stated_encoding(affixes)
    contents = contents_of(content, replace(options, encoding=encoding), word_columns)
    if contents.workbook is not None:
        return choose_column(Sheet(contents.workbook), options, is_sheet=True)
    affix_text = affixes.decode(encoding or "utf-8", "replace") if affixes else ""
    sheet = text_sheet(contents.text, suffix, affix_text)
    column = choose_column(sheet, options, is_sheet=suffix in (".csv", ".tsv"))
    return column._replace(notes=[*contents.notices, *column.notes])


def _build_word_list(name: str, column: WordColumn, options: ReadOptions) -> WordList:
    """Turn the column's entries into lower-case words, with notices of what was skipped."""
    given: list[int | None] = [1] * len(column.entries)
    doubts: list[str] = []
    if column.weights:
        given, doubts = weights_from(column.weights)
    letters = "".join(column.entries)
    turkish = sum(map(letters.count, "ıİğĞ")) > _TURKISH_SHARE * len(column.entries)
    folding = Folding(finals=is_hebrew(letters))
    drop_names = options.drop_names and any(entry.islower() for entry in column.entries)

    weights: dict[str, int] = {}
    entries = []
    spellings = {}
    skipped: dict[str, list[str]] = defaultdict(list)  # by the reason
    for entry, weight in zip(column.entries, given, strict=True):
        word = folding.apply(fold_case(entry, turkish=turkish))
        fault = _why_unusable(word)
        if drop_names and not fault and entry[0].isupper():
            fault = "capitalised"
        if fault:
            skipped[fault].append(entry)
            continue
        entries.append(word)
        weights[word] = max(weights.get(word, 0), 1 if weight is None else weight)
        if not word.isascii() and (spelt := with_final_form(word, entry)) != word:
            spellings[word] = spelt

    reasons = [f"{len(some):,} {why} ({quoted(some[0])})" for why, some in skipped.items()]
    if not any(weights.values()):
        cause = f" Skipped: {', '.join(reasons)}." if reasons else ""
        raise InputError(f"it has no words of {MIN_LENGTH} to {MAX_LENGTH} letters.{cause}")
    notes = column.notes + doubts
    if reasons:
        count = counted(sum(map(len, skipped.values())), "entry", "entries")
        notes.append(f"skipped {count}: {', '.join(reasons)}")
    pairs = zip(column.entries, given, strict=True)
    unweighted = sum(1 for entry, weight in pairs if entry and weight is None)
    if unweighted:
        notes.append(f"gave weight 1 to {counted(unweighted, 'entry', 'entries')} without a number")
    if options.drop_names and not drop_names:
        notes.append("kept all entries: none is in lower case, so names cannot be told apart")

    writing = Writing(folding, spellings=spellings)
    undrawn = frozenset(folding.apply(fold_case(word, turkish=turkish)) for word in column.undrawn)
    return WordList(name, weights, undrawn, tuple(entries), tuple(notes), writing)


def _why_unusable(word: str) -> str | None:
    """Return why `word` cannot be in a list, as a phrase for a notice, or None if it can."""
    if not word:
        return "with nothing in the column of words"
    if not is_clean(word):
        return "with other characters than letters"
    if len(word) > MAX_LENGTH:
        return f"longer than {MAX_LENGTH} letters"
    if len(word) < MIN_LENGTH:
        return f"shorter than {MIN_LENGTH} letters"
    return None


def export_text(words: WordList, suffix: str = "") -> str:
    """Return the list as a file of the kind that `suffix` names; by default one word a line."""
    spelt = list(map(words.writing.spell, words.weights))
    if suffix.lower() == ".json":
        return json.dumps(spelt, ensure_ascii=False) + "\n"
    if suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError("Workbooks cannot be written. Name a .csv file; spreadsheets open those.")
    if delimiter := {".csv": ",", ".tsv": "\t"}.get(suffix.lower()):
        rows = [EXPORTED_HEADER]
        for word, weight in words.weights.items():
            is_drawn = word not in words.undrawn and word not in words.unfit
            rows.append([words.writing.spell(word), str(weight), "yes" if is_drawn else "no"])
        width = 3 if words.undrawn else 2
        return "".join(delimiter.join(row[:width]) + "\n" for row in rows)
    return "".join(f"{word}\n" for word in spelt)
