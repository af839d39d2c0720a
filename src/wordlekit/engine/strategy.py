"""What a strategy is, and what it is asked. Importing this loads neither NumPy nor Numba."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wordlekit.core.errors import IllegalGuessError, InputError, printable, quoted
from wordlekit.core.grading import Row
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
        """Return `make(*arguments)`, made at the first call and then cached under `make` alone.

        This keeps things such as a table of searched positions from one question to the next.
        """
        if make not in self._kept:
            self._kept.setdefault(make, make(*arguments))
        value: Value = self._kept[make]
        return value


@dataclass(frozen=True)
class Question:
    """A request for the `top` best guesses in `position`.

    The game is open, and a word fits each board.
    """

    position: Position
    workspace: Workspace
    top: int = 1
    effort: Effort = LEVELS[DEFAULT_LEVEL]
    seed: int = 0
    guesses: GuessPool = GuessPool.ALL  # the words to play, now and later
    offered: GuessPool = GuessPool.ALL  # a further limit on this turn's word alone
    prove: bool = True  # without, `best` spends no time on whether a suggestion is `proven`


# Draws the next word for many games on one board at once, given a question about their start and
# the rows and a seed of each. All have had as many turns. None leaves a game to `rank`.
BulkDraw = Callable[[Question, Sequence[tuple[Row, ...]], Sequence[int]], list[str | None]]


# Gives the word to play and, for those of the secrets whose games are quickly finished, all their
# remaining guesses. None leaves the position to `rank`.
PlayOn = Callable[[Question, Sequence[str]], tuple[str, dict[str, tuple[str, ...]]] | None]


@dataclass(frozen=True)
class Strategy:
    """A way of ranking guesses from the position alone, with flags that say what it can do."""

    name: str
    rank: Callable[[Question], list[Suggestion]]
    choose: Callable[[Question], Suggestion] | None = None  # the first of `rank`, found faster
    check: Callable[[Question], None] | None = None  # raises if it cannot play the position
    score_name: str = "Score"  # what `Suggestion.score` measures
    is_exact: bool = False  # it wins every game in the least expected guesses, or raises
    random_turns: int = 0  # the first turns of a game, in which it draws at random
    draw: BulkDraw | None = None  # for those turns of a batch
    play_on: PlayOn | None = None  # for a batch on one board
    is_compiled: bool = True  # it runs kernels, and so gains from warming up
    has_book: bool = False
    function: PlainStrategy | None = None  # the user's own, with a check of its word
    close: Callable[[], None] = lambda: None  # frees what a run has used, such as a process

    @property
    def is_random(self) -> bool:
        """Whether the seed can change its choice."""
        return self.random_turns > 0

    @property
    def is_plain(self) -> bool:
        """Whether it is a function of the user's, which gets no arrays and one thread."""
        return self.function is not None


def from_function(function: PlainStrategy, name: str | None = None) -> Strategy:
    """Return a strategy that asks a plain function from a position to a word."""
    label = printable(name or getattr(function, "__name__", type(function).__name__))

    def legal_choice(position: Position) -> str:
        try:
            answer = function(position)
        except KeyError as error:
            add_candidates_note(error)
            raise
        try:
            return _legal_word(answer, position)
        except InputError as fault:
            raise IllegalGuessError(
                f"Strategy {label} guessed {quoted(answer)} {position.describe()}. {fault}"
            ) from None

    def rank(question: Question) -> list[Suggestion]:
        word = legal_choice(question.position)
        return [Suggestion(word, question.position.chance_of(word))]

    return Strategy(label, rank, is_compiled=False, function=legal_choice)


def add_candidates_note(error: BaseException) -> None:
    """Add the way out to an error that comes from taking the candidates for a list."""
    if isinstance(error, KeyError) and error.args and isinstance(error.args[0], int):
        error.add_note(
            "position.candidates() is a dict of words and their weights. To pick from it, make a "
            "list: choice(list(position.candidates()))"
        )


def _legal_word(answer: object, position: Position) -> str:
    """Validate what a user's strategy returned, and return it as a word that may be played."""
    if not isinstance(answer, str):
        raise InputError("A strategy returns one word, as a string.")
    word = validate_guess(answer, position.lexicon, position.game)
    if word in position.excluded:
        raise InputError("That word is excluded.")
    return word
