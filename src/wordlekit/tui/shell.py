"""What every screen can ask of the application: the settings, the journal and a notice."""

import logging
import os
from dataclasses import replace
from typing import Any, ClassVar

from rich.console import Console
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.css.query import NoMatches
from textual.message import Message
from textual.screen import Screen
from textual.worker import WorkerFailed

from wordlekit.core.languages import LANGUAGES
from wordlekit.engine.solver import Solver
from wordlekit.journal.journal import Journal
from wordlekit.play.session import Session
from wordlekit.render.theme import Theme, theme_for
from wordlekit.store.failures import despite_failure
from wordlekit.store.settings import Settings, ThemeName, save_settings

_INTERRUPTED = 130
_SETTING_VALUES: dict[str, list[Any]] = {"theme": list(ThemeName), "language": list(LANGUAGES)}


class Notice(Message, bubble=False):
    """Something to tell the user, on whichever screen is showing."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class SettingsChanged(Message, bubble=False):
    pass


class Shell(App[None]):
    """The application without its screens."""

    TITLE = "wordlekit"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("ctrl+d,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+t", "next_theme", show=False, tooltip="Next theme."),
    ]

    def __init__(self, settings: Settings, terminal: Console) -> None:
        """`terminal` says which colours there are."""
        self.settings, self._terminal = settings, terminal  # the first style sheet needs them
        super().__init__(ansi_color=True)
        self.journal = Journal()
        self.reader = Solver()  # only for its thread, on which files are read
        self.session: Session | None = None  # the game last played
        self.warnings: list[str] = []  # to be repeated once the screen is gone
        self._usual_handlers: list[logging.Handler] = []
        self.theme = "ansi-dark"

    @property
    def palette(self) -> Theme:
        return theme_for(self.settings.theme, self._terminal)

    @property
    def crash(self) -> BaseException | None:
        """The exception that ended the application, if one did."""
        error = self._exception
        return error.error if isinstance(error, WorkerFailed) else error

    def _handle_exception(self, error: Exception) -> None:
        """A screen that opens just as the user quits is given no widgets, which is no crash."""
        is_quitting = self._exit or not self.is_running
        if not (is_quitting and isinstance(error, NoMatches)):
            super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Close in silence. Textual would print every local variable, the answer among them."""
        self.panic()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            event.key = latin_key(event.key)  # its character stays, so that it can still be typed
        await super().on_event(event)

    async def run_action(
        self, action: Any, default_namespace: Any = None, namespaces: Any = None
    ) -> bool:
        """A quick key can reach a screen's bindings before it has its widgets, or as it closes."""
        screen = default_namespace
        if isinstance(screen, Screen) and not (screen.is_mounted and screen.is_running):
            return False
        return await super().run_action(action, default_namespace, namespaces)

    def get_css_variables(self) -> dict[str, str]:
        palette = self.palette
        return super().get_css_variables() | {
            "paper": palette.background or "ansi_default",
            "ink": palette.foreground or "ansi_default",
            "rule": palette.outline if palette.background else "ansi_bright_black",
        }

    def on_mount(self) -> None:
        logger = logging.getLogger("wordlekit")
        self._usual_handlers, logger.handlers = logger.handlers, [_Notices(self)]

    def on_unmount(self) -> None:
        logging.getLogger("wordlekit").handlers = self._usual_handlers

    def leave_screen(self) -> None:
        """Go back to the screen before, or end if there is none."""
        if len(self.screen_stack) > 2:  # the first is Textual's own
            self.pop_screen()
        else:
            self.exit()

    def prefer(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        despite_failure(lambda: save_settings(**changes), None)
        if "theme" in changes:
            self.refresh_css(animate=False)
        self.screen.post_message(SettingsChanged())

    def step_setting(self, name: str, step: int) -> None:
        """Give a setting its next value, or with a step of -1 the one before."""
        values = _SETTING_VALUES.get(name, [False, True])
        place = values.index(getattr(self.settings, name)) + step
        self.prefer(**{name: values[place % len(values)]})

    def tell(self, message: str) -> None:
        self.screen.post_message(Notice(message))

    def action_next_theme(self) -> None:
        self.step_setting("theme", 1)
        self.tell(f"Theme: {self.settings.theme}.")

    def action_interrupt(self) -> None:
        self.exit(return_code=_INTERRUPTED)


class _Notices(logging.Handler):
    """Shows notices from any thread on the screen, since printing them would spoil it."""

    def __init__(self, app: Shell) -> None:
        super().__init__()
        self._app = app

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            self._app.warnings.append(record.getMessage())
        self._app.call_later(self._app.tell, record.getMessage())


_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_SAME_KEYS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
}
_LATIN = {
    letter: latin
    for keys in _SAME_KEYS.values()
    for letter, latin in zip(keys, _QWERTY, strict=True)
    if letter.isalpha()
}


def latin_key(key: str) -> str:
    """The name that the same key has on an English keyboard, as our bindings write it."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _LATIN.get(letter.lower(), letter)


def copy(app: App[None], text: str) -> bool:
    """Whether the text is known to be on the clipboard. A terminal never says if it took it."""
    import pyperclip

    app.copy_to_clipboard(text)
    if "SSH_CONNECTION" in os.environ:  # this machine's clipboard is not the user's
        return False
    try:
        pyperclip.copy(text)
        # pyperclip ignores a failure of xclip and its like, so read the text back.
        pasted: str = pyperclip.paste()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
    finally:
        app.screen.refresh()  # a program that fails writes its complaint over the screen
    return pasted.splitlines() == text.splitlines()
