"""What a user can say about a word file, and how large it may be."""

from dataclasses import dataclass

from wordlekit.core.errors import InputError

MAX_BYTES = 100_000_000
MAX_ENTRIES = 2_000_000
MAX_CELLS = 5 * MAX_ENTRIES


@dataclass(frozen=True)
class ReadOptions:
    """A column or a sheet is given by name, or by number from 1. None means: find out."""

    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    weight_column: str | None = None
    drop_names: bool = False


def check_size(entries: int, cells: int = 0) -> None:
    if entries > MAX_ENTRIES:
        raise InputError(f"it has more than {MAX_ENTRIES:,} entries. Use a shorter list.")
    if cells > MAX_CELLS:
        raise InputError(f"it has more than {MAX_CELLS:,} cells. Save just the words.")
