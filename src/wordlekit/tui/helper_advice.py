"""The advice on the helper's screen, which the solver works out in the background."""

import time
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.analysis.hints import HelpStep, TriedWord
from wordlekit.analysis.suggestions import Status
from wordlekit.render.advice import HelpView, puzzle_note
from wordlekit.render.theme import Painter
from wordlekit.solve.advising import Guidance, is_long_wait
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.base import BaseScreen

_STEP_NAMES = {
    HelpStep.LETTERS: "letters to test",
    HelpStep.PROBE: "a safe hint",
    HelpStep.EVERYTHING: "the word to play",
}


class HelperAdvice:
    """The helper's advice, and its verdict on a typed word.

    What needs no search is `shown` at once, and the rest when it is known.
    """

    def __init__(self, screen: BaseScreen, helper: HelperSession) -> None:
        self._screen = screen
        self._helper = helper
        self._judge = helper.adviser.solver.twin()  # a typed word need not wait for the advice
        self._waiting_since: float | None = None  # until there is a provisional or a real answer
        self.shown = helper.quick_help()
        self.tried: TriedWord | None = None

    def ask(self) -> None:
        """Show the quick advice for the position, and start a search if it needs one."""
        helper = self._helper
        if helper.position is not self.shown.advice.position:  # a verdict is of one position
            self.try_word(None)
        self.shown = helper.quick_help()
        self._screen.cancel_job(helper.adviser.solver.pool)
        self._waiting_since = None
        if self.shown.needs_search:
            self._waiting_since = time.monotonic()
            self._screen.ask(
                helper.adviser.solver.pool,
                partial(helper.adviser.full_help, self.shown),
                self._take_help,
            )

    def _take_help(self, shown: Guidance) -> None:
        self.shown = shown
        self._waiting_since = None

    @property
    def _is_thinking(self) -> bool:
        return self._helper.adviser.solver.pool in self._screen.awaited

    def show_provisional_if_slow(self) -> None:
        """Show a provisional suggestion if the search turns out to be slow."""
        since = self._waiting_since
        if since and self._is_thinking and is_long_wait(time.monotonic() - since):
            with self._screen.changing():
                self._take_help(self._helper.adviser.provisional_help(self.shown))

    def try_word(self, word: str | None) -> None:
        """Drop the last word's verdict, and ask for this one's."""
        self.tried = None
        self._screen.cancel_job(self._judge.pool)
        if word:
            job = partial(self._helper.adviser.try_word, self._helper.position, word, self._judge)
            self._screen.ask(self._judge.pool, job, self._take_verdict)

    def _take_verdict(self, tried: TriedWord) -> None:
        self.tried = tried

    def view(self, painter: Painter) -> Group:
        """Return the advice, and below it how to get more or less of it."""
        parts: list[RenderableType] = [HelpView(self.shown, painter, is_compact=True)]
        if self._is_thinking:
            parts.append(Text("Thinking...", "dim"))
        step = self.shown.step
        if step < HelpStep.EVERYTHING and self.shown.advice.status is Status.OPEN:
            more = _STEP_NAMES[HelpStep(step + 1)]
            parts += [
                Text(),
                Text(f"Help {step.value} of {len(HelpStep)}. For {more}, press >", "dim"),
            ]
        puzzle = self._helper.puzzle
        if puzzle and puzzle.missing and not self._helper.position.game.turns_used:
            parts += [Text(), Text(puzzle_note(puzzle), "dim")]
        return Group(*parts)
