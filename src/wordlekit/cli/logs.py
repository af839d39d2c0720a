"""Reading logs and chats, for `games import` and `friends`: their options, and their questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlekit.cli import options
from wordlekit.cli.streams import choose, is_interactive
from wordlekit.core.errors import InputError, quoted
from wordlekit.files.logs.fields import KINDS
from wordlekit.files.logs.read_log import Log, read_log
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.answers import PastAnswers


@dataclass(frozen=True)
class LogOptions:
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

    def read(self, files: Sequence[Path], past: PastAnswers) -> list[Log]:
        """If one file cannot be read at all, this raises, and so none is used."""
        kinds = {name: kind.lower() for name, kind in _pairs(self.column, "--column Week=ignore")}
        for kind in set(kinds.values()) - set(KINDS):
            raise InputError(
                f"{quoted(kind)} is no kind of column. Use one of: {', '.join(KINDS)}."
            )
        people = dict(_pairs(self.person, "--person Sam=sam_77"))
        reading = ReadOptions(
            sheet=self.sheet, encoding=self.encoding, column_kinds=kinds, people=people
        )
        return [self._read(path, past, reading) for path in files]

    def _read(self, path: Path, past: PastAnswers, reading: ReadOptions) -> Log:
        while True:
            try:
                return read_log(path, past, reading, self.date_order)
            except AmbiguityError as unclear:
                reply = choose(unclear.question, list(unclear.replies)) if is_interactive() else ""
                if reply not in unclear.replies:
                    raise
                reading = unclear.replies[reply]


def _pairs(values: list[str] | None, example: str) -> list[tuple[str, str]]:
    parts = [value.rpartition("=") for value in values or ()]
    if not all(name.strip() and value.strip() for name, _, value in parts):
        raise InputError(f"Put = between the two parts, as in: {example}")
    return [(name.strip(), value.strip()) for name, _, value in parts]
