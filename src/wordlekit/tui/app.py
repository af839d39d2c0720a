"""The application, and the screen that it starts on."""

from collections.abc import Callable

from rich.console import Console

from wordlekit.store.settings import Settings
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.shell import Shell


class WordleApp(Shell):
    CSS_PATH = "app.tcss"

    def __init__(
        self, first_screen: Callable[[], BaseScreen] | None, settings: Settings, terminal: Console
    ) -> None:
        """Without a first screen, it starts in the menu."""
        super().__init__(settings, terminal)
        self._first_screen = first_screen

    def on_mount(self) -> None:
        if self._first_screen:
            self.push_screen(self._first_screen())
        else:
            from wordlekit.tui.menu import MenuScreen  # it imports every other screen

            self.push_screen(MenuScreen())
