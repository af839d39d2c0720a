"""The helper's first question: today's real puzzle, or another game."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from wordlekit.solve.helper import Helper
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.helper import HelperScreen


class PuzzleChoiceScreen(ChoiceScreen):
    QUESTION = "Which game are you playing?"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "leave")]

    def __init__(self, helper: Helper) -> None:
        super().__init__()
        self._helper = helper

    def choices(self) -> list[Choice]:
        return [
            Choice(
                "Today's real puzzle", "Allow for the answers used", partial(self._choose, True)
            ),
            Choice("Another game", "Any word may be the answer", partial(self._choose, False)),
        ]

    def _choose(self, is_real: bool) -> None:
        self.shell.prefer(real_puzzle=is_real)
        self._helper.take_as_todays_puzzle(is_real)
        self.app.switch_screen(HelperScreen(self._helper, can_switch=True))


def helper_screen(helper: Helper, remembered: bool | None) -> HelperScreen | PuzzleChoiceScreen:
    """For a game that could be today's real puzzle. The user is asked only once."""
    if remembered is None:
        return PuzzleChoiceScreen(helper)
    helper.take_as_todays_puzzle(remembered)
    return HelperScreen(helper, can_switch=True)
