"""What the helper shows of a position, at each step of help."""

from dataclasses import dataclass, replace
from typing import Any

from wordlekit.analysis.hints import HelpStep, Hint, TriedWord, hint, try_word
from wordlekit.analysis.suggestions import Advice, Status, advise, survey
from wordlekit.core.errors import InputError
from wordlekit.core.position import Position
from wordlekit.engine import compiling
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import StrategyLike, as_strategy
from wordlekit.home.settings import Settings
from wordlekit.real.weights import RealPuzzle

NUDGES = HelpStep.LETTERS  # the most help that names no word
_PROVISIONAL_STRATEGY = "frequency"  # it needs no compile
_PATIENCE = 1.5  # seconds; a word that is replaced sooner would only confuse


def chosen_step(settings: Settings) -> HelpStep | None:
    """Return the help that the user wants at the start, or None if they have not chosen."""
    if settings.show_words is None:
        return None
    return HelpStep.EVERYTHING if settings.show_words else NUDGES


def helper_pool(
    settings: Settings, strategy: StrategyLike, *, has_own_words: bool
) -> GuessPool | None:
    """Return the words that the helper suggests, or None to leave that to the solver."""
    if has_own_words or as_strategy(strategy).is_exact:
        return None
    return GuessPool(settings.guesses)


def is_long_wait(seconds: float) -> bool:
    """Return whether a search that has run for so long should get a provisional answer."""
    return bool(compiling.being_compiled) or seconds >= _PATIENCE


@dataclass(frozen=True)
class Guidance:
    """What the user is shown of a position, at the step of help that they chose."""

    advice: Advice
    step: HelpStep
    hint: Hint | None = None  # below the last step
    is_provisional: bool = False  # the search is still running, and will replace the suggestion

    @property
    def suggested(self) -> list[str]:
        """The words that this step of help names, the best first."""
        if self.hint:
            return [self.hint.word] if self.hint.word else []
        return [pick.word for pick in self.advice.shown]

    @property
    def words(self) -> list[str]:
        """The suggestions, then the guesses so far, the latest first."""
        return [*self.suggested, *reversed(self.advice.position.game.guesses)]

    @property
    def needs_search(self) -> bool:
        """Whether this step of help has more to show once the solver has searched."""
        return self.advice.status is Status.OPEN and self.step >= HelpStep.PROBE

    def to_json(self) -> dict[str, Any]:
        """Return the help as a dictionary for JSON.

        At steps 1 to 3, the keys that would give a candidate away are left out.
        """
        everything = self.advice.to_json()
        if self.step is HelpStep.EVERYTHING:
            return everything
        boards = self.advice.boards
        return {
            **{key: everything[key] for key in ("status", "puzzle", "known_through")},
            "remaining": sum(len(board.candidates) for board in boards),
            "likely": sum(board.likely for board in boards),
            "hint": self.hint.text if self.hint else None,
        }


class Adviser:
    """The source of the help: first what is quick, and then what needs a search."""

    def __init__(self, solver: Solver, top: int = 5) -> None:
        self.solver = solver
        self.judge = solver.twin()  # hints and verdicts come from `best`, whatever advises
        self._top = top

    def quick_help(self, position: Position, puzzle: RealPuzzle | None, step: HelpStep) -> Guidance:
        """Return all the help that needs no search."""
        advice = survey(position, puzzle)
        if step <= HelpStep.LETTERS and advice.status is Status.OPEN:
            return Guidance(advice, step, hint(position, step, self.solver))
        return Guidance(advice, step)

    def provisional_help(self, quick: Guidance) -> Guidance:
        """Return the quick help with a word to play while the search is running."""
        if quick.step is not HelpStep.EVERYTHING or quick.advice.withheld:
            return quick
        stand_in = Solver(_PROVISIONAL_STRATEGY, threads=1, guesses=self.solver.guesses)
        suggestions = stand_in.suggest(quick.advice.position, 1)
        return replace(
            quick, advice=replace(quick.advice, suggestions=suggestions), is_provisional=True
        )

    def full_help(self, quick: Guidance) -> Guidance:
        """Return the quick help with what a search adds to it."""
        if not quick.needs_search:
            return quick
        if quick.step is HelpStep.PROBE:
            return replace(quick, hint=hint(quick.advice.position, quick.step, self.judge))
        return replace(quick, advice=advise(quick.advice, self.solver, self._top))

    def try_word(self, position: Position, word: str, judge: Solver | None = None) -> TriedWord:
        """Return the verdict on a word that the user has in mind."""
        if position.game.over or not all(map(position.candidates, position.game.open_boards)):
            raise InputError("There is no word left to find, so no guess can be tried.")
        return try_word(position, word, judge or self.judge)
