"""Letters: which characters count as one, and how a list's words are typed and shown."""

import re
import string
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from wordlekit.core.keyboards import Keyboard, key_rows, keyboard_for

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
        """Return the folding for two lists together.

        If both fold accents, this one's `kept` is used.
        """
        leading = self if self.accents else other
        return Folding(leading.accents, leading.kept, self.finals or other.finals)


@cache
def fold_accents(letter: str) -> str:
    """Return the letter without its accent.

    >>> fold_accents("ñ")
    'n'
    """
    parts = unicodedata.normalize("NFD", letter)
    bare = "".join(char for char in parts if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", bare).replace("ı", "i")


def is_hebrew(text: str) -> bool:
    """Return whether `text` has a Hebrew letter.

    >>> is_hebrew("שלום"), is_hebrew("shalom")
    (True, False)
    """
    return any("א" <= char <= "ת" for char in set(text))


def with_final_form(word: str, written: str) -> str:
    """Return `word` with its last letter as it was `written`, if that was a final form.

    >>> with_final_form("φωσ", written="φώς")
    'φως'
    """
    last = written.lower()[-1:]
    return word[:-1] + last if last and last in GREEK_FINAL + HEBREW_FINALS else word


# str.lower turns İ into two characters, and Σ into σ or ς by its place in the word.
_BEFORE_LOWER = str.maketrans("İΣς", "iσσ")
_LIGATURES = {"œ": "oe", "æ": "ae", "ĳ": "ij", "ß": "ss"}


def fold_case(text: str, *, turkish: bool = False) -> str:
    """Return `text` in lower case, with one character for each letter.

    In Turkish, I is the capital of ı.

    >>> fold_case("CRANE"), fold_case("KADIN", turkish=True)
    ('crane', 'kadın')
    """
    if text.isascii() and not turkish:
        return text.lower()
    text = unicodedata.normalize("NFC", text).replace("i\u0307", "i").translate(_BEFORE_LOWER)
    return (text.replace("I", "ı") if turkish else text).lower()


def looks_turkish(text: str) -> bool:
    """Return whether `text` has a letter that marks it as Turkish.

    >>> looks_turkish("kadın"), looks_turkish("crane")
    (True, False)
    """
    return "ı" in text or "ğ" in text or "İ" in text or "Ğ" in text


@dataclass(frozen=True)
class Writing:
    """How a list's words are typed and shown.

    >>> Writing(spellings={"φωσ": "φως"}).spell("φωσ")
    'φως'
    """

    folding: Folding = field(default_factory=Folding)
    keyboard: Keyboard | None = None  # None to choose it from the letters
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)  # as shown: φως for φωσ
    # For naming an answer in a sentence: razón for razon. Tiles and JSON show what is typed.
    accented: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __bool__(self) -> bool:
        return bool(self.folding or self.keyboard or self.spellings)

    def spell(self, word: str) -> str:
        """Return one of the list's words as it is shown."""
        return self.spellings.get(word, word)

    def spell_all(self, text: str) -> str:
        """Return a report, such as JSON or CSV, with each of the list's words as it is shown."""
        if not self.spellings:
            return text
        return re.sub(r"[^\W\d_]+", lambda word: self.spell(word[0]), text)


@dataclass(frozen=True)
class Alphabet:
    """The lower-case letters that a lexicon uses, in order.

    >>> Alphabet.of(["да", "ад"]).letters
    'ад'
    """

    letters: str
    layout: Keyboard
    writing: Writing

    @classmethod
    def of(cls, words: Iterable[str], writing: Writing | None = None) -> "Alphabet":
        """Return the alphabet of `words`, with the keyboard that suits them."""
        text = "".join(words)
        writing = writing or Writing()
        layout = writing.keyboard or keyboard_for(text)
        used = set(re.sub("[a-z]+", "", text) if text.isascii() else text)  # a to z come below
        if text.isascii() or layout in (Keyboard.SPANISH, Keyboard.GERMAN, Keyboard.FRENCH):
            used |= set(string.ascii_lowercase)  # all keys, so that they do not hint at the words
        letters = sorted(used, key=lambda letter: (fold_accents(letter), letter))
        return cls("".join(letters), layout, writing)

    @property
    def turkish(self) -> bool:
        """Whether the letters are Turkish, in which I is the capital of ı, and İ that of i."""
        return looks_turkish(self.letters)

    def lower(self, text: str) -> str:
        """Return what was typed in the list's own lower-case letters."""
        text = self.writing.folding.apply(fold_case(text, turkish=self.turkish))
        if self.writing.folding.accents and not text.isascii():  # CŒUR is listed as coeur
            text = "".join(c if c in self.letters else _LIGATURES.get(c, c) for c in text)
        return text

    def upper(self, word: str) -> str:
        """Return `word` in capitals, with one character for each letter."""
        spelt = self.writing.spell(word)
        if self.turkish:
            spelt = spelt.replace("i", "İ")
        capitals = ""
        for letter in spelt:
            capital = letter.upper()
            # ß stays ß: SS would fill two tiles, and many fonts lack its own capital.
            capitals += capital if len(capital) == 1 else letter
        return capitals

    def answer(self, word: str) -> str:
        """Return `word` in capitals and with its accents, as a sentence names an answer."""
        return self.upper(self.writing.accented.get(word, word))

    def keyboard(self) -> list[str]:
        """Return the rows of keys that hold these letters."""
        return key_rows(self.layout, self.letters)
