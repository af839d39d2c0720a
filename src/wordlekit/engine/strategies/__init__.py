"""The built-in strategies, and how a name or a function becomes a strategy."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from wordlekit.core.errors import InputError, quoted
from wordlekit.engine.strategy import PlainStrategy, Question, Strategy, from_function

StrategyLike = str | PlainStrategy | Strategy


def _lazy(module: str, function: str) -> Callable[[Question], Any]:
    """A function of this package that is imported at its first call, since NumPy loads slowly."""

    def call(question: Question) -> Any:
        return getattr(import_module(f"{__name__}.{module}"), function)(question)

    return call


_BUILT_IN = (
    Strategy(
        "best",
        _lazy("best", "rank"),
        choose=_lazy("best", "choose"),
        score_name="Information",
        has_book=True,
    ),
    Strategy(
        "optimal",
        _lazy("optimal", "rank"),
        choose=_lazy("optimal", "choose"),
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
        score_name="Letter score",
        is_compiled=False,
    ),
    Strategy(
        "coverage",
        _lazy("by_letters", "rank_by_coverage"),
        score_name="Letter score",
        is_random=True,
        is_compiled=False,
    ),
    Strategy("random", _lazy("by_letters", "rank_at_random"), is_random=True, is_compiled=False),
    Strategy("typical", _lazy("typical", "rank"), is_random=True, is_compiled=False),
)
STRATEGIES = {strategy.name: strategy for strategy in _BUILT_IN}
DEFAULT_STRATEGY = "best"


def as_strategy(given: StrategyLike) -> Strategy:
    if isinstance(given, Strategy):
        return given
    if callable(given):
        return from_function(given)
    if given not in STRATEGIES:
        raise InputError(
            f"There is no strategy {quoted(given)}. Choose from: {', '.join(STRATEGIES)}."
        )
    return STRATEGIES[given]
