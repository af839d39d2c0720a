"""Entry points that set up the position at the root of a search."""

from wordlekit.engine.compiling.decorators import kernel
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import Frame, Search
from wordlekit.engine.kernels.narrowing import is_worth_sifting, narrowed
from wordlekit.engine.kernels.options import is_exhaustive, list_options, width_at


@kernel
def open_root(
    search: Search,
    outline: Frame,
    members: Array,
    keep: Array,
    sift: bool,
    turns: int,
    limit: int,
    spare: int,
) -> tuple[Frame, Array, Array, int]:
    """Grade `outline`, a frame without patterns, and list its options with their ratings."""
    sift = sift and is_worth_sifting(search, len(members))
    frame, members = narrowed(search, outline, members, keep, sift)
    options, ratings = list_options(search, frame, members, turns, limit, spare)
    width = len(options) if is_exhaustive(search, turns) else width_at(search, turns, len(members))
    return frame, options, ratings, width
