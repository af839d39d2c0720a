"""Read a file that was dropped on the terminal, and ask what it leaves unclear."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from wordlekit.core.record import GameRecord
from wordlekit.files.pictures.read_picture import dropped_path, is_picture, read_picture
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.choices import Choice, ChoiceScreen

_Read = TypeVar("_Read")
PASTE_A_PICTURE = Binding(
    "ctrl+v", "picture", tooltip="Take the rows from a screenshot in the clipboard."
)
_MOST_CHOICES = 200


def read_file(
    screen: BaseScreen,
    read: Callable[[ReadOptions], _Read],
    then: Callable[[_Read], None],
    options: ReadOptions | None = None,
) -> None:
    """Read in the background. After each question, read again with the user's reply."""

    def job() -> _Read | AmbiguityError:
        try:
            return read(options or ReadOptions())
        except AmbiguityError as unclear:
            return unclear

    def take(found: _Read | AmbiguityError) -> None:
        screen.tell("")
        if isinstance(found, AmbiguityError):
            screen.app.push_screen(QuestionScreen(found, partial(read_file, screen, read, then)))
        else:
            then(found)

    screen.tell("Reading...")
    screen.ask(screen.shell.reader, job, take)


def paste_picture(screen: BaseScreen, pasted: str, then: Callable[[GameRecord], None]) -> bool:
    """Whether the paste is a picture: a dropped file or, if it is empty, the clipboard's."""
    path: Path | None = dropped_path(pasted) if pasted.strip() else None
    if path is None or is_picture(path):
        read_file(screen, partial(read_picture, path), then)
    return path is None or is_picture(path)


class QuestionScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave", "back")]

    def __init__(self, unclear: AmbiguityError, read_again: Callable[[ReadOptions], None]) -> None:
        super().__init__()
        self.QUESTION, self._replies, self._read_again = (
            unclear.question,
            unclear.replies,
            read_again,
        )

    def choices(self) -> list[Choice]:
        replies = list(self._replies)[:_MOST_CHOICES]
        return [Choice(reply, "", partial(self._reply, reply)) for reply in replies]

    def _reply(self, reply: str) -> None:
        self.app.pop_screen()
        self._read_again(self._replies[reply])
