"""Read a file that was dropped on the terminal, and ask what it leaves unclear."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual import events
from textual.binding import Binding
from textual.timer import Timer

from wordlekit.files.pictures.read_picture import (
    Screenshot,
    dropped_path,
    is_picture,
    read_screenshot,
)
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.typing_screens import TypingScreen

_Read = TypeVar("_Read")
PASTE_A_PICTURE = Binding(
    "ctrl+v", "picture", tooltip="Read a screenshot in the clipboard. Or drop its file here."
)
_MOST_CHOICES = 200
_PATH_MARKS = "/\\:'\"~&"  # one of these is among the first characters of any dropped path
_BURST_SECONDS = 0.05


def read_file(
    screen: BaseScreen,
    read: Callable[[ReadOptions], _Read],
    then: Callable[[_Read], None],
    options: ReadOptions | None = None,
) -> None:
    """Call `read` in the background, and pass its result to `then`.

    If the file is ambiguous, the user is asked, and it is read again with the reply.
    """

    def job() -> _Read | AmbiguityError:
        try:
            return read(options or ReadOptions(home=screen.shell.home))
        except AmbiguityError as unclear:
            return unclear

    def use_or_ask(result: _Read | AmbiguityError) -> None:
        screen.message = ""
        if isinstance(result, AmbiguityError):
            replies = list(result.replies.items())[:_MOST_CHOICES]
            choices = [Choice(reply, "", partial(read_again, how)) for reply, how in replies]
            screen.app.push_screen(ChoiceScreen(result.question, choices))
        else:
            then(result)

    def read_again(options: ReadOptions) -> None:
        screen.app.pop_screen()
        read_file(screen, read, then, options)

    screen.tell("Reading...")
    screen.ask(screen.shell.reader, job, use_or_ask)


class PictureScreen(TypingScreen):
    """A screen that takes a screenshot, as a dropped file or from the clipboard."""

    _burst = ""  # the characters that came last, faster than anyone types
    _last_key_time = 0.0
    _held: tuple[events.Key, ...] = ()  # those of them that may be a path
    _timer: Timer | None = None

    def take_picture(self, picture: Screenshot) -> None:
        """Use a screenshot that was read."""
        raise NotImplementedError

    async def on_key(self, event: events.Key) -> None:
        """Hold back keys that may spell a path, since VS Code types that of a dropped file."""
        char = event.character if event.is_printable else None
        if not self._held and event.time - self._last_key_time > _BURST_SECONDS:
            self._burst = ""
        self._last_key_time = event.time
        if char and (self._held or char in _PATH_MARKS):
            event.prevent_default().stop()
            self._held += (event,)
            if self._timer:
                self._timer.stop()
            self._timer = self.set_timer(_BURST_SECONDS, self._release_keys)
        else:
            await self._release_keys()
        self._burst = self._burst + char if char else ""

    async def _release_keys(self) -> None:
        """Paste the held keys if they spell a picture's path, or else handle each as a key."""
        held = self._held
        self._held = ()
        if held and is_picture(dropped_path(self._burst)):
            with self.changing():
                if len(self._burst) > len(held):  # such as the C of C:, which was taken as typed
                    await self.run_action("clear")
                self.paste(self._burst)
            return
        for event in held:
            await super().on_key(event)

    def action_picture(self) -> None:
        read_file(self, partial(read_screenshot, None), self.take_picture)

    def paste(self, text: str) -> None:
        """Read the picture that a paste stands for, or else treat the paste as text."""
        if not text.strip():  # which is what a terminal pastes of a picture
            self.action_picture()
            return
        path = dropped_path(text)
        if is_picture(path):
            read_file(self, partial(read_screenshot, path), self.take_picture)
        else:
            self.paste_text(text)

    def paste_text(self, text: str) -> None:
        """Handle a paste that is not a picture."""
        super().paste(text)
