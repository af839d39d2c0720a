"""Filter a long word list quickly, by keeping a set of words as the bits of one integer.

`filter_candidates` grades every word. Here the grading is done once for each letter: the colours
of a letter's tiles depend only on where the guess and the answer have that letter.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress

from wordlekit.core.grading import Row, grade
from wordlekit.core.lexicon import Lexicon

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FEW_WORDS = 300  # words; so few are found sooner one by one than by a pass over the list

Places = tuple[bool, ...]  # for each place of a word, whether a given letter stands there


class WordSets:
    """Sets of `words`, in which bit n stands for the word at index n.

    >>> sets = WordSets(["cat", "bat", "cot"])
    >>> fitting = sets.fitting([Row("hat", ".gg")])
    >>> bin(fitting), sets.words_in(fitting), sets.nth_word(fitting, 1)
    ('0b11', ('cat', 'bat'), 'bat')
    """

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._length = len(words[0])
        self._text = "".join(words)
        self._everything = (1 << len(words)) - 1
        self._by_places: dict[str, dict[Places, int]] = {}
        self._by_colours: dict[tuple[str, Places], dict[str, int]] = {}

    def fitting(self, rows: Sequence[Row], within: int | None = None) -> int:
        """Return the set of the words that fit every row: among all, or `within` a set."""
        fitting = self._everything if within is None else within
        for guess, feedback in rows:
            for letter, places in _letters_with_places(guess):
                colours = "".join(compress(feedback, places))
                groups = self._by_colours.get((letter, places))
                if groups is None:
                    groups = self._group_by_colours(letter, places)
                fitting &= groups.get(colours, 0)
        return fitting

    def words_in(self, word_set: int) -> tuple[str, ...]:
        """Return the words of a set, in the list's order."""
        bits = f"{word_set:b}"[::-1]
        if word_set.bit_count() > _FEW_WORDS:
            return tuple(compress(self._words, bits.encode().translate(_AS_FLAGS)))
        words = []
        index = bits.find("1")
        while index >= 0:
            words.append(self._words[index])
            index = bits.find("1", index + 1)
        return tuple(words)

    def nth_word(self, word_set: int, number: int) -> str:
        """Return `words_in(word_set)[number]`, by halving the set until one word is left."""
        skipped = 0
        while number:
            half = word_set.bit_length() // 2
            lower = word_set & ((1 << half) - 1)
            below = lower.bit_count()
            if number < below:
                word_set = lower
            else:
                word_set >>= half
                number -= below
                skipped += half
        lowest_bit = word_set & -word_set
        return self._words[skipped + lowest_bit.bit_length() - 1]

    def _group_by_colours(self, letter: str, in_guess: Places) -> dict[str, int]:
        """Group the words by the colours that they give to a guess's copies of `letter`."""
        groups: dict[str, int] = defaultdict(int)
        for in_answer, words in self._split_by_places(letter).items():
            groups[_colours_of_one_letter(in_guess, in_answer)] |= words
        self._by_colours[letter, in_guess] = groups
        return groups

    def _split_by_places(self, letter: str) -> dict[Places, int]:
        """Group the words by the places at which they have `letter`."""
        if letter not in self._by_places:
            groups: dict[Places, int] = {(): self._everything}
            for place in range(self._length):
                groups = _split_groups(groups, self._words_having(letter, place))
            self._by_places[letter] = groups
        return self._by_places[letter]

    def _words_having(self, letter: str, place: int) -> int:
        """Return the set of the words that have `letter` at `place`."""
        column = self._text[place :: self._length]
        # The column with 1 for the letter and 0 for any other, made without a loop over the words.
        bits = "1".join("0" * len(others) for others in column.split(letter))
        return int(bits[::-1], 2)


def _split_groups(groups: dict[Places, int], having: int) -> dict[Places, int]:
    """Split each group by one more place: into its words that are in `having`, and the rest."""
    parts: dict[Places, int] = {}
    for places, words in groups.items():
        if with_letter := words & having:
            parts[(*places, True)] = with_letter
        if without_letter := words & ~having:
            parts[(*places, False)] = without_letter
    return parts


@lru_cache(maxsize=4)
def _cached_word_sets(lexicon: Lexicon) -> WordSets:
    return WordSets(lexicon.words)


def word_sets(lexicon: Lexicon) -> WordSets:
    """Return the sets of a lexicon's words. Those of the last few lexicons are cached.

    >>> word_sets(Lexicon(["cat", "dog"])).fitting([])
    3
    """
    return _cached_word_sets(lexicon)


@lru_cache(maxsize=1 << 14)
def _letters_with_places(word: str) -> list[tuple[str, Places]]:
    """Return each different letter of `word` with the places at which it stands."""
    return [(letter, tuple(map(letter.__eq__, word))) for letter in set(word)]


@cache
def _colours_of_one_letter(in_guess: Places, in_answer: Places) -> str:
    """Return the colours of a guess's copies of a letter, given its places in both words."""
    # A stands for the letter. X and Y stand for all the others, and never match each other.
    guess = "".join("a" if is_there else "x" for is_there in in_guess)
    answer = "".join("a" if is_there else "y" for is_there in in_answer)
    return "".join(compress(grade(guess, answer), in_guess))
