"""The built-in strategies, and how a name or a function becomes a strategy."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.rules import MAX_ROUNDS
from wordlekit.engine.strategy import PlainStrategy, Strategy, from_function

StrategyLike = str | PlainStrategy | Strategy


def _lazy(module: str, function: str) -> Callable[..., Any]:
    """Return a function of this package that is imported at its first call: NumPy loads slowly."""

    @cache
    def load() -> Any:
        return getattr(import_module(f"{__name__}.{module}"), function)

    return lambda *arguments: load()(*arguments)


_BUILT_IN = (
    Strategy(
        "best",
        _lazy("best", "rank"),
        choose=_lazy("best", "choose"),
        play_on=_lazy("best", "play_on"),
        score_name="Information",
        has_book=True,
    ),
    Strategy(
        "optimal",
        _lazy("optimal", "rank"),
        choose=_lazy("optimal", "choose"),
        play_on=_lazy("optimal", "play_on"),
        check=_lazy("optimal", "check"),
        is_exact=True,
    ),
    Strategy(
        "entropy",
        _lazy("by_groups", "rank_by_entropy"),
        choose=_lazy("by_groups", "choose_by_entropy"),
        score_name="Information",
    ),
    Strategy(
        "minimax",
        _lazy("by_groups", "rank_by_worst_case"),
        choose=_lazy("by_groups", "choose_by_worst_case"),
        score_name="Worst case",
    ),
    Strategy(
        "most-groups",
        _lazy("by_groups", "rank_by_group_count"),
        choose=_lazy("by_groups", "choose_by_group_count"),
        score_name="Groups",
    ),
    Strategy(
        "frequency",
        _lazy("by_letters", "rank_by_frequency"),
        choose=_lazy("by_letters", "choose_by_frequency"),
        score_name="Letter score",
        is_compiled=False,
    ),
    Strategy(
        "coverage",
        _lazy("by_letters", "rank_by_coverage"),
        choose=_lazy("by_letters", "choose_by_coverage"),
        score_name="Letter score",
        random_turns=1,
        draw=_lazy("by_letters", "draw_coverage_openers"),
        is_compiled=False,
    ),
    Strategy(
        "random",
        _lazy("at_random", "rank"),
        random_turns=MAX_ROUNDS,
        draw=_lazy("at_random", "draw"),
        is_compiled=False,
    ),
    Strategy(
        "typical",
        _lazy("typical", "rank"),
        random_turns=MAX_ROUNDS,
        draw=_lazy("typical", "draw"),
        is_compiled=False,
    ),
)
STRATEGIES = {strategy.name: strategy for strategy in _BUILT_IN}
DEFAULT_STRATEGY = "best"


def as_strategy(given: StrategyLike) -> Strategy:
    """Return the strategy that a name or a function stands for, or raise InputError."""
    if isinstance(given, Strategy):
        return given
    if callable(given):
        return from_function(given)
    if not isinstance(given, str) or given not in STRATEGIES:
        raise InputError(
            f"There is no strategy {quoted(given)}. Choose from: {', '.join(STRATEGIES)}."
        )
    return STRATEGIES[given]
