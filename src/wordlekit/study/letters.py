"""Letter statistics of a lexicon, and search by pattern."""

from collections import Counter
from dataclasses import dataclass

from wordlekit.core.alphabet import fold_accents, fold_case
from wordlekit.core.errors import InputError, quoted
from wordlekit.core.lexicon import Lexicon

_VOWELS = set("aeiouæøаеиоуыэюяієαεηιουω")
_WILDCARDS = "?._"
_SUGGESTED = 8


@dataclass(frozen=True)
class LetterStats:
    """Shares of the answers, commonest letter first, and first words built from them."""

    answers: int
    overall: dict[str, float]  # answers that contain the letter
    by_position: dict[str, list[float]]
    no_repeats: list[str]
    many_vowels: list[str]


def letter_stats(lexicon: Lexicon) -> LetterStats:
    """Count the letters of a lexicon's answers, and pick first words that use the commonest."""
    answers = lexicon.drawn
    containing = Counter(letter for word in answers for letter in sorted(set(word)))
    placed = [Counter(word[place] for word in answers) for place in range(lexicon.length)]
    overall = {letter: count / len(answers) for letter, count in containing.most_common()}
    by_position = {
        letter: [counts[letter] / len(answers) for counts in placed] for letter in overall
    }
    vowels = {c for c in lexicon.alphabet.letters if fold_accents(c) in _VOWELS and c != "й"}

    def hits(word: str) -> int:
        """Count the yellow and green tiles over all answers; a green counts twice."""
        greens = sum(counts[letter] for counts, letter in zip(placed, word, strict=True))
        return sum(containing[letter] for letter in set(word)) + greens

    by_hits = sorted((w for w in lexicon if w not in lexicon.unfit), key=hits, reverse=True)
    no_repeats = [word for word in by_hits if len(set(word)) == len(word)]
    by_vowels = sorted(by_hits, key=lambda word: len(vowels & set(word)), reverse=True)
    return LetterStats(
        len(answers), overall, by_position, no_repeats[:_SUGGESTED], by_vowels[:_SUGGESTED]
    )


def pattern_length(pattern: str) -> int:
    """Validate a pattern such as cr??e, and return its number of places."""
    places = fold_case(pattern)
    if not all(char.isalpha() or char in _WILDCARDS for char in places):
        raise InputError(f"{quoted(pattern)} is not a pattern. Use one ? for each unknown letter.")
    return len(places)


def find_words(lexicon: Lexicon, pattern: str, present: str = "", absent: str = "") -> list[str]:
    """Return the words that match a pattern, likeliest first.

    They have the `present` letters, and none of the `absent` ones in an open place. A letter named
    twice in `present` occurs at least twice.
    """
    alphabet = lexicon.alphabet
    pattern = alphabet.lower(pattern)
    if pattern_length(pattern) != lexicon.length:
        raise InputError(f"The pattern does not have {lexicon.length} letters. Drop `length`.")
    needed = Counter(_parse_letters(alphabet.lower(present)))
    banned = _parse_letters(alphabet.lower(absent))

    def matches(word: str) -> bool:
        # An absent letter may still stand where the pattern has it.
        for letter, wanted in zip(word, pattern, strict=True):
            if letter != wanted and (wanted not in _WILDCARDS or letter in banned):
                return False
        return all(word.count(letter) >= count for letter, count in needed.items())

    return [alphabet.writing.spell(word) for word in lexicon.words if matches(word)]


def _parse_letters(text: str) -> str:
    letters = text.replace(",", "").replace(" ", "")
    if letters and not letters.isalpha():
        raise InputError(f"{quoted(text)} is not a set of letters. Write them together: aeo")
    return letters
