"""What every screen can ask of the application: the settings, the journal and a notice."""

import logging
import os
from dataclasses import dataclass, replace
from typing import Any

from rich.console import Console
from textual.app import App
from textual.binding import Binding
from textual.message import Message
from textual.reactive import Reactive

from wordlekit.engine.threads import ThreadPool
from wordlekit.files.pictures.read_picture import Screenshot
from wordlekit.home.failures import despite_failure
from wordlekit.home.settings import Settings, ThemeName, save_settings
from wordlekit.journal.journal import Journal
from wordlekit.play.session import Session
from wordlekit.play.variant import stepped
from wordlekit.render.theme import Theme, theme_for

_INTERRUPTED = 130


@dataclass
class Notice(Message, bubble=False):
    """Something to tell the user, on whichever screen is showing."""

    text: str


@dataclass
class EnterRealGame(Message):
    """A request to open the screen on which a real game is typed in or confirmed."""

    puzzle: int | None = None
    hard: bool = False
    picture: Screenshot | None = None


class Shell(App[None]):
    """The application without its screens."""

    TITLE = "wordlekit"
    ENABLE_COMMAND_PALETTE = False
    theme = Reactive("ansi-dark", init=False)  # to set it later would parse the styles again
    BINDINGS = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("ctrl+d,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+t", "next_theme", show=False, tooltip="Next theme."),
    ]

    def __init__(self, journal: Journal, settings: Settings, terminal: Console) -> None:
        """Set up what the screens share. `terminal` says which colours there are."""
        # These two come first, since the first style sheet needs them.
        self.settings = settings
        self._terminal = terminal
        super().__init__(ansi_color=True)
        self.journal = journal
        self.home = journal.home
        self.reader = ThreadPool(1)  # on which files are read
        self.session: Session | None = None  # the game last played
        self.warnings: list[str] = []  # to be repeated once the screen is gone
        self._usual_handlers: list[logging.Handler] = []

    @property
    def palette(self) -> Theme:
        """The colours of the chosen theme, as this terminal can show them."""
        return theme_for(self.settings.theme, self._terminal)

    def get_css_variables(self) -> dict[str, str]:
        palette = self.palette
        return super().get_css_variables() | {
            "paper": palette.background or "ansi_default",
            "ink": palette.foreground or "ansi_default",
            "rule": palette.outline if palette.background else "ansi_bright_black",
        }

    def on_mount(self) -> None:
        logger = logging.getLogger("wordlekit")
        self._usual_handlers = logger.handlers
        logger.handlers = [_NoticeHandler(self)]

    def on_unmount(self) -> None:
        logging.getLogger("wordlekit").handlers = self._usual_handlers

    def pause_game(self) -> None:
        """Stop the timer of the game last played, and save its time."""
        if self.session:
            self.session.leave()

    def prefer(self, **changes: Any) -> None:
        """Change these settings, and save them if that is possible."""
        self.settings = replace(self.settings, **changes)
        despite_failure(lambda: save_settings(self.home, **changes), None)
        if "theme" in changes:
            self.refresh_css(animate=False)

    def tell(self, message: str) -> None:
        """Show a message on whichever screen is showing."""
        self.screen.post_message(Notice(message))

    def copy(self, text: str) -> bool:
        """Copy text, and return whether it is known to be on the clipboard.

        A terminal never says whether it took the text.
        """
        import pyperclip

        self.copy_to_clipboard(text)
        if "SSH_CONNECTION" in os.environ:  # this machine's clipboard is not the user's
            return False
        try:
            pyperclip.copy(text)
            # pyperclip ignores a failure of xclip and its like, so read the text back.
            pasted: str = pyperclip.paste()
        except Exception:  # on WSL, pyperclip raises a bare one
            return False
        finally:
            self.screen.refresh()  # a program that fails writes its complaint over the screen
        return pasted.splitlines() == text.splitlines()

    def action_next_theme(self) -> None:
        self.prefer(theme=stepped(list(ThemeName), self.settings.theme, 1))
        self.tell(f"Theme: {self.settings.theme}.")

    def action_interrupt(self) -> None:
        self.exit(return_code=_INTERRUPTED)


class _NoticeHandler(logging.Handler):
    """A log handler that shows notices from any thread, since printing would spoil the screen."""

    def __init__(self, app: Shell) -> None:
        super().__init__()
        self._app = app

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            self._app.warnings.append(record.getMessage())
        self._app.call_later(self._app.tell, record.getMessage())
