"""From a column of entries to lower-case words, with notices of what was skipped."""

from collections import defaultdict

from wordlekit.core.alphabet import Folding, Writing, fold_case, is_hebrew, with_final_form
from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.core.lexicon import MAX_LENGTH, MIN_LENGTH, is_clean
from wordlekit.core.wordlist import WordList
from wordlekit.files.numbers import doubtful_thousands, weights_from
from wordlekit.files.reading import ReadOptions
from wordlekit.files.words.columns import Column

_TURKISH_SHARE = 0.02  # of entries with ı, İ or ğ; a Turkish list has far more


def clean(name: str, column: Column, options: ReadOptions) -> WordList:
    given = weights_from(column.weights) if column.weights else [1] * len(column.entries)
    turkish = _is_turkish(column.entries)
    folding = Folding(finals=is_hebrew("".join(column.entries)))
    drop_names = options.drop_names and any(entry.islower() for entry in column.entries)
    weights: dict[str, int] = {}
    entries, spellings = [], {}
    skipped: dict[str, list[str]] = defaultdict(list)  # by the reason
    for entry, weight in zip(column.entries, given, strict=True):
        word = folding.apply(fold_case(entry, turkish=turkish))
        fault = _fault(word)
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
    notes = list(column.notes)
    if reasons:
        count = counted(sum(map(len, skipped.values())), "entry", "entries")
        notes.append(f"skipped {count}: {', '.join(reasons)}")
    if unweighted := sum(1 for e, w in zip(column.entries, given, strict=True) if e and w is None):
        notes.append(f"gave weight 1 to {counted(unweighted, 'entry', 'entries')} without a number")
    if number := doubtful_thousands(column.weights or []):
        notes.append(f"read {quoted(number)} as thousands; if it is a decimal, write {number}0")
    if options.drop_names and not drop_names:
        notes.append("kept all entries: none is in lower case, so names cannot be told apart")
    writing = Writing(folding, spellings=spellings)
    return WordList(name, weights, entries=tuple(entries), notices=tuple(notes), writing=writing)


def _fault(word: str) -> str | None:
    if not word:
        return "with nothing in the column of words"
    if not is_clean(word):
        return "with other characters than letters"
    if len(word) > MAX_LENGTH:
        return f"longer than {MAX_LENGTH} letters"
    return f"shorter than {MIN_LENGTH} letters" if len(word) < MIN_LENGTH else None


def _is_turkish(entries: list[str]) -> bool:
    text = "".join(entries)
    telltales = ("ı", "İ", "ğ", "Ğ", "I\u0307", "g\u0306", "G\u0306")
    return sum(map(text.count, telltales)) > _TURKISH_SHARE * len(entries)
