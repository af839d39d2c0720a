"""The helper's first question: today's real puzzle, or another game."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from wordlekit.advice.hints import HelpStep
from wordlekit.core.errors import WordleError
from wordlekit.real.calendar import todays_puzzle
from wordlekit.solve.helper import Helper
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.helper import HelperScreen


class PuzzleChoiceScreen(ChoiceScreen):
    QUESTION = "Which game are you playing?"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "leave")]

    def __init__(self, helper: Helper, step: HelpStep | None) -> None:
        super().__init__()
        self._helper, self._step = helper, step

    def choices(self) -> list[Choice]:
        return [
            Choice(
                "Today's real puzzle",
                "Knows which answers are used up",
                partial(self._choose, True),
            ),
            Choice("Another game", "Any word may be the answer", partial(self._choose, False)),
        ]

    def _choose(self, is_real: bool) -> None:
        if is_real:
            self._helper.choose_puzzle(todays_puzzle())
        self.app.switch_screen(HelperScreen(self._helper, self._step))
        self.shell.prefer(real_puzzle=is_real)


def helper_screen(
    helper: Helper, remembered: bool | None, step: HelpStep | None = None
) -> HelperScreen | PuzzleChoiceScreen:
    """For a game that could be today's real puzzle. The user is asked only once."""
    if remembered is None:
        return PuzzleChoiceScreen(helper, step)
    if remembered:
        try:
            helper.choose_puzzle(todays_puzzle())
        except WordleError:  # the clock is wrong, which choosing today's puzzle will say
            return PuzzleChoiceScreen(helper, step)
    return HelperScreen(helper, step)
