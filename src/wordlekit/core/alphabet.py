"""Letters, and a case mapping that never changes the length of a word."""

import string
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

# str.lower turns İ into two characters, and Σ into σ or ς by its place in the word.
_BEFORE_LOWER = str.maketrans("İΣς", "iσσ")
_KEYBOARDS = (
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
)
_KEYS_IN_A_ROW = 13
ENTER_AND_DELETE = 3  # the room that these two take in the last row, in keys


def fold_case(text: str, *, turkish: bool = False) -> str:
    """Lower case, composed, one character a letter. In Turkish, I is the capital of ı."""
    if text.isascii() and not turkish:
        return text.lower()
    text = unicodedata.normalize("NFC", text).replace("i\u0307", "i").translate(_BEFORE_LOWER)
    return (text.replace("I", "ı") if turkish else text).lower()


def looks_turkish(text: str) -> bool:
    return "ı" in text or "ğ" in text or "İ" in text or "Ğ" in text


def fold_accents(word: str) -> str:
    """`sueño` becomes `sueno`."""
    bare = (char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", "".join(bare)).replace("ı", "i")


@dataclass(frozen=True)
class Alphabet:
    """The lower-case letters that a lexicon uses, in order."""

    letters: str

    @classmethod
    def of(cls, words: Iterable[str]) -> "Alphabet":
        used = set("".join(words))
        if used <= set(string.ascii_lowercase):
            # All of A to Z, or a short list's keyboard would give its words away.
            return cls(string.ascii_lowercase)
        return cls("".join(sorted(used, key=lambda letter: (fold_accents(letter), letter))))

    @property
    def turkish(self) -> bool:
        return looks_turkish(self.letters)

    def lower(self, text: str) -> str:
        return fold_case(text, turkish=self.turkish)

    def upper(self, word: str) -> str:
        capitals = {"i": "İ"} if self.turkish else {}  # ß stays ß: many fonts lack its capital
        mapped = ((letter, capitals.get(letter, letter.upper())) for letter in word)
        return "".join(capital if len(capital) == 1 else letter for letter, capital in mapped)

    def keyboard(self) -> list[str]:
        """Rows of keys: the usual layout where there is one, then the other letters."""
        layout = max(_KEYBOARDS, key=lambda rows: len(set("".join(rows)) & set(self.letters)))
        rows = ["".join(key for key in row if key in self.letters) for row in layout]
        rows = [row for row in rows if row]
        others = "".join(letter for letter in self.letters if letter not in "".join(layout))
        while rows and others:
            widths = [*map(len, rows[:-1]), len(rows[-1]) + ENTER_AND_DELETE]
            if min(widths) >= _KEYS_IN_A_ROW - 1:
                break
            rows[widths.index(min(widths))] += others[0]
            others = others[1:]
        starts = range(0, len(others), _KEYS_IN_A_ROW)
        return rows + [others[start : start + _KEYS_IN_A_ROW] for start in starts]
