"""What a strategy is, and what it is asked. Importing this loads neither NumPy nor Numba."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wordlekit.core.errors import IllegalGuessError, InputError, printable, quoted
from wordlekit.core.position import Position
from wordlekit.core.validator import validate_guess
from wordlekit.engine.effort import DEFAULT_LEVEL, LEVELS, Effort
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.proof_interface import ProofOptions
from wordlekit.engine.results import Progress, Suggestion
from wordlekit.engine.threads import ThreadPool

Value = TypeVar("Value")
PlainStrategy = Callable[[Position], str]


def _ignore_progress(done: int, total: int) -> None:
    pass


@dataclass
class Workspace:
    """What a solver keeps from one question to the next. None of it changes an answer."""

    pool: ThreadPool = field(default_factory=ThreadPool)
    progress: Progress = _ignore_progress
    table_megabytes: int = 64
    proof: ProofOptions = field(default_factory=ProofOptions)
    work_left: Any = None  # in a trial, an array of one number: see `budget.py`
    _kept: dict[Callable[..., Any], Any] = field(default_factory=dict)

    def kept(self, make: Callable[..., Value], *arguments: object) -> Value:
        """What `make` returned at its first call, such as a table of searched positions."""
        if make not in self._kept:
            self._kept.setdefault(make, make(*arguments))
        value: Value = self._kept[make]
        return value


@dataclass(frozen=True)
class Question:
    """Which `top` guesses are best in `position`? The game is open, and a word fits each board."""

    position: Position
    workspace: Workspace
    top: int = 1
    effort: Effort = LEVELS[DEFAULT_LEVEL]
    seed: int = 0
    guesses: GuessPool = GuessPool.ALL  # the words to play, now and later
    offered: GuessPool = GuessPool.ALL  # a further limit on this turn's word alone


@dataclass(frozen=True)
class Strategy:
    """A way of ranking guesses from the position alone, with flags that say what it can do."""

    name: str
    rank: Callable[[Question], list[Suggestion]]
    choose: Callable[[Question], Suggestion] | None = None  # the first of `rank`, found faster
    check: Callable[[Question], None] | None = None  # raises if it cannot play the position
    score_name: str = "Score"  # what `Suggestion.score` measures
    is_exact: bool = False  # it wins every game in the least expected guesses, or raises
    is_random: bool = False
    is_compiled: bool = True  # it runs kernels, and so gains from warming up
    is_plain: bool = False  # a function of the user's: no arrays, and one thread at a time
    has_book: bool = False


def from_function(function: PlainStrategy, name: str | None = None) -> Strategy:
    """A plain function from a position to a word is a strategy too."""
    label = printable(name or getattr(function, "__name__", type(function).__name__))

    def rank(question: Question) -> list[Suggestion]:
        position = question.position
        answer = function(position)
        try:
            word = _legal_word(answer, position)
        except InputError as fault:
            raise IllegalGuessError(
                f"Strategy {label} guessed {quoted(answer)} {position.describe()}. {fault}"
            ) from None
        return [Suggestion(word, position.chance_of(word))]

    return Strategy(label, rank, is_compiled=False, is_plain=True)


def _legal_word(answer: object, position: Position) -> str:
    if not isinstance(answer, str):
        raise InputError("A strategy returns one word, as a string.")
    word = validate_guess(answer, position.lexicon, position.game)
    if word in position.excluded:
        raise InputError("That word is excluded.")
    return word
