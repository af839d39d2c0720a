"""The application: its first screen, how a key reaches a screen, and how it ends after a bug."""

from collections.abc import Callable
from typing import Any

from rich.console import Console
from textual import events
from textual.css.query import NoMatches
from textual.worker import WorkerFailed

from wordlekit.core.errors import WordleError
from wordlekit.home.settings import Settings
from wordlekit.journal.journal import Journal
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.shell import EnterRealGame, Shell
from wordlekit.tui.shortcuts import latin_key


class WordleApp(Shell):
    """The full-screen application, which opens the screens and passes keys to them."""

    CSS_PATH = "app.tcss"

    def __init__(
        self,
        first_screen: Callable[[], BaseScreen] | None,
        journal: Journal,
        settings: Settings,
        terminal: Console,
    ) -> None:
        """Start on the screen that `first_screen` makes, or without one in the menu."""
        super().__init__(journal, settings, terminal)
        self._first_screen = first_screen

    def on_mount(self) -> None:
        if self._first_screen:
            self.push_screen(self._first_screen())
        else:
            from wordlekit.tui.menu import MenuScreen  # it imports every other screen

            self.push_screen(MenuScreen())

    def on_enter_real_game(self, request: EnterRealGame) -> None:
        from wordlekit.tui.review_entry import ReviewEntryScreen  # a game starts without it

        try:
            screen = ReviewEntryScreen(request.puzzle, hard=request.hard, picture=request.picture)
        except WordleError as error:
            self.tell(str(error))
        else:
            self.push_screen(screen)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            event.key = latin_key(event.key)  # its character stays, so that it can still be typed
        await super().on_event(event)

    async def run_action(
        self, action: Any, default_namespace: Any = None, namespaces: Any = None
    ) -> bool:
        """Run an action. After a screen's action, draw that screen and show any refusal."""
        screen = default_namespace
        if not isinstance(screen, BaseScreen):
            return await super().run_action(action, screen, namespaces)
        # A quick key can reach a screen's bindings before it has its widgets, or as it closes.
        if not (screen.is_mounted and screen.is_running):
            return False
        with screen.changing():
            return await super().run_action(action, screen, namespaces)
        return True  # it was refused, with a message

    @property
    def crash(self) -> BaseException | None:
        """The exception that ended the application, if one did."""
        error = self._exception
        return error.error if isinstance(error, WorkerFailed) else error

    def _handle_exception(self, error: Exception) -> None:
        """Handle an exception as Textual does, but ignore a missing widget while quitting.

        A screen that opens just as the user quits is given no widgets, which is no crash.
        """
        is_quitting = self._exit or not self.is_running
        if not (is_quitting and isinstance(error, NoMatches)):
            super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Close in silence. Textual would print every local variable, the answer among them."""
        self.panic()
