"""Making one list of several, and choosing its answers by frequency."""

from collections.abc import Sequence
from dataclasses import replace

from wordlekit.core.errors import InputError
from wordlekit.core.wordlist import WordList, folded_alike, joined_writing

_COMMON_ANSWERS, _COMMON_WEIGHT = 1500, 100


def merge(name: str, lists: Sequence[WordList]) -> WordList:
    """All the words. Those of an unweighted list count as much as the likeliest word of any."""
    lists = folded_alike(lists)
    top = max(max(words.weights.values()) for words in lists)
    weights: dict[str, int] = {}
    drawn: set[str] = set()
    for words in lists:
        scale = top / max(words.weights.values())
        for word, weight in words.weights.items():
            weights[word] = max(weights.get(word, 0), round(weight * scale))
        drawn |= words.weights.keys() - words.undrawn
    return WordList(name, weights, frozenset(weights.keys() - drawn), writing=joined_writing(lists))


def with_common_answers(words: WordList, frequencies: WordList) -> WordList:
    """At each length, the commonest words become the answers, and the others unlikely ones.

    Among equal weights, as in a list without counts, the earlier word is the commoner.
    """
    counts = frequencies.folded(words.writing.folding).weights
    ranked = [word for word in counts if word in words.weights]
    ranked.sort(key=counts.__getitem__, reverse=True)
    if not ranked:
        raise InputError(f"{frequencies.name} has none of the list's words. Check `frequencies`.")
    common: set[str] = set()
    for length in words.lengths:
        common.update([word for word in ranked if len(word) == length][:_COMMON_ANSWERS])
    in_order = dict.fromkeys([*ranked, *words.weights])
    weights = {word: _COMMON_WEIGHT if word in common else 1 for word in in_order}
    return replace(words, weights=weights, undrawn=frozenset(weights.keys() - common))
