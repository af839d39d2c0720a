"""Which characters count as one letter. That is a property of a word list."""

import unicodedata
from dataclasses import dataclass
from functools import cache

GREEK_FINAL = "ς"  # `fold_case` takes care of it, since it has no capital of its own
HEBREW_FINALS = "ךםןףץ"
_WITHOUT_FINALS = str.maketrans(HEBREW_FINALS, "כמנפצ")


@dataclass(frozen=True)
class Folding:
    """Which differences between letters a list ignores.

    >>> Folding(accents=True, kept="ñ").apply("añadí")
    'añadi'
    """

    accents: bool = False  # á is a
    kept: str = ""  # letters that keep their accents even so, such as ñ
    finals: bool = False  # a Hebrew final form counts as the usual letter

    def __bool__(self) -> bool:
        return self.accents or self.finals

    def apply(self, text: str) -> str:
        """Fold `text`, which must be in lower case and in Unicode's composed form (NFC)."""
        if text.isascii():
            return text
        if self.finals:
            text = text.translate(_WITHOUT_FINALS)
        if self.accents:
            text = "".join(char if char in self.kept else fold_accents(char) for char in text)
        return text

    def joined(self, other: "Folding") -> "Folding":
        """The folding for two lists together. If both fold accents, this one's `kept` is used."""
        leading = self if self.accents else other
        return Folding(leading.accents, leading.kept, self.finals or other.finals)


@cache
def fold_accents(letter: str) -> str:
    """The letter without its accent.

    >>> fold_accents("ñ")
    'n'
    """
    parts = unicodedata.normalize("NFD", letter)
    bare = "".join(char for char in parts if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", bare).replace("ı", "i")


def is_hebrew(text: str) -> bool:
    """Whether `text` has a Hebrew letter.

    >>> is_hebrew("שלום"), is_hebrew("shalom")
    (True, False)
    """
    return any("א" <= char <= "ת" for char in set(text))


def with_final_form(word: str, written: str) -> str:
    """`word` with the last letter as it was `written`, if that was a final form.

    >>> with_final_form("φωσ", written="φώς")
    'φως'
    """
    last = written.lower()[-1:]
    return word[:-1] + last if last and last in GREEK_FINAL + HEBREW_FINALS else word
