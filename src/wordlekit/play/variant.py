"""A kind of game as the menu offers it, and as the settings remember it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from wordlekit.core.errors import WordleError
from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS, LANGUAGES
from wordlekit.core.loader import BUNDLED, BUNDLED_LENGTHS, DEFAULT_LENGTH, build_lexicon
from wordlekit.core.rules import MAX_BOARDS, Mode, Rules
from wordlekit.files.lists import list_names, open_list, open_lists
from wordlekit.files.reading import ReadOptions
from wordlekit.home.home import Home
from wordlekit.home.settings import Settings
from wordlekit.play.setup import Setup

Value = TypeVar("Value")
_PARTS = "language", "words", "length", "mode", "boards", "absurd"


def stepped(values: Sequence[Value], value: Value, step: int) -> Value:
    """Return the value that is `step` places after this one. After the last comes the first."""
    return values[(values.index(value) + step) % len(values)]


@dataclass(frozen=True)
class Variant:
    """The menu's choices for a game: its words, length, mode, boards and host.

    `language` is that of the settings. It counts only with the bundled words.
    """

    home: Home  # which has the imported lists
    language: str = ENGLISH
    words: str = BUNDLED
    length: int = DEFAULT_LENGTH
    mode: Mode = Mode.NORMAL
    boards: int = 1
    absurd: bool = False

    @classmethod
    def remembered(cls, home: Home, settings: Settings) -> "Variant":
        """Return the variant that the settings store.

        Whatever is no longer on offer, such as a removed list, falls back to its default.
        """
        variant = cls(home)
        stored = {**settings.variant, "language": settings.language}
        for name in _PARTS:
            for value in variant.values(name):
                if value == stored.get(name):
                    variant = variant.changed(name, value)
        return variant

    def as_settings(self) -> dict[str, Any]:
        """Return the settings that store this variant."""
        parts = {name: getattr(self, name) for name in _PARTS}
        return {"language": parts.pop("language"), "variant": parts}

    @property
    def _list_name(self) -> str:
        return LANGUAGE_LISTS.get(self.language, BUNDLED) if self.words == BUNDLED else self.words

    def values(self, name: str) -> list[Any]:
        """Return the values on offer for the part of this name."""
        if name == "length":
            return _lengths_of(self._list_name, self.home)
        choices: dict[str, list[Any]] = {
            "language": list(LANGUAGES),
            "words": [BUNDLED, *list_names(self.home)],
            "mode": list(Mode),
            "boards": list(range(1, MAX_BOARDS + 1)),
            "absurd": [False, True],
        }
        return choices[name]

    def stepped(self, name: str, step: int) -> "Variant":
        """Return the variant with one part moved `step` places through its values."""
        return self.changed(name, stepped(self.values(name), getattr(self, name), step))

    def changed(self, name: str, value: Any) -> "Variant":
        """Return the variant with one part changed.

        Parts that do not go with it return to their defaults.
        """
        new = replace(self, **{name: value})
        if name in ("language", "words"):
            lengths = new.values("length")
            if new.length not in lengths:
                new = replace(new, length=lengths[0])
        if new.boards > 1 and name == "boards":
            return replace(new, mode=Mode.NORMAL, absurd=False)
        if new.absurd or new.mode is not Mode.NORMAL:
            return replace(new, boards=1)
        return new

    def setup(self) -> Setup:
        """Load the words, and return the setup that begins such a game."""
        name = None if self._list_name == BUNDLED else self._list_name
        rules = Rules(self.mode, boards=self.boards, absurd=self.absurd)
        lexicon = build_lexicon(*open_lists(name, None, ReadOptions(home=self.home)), self.length)
        return Setup.of(lexicon, rules, name)

    @property
    def has_a_daily(self) -> bool:
        """Whether there is a daily puzzle for this variant."""
        return self.words == BUNDLED and self.length == DEFAULT_LENGTH and not self.absurd


def _lengths_of(name: str, home: Home) -> list[int]:
    """Return the word lengths that a list offers."""
    if name == BUNDLED:
        return list(BUNDLED_LENGTHS)
    if name in LANGUAGE_LISTS.values():
        return [DEFAULT_LENGTH]
    try:
        return open_list(name, ReadOptions(home=home)).lengths
    except WordleError:  # starting the game says what is wrong with it
        return [DEFAULT_LENGTH]
