"""The application, and the screen that it starts on."""

from rich.console import Console

from wordlekit.play.session import Session
from wordlekit.store.history import History
from wordlekit.store.settings import Settings
from wordlekit.tui.game import GameScreen
from wordlekit.tui.menu import MenuScreen
from wordlekit.tui.shell import Shell


class WordleApp(Shell):
    """Starts in `session`, or else in the menu. Its result is a command to run next, if any."""

    CSS_PATH = "app.tcss"

    def __init__(self, session: Session | None, settings: Settings, terminal: Console) -> None:
        super().__init__(settings, terminal, session.history if session else History())
        self.session = session
        self.has_menu = session is None

    def on_mount(self) -> None:
        self.push_screen(GameScreen(self.session) if self.session else MenuScreen())
