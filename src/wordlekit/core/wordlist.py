"""A list of words of any lengths, the bundled dictionary, and how lists become a lexicon."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.paths import bundled_file

BUNDLED = "bundled"
BUNDLED_VERSION = "english 2"  # stored with each game; raise it when a word or a weight changes
BUNDLED_LENGTHS = range(4, 9)
DEFAULT_LENGTH = 5
FORMAT_LINE = "# wordlekit list 1"


@dataclass(frozen=True)
class WordList:
    """Clean words with their weights, in the order given.

    A game never draws an `undrawn` word. `entries` is the list with its repeats, where
    they are known, and `notices` say what reading it had to skip.
    """

    name: str
    weights: dict[str, int]
    undrawn: frozenset[str] = frozenset()
    entries: tuple[str, ...] = field(default=(), compare=False)
    notices: tuple[str, ...] = field(default=(), compare=False)

    @property
    def with_repeats(self) -> tuple[str, ...]:
        return self.entries or tuple(self.weights)

    @cached_property
    def lengths(self) -> list[int]:
        return sorted(set(map(len, self.weights)))

    def of_length(self, *lengths: int) -> "WordList":
        if self.lengths == list(lengths):
            return self
        weights = {word: weight for word, weight in self.weights.items() if len(word) in lengths}
        if not weights:
            raise InputError(
                f"{self.name} has no word of {' or '.join(map(str, lengths))} letters. "
                f"Choose a `length` that it has: {', '.join(map(str, self.lengths))}."
            )
        entries = tuple(word for word in self.entries if len(word) in lengths)
        return WordList(self.name, weights, self.undrawn, entries, self.notices)

    def report(self) -> list[str]:
        """The notices, each under the list's name."""
        return [f"{self.name}: {notice}." for notice in self.notices]

    def to_text(self) -> str:
        """The list in our own format, which `docs/stored-data.md` describes."""
        lines = (
            f"{word}\t{weight}" + ("" if word in self.undrawn else "\t*")
            for word, weight in self.weights.items()
        )
        return "\n".join([FORMAT_LINE, *lines, ""])

    @classmethod
    def from_text(cls, name: str, text: str) -> "WordList":
        """Read what `to_text` wrote. Raises ValueError if it is something else."""
        if not text.startswith(FORMAT_LINE + "\n"):
            raise ValueError("not a list of this format version")
        rows = [line.split("\t") for line in text.splitlines() if line and line[0] != "#"]
        weights = {row[0]: int(row[1]) for row in rows if len(row) > 1}
        if len(weights) < len(rows):
            raise ValueError("a word is given twice, or without a weight")
        return cls(name, weights, frozenset(row[0] for row in rows if len(row) == 2))


def merge(name: str, lists: Sequence[WordList]) -> WordList:
    """All the words. Those of an unweighted list count as much as the likeliest word of any."""
    top = max(max(words.weights.values()) for words in lists)
    weights: dict[str, int] = {}
    drawn: set[str] = set()
    for words in lists:
        scale = top / max(words.weights.values())
        for word, weight in words.weights.items():
            weights[word] = max(weights.get(word, 0), round(weight * scale))
        drawn |= words.weights.keys() - words.undrawn
    return WordList(name, weights, frozenset(weights.keys() - drawn))


def bundled_words(lengths: Iterable[int] = BUNDLED_LENGTHS) -> WordList:
    """The English dictionary. Each length is a file, so that a game reads only its own."""
    text = ""
    for length in lengths:
        if length not in BUNDLED_LENGTHS:
            raise InputError(
                f"The bundled dictionary has words of {BUNDLED_LENGTHS[0]} to "
                f"{BUNDLED_LENGTHS[-1]} letters. For {length} letters, give a list as `words`."
            )
        text += bundled_file(f"english-{length}.tsv").read_text(encoding="utf-8")
    return WordList.from_text(BUNDLED, text)


def _familiar_words(length: int) -> list[str]:
    lines = bundled_file(f"familiar-{length}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def build_lexicon(
    words: WordList | None = None, answers: WordList | None = None, length: int | None = None
) -> Lexicon:
    """`words` replace the bundled dictionary. With `answers`, only those can be the answer."""
    if length is None:
        only = [given.lengths[0] for given in (answers, words) if given and len(given.lengths) == 1]
        length = only[0] if only else DEFAULT_LENGTH
    familiar = None
    if words is None and answers and length not in BUNDLED_LENGTHS:
        words = answers
    elif words is None:
        words, familiar = bundled_words([length]), _familiar_words(length)
    guesses = words.of_length(length)
    possible = answers.of_length(length) if answers else guesses
    weights = dict(possible.weights)
    if answers:
        weights |= {word: 0 for word in guesses.weights if word not in weights}
    drawn = possible.weights.keys() - possible.undrawn
    return Lexicon(weights, drawn=drawn or None, familiar=familiar)
