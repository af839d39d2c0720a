"""A list of words of any lengths, the bundled dictionary, and how lists become a lexicon."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, reduce

from wordlekit.core.alphabet import Writing, fold_case
from wordlekit.core.errors import InputError
from wordlekit.core.folding import Folding, with_final_form
from wordlekit.core.keyboards import Keyboard
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.paths import bundled_file

BUNDLED = "bundled"
BUNDLED_VERSION = "english 2"  # stored with each game; raise it when a word or a weight changes
BUNDLED_LENGTHS = range(4, 9)
DEFAULT_LENGTH = 5
_COMMON_ANSWERS, _COMMON_WEIGHT = 1500, 100
_FORMAT_1, _FORMAT_2 = "# wordlekit list 1", "# wordlekit list 2"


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
    writing: Writing = field(default_factory=Writing)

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
        return replace(self, weights=weights, entries=entries)

    def report(self) -> list[str]:
        """The notices, each under the list's name."""
        return [f"{self.name}: {notice}." for notice in self.notices]

    def folded(self, folding: Folding) -> "WordList":
        """Words that become the same keep the larger weight."""
        if folding == self.writing.folding:
            return self
        weights: dict[str, int] = {}
        spellings, drawn = {}, set()
        for word, weight in self.weights.items():
            new = folding.apply(word)
            weights[new] = max(weights.get(new, 0), weight)
            if (spelt := with_final_form(new, self.writing.spell(word))) != new:
                spellings[new] = spelt
            if word not in self.undrawn:
                drawn.add(new)
        return replace(
            self,
            weights=weights,
            undrawn=frozenset(weights.keys() - drawn),
            entries=tuple(map(folding.apply, self.entries)),
            writing=Writing(folding, self.writing.keyboard, spellings),
        )

    def to_text(self) -> str:
        """The list in our own format, which `docs/stored-data.md` describes."""
        writing, head = self.writing, [_FORMAT_1]
        if writing:
            settings = {**asdict(writing.folding), "keyboard": writing.keyboard}
            head = [_FORMAT_2, f"# {json.dumps(settings, ensure_ascii=False)}"]
        lines = (
            f"{writing.spell(word)}\t{weight}" + ("" if word in self.undrawn else "\t*")
            for word, weight in self.weights.items()
        )
        return "\n".join([*head, *lines, ""])

    @classmethod
    def from_text(cls, name: str, text: str) -> "WordList":
        """Read what `to_text` wrote. Raises ValueError if it is something else."""
        lines = text.splitlines()
        if lines[:1] not in ([_FORMAT_1], [_FORMAT_2]):
            raise ValueError("not a list of a known format")
        rows = [line.split("\t") for line in lines if line and line[0] != "#"]
        writing = Writing()
        if lines[0] == _FORMAT_2:
            writing = _read_writing("".join(lines[1:2]), [row[0] for row in rows])
            rows = [[writing.folding.apply(fold_case(word)), *rest] for word, *rest in rows]
        weights = {row[0]: int(row[1]) for row in rows if len(row) > 1}
        if len(weights) < len(rows):
            raise ValueError("a word is given twice, or without a weight")
        undrawn = frozenset(row[0] for row in rows if len(row) == 2)
        return cls(name, weights, undrawn, writing=writing)


def _read_writing(line: str, spelt: list[str]) -> Writing:
    try:
        settings = json.loads(line.removeprefix("#"))
        folding = Folding(
            bool(settings["accents"]), str(settings["kept"]), bool(settings["finals"])
        )
        keyboard = settings["keyboard"] and Keyboard(settings["keyboard"])
    except (KeyError, TypeError):
        raise ValueError("not the settings of a list") from None
    spellings = {word: form for form in spelt if (word := folding.apply(fold_case(form))) != form}
    return Writing(folding, keyboard, spellings)


def merge(name: str, lists: Sequence[WordList]) -> WordList:
    """All the words. Those of an unweighted list count as much as the likeliest word of any."""
    lists = folded_alike(lists)
    top = max(max(words.weights.values()) for words in lists)
    weights: dict[str, int] = {}
    drawn: set[str] = set()
    for words in lists:
        scale = top / max(words.weights.values())
        for word, weight in words.weights.items():
            weights[word] = max(weights.get(word, 0), round(weight * scale))
        drawn |= words.weights.keys() - words.undrawn
    return WordList(name, weights, frozenset(weights.keys() - drawn), writing=_writing_of(lists))


def with_common_answers(words: WordList, frequencies: WordList) -> WordList:
    """At each length, the commonest words become the answers, and the others unlikely ones.

    Among equal weights, as in a list without counts, the earlier word is the commoner.
    """
    counts = frequencies.folded(words.writing.folding).weights
    ranked = [word for word in counts if word in words.weights]
    ranked.sort(key=counts.__getitem__, reverse=True)
    if not ranked:
        raise InputError(f"{frequencies.name} has none of the list's words. Check `frequencies`.")
    common: set[str] = set()
    for length in words.lengths:
        common.update([word for word in ranked if len(word) == length][:_COMMON_ANSWERS])
    in_order = dict.fromkeys([*ranked, *words.weights])
    weights = {word: _COMMON_WEIGHT if word in common else 1 for word in in_order}
    return replace(words, weights=weights, undrawn=frozenset(weights.keys() - common))


def folded_alike(lists: Sequence[WordList]) -> list[WordList]:
    folding = reduce(Folding.joined, (words.writing.folding for words in lists))
    return [words.folded(folding) for words in lists]


def _writing_of(lists: Sequence[WordList]) -> Writing:
    """Of lists that are folded alike."""
    keyboard = next((words.writing.keyboard for words in lists if words.writing.keyboard), None)
    spellings = {w: spelt for words in lists for w, spelt in words.writing.spellings.items()}
    return Writing(lists[0].writing.folding, keyboard, spellings)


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
    if answers:
        words, answers = folded_alike([words, answers])
    guesses = words.of_length(length)
    possible = answers.of_length(length) if answers else guesses
    weights = dict(possible.weights)
    if answers:
        weights |= {word: 0 for word in guesses.weights if word not in weights}
    drawn = possible.weights.keys() - possible.undrawn
    return Lexicon(
        weights, drawn=drawn or None, familiar=familiar, writing=_writing_of([possible, guesses])
    )
