"""What a proof over all openers exchanges with its caller, its ledger and its workers.

It stands apart from `opener_proof.py` so that importing it loads no NumPy.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from wordlekit.core.position import Position

HOPELESS = 1 << 50  # the cost of an opener after which some game is lost


class Verdict(NamedTuple):
    """What a proof has shown about one opener: its cost, or a lower bound on that."""

    word: str
    cost: int  # the total of guesses by weight; a lower bound unless `is_exact`
    is_exact: bool


class Ledger(Protocol):
    """The verdicts on one question, kept as they come."""

    def read(self) -> Iterable[Verdict]:
        """Return the verdicts that were kept so far."""

    def add(self, verdicts: Iterable[Verdict]) -> None:
        """Keep these verdicts too."""


class Judge(Protocol):
    """A search that gives verdicts on the openers of one position."""

    def verdicts(self, words: Sequence[str], limit: int) -> list[Verdict]:
        """Return for each word its exact cost, or the verdict that it costs at least `limit`."""


class Workers(Protocol):
    """Other processes that do the tasks of one proof."""

    def prepare(self, recipe: bytes) -> None:
        """Take what a worker needs to make its judge: see `proof_worker.verdicts`."""

    def submit(self, words: Sequence[str], limit: int) -> Future[list[Verdict]]:
        """Start a task that calls `Judge.verdicts` on a worker."""

    def capacity(self) -> int:
        """Return how many tasks can run at once now. Workers may join and leave."""


class ProofProgress(NamedTuple):
    """How many openers a running proof has settled, and the best of them so far."""

    done: int
    total: int
    leaders: list[Verdict]
    seconds_left: float | None


@dataclass(frozen=True)
class ProofOptions:
    """Where a proof runs, where it is saved, and who hears of its progress.

    By default it runs on this machine's cores, saves nothing and reports no progress.
    """

    open_ledger: Callable[[Position], Ledger] | None = None
    workers: Workers | None = None
    report: Callable[[ProofProgress], None] | None = None
