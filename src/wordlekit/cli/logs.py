"""Reading logs, chats and pictures for a command: their options, and their questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import choose, is_interactive, notice
from wordlekit.core.errors import InputError, printable, quoted
from wordlekit.core.notation import Notation
from wordlekit.files.logs.entry import Problem
from wordlekit.files.logs.fields import KINDS
from wordlekit.files.logs.read_log import Log, LoggedGame, check_people, read_log
from wordlekit.files.pictures.read_picture import Screenshot, is_picture, read_screenshot
from wordlekit.files.reading import STANDARD_INPUT, AmbiguityError, ReadOptions
from wordlekit.real.answers import PastAnswers

_Read = TypeVar("_Read")


@dataclass(frozen=True)
class LogOptions:
    """The options that say how to read a log, a chat or a table of games."""

    column: Annotated[
        list[str] | None,
        Option("--column", metavar="C=KIND", help=f"What a column holds: {', '.join(KINDS)}."),
    ] = None
    person: Annotated[
        list[str] | None,
        Option("--person", metavar="NAME=OTHER", help="NAME is the same person as OTHER."),
    ] = None
    date_order: options.DateOrderOption = None
    sheet: options.Sheet = None
    encoding: options.Encoding = None

    def read(
        self, files: Sequence[Path], past: PastAnswers, player: str | None = None
    ) -> list[Log]:
        """Return a log for each file, and one more for all the pictures and folders.

        If one file cannot be read at all, this raises, and so none is used.
        """
        kinds = {
            name: kind.lower() for name, kind in _parse_pairs(self.column, "--column Week=ignore")
        }
        if unknown := set(kinds.values()) - set(KINDS):
            raise InputError(
                f"{quoted(min(unknown))} is no kind of column. Use one of: {', '.join(KINDS)}."
            )
        people = dict(_parse_pairs(self.person, "--person Sam=sam_77"))
        reading = ReadOptions(
            sheet=self.sheet,
            encoding=self.encoding,
            date_order=self.date_order,
            column_kinds=kinds,
            people=people,
            player=player,
            home=user.home(),
        )
        pictures = [path for path in files if is_picture(path) or path.is_dir()]
        others = [path for path in files if path not in pictures]
        logs = [read_asking(partial(_read_with_progress, path, past), reading) for path in others]
        check_people(logs, people)
        headings = {name.casefold() for log in logs for name in (*log.columns, *log.passed_over)}
        for name in kinds:
            if not name.isdecimal() and name.casefold() not in headings:
                notice(f"--column changed nothing: no filled column is headed {quoted(name)}.")
        if pictures:
            logs.append(_read_pictures(pictures, reading))
        return logs


def _read_with_progress(path: Path, past: PastAnswers, options: ReadOptions) -> Log:
    if path == STANDARD_INPUT:  # the user may be typing it
        return read_log(path, past, options)
    with ProgressBar("Reading") as bar:
        return read_log(path, past, replace(options, progress=bar.update))


def read_asking(read: Callable[..., _Read], options: ReadOptions) -> _Read:
    """Call `read` and return its result.

    On a terminal, ask what the file leaves unclear and read it again.
    """
    while True:
        try:
            return read(options=options)
        except AmbiguityError as unclear:
            reply = choose(unclear.question, list(unclear.replies)) if is_interactive() else ""
            if reply not in unclear.replies:
                raise
            options = unclear.replies[reply]


def screenshot_in(path: str | Path, *, may_lack_words: bool = False) -> Screenshot:
    """Read a screenshot, and show its rows for the user to check."""
    read = _read_words_optional if may_lack_words else _read_with_words
    screenshot = read(path, ReadOptions(home=user.home()))
    rows = screenshot.record.game.rows
    shown = [f"{row.guess.upper()} {Notation().write(row.feedback)}" for row in rows]
    notice(f"Read from {printable(path)}: {', '.join(shown) or screenshot.record.describe()}")
    return screenshot


def _read_with_words(path: str | Path, reading: ReadOptions) -> Screenshot:
    """Read a screenshot with all its words, and ask about any that is unclear."""
    return read_asking(partial(read_screenshot, path), reading)


def _read_words_optional(path: str | Path, reading: ReadOptions) -> Screenshot:
    """Read a screenshot, if need be without its words.

    It asks about an unclear word first. Without a reply, a won game is read without its words.
    """
    try:
        return _read_with_words(path, reading)
    except AmbiguityError:
        screenshot = read_screenshot(path, replace(reading, may_lack_words=True))
    notice(
        f"{printable(path)}: a word cannot be read, so the game has no guesses. "
        "To add them: wordle review --puzzle N WORD... --save"
    )
    return screenshot


def _read_pictures(sources: Sequence[Path], reading: ReadOptions) -> Log:
    """Read pictures, and folders of them, into one log.

    A picture that cannot be read does not stop the others. Questions wait until the end.
    """
    paths: list[Path] = []
    for source in sources:
        if source.is_dir():
            paths.extend(sorted(filter(is_picture, source.rglob("*"))))
        else:
            paths.append(source)
    if not paths:
        raise InputError(
            f"{printable(sources[0])} holds no PNG, JPEG or WebP picture. Name a file."
        )
    log = Log("", "pictures", [], [])
    unclear: list[Path] = []

    def add_to_log(path: Path, read: Callable[[], Screenshot]) -> None:
        name = printable(path)
        try:
            log.entries.append(LoggedGame(name, None, *read()))
        except InputError as error:
            if isinstance(error, AmbiguityError) and path not in unclear:
                unclear.append(path)
            else:
                log.unread.append(Problem(name, str(error).removeprefix(f"{name}: ")))

    with ProgressBar("Reading pictures") as bar:
        for done, path in enumerate(paths):
            bar.update(done, len(paths))
            add_to_log(path, partial(read_screenshot, path, reading))
    for path in unclear:
        if is_interactive():
            print(printable(path))
        add_to_log(path, partial(_read_words_optional, path, reading))
    return log


def _parse_pairs(values: list[str] | None, example: str) -> list[tuple[str, str]]:
    """Parse each `NAME=VALUE` into a pair. `example` goes into the error message."""
    parts = [value.rpartition("=") for value in values or ()]
    if not all(name.strip() and value.strip() for name, _, value in parts):
        raise InputError(f"Put = between the two parts, as in: {example}")
    return [(name.strip(), value.strip()) for name, _, value in parts]
