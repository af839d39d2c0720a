"""The words of the bundled lists that are unfit to show, and the rule for when one is named.

They stay legal guesses. No game draws one, and advice names one only as `Unfit.named` allows.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

_LEAST_CHANCE = 0.05  # at the start, thousands of words are likely, and each has next to no chance


@dataclass(frozen=True)
class Unfit:
    """The words of a list that are unfit to show, in two kinds.

    `offensive` words are slurs and strong obscenities. `crude` ones may be real answers.

    >>> "darn" in Unfit(crude=frozenset({"darn"}))
    True
    """

    offensive: frozenset[str] = frozenset()
    crude: frozenset[str] = frozenset()

    def __contains__(self, word: object) -> bool:
        return word in self.words

    @cached_property
    def words(self) -> frozenset[str]:
        """The unfit words of both kinds."""
        return self.offensive | self.crude

    def without(self, words: Container[str]) -> "Unfit":
        """Return a copy in which `words` no longer count as unfit."""
        return Unfit(
            frozenset(word for word in self.offensive if word not in words),
            frozenset(word for word in self.crude if word not in words),
        )

    def named(self, candidates: Mapping[str, int], likely: Sequence[str]) -> set[str]:
        """Return the unfit words that advice may name anyway, given one board's candidates.

        A crude word is named if it is a likely answer. Any word is named if no other is left,
        so that every game can be won.
        """
        least = _LEAST_CHANCE * sum(candidates.values())
        crude = {word for word in self.crude.intersection(likely) if candidates[word] >= least}
        if not crude and self.words.issuperset(candidates):
            return set(candidates)
        return crude


def read_sections(text: str) -> dict[str, set[str]]:
    r"""Parse a file of `data/unfit/` into its words, by the heading that they stand under.

    >>> read_sections("# Mild.\n[crude]\ndarn\n")
    {'crude': {'darn'}}
    """
    sections: dict[str, set[str]] = {}
    words: set[str] = set()
    for line in text.splitlines():
        if line.startswith("["):
            words = sections.setdefault(line.strip("[]"), set())
        elif not line.startswith("#"):
            words.update(line.split())
    return sections


def read_unfit(text: str) -> Unfit:
    r"""Parse a file of `data/unfit/` into its offensive and its crude words.

    A heading begins with the kind of its words. The rest of it serves the build.

    >>> read_unfit("[crude, weighted down]\ndarn").crude
    frozenset({'darn'})
    """
    kinds: dict[str, frozenset[str]] = {"offensive": frozenset(), "crude": frozenset()}
    for heading, words in read_sections(text).items():
        kinds[heading.partition(",")[0]] |= words
    return Unfit(**kinds)
