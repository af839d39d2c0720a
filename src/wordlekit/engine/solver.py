"""The engine's front door. NumPy and Numba load at the first question beyond the book."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from wordlekit.core.colours import GREY
from wordlekit.core.draw import scramble
from wordlekit.core.errors import InputError, quoted
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.engine import book, compiling
from wordlekit.engine.pool import ThreadPool
from wordlekit.engine.results import Progress, Suggestion

if TYPE_CHECKING:
    from wordlekit.engine.lookahead import Best, Searching
    from wordlekit.engine.node import Node
    from wordlekit.engine.strategy import Strategy

Answer = TypeVar("Answer")


class _Entry(NamedTuple):
    path: str  # of its class, which is imported at its first use
    score: str = "Score"  # what `Suggestion.score` measures
    is_random: bool = False


STRATEGIES = {
    "best": _Entry("lookahead.Best", "Bits + chance"),
    "optimal": _Entry("lookahead.Optimal"),
    "entropy": _Entry("greedy.Entropy", "Bits + chance"),
    "minimax": _Entry("greedy.Minimax", "Worst case"),
    "frequency": _Entry("greedy.Frequency", "Letter score"),
    "coverage": _Entry("greedy.Coverage", "Letter score", is_random=True),
    "random": _Entry("greedy.Random", is_random=True),
}
DEFAULT_STRATEGY = "best"
MAX_TOP = 1000


def check_strategy(name: str) -> None:
    if name not in STRATEGIES:
        raise InputError(
            f"There is no strategy {quoted(name)}. Choose from: {', '.join(STRATEGIES)}."
        )


def check_top(top: int) -> None:
    if not 1 <= top <= MAX_TOP:
        raise InputError(f"--top takes 1 to {MAX_TOP:,}.")


class Solver:
    """Advice from one strategy. Keep it for many questions: it remembers what it has searched.

    `seed` feeds the strategies that draw at random. `threads` defaults to every core and
    never changes the advice. `progress(done, total)` is called during a search.
    """

    def __init__(
        self,
        strategy: str = DEFAULT_STRATEGY,
        *,
        seed: int = 0,
        threads: int | None = None,
        progress: Progress | None = None,
        use_book: bool = True,
    ) -> None:
        check_strategy(strategy)
        self.strategy = strategy
        self.seed = seed
        self._progress = progress
        self._use_book = use_book and strategy == "best"
        self._workers = ThreadPool(threads)
        self._is_the_warm_up = False

    def suggest(self, position: Position, top: int = 5) -> list[Suggestion]:
        """Up to `top` guesses, best first; none if the game is over or no word fits."""
        check_top(top)
        if self._use_book and (known := book.look_up(position, top)):
            return known
        seed = self._seed_for(position, 0)
        return self._ask(position, lambda node: self._strategy.rank(node, top, seed)) or []

    def choose(self, position: Position, trial: int = 0) -> str | None:
        """The first suggestion's word. A random strategy draws afresh for each `trial`."""
        if self._use_book and (known := book.look_up(position, 1)):
            return known[0].word
        seed = self._seed_for(position, trial)
        return self._ask(position, lambda node: self._strategy.choose(node, seed))

    def cancel(self) -> None:
        """Make a running question, asked by another thread, raise `CancelledError`."""
        self._workers.cancel()

    def _ask(self, position: Position, question: Callable[["Node"], Answer]) -> Answer | None:
        def answer() -> Answer | None:
            from wordlekit.engine.node import node_of

            node = node_of(position)
            return question(node) if all(node.boards) else None

        if position.game.over:
            return None
        if not self._is_the_warm_up:
            compiling.await_background()
        return self._workers.run(answer)

    def _seed_for(self, position: Position, trial: int) -> int:
        if not STRATEGIES[self.strategy].is_random:
            return 0
        return scramble(self.seed, trial, position.game.turns_used)

    @cached_property
    def _strategy(self) -> "Strategy":
        module, name = STRATEGIES[self.strategy].path.split(".")
        kind: type[Strategy] = getattr(import_module(f"wordlekit.engine.{module}"), name)
        return kind(self._workers, self._progress or (lambda done, total: None))


class Engine(Solver):
    """A solver with the further questions that `analysis` asks. Not part of the public API."""

    @property
    def workers(self) -> ThreadPool:
        return self._workers

    def check(self, position: Position) -> None:
        """Raise InputError if the position is beyond the strategy."""
        if self.strategy == "optimal":  # the others take anything, and may never need Numba
            self._ask(position, lambda node: self._strategy.check(node))

    def expected_guesses(self, position: Position, guess: str) -> float:
        """The expected guesses if `guess` is played and `best` plays on."""
        for known in (self._use_book and book.look_up(position, None)) or []:
            if known.word == guess and known.expected_guesses:
                return known.expected_guesses

        def value(node: "Node") -> float:
            return cast("Best", self._strategy).expected_guesses(node, guess)

        return self._ask(position, value) or 0.0

    def shortlist(self, position: Position, count: int) -> list[str]:
        """Promising guesses, by a quick search."""

        def words(node: "Node") -> list[str]:
            return list(map(node.word, cast("Searching", self._strategy).shortlist(node, count)))

        return self._ask(position, words) or []

    def warm_up(self, length: int, boards: int = 1) -> None:
        """Load, or compile, all that advice on such a game needs, by asking about a small one."""
        self._is_the_warm_up = True
        sample = Lexicon(letter * length for letter in "abcd")
        start = Position(sample, Game(Rules(boards=boards)))
        self.suggest(start.after("z" * length, *[GREY * length] * boards), 1)

    def warm_up_meanwhile(self, position: Position) -> None:
        """Warm up while the user thinks. A question asked before it is done waits for it."""
        warm = partial(
            Engine(self.strategy).warm_up, position.lexicon.length, position.game.rules.boards
        )
        compiling.in_background(warm)
