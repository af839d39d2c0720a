"""How hard `best` works. It is fixed before a search begins, and never depends on the clock."""

from dataclasses import dataclass, replace

from wordlekit.core.errors import InputError
from wordlekit.core.rules import Mode


@dataclass(frozen=True)
class Effort:
    """The limits of a search.

    The size of a position is counted in *pairs* of a candidate and a legal guess. Memory grows
    with the pairs. Time grows with the *heavy* pairs, in which a candidate counts by its weight.
    """

    width: int = 12  # guesses tried in a position
    hard_width: int = 32  # the same in hard and strict mode, with more traps and fewer guesses
    width_times_size: int = 8000  # guesses tried times candidates stays within this
    short_game_factor: int = 1  # multiplies the three widths in a game with few rounds
    loss_cost: int = 50  # the extra guesses that a lost game is charged
    attacks_traps: bool = False  # see `kernels/traps.py`
    rescue_width: int = 0  # of a second search, which only tries to lose no game; 0 for none
    most_offered: int = 128  # words tried from a pool; with two turns left, all would be options
    most_work: int = 1_600_000_000  # steps of about a nanosecond: see `budget.py`
    # Larger positions are not searched. The first turn gets double. Any standard game fits.
    most_pairs: int = 135_000_000
    most_heavy_pairs: int = 24_000_000
    # In a long list, first guesses are screened by a narrow search, and the best are searched.
    screened: int = 80
    screened_pairs: int = 35_000_000  # past this, the screening takes a sample of the candidates
    openers: int = 10
    played_out: int = 0  # first guesses for a second screening: see `best_played_out`
    openers_from: "Effort | None" = None  # skip the screening, and take this effort's best

    def width_in(self, mode: Mode) -> int:
        """Return how many guesses to try in each position of a game in that mode."""
        return self.width if mode is Mode.NORMAL else self.hard_width

    def narrowed(self, width: int) -> "Effort":
        """Return this effort with `width` guesses in any position, and no screening or rescue."""
        return replace(
            self,
            width=width,
            hard_width=width,
            most_offered=width,
            screened=0,
            short_game_factor=1,
            rescue_width=0,
        )


_THOROUGH = Effort(
    width=24,
    hard_width=64,
    width_times_size=16_000,
    loss_cost=1000,
    attacks_traps=True,
    most_work=200_000_000_000,
    most_pairs=300_000_000,
    most_heavy_pairs=300_000_000,
    screened=80,
    screened_pairs=200_000_000,
    openers=8,
)
LEVELS = {
    1: Effort(width=4, hard_width=8, most_heavy_pairs=5_000_000, screened=24, openers=3),
    2: Effort(),
    3: _THOROUGH,
    4: replace(
        _THOROUGH,
        width=48,
        hard_width=128,
        width_times_size=48_000,
        short_game_factor=5,
        rescue_width=512,
        most_work=2_000_000_000_000,
        openers=2,
        openers_from=replace(_THOROUGH, played_out=600),
    ),
}
DEFAULT_LEVEL = 2


def effort_at(level: int) -> Effort:
    """Return the effort of a numbered level, or raise InputError if there is no such level."""
    if level not in LEVELS:
        raise InputError(f"`effort` takes {min(LEVELS)} to {max(LEVELS)}.")
    return LEVELS[level]
