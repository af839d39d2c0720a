"""Making one list of several, and choosing its answers by frequency."""

import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from wordlekit.core.alphabet import Folding
from wordlekit.core.errors import InputError, counted, errors_about
from wordlekit.core.keyboards import Keyboard, keyboard_for
from wordlekit.core.wordlist import WordList, folded_alike, joined_writing
from wordlekit.files.reading import ReadOptions, check_size

_COMMON_ANSWERS = 1500  # of each length
_COMMON_WEIGHT = 100  # any other word weighs 1
_log = logging.getLogger(__name__)

Source = str | os.PathLike[str]  # a file, or the name of a list


@dataclass(frozen=True)
class ListRecipe:
    """How files become an imported list."""

    reading: ReadOptions = field(default_factory=ReadOptions)
    lengths: Sequence[int] = ()
    folding: Folding = field(default_factory=Folding)
    keyboard: Keyboard | None = None
    frequencies: Source | None = None  # makes its commonest words the answers

    def apply(
        self, sources: Sequence[Source], open_list: Callable[[Source, ReadOptions], WordList]
    ) -> WordList:
        """Open each source with `open_list`, and make one list of them by this recipe."""
        reading = replace(self.reading, weight_column=None) if self.frequencies else self.reading
        lists = [open_list(source, reading) for source in sources]
        name = ", ".join(words.name for words in lists)
        merged = _with_writing(merge(name, lists), self)
        kept = merged.of_length(*self.lengths) if self.lengths else merged
        if self.frequencies:
            kept = with_common_answers(kept, open_list(self.frequencies, self.reading))
        if not any(kept.weights.values()):
            raise InputError("No word of that length weighs more than 0. Drop `weight_column`.")
        with errors_about(kept.name):
            check_size(len(kept.weights))
        repeats = sum(len(words.with_repeats) for words in lists) - len(merged.weights)
        other_lengths = len(merged.weights) - len(kept.weights)
        for count, why in ((repeats, "given twice"), (other_lengths, "of another length")):
            if count:
                _log.info(f"Skipped {counted(count, 'entry', 'entries')} {why}.")
        return kept


def _with_writing(words: WordList, recipe: ListRecipe) -> WordList:
    """Return the list with the recipe's folding and keyboard."""
    keyboard = recipe.keyboard or words.writing.keyboard
    if recipe.folding.accents and not keyboard:  # without accents, the letters no longer tell
        keyboard = keyboard_for("".join(words.weights))
    folded = words.folded(recipe.folding.joined(words.writing.folding))
    return replace(folded, writing=replace(folded.writing, keyboard=keyboard))


def merge(name: str, lists: Sequence[WordList]) -> WordList:
    """Return one list with the words of all the lists.

    Each list is scaled to the same top weight. So the words of an unweighted list count as much as
    the likeliest word of any.
    """
    lists = folded_alike(lists)
    top = max(max(words.weights.values()) for words in lists)
    weights: dict[str, int] = {}
    drawn: set[str] = set()
    for words in lists:
        scale = top / max(words.weights.values())
        for word, weight in words.weights.items():
            weights[word] = max(weights.get(word, 0), round(weight * scale))
        drawn |= words.weights.keys() - words.undrawn - words.unfit.words
    return WordList(name, weights, frozenset(weights.keys() - drawn), writing=joined_writing(lists))


def with_common_answers(words: WordList, frequencies: WordList) -> WordList:
    """Return the list with its commonest words of each length as the answers.

    The other words become unlikely answers, which no game draws.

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
