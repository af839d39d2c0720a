"""A kind of game as the menu offers it, and as the settings remember it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from wordlekit.core.errors import WordleError
from wordlekit.core.loader import BUNDLED, BUNDLED_LENGTHS, DEFAULT_LENGTH, build_lexicon
from wordlekit.core.rules import MAX_BOARDS, Mode, Rules
from wordlekit.play.setup import Setup
from wordlekit.store.lists import list_names, open_list


@dataclass(frozen=True)
class Variant:
    words: str = BUNDLED
    length: int = DEFAULT_LENGTH
    mode: Mode = Mode.NORMAL
    boards: int = 1
    absurd: bool = False

    @classmethod
    def remembered(cls, stored: Mapping[str, object]) -> "Variant":
        """Whatever is no longer on offer, such as a removed list, falls back to its default."""
        variant = cls()
        for name in asdict(variant):
            for value in variant.values(name):
                if value == stored.get(name):
                    variant = variant.changed(name, value)
        return variant

    def values(self, name: str) -> list[Any]:
        if name == "length":
            return list(BUNDLED_LENGTHS) if self.words == BUNDLED else _lengths_of(self.words)
        choices: dict[str, list[Any]] = {
            "words": [BUNDLED, *list_names()],
            "mode": list(Mode),
            "boards": list(range(1, MAX_BOARDS + 1)),
            "absurd": [False, True],
        }
        return choices[name]

    def stepped(self, name: str, step: int) -> "Variant":
        values = self.values(name)
        return self.changed(name, values[(values.index(getattr(self, name)) + step) % len(values)])

    def changed(self, name: str, value: Any) -> "Variant":
        """With one part changed. Parts that do not go with it return to their defaults."""
        new = replace(self, **{name: value})
        if name == "words" and new.length not in (lengths := new.values("length")):
            new = replace(new, length=lengths[0])
        if new.boards > 1 and name == "boards":
            return replace(new, mode=Mode.NORMAL, absurd=False)
        return replace(new, boards=1) if new.absurd or new.mode is not Mode.NORMAL else new

    @property
    def rules(self) -> Rules:
        return Rules(self.mode, boards=self.boards, absurd=self.absurd)

    def describe(self) -> str:
        traits = self.rules.variants()
        if self.mode is not Mode.NORMAL:
            traits.insert(0, self.mode)
        if self.length != DEFAULT_LENGTH:
            traits.append(f"{self.length} letters")
        if self.words != BUNDLED:
            traits.append(self.words)
        return ", ".join(traits) or "standard"

    def setup(self) -> Setup:
        if self.words == BUNDLED:
            return Setup(build_lexicon(length=self.length), self.rules)
        return Setup(
            build_lexicon(open_list(self.words), length=self.length), self.rules, self.words
        )


def _lengths_of(name: str) -> list[int]:
    try:
        return open_list(name).lengths
    except WordleError:  # starting the game says what is wrong with it
        return [DEFAULT_LENGTH]
