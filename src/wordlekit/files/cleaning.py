"""From a column of entries to lower-case words, with an account of what was skipped."""

from collections import Counter

from wordlekit.core.alphabet import fold_accents, fold_case
from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.core.lexicon import MAX_LENGTH, MIN_LENGTH, is_clean
from wordlekit.core.wordlist import WordList
from wordlekit.files.columns import Column
from wordlekit.files.numbers import doubtful_thousands, weights_from
from wordlekit.files.options import ReadOptions

_TURKISH_SHARE = 0.02  # of entries with ı, İ or ğ; a Turkish list has far more


def clean(name: str, column: Column, options: ReadOptions) -> WordList:
    given = weights_from(column.weights) if column.weights else [1] * len(column.entries)
    turkish = _is_turkish(column.entries)
    drop_names = options.drop_names and any(entry.islower() for entry in column.entries)
    weights: dict[str, int] = {}
    entries = []
    skipped: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for entry, weight in zip(column.entries, given, strict=True):
        if not entry:
            continue
        word = fold_case(entry, turkish=turkish)
        word = fold_accents(word) if options.fold_accents else word
        fault = _fault(word) or (drop_names and entry[0].isupper() and "capitalised")
        if fault:
            skipped[fault] += 1
            examples.setdefault(fault, entry)
        else:
            entries.append(word)
            weights[word] = max(weights.get(word, 0), 1 if weight is None else weight)
    reasons = [f"{count:,} {why} ({quoted(examples[why])})" for why, count in skipped.items()]
    if not any(weights.values()):
        cause = f" Skipped: {', '.join(reasons)}." if reasons else ""
        raise InputError(f"it has no word of {MIN_LENGTH} to {MAX_LENGTH} letters.{cause}")
    notes = list(column.notes)
    if reasons:
        notes.append(
            f"skipped {counted(skipped.total(), 'entry', 'entries')}: {', '.join(reasons)}"
        )
    if unweighted := sum(1 for e, w in zip(column.entries, given, strict=True) if e and w is None):
        notes.append(f"gave weight 1 to {counted(unweighted, 'entry', 'entries')} without a number")
    if number := doubtful_thousands(column.weights or []):
        notes.append(f"read {quoted(number)} as thousands; for decimals, add a 0 at its end")
    if options.drop_names and not drop_names:
        notes.append("kept all entries: none is in lower case, so names cannot be told apart")
    return WordList(name, weights, entries=tuple(entries), notices=tuple(notes))


def _fault(word: str) -> str | None:
    if not is_clean(word):
        return "with other characters than letters"
    if len(word) > MAX_LENGTH:
        return f"longer than {MAX_LENGTH} letters"
    return f"shorter than {MIN_LENGTH} letters" if len(word) < MIN_LENGTH else None


def _is_turkish(entries: list[str]) -> bool:
    text = "".join(entries)
    telltales = ("ı", "İ", "ğ", "Ğ", "I\u0307", "g\u0306", "G\u0306")
    return sum(map(text.count, telltales)) > _TURKISH_SHARE * len(entries)
