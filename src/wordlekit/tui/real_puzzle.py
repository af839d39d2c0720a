"""Open a real puzzle: ask for permission and fetch its word, if the record lacks it."""

import threading
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from textual.binding import Binding, BindingType
from textual.message import Message

from wordlekit.core.errors import WordleError
from wordlekit.core.rules import Mode, Rules
from wordlekit.journal.service import OfflineError, fetch_answer, may_fetch
from wordlekit.play.setup import Setup, open_offline
from wordlekit.real.calendar import describe
from wordlekit.render.play import FETCH_NOTE, FETCH_QUESTION
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.pages import Page, centred
from wordlekit.tui.shell import Shell


def open_real_puzzle(shell: Shell, number: int, mode: Mode = Mode.NORMAL) -> None:
    """Show the game. If that fails, the screen that is showing now tells why."""
    try:
        session = open_offline(shell.journal, number, mode)
    except WordleError as error:
        shell.tell(str(error))
        return
    allowed = may_fetch(shell.settings.online)
    if session:
        shell.push_screen(GameScreen(session))
    elif allowed is None:
        shell.push_screen(PermissionScreen(number, mode))
    elif allowed:
        shell.push_screen(FetchPage(number, mode))
    else:
        shell.tell(str(OfflineError(number)))


class PermissionScreen(ChoiceScreen):
    QUESTION = f"{FETCH_NOTE}\n{FETCH_QUESTION}"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "back")]

    def __init__(self, number: int, mode: Mode) -> None:
        super().__init__()
        self._number, self._mode = number, mode

    def choices(self) -> list[Choice]:
        return [
            Choice("Yes", "Now, and whenever a word is missing", partial(self._choose, True)),
            Choice("No", "Stay offline, and do not ask again", partial(self._choose, False)),
        ]

    def _choose(self, online: bool) -> None:
        self.shell.pop_screen()
        self.shell.prefer(online=online)
        open_real_puzzle(self.shell, self._number, self._mode)


class FetchPage(Page):
    """Shows while the word is on its way. Leaving it drops the reply."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "ignore", show=False)]

    class Fetched(Message, bubble=False):
        def __init__(self, result: str | WordleError) -> None:
            super().__init__()
            self.result = result

    def __init__(self, number: int, mode: Mode) -> None:
        super().__init__("The real puzzle")
        self._number, self._mode, self._today = number, mode, self.shell.journal.today

    def body(self) -> RenderableType:
        return centred(f"Fetching {describe(self._number)}...")

    def action_ignore(self) -> None:
        """Enter opened this page, so a second press must not close it."""

    def on_mount(self) -> None:
        # Textual's own threads would hold up quitting until the reply came.
        threading.Thread(target=self._fetch, daemon=True).start()

    def _fetch(self) -> None:

        try:
            self.post_message(self.Fetched(fetch_answer(self._number, self._today)))
        except WordleError as error:
            self.post_message(self.Fetched(error))

    def on_fetch_page_fetched(self, fetched: Fetched) -> None:
        shell = self.shell
        if shell.screen is not self:
            return
        if isinstance(fetched.result, WordleError):
            shell.pop_screen()
            shell.tell(str(fetched.result))
        else:
            session = Setup(rules=Rules(self._mode)).real_puzzle(
                shell.journal, self._number, fetched.result, fetched=True
            )
            shell.switch_screen(GameScreen(session))
