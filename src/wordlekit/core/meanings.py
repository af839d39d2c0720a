"""What the words of the bundled English dictionary mean: one short sense each, from WordNet."""

import gzip
from dataclasses import dataclass
from functools import cache

from wordlekit.core.loader import bundled_file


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

    def __str__(self) -> str:
        origin = f", from {self.base.upper()}" if self.base else ""
        return f"{self.word.upper()} ({self.part_of_speech}{origin}): {self.definition}"


def meaning(word: str) -> Meaning | None:
    """The commonest sense of an English word, or None if we have none.

    >>> meaning("GEESE").base
    'goose'
    """
    word = word.lower()
    if not word.isalpha():
        return None
    # One search of the text is far quicker than making a dict of it.
    start = _table().find(f"\n{word}\t") + 1
    if not start:
        return None
    row = _table()[start : _table().index("\n", start)]
    _, base, part_of_speech, definition = row.split("\t")
    return Meaning(word, part_of_speech, definition, base or None)


def define(word: str) -> str:
    """One line for someone who asked what `word` means, even if we cannot say.

    >>> define("salet")
    'SALET: no definition in WordNet, the source of our meanings.'
    """
    return str(
        meaning(word) or f"{word.upper()}: no definition in WordNet, the source of our meanings."
    )


@cache
def _table() -> str:
    return gzip.decompress(bundled_file("meanings.tsv.gz").read_bytes()).decode()
