"""What the words of the bundled English dictionary mean: one short sense each, from WordNet."""

import gzip
from dataclasses import dataclass
from functools import cache

from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED_LENGTHS, bundled_file, familiar_words


@dataclass(frozen=True)
class Meaning:
    """One sense of a word. An inflected form has the sense of its `base`.

    >>> print(Meaning("cried", "verb", "shed tears", base="cry"))
    CRIED (verb, from CRY): shed tears
    """

    word: str
    part_of_speech: str
    definition: str
    base: str | None = None

    @property
    def grammar(self) -> str:
        """The part of speech, and the base of an inflected form: "verb, from CRY"."""
        return self.part_of_speech + (f", from {self.base.upper()}" if self.base else "")

    def __str__(self) -> str:
        return f"{self.word.upper()} ({self.grammar}): {self.definition}"


def meaning(word: str) -> Meaning | None:
    """Return the commonest sense of an English word, or None if we have none.

    >>> meaning("GEESE").base
    'goose'
    """
    word = word.lower()
    if not word.isalpha():
        return None
    # One search of the text is far quicker than making a dict of it.
    table = _meanings_text()
    newline = table.find(f"\n{word}\t")
    if newline < 0:
        return None
    start = newline + 1
    row = table[start : table.index("\n", start)]
    _, base, part_of_speech, definition = row.split("\t")
    return Meaning(word, part_of_speech, definition, base or None)


def has_meanings(lexicon: Lexicon) -> bool:
    """Return whether the lexicon holds our English words, so that their meanings apply.

    In a French one, PAIN means something else.

    >>> has_meanings(load_lexicon()), has_meanings(load_lexicon(language="fr"))
    (True, False)
    """
    length = lexicon.length
    return length in BUNDLED_LENGTHS and lexicon.weights.keys() >= familiar_words(length)


@cache
def _meanings_text() -> str:
    return gzip.decompress(bundled_file("meanings.tsv.gz").read_bytes()).decode()
