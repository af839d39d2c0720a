"""The kernel that sets up the position at the root of a search."""

from wordlekit.engine.compiling.decorators import as_variable, kernel
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import NO_STRATEGY, Search, Subgame
from wordlekit.engine.kernels.move_order import Options, list_options
from wordlekit.engine.kernels.narrowing import is_worth_sifting, narrow_subgame


@kernel
def open_root(
    search: Search, ungraded: Subgame, keep: Array, sift: bool
) -> tuple[Subgame, Options]:
    """Fill in a frame's patterns if it has none, and list its options. Sifting unmarks `keep`."""
    sift = sift and is_worth_sifting(search, len(ungraded.members))
    root = (
        ungraded if len(ungraded.frame.patterns) else narrow_subgame(search, ungraded, keep, sift)
    )
    return root, list_options(search, root, as_variable(NO_STRATEGY))
