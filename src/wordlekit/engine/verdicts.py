"""What a proof over all openers finds, and where it runs and keeps it. No NumPy is loaded."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple, Protocol

HOPELESS = 1 << 50  # the cost of an opener after which some game is lost


class Verdict(NamedTuple):
    word: str
    cost: int  # the total of guesses by weight; unless exact, a bound that it does not go below
    is_exact: bool


class Ledger(Protocol):
    """The verdicts on one question, kept as they come."""

    def read(self) -> Iterable[Verdict]: ...

    def add(self, verdicts: Iterable[Verdict]) -> None: ...


class ProofProgress(NamedTuple):
    done: int
    total: int
    leaders: list[Verdict]
    seconds_left: float | None


@dataclass(frozen=True)
class ProofOptions:
    """By default a proof runs on this machine's cores, keeps nothing and says nothing."""

    open_ledger: Callable[[str], Ledger] | None = None  # is given the question's key
    executor: Executor | None = None
    parallel_tasks: int | None = None  # how many the executor runs at once
    report: Callable[[ProofProgress], None] | None = None
