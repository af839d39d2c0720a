"""How hard `best` works. It is fixed before a search begins, and never depends on the clock."""

from dataclasses import dataclass

from wordlekit.core.errors import InputError


@dataclass(frozen=True)
class Effort:
    """The limits of a search.

    The size of a position is counted in *pairs* of a candidate and a legal guess. The pairs set
    the memory. The time follows the *heavy* pairs, in which a candidate counts by its weight.
    """

    width: int  # guesses tried in a position
    hard_width: int  # the same in hard and strict mode, which have more traps and fewer guesses
    width_times_size: int  # a large position tries no more guesses than this over its candidates
    openers: int  # first guesses that are searched, out of eight times as many that are screened
    most_pairs: int  # a larger position is not searched; the first guess may have twice as many
    most_heavy_pairs: int


LEVELS = {
    1: Effort(4, 8, 3000, 3, 120_000_000, 5_000_000),
    2: Effort(12, 32, 8000, 10, 120_000_000, 20_000_000),
    3: Effort(24, 64, 16_000, 20, 300_000_000, 300_000_000),
    4: Effort(60, 128, 40_000, 40, 600_000_000, 600_000_000),
}
DEFAULT_LEVEL = 2


def effort_at(level: int) -> Effort:
    if level not in LEVELS:
        raise InputError(f"`effort` takes {min(LEVELS)} to {max(LEVELS)}.")
    return LEVELS[level]
