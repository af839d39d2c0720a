"""What a Hunspell dictionary knows: headwords, names, and the forms that its affixes make."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from spylls.hunspell import Dictionary

LONGEST_STEM = 10  # no longer headword has a form as short as ours


def plain(text: str) -> str:
    """Without ligatures, which a player types as two letters."""
    text = unicodedata.normalize("NFKC", text)
    return text.replace("œ", "oe").replace("æ", "ae").replace("ß", "ss")


class Speller:
    """Where every noun has a capital, as in German, a capital does not mark a name."""

    def __init__(self, folder: Path, *, capital_nouns: bool = False) -> None:
        self._capital_nouns = capital_nouns
        self._dictionary = Dictionary.from_files(str(folder / "index"))
        stems = {plain(entry.stem) for entry in self._dictionary.dic.words}
        self.headwords = {stem.lower() for stem in stems if self._is_word(stem)}
        self.names = {s.lower() for s in stems if s.istitle() and not self._is_word(s)}

    def forms(self, length: int) -> set[str]:
        """The words of this length, in lower case. Compounds that it does not list are left out."""
        return {
            plain(form).lower()
            for form in set(self._affixed())
            if len(plain(form)) == length and form.isalpha() and self._is_word(form)
            if self._accepts(form)
        }

    def _is_word(self, text: str) -> bool:
        return text.islower() or (self._capital_nouns and text.istitle())

    def _accepts(self, form: str) -> bool:
        """Some headwords are marked as misspellings, or stand only inside a longer word."""
        lookup, affixes = self._dictionary.lookuper, self._dictionary.aff
        if self._dictionary.dic.has_flag(form, affixes.FORBIDDENWORD, for_all=True):
            return False
        return any(lookup.good_forms(form, capitalization=False, compound_forms=False))

    def _affixed(self) -> Iterator[str]:
        affixes = self._dictionary.aff
        for entry in self._dictionary.dic.words:
            stem = entry.stem
            if len(stem) > LONGEST_STEM or not self._is_word(stem):
                continue
            yield stem
            for flag in entry.flags:
                for suffix in affixes.SFX.get(flag, []):
                    if stem.endswith(suffix.strip):
                        yield stem.removesuffix(suffix.strip) + suffix.add
                for prefix in affixes.PFX.get(flag, []):
                    yield prefix.add + stem.removeprefix(prefix.strip)
