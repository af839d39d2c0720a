"""The advice on the helper's screen, which the solver works out in the background."""

from functools import partial

from rich.console import Group
from rich.text import Text

from wordlekit.analysis.hints import HelpStep, TriedWord
from wordlekit.render.advice import HelpView
from wordlekit.render.theme import Painter
from wordlekit.solve.advising import Help
from wordlekit.solve.helper import Helper
from wordlekit.tui.base import BaseScreen

_STEP_NAMES = {
    HelpStep.COUNT: "a count",
    HelpStep.LETTERS: "letters",
    HelpStep.PROBE: "a guess or a clue",
    HelpStep.EVERYTHING: "everything",
}


class HelperAdvice:
    """What needs no search is `shown` at once, and the rest when it is known."""

    def __init__(self, screen: BaseScreen, helper: Helper) -> None:
        self._screen, self._helper = screen, helper
        self._judge = (
            helper.adviser.solver.twin()
        )  # so that a typed word need not wait for the advice
        self.shown = helper.quick_help()
        self.tried: TriedWord | None = None

    def ask(self) -> None:
        helper = self._helper
        if helper.position is not self.shown.advice.position:  # a verdict is of one position
            self.try_word(None)
        self.shown = helper.quick_help()
        self._screen.cancel_question(helper.adviser.solver.pool)
        if self.shown.needs_search:
            self._screen.ask(
                helper.adviser.solver.pool,
                partial(helper.adviser.full_help, self.shown),
                self._take_help,
            )

    def _take_help(self, shown: Help) -> None:
        self.shown = shown

    def try_word(self, word: str | None) -> None:
        """Drop the last word's verdict, and ask for this one's."""
        self.tried = None
        self._screen.cancel_question(self._judge.pool)
        if word:
            job = partial(self._helper.adviser.try_word, self._helper.position, word, self._judge)
            self._screen.ask(self._judge.pool, job, self._take_verdict)

    def _take_verdict(self, tried: TriedWord) -> None:
        self.tried = tried

    def view(self, painter: Painter) -> Group:
        step, is_thinking = (
            self.shown.step,
            self._helper.adviser.solver.pool in self._screen.awaited,
        )
        return Group(
            Text(f"Help {step.value} of {len(HelpStep)}: {_STEP_NAMES[step]}", "dim"),
            HelpView(self.shown, painter, is_compact=True),
            *([Text("Thinking...", "dim")] if is_thinking else []),
        )
