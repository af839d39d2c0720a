"""The words of one game: the only place that knows the length, the alphabet and the weights."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from wordlekit.core.alphabet import Alphabet, Writing, fold_case
from wordlekit.core.errors import InputError, quoted
from wordlekit.core.unfit import Unfit

MIN_LENGTH = 2
MAX_LENGTH = 10  # 3**10 feedbacks still fit in 16 bits
MAX_WEIGHT = 10**8  # sums of weights must fit in the engine's 64-bit integers


class NamedOpener(NamedTuple):
    """A good first guess, found ahead of time by a search with similar weights.

    >>> NamedOpener("tarse", expected_guesses=3.5, loss_probability=0.0).word
    'tarse'
    """

    word: str
    expected_guesses: float
    loss_probability: float


class Lexicon:
    """Lower-case words of one length, each with an integer weight.

    Every word is a legal guess. A weight says how likely the word is to be the answer;
    0 means that it is only a guess.

    - `words` is in order of preference: by falling weight, then as given.
    - `answers` are the words that a game may draw: those with a weight, or only the `drawn`
      among them, without the unfit ones.
    - `familiar` are the words that most people know; by default, the answers that are not rare.
    - `openers` may name good first guesses by mode, to save a search.
    - `opener_lexicon` returns the lexicon on which they were valued, if that is another one.
    - `last_used` gives, for a real puzzle, the latest earlier puzzle that each word answered.
    - `unfit` words are legal, but no game draws them and advice avoids them.
    - `language` is the code of the bundled language, other than English, whose words these are.

    >>> pets = Lexicon({"cat": 1, "dog": 3, "cog": 0})
    >>> pets.words, pets.answers, pets.weights["dog"], pets.length, len(pets), "COG" in pets
    (('dog', 'cat', 'cog'), ('cat', 'dog'), 3, 3, 3, True)
    """

    def __init__(
        self,
        words: Mapping[str, int] | Iterable[str],
        *,
        drawn: Iterable[str] | None = None,
        familiar: Iterable[str] | None = None,
        openers: Mapping[str, tuple[NamedOpener, ...]] | None = None,
        writing: Writing | None = None,
        last_used: Mapping[str, int] | None = None,
        opener_lexicon: Callable[[], "Lexicon"] | None = None,
        unfit: Unfit | None = None,
        language: str | None = None,
    ) -> None:
        weights = dict(words) if isinstance(words, Mapping) else dict.fromkeys(words, 1)
        _validate_weights(weights)
        self.weights: Mapping[str, int] = weights
        self.words = tuple(sorted(weights, key=weights.__getitem__, reverse=True))
        self.length = len(self.words[0])
        self.alphabet = Alphabet.of(self.words, writing)
        drawable = weights if drawn is None else dict.fromkeys(map(self._as_listed, drawn))
        # With the unfit words, which keep their places so that no seed or day changes its word.
        self.drawn = tuple(sorted(filter(weights.get, drawable)))
        if not self.drawn:
            raise InputError("A lexicon needs at least one answer with a weight above 0.")
        self.openers = dict(openers or {})
        self.opener_lexicon = opener_lexicon
        self.last_used = last_used or {}
        self.unfit = unfit or Unfit()
        self.language = language
        self._familiar = None if familiar is None else frozenset(familiar)

    def _as_listed(self, word: str) -> str:
        return word if word in self.weights else self.alphabet.lower(word)

    def __contains__(self, word: object) -> bool:
        if word in self.weights:
            return True
        return isinstance(word, str) and self.alphabet.lower(word) in self.weights

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return False
        if self is other:
            return True
        return (
            self.fingerprint == other.fingerprint
            and self.unfit == other.unfit
            and self.language == other.language
        )

    def __hash__(self) -> int:
        return hash(self.total_weight)  # the fingerprint would delay a game's start

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words of {self.length} letters>"

    @cached_property
    def index(self) -> Mapping[str, int]:
        """Each word's place in `words`."""
        return {word: place for place, word in enumerate(self.words)}

    @cached_property
    def ordered_weights(self) -> list[int]:
        """The weight of each of `words`."""
        return sorted(self.weights.values(), reverse=True)

    @cached_property
    def total_weight(self) -> int:
        """The sum of all the words' weights."""
        return sum(self.weights.values())

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the lexicon's content, which keys caches and stored data.

        It leaves out the `unfit` words, which no search knows of.
        """
        content = f"{' '.join(self.words)}{self.ordered_weights}{' '.join(self.drawn)}"
        if self._familiar is not None or self.openers:
            content += f"{_sorted_text(self._well_known)}{_openers_text(self.openers)}"
        # A part that is not set adds nothing. Saved games, the helper's rows and proofs are stored
        # under this key, so a lexicon must keep the one that it had in an earlier release.
        writing = self.alphabet.writing
        if folding := writing.folding:
            content += f"Folding(accents={folding.accents}, kept='{folding.kept}', "
            content += f"finals={folding.finals})"
        if writing.keyboard:
            content += f" keyboard {writing.keyboard}"
        if self.last_used:
            content += repr(self.last_used)
        if writing.spellings:
            respelt = [word for word in self.words if writing.spell(word) != word]
            content += "".join(f" {word}={writing.spell(word)}" for word in respelt)
        content += self.language or ""
        return hashlib.blake2b(content.encode(), digest_size=16).hexdigest()

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The words that a game may draw, in alphabetical order."""
        return tuple(word for word in self.drawn if word not in self.unfit)

    @cached_property
    def familiar(self) -> frozenset[str]:
        """The words that most people know, without the unfit ones."""
        return self._well_known - self.unfit.words

    @cached_property
    def _well_known(self) -> frozenset[str]:
        """The words that most people know, the unfit ones included."""
        if self._familiar is None:
            return frozenset(word for word in self.drawn if not self.is_rare(word))
        if self.weights.keys() >= self._familiar:
            return self._familiar
        return frozenset(self.weights.keys() & self._familiar)

    def is_rare(self, word: str) -> bool:
        """Return whether `word` has less than a tenth of the weight of a typical answer."""
        return 10 * self.weights.get(word, 0) < self._typical_weight

    @cached_property
    def _typical_weight(self) -> int:
        return sorted(self.weights[word] for word in self.drawn)[len(self.drawn) // 2]

    def with_guesses(self, words: Iterable[str]) -> "Lexicon":
        """Return this lexicon with `words` added as legal guesses."""
        new = {word: 0 for word in words if word not in self}
        if not new:
            return self
        return Lexicon(
            {**self.weights, **new},
            drawn=self.drawn,
            familiar=self._familiar,
            openers=self.openers,
            writing=self.alphabet.writing,
            last_used=self.last_used,
            opener_lexicon=self.opener_lexicon,
            unfit=self.unfit,
            language=self.language,
        )


def require_lexicon(given: object, argument: str = "lexicon") -> None:
    """Raise an InputError that names `argument`, unless `given` is a Lexicon.

    >>> require_lexicon(Lexicon(["cat"]))
    """
    if not isinstance(given, Lexicon):
        raise InputError(
            f"`{argument}` takes a Lexicon, not a {type(given).__name__}. "
            "Make one with load_lexicon(), or from your own words with Lexicon(words)."
        )


def _openers_text(openers: Mapping[str, tuple[NamedOpener, ...]]) -> str:
    return str({mode: list(map(tuple, named)) for mode, named in openers.items()})


@lru_cache(maxsize=1)  # every real puzzle has the same familiar words
def _sorted_text(words: frozenset[str]) -> str:
    return " ".join(sorted(words))


def _validate_weights(weights: Mapping[str, int]) -> None:
    """Raise InputError unless the words are clean and of one length, with valid weights."""
    lengths = set(map(len, weights))
    if len(lengths) != 1 or not MIN_LENGTH <= lengths.pop() <= MAX_LENGTH:
        raise InputError(
            f"A lexicon needs words of one length, from {MIN_LENGTH} to {MAX_LENGTH} letters."
        )
    if not is_clean("".join(weights)):  # one test of them all is quicker than one for each
        for word in weights:
            if not is_clean(word):
                raise InputError(f"{quoted(word)} is not a word of lower-case letters.")
    if not all(isinstance(w, int) and 0 <= w <= MAX_WEIGHT for w in set(weights.values())):
        raise InputError(f"Weights are whole numbers from 0 to {MAX_WEIGHT:,}.")


def is_clean(text: str) -> bool:
    """Return whether `text` is nothing but lower-case letters.

    >>> is_clean("cat"), is_clean("Cat"), is_clean("c4t")
    (True, False, False)
    """
    return text.isalpha() and fold_case(text) == text
