"""A list of words of any lengths with their weights, and our own format for storing one."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, reduce

from wordlekit.core.alphabet import Folding, Writing, fold_case, with_final_form
from wordlekit.core.errors import InputError
from wordlekit.core.keyboards import Keyboard
from wordlekit.core.unfit import Unfit

_FORMAT_1 = "# wordlekit list 1"
_FORMAT_2 = "# wordlekit list 2"  # adds a line of settings: the folding and the keyboard


@dataclass(frozen=True)
class WordList:
    """Clean words with their weights, in the order given.

    A game never draws an `undrawn` word. `entries` is the list with its repeats, where
    they are known, and `notices` say what reading it had to skip. Only a bundled list has
    `unfit` words, and only that of a language other than English has a `language`.

    >>> WordList("pets", {"cat": 2, "mouse": 1}).of_length(3).weights
    {'cat': 2}
    """

    name: str
    weights: dict[str, int]
    undrawn: frozenset[str] = frozenset()
    entries: tuple[str, ...] = field(default=(), compare=False)
    notices: tuple[str, ...] = field(default=(), compare=False)
    writing: Writing = field(default_factory=Writing)
    unfit: Unfit = field(default_factory=Unfit, compare=False)
    language: str | None = None

    @property
    def with_repeats(self) -> tuple[str, ...]:
        """The words with their repeats where those are known, and otherwise each word once."""
        return self.entries or tuple(self.weights)

    @cached_property
    def lengths(self) -> list[int]:
        """The lengths that the words have, shortest first."""
        return sorted(set(map(len, self.weights)))

    def of_length(self, *lengths: int) -> "WordList":
        """Return the list with only the words of these lengths.

        Raise InputError if it has none.
        """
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
        """Return the notices as sentences, each headed by the list's name."""
        return [f"{self.name}: {notice}." for notice in self.notices]

    def folded(self, folding: Folding) -> "WordList":
        """Return the list with `folding` applied to every word.

        Words that become the same keep the larger weight.
        """
        if folding == self.writing.folding:
            return self
        weights: dict[str, int] = {}
        spellings = {}
        drawn = set()
        for word, weight in self.weights.items():
            new = folding.apply(word)
            weights[new] = max(weights.get(new, 0), weight)
            spelt = with_final_form(new, self.writing.spell(word))
            if spelt != new:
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


def folded_alike(lists: Sequence[WordList]) -> list[WordList]:
    """Return the lists with one folding for all, so that their words can be compared.

    >>> plain = WordList("plain", {"the": 1}, writing=Writing(Folding(accents=True)))
    >>> folded_alike([plain, WordList("french", {"café": 1})])[1].weights
    {'cafe': 1}
    """
    folding = reduce(Folding.joined, (words.writing.folding for words in lists))
    return [words.folded(folding) for words in lists]


def joined_writing(lists: Sequence[WordList]) -> Writing:
    """Return one `Writing` for `lists`, with their first keyboard and all their spellings.

    The lists must share one folding.

    >>> greek = WordList("greek", {"φωσ": 1}, writing=Writing(spellings={"φωσ": "φως"}))
    >>> joined_writing([WordList("pets", {"cat": 1}), greek]).spellings
    {'φωσ': 'φως'}
    """
    keyboard = None
    spellings: dict[str, str] = {}
    accented: dict[str, str] = {}
    for words in lists:
        keyboard = keyboard or words.writing.keyboard
        spellings.update(words.writing.spellings)
        accented.update(words.writing.accented)
    return Writing(lists[0].writing.folding, keyboard, spellings, accented)


def write_list(words: WordList) -> str:
    r"""Return the list as text in our own format, which `docs/stored-data.md` describes.

    >>> write_list(WordList("pets", {"cat": 2})).splitlines()
    ['# wordlekit list 1', 'cat\t2\t*']
    """
    writing = words.writing
    head = [_FORMAT_1]
    if writing:
        settings = {**asdict(writing.folding), "keyboard": writing.keyboard}
        head = [_FORMAT_2, f"# {json.dumps(settings, ensure_ascii=False)}"]
    lines = (
        f"{writing.spell(word)}\t{weight}" + ("" if word in words.undrawn else "\t*")
        for word, weight in words.weights.items()
    )
    return "\n".join([*head, *lines, ""])


def read_list(name: str, text: str) -> WordList:
    r"""Parse what `write_list` wrote. Raise ValueError if `text` is something else.

    >>> read_list("pets", "# wordlekit list 1\ncat\t2\t*").weights
    {'cat': 2}
    """
    lines = text.splitlines()
    if not lines or lines[0] not in (_FORMAT_1, _FORMAT_2):
        raise ValueError("not a list of a known format")
    rows = [line.split("\t") for line in lines if line and line[0] != "#"]
    writing = Writing()
    if lines[0] == _FORMAT_2:
        settings = lines[1] if len(lines) > 1 else ""
        writing = _read_writing(settings, [row[0] for row in rows])
        rows = [[writing.folding.apply(fold_case(word)), *rest] for word, *rest in rows]
    weights = {row[0]: int(row[1]) for row in rows if len(row) > 1}
    if len(weights) < len(rows):
        raise ValueError("a word is given twice, or without a weight")
    undrawn = frozenset(row[0] for row in rows if len(row) == 2)
    return WordList(name, weights, undrawn, writing=writing)


def _read_writing(line: str, spelt: list[str]) -> Writing:
    """Return a stored list's `Writing`, from its line of settings and its words as written."""
    try:
        settings = json.loads(line.removeprefix("#"))
        folding = Folding(
            bool(settings["accents"]), str(settings["kept"]), bool(settings["finals"])
        )
        keyboard = Keyboard(settings["keyboard"]) if settings["keyboard"] else None
    except (KeyError, TypeError):
        raise ValueError("not the settings of a list") from None
    spellings = {}
    for form in spelt:
        word = folding.apply(fold_case(form))
        if word != form:
            spellings[word] = form
    return Writing(folding, keyboard, spellings)
