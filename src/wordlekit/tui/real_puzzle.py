"""Open a real puzzle: ask for permission and fetch its word, if the record lacks it."""

from functools import partial

from textual.binding import Binding

from wordlekit.core.errors import WordleError
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.threads import ThreadPool
from wordlekit.journal.service import OfflineError, fetch_answer, may_fetch
from wordlekit.play.setup import Setup, open_offline
from wordlekit.real.calendar import describe
from wordlekit.render.play import FETCH_NOTE, FETCH_QUESTION
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.pages import Page, centred
from wordlekit.tui.shell import Shell


def real_puzzle_screen(shell: Shell, number: int, mode: Mode = Mode.NORMAL) -> BaseScreen:
    """Return the screen that plays a real puzzle, or one that first gets its word.

    If the word is missing and may not be fetched, raise OfflineError.
    """

    def reply(online: bool) -> BaseScreen | None:
        shell.prefer(online=online)
        if online:
            return FetchPage(number, mode)
        shell.pop_screen()
        shell.tell(str(OfflineError(number)))
        return None

    if session := open_offline(shell.journal, number, mode):
        return GameScreen(session)
    allowed = may_fetch(shell.settings.online)
    if allowed is None:
        yes = Choice("Yes", "Now, and whenever a word is missing", partial(reply, True))
        no = Choice("No", "Stay offline, and do not ask again", partial(reply, False))
        return ChoiceScreen(f"{FETCH_NOTE}\n{FETCH_QUESTION}", [yes, no])
    if not allowed:
        raise OfflineError(number)
    return FetchPage(number, mode)


class FetchPage(Page):
    """The page that shows while the word is fetched. Leaving it drops the reply."""

    BINDINGS = [Binding("enter", "ignore", show=False)]

    def __init__(self, number: int, mode: Mode) -> None:
        super().__init__("The real puzzle", lambda: centred(f"Fetching {describe(number)}..."))
        self._number = number
        self._setup = Setup(rules=Rules(mode))

    def action_ignore(self) -> None:
        """Do nothing. Enter opened this page, so a second press must not close it."""

    def on_mount(self) -> None:
        fetch = partial(fetch_answer, self._number, self.shell.journal.today)
        self.ask(ThreadPool(1), fetch, self._play)

    def _play(self, answer: str) -> None:
        if self.is_active:
            game = self._setup.real_puzzle(self.shell.journal, self._number, answer, fetched=True)
            self.app.switch_screen(GameScreen(game))

    def job_failed(self, error: WordleError) -> None:
        if self.is_active:
            self.app.pop_screen()
            self.shell.tell(str(error))
