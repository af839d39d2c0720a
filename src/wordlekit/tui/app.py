"""The application: its screens, its settings and its notices."""

import logging
from dataclasses import replace
from typing import ClassVar

from rich.console import Console
from textual.app import App
from textual.binding import Binding, BindingType

from wordlekit.play.session import Session
from wordlekit.render.theme import Theme, theme_for
from wordlekit.store.history import History
from wordlekit.store.settings import Settings, ThemeName, save_settings
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.menu import MenuScreen

_INTERRUPTED = 130


class WordleApp(App[str]):
    """Starts in `session`, or else in the menu. Its result is a command to run next, if any."""

    CSS_PATH = "app.tcss"
    TITLE = "wordlekit"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+d,ctrl+q", "quit", priority=True),
        Binding("ctrl+t", "next_theme"),
    ]

    def __init__(self, session: Session | None, settings: Settings, terminal: Console) -> None:
        """`terminal` says which colours there are."""
        super().__init__(ansi_color=True)
        self.session = session
        self.settings = settings
        self.history = session.history if session else History()
        self.has_menu = session is None
        self.notices: list[str] = []  # warnings, to be repeated once the screen is gone
        self._terminal = terminal
        self._usual_handlers: list[logging.Handler] = []
        self.theme = "ansi-dark"

    @property
    def palette(self) -> Theme:
        return theme_for(self.settings.theme, self._terminal)

    def get_css_variables(self) -> dict[str, str]:
        palette = self.palette if hasattr(self, "_terminal") else Theme()
        return super().get_css_variables() | {
            "paper": palette.background or "ansi_default",
            "ink": palette.foreground or "ansi_default",
            "rule": palette.outline if palette.background else "ansi_bright_black",
        }

    def on_mount(self) -> None:
        logger = logging.getLogger("wordlekit")
        self._usual_handlers, logger.handlers = logger.handlers, [_Notices(self)]
        self.refresh_css(animate=False)
        self.push_screen(GameScreen(self.session) if self.session else MenuScreen())

    def on_unmount(self) -> None:
        logging.getLogger("wordlekit").handlers = self._usual_handlers

    def play(self, session: Session) -> None:
        self.session = session
        if isinstance(self.screen, GameScreen):
            self.switch_screen(GameScreen(session))
        else:
            self.push_screen(GameScreen(session))

    def leave_game(self) -> None:
        if self.has_menu:
            self.pop_screen()
        else:
            self.exit()

    def prefer(self, settings: Settings) -> None:
        self.settings = settings
        save_settings(settings)
        self.refresh_css(animate=False)
        if isinstance(self.screen, BaseScreen):
            self.screen.redraw()

    def tell(self, message: str) -> None:
        if isinstance(self.screen, BaseScreen):
            self.screen.tell(message)

    def action_next_theme(self) -> None:
        names = list(ThemeName)
        following = names[(names.index(self.settings.theme) + 1) % len(names)]
        self.prefer(replace(self.settings, theme=following))
        self.tell(f"Theme: {following}.")

    def action_interrupt(self) -> None:
        self.exit(return_code=_INTERRUPTED)


class _Notices(logging.Handler):
    """Any thread may log, and nothing may be printed while the screen is ours."""

    def __init__(self, app: WordleApp) -> None:
        super().__init__()
        self._app = app

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            self._app.notices.append(record.getMessage())
        self._app.call_later(self._app.tell, record.getMessage())
