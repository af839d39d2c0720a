"""The two questions that the helper asks the first time: which game, and how much help."""

from contextlib import suppress
from functools import partial

from wordlekit.core.errors import WordleError
from wordlekit.files.pictures.read_picture import Screenshot
from wordlekit.real.calendar import todays_puzzle
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.helper import HelperScreen


def helper_screen(
    helper: HelperSession, is_real: bool | None, picture: Screenshot | None = None
) -> BaseScreen:
    """Return the helper's screen, or first a question that the user has never answered.

    `is_real` says whether the game is today's real puzzle. With None, the user is asked.
    """
    if is_real:
        with suppress(WordleError):  # the clock is wrong, which choosing today's puzzle will say
            helper.choose_puzzle(todays_puzzle(helper.journal.home.today))
    if is_real is not False and not helper.puzzle:
        return _WhichGame(helper, picture)
    question = _HowMuchHelp(helper, picture)
    if helper.usual_step is None and question.shell.settings.show_words is None:
        return question
    return HelperScreen(helper, picture)


class _Question(ChoiceScreen):
    def __init__(self, text: str, helper: HelperSession, picture: Screenshot | None) -> None:
        super().__init__(text)
        self._helper = helper
        self._picture = picture


class _WhichGame(_Question):
    def __init__(self, helper: HelperSession, picture: Screenshot | None) -> None:
        super().__init__("Which game are you playing?", helper, picture)

    def choices(self) -> list[Choice]:
        return [
            Choice(
                "Today's real puzzle", "Knows which answers are used up", partial(self._reply, True)
            ),
            Choice("Another game", "Any word may be the answer", partial(self._reply, False)),
        ]

    def _reply(self, is_real: bool) -> BaseScreen:
        if is_real:
            self._helper.choose_puzzle(todays_puzzle(self.shell.home.today))
        self.shell.prefer(real_puzzle=is_real)
        return helper_screen(self._helper, False, self._picture)


class _HowMuchHelp(_Question):
    def __init__(self, helper: HelperSession, picture: Screenshot | None) -> None:
        super().__init__("How much help do you want?", helper, picture)

    def choices(self) -> list[Choice]:
        return [
            Choice("Suggestions", "Tell me what to play", partial(self._reply, True)),
            Choice("Only nudges", "Name no word until I ask", partial(self._reply, False)),
        ]

    def _reply(self, show_words: bool) -> BaseScreen:
        self.shell.prefer(show_words=show_words)
        return HelperScreen(self._helper, self._picture)
