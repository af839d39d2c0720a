"""A list of words of any lengths with their weights, and our own format for storing one."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, reduce

from wordlekit.core.alphabet import Folding, Writing, fold_case, with_final_form
from wordlekit.core.errors import InputError
from wordlekit.core.keyboards import Keyboard
from wordlekit.core.unfit import Unfit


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


def folded_alike(lists: Sequence[WordList]) -> list[WordList]:
    """The lists with one folding for all, so that their words can be compared.

    >>> plain = WordList("plain", {"the": 1}, writing=Writing(Folding(accents=True)))
    >>> folded_alike([plain, WordList("french", {"café": 1})])[1].weights
    {'cafe': 1}
    """
    folding = reduce(Folding.joined, (words.writing.folding for words in lists))
    return [words.folded(folding) for words in lists]


def joined_writing(lists: Sequence[WordList]) -> Writing:
    """The first keyboard and all the spellings of `lists`, which must share one folding.

    >>> greek = WordList("greek", {"φωσ": 1}, writing=Writing(spellings={"φωσ": "φως"}))
    >>> joined_writing([WordList("pets", {"cat": 1}), greek]).spellings
    {'φωσ': 'φως'}
    """
    keyboard = next((words.writing.keyboard for words in lists if words.writing.keyboard), None)
    spellings = {w: spelt for words in lists for w, spelt in words.writing.spellings.items()}
    accented = {w: spelt for words in lists for w, spelt in words.writing.accented.items()}
    return Writing(lists[0].writing.folding, keyboard, spellings, accented)


_FORMAT_1, _FORMAT_2 = "# wordlekit list 1", "# wordlekit list 2"


def write_list(words: WordList) -> str:
    r"""The list in our own format, which `docs/stored-data.md` describes.

    >>> write_list(WordList("pets", {"cat": 2})).splitlines()
    ['# wordlekit list 1', 'cat\t2\t*']
    """
    writing, head = words.writing, [_FORMAT_1]
    if writing:
        settings = {**asdict(writing.folding), "keyboard": writing.keyboard}
        head = [_FORMAT_2, f"# {json.dumps(settings, ensure_ascii=False)}"]
    lines = (
        f"{writing.spell(word)}\t{weight}" + ("" if word in words.undrawn else "\t*")
        for word, weight in words.weights.items()
    )
    return "\n".join([*head, *lines, ""])


def read_list(name: str, text: str) -> WordList:
    r"""Read what `write_list` wrote. Raises ValueError if it is something else.

    >>> read_list("pets", "# wordlekit list 1\ncat\t2\t*").weights
    {'cat': 2}
    """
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
    return WordList(name, weights, undrawn, writing=writing)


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
