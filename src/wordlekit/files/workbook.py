"""Excel and OpenDocument workbooks as tables.

They are read in a process of its own, within limits of memory and time. A small workbook can stand
for billions of cells, and calamine aborts the whole process when it cannot allocate them.
"""

import io
import json
import os
import subprocess
import sys
from contextlib import suppress

from wordlekit.core.errors import InputError, quoted

Table = list[list[str]]

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SECONDS = 3 if sys.platform == "win32" else 30  # elsewhere, the process limits itself
_MEMORY = 420 * 2**20
_PROCESSOR_SECONDS = 2
_MOST_CELLS = 2_000_000  # in all sheets together, counting empty cells between filled ones
_MOST_CHARACTERS = 20_000_000
_LONGEST_CELL = 100  # a longer cell is neither a word nor a number


def is_workbook(content: bytes) -> bool:
    """Return whether a file starts as a workbook does. Any zip archive passes too."""
    return content.startswith((_ZIP, _OLD_EXCEL))


def read_sheets(content: bytes, sheet: str | None) -> dict[str, Table]:
    """Return the sheet that was asked for, or else all the visible ones.

    The keys are labels such as 2 ('April').
    """
    command = [sys.executable, "-P", "-m", __name__, json.dumps(sheet or "")]
    same_packages = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        output = subprocess.check_output(
            command, input=content, stderr=subprocess.DEVNULL, timeout=_SECONDS, env=same_packages
        )
    except subprocess.SubprocessError:
        raise InputError(
            "it is a zip archive, or a workbook that is damaged or has too many cells. "
            "Unpack it, or save it as CSV."
        ) from None
    sheets_or_refusal: dict[str, Table] | str = json.loads(output)
    if isinstance(sheets_or_refusal, str):
        raise InputError(sheets_or_refusal)
    return sheets_or_refusal


def _load_sheets(content: bytes, wanted: str) -> dict[str, Table] | str:
    """Return the sheets by label, or an error message if the `wanted` one is missing.

    This runs in the child process. Raises MemoryError if the sheets are too large.
    """
    import python_calamine as calamine

    workbook = calamine.load_workbook(io.BytesIO(content))
    names = workbook.sheet_names
    visible = calamine.SheetVisibleEnum.Visible
    labels = {name: f"{number} ({quoted(name)})" for number, name in enumerate(names, 1)}
    chosen = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == visible]
    if wanted:
        chosen = _matching_sheets(wanted, labels)
        if not chosen:
            return f"it has no sheet {quoted(wanted)}. `sheet` takes: {', '.join(labels.values())}."
    tables = {}
    cells = 0
    characters = 0
    for name in chosen:
        sheet = workbook.get_sheet_by_name(name)
        if sheet.end:
            last_row, last_column = sheet.end
            cells += (last_row + 1) * (last_column + 1)
        if cells > _MOST_CELLS:
            raise MemoryError
        table = [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        characters += sum(len(cell) for row in table for cell in row)
        if characters > _MOST_CHARACTERS:
            raise MemoryError
        tables[labels[name]] = table
    return tables


def _matching_sheets(wanted: str, labels: dict[str, str]) -> list[str]:
    """Return the names of the sheets that `wanted` means: by name, or else by label or number."""
    by_name = [name for name in labels if name.casefold() == wanted.casefold()]
    if by_name:
        return by_name
    return [name for name, label in labels.items() if wanted in (label, label.split()[0])]


def _cell_text(value: object) -> str:
    """Return a cell's value as text.

    Excel turns the words TRUE and FALSE into booleans; this turns them back.
    """
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:e}"
    return str(value)[:_LONGEST_CELL]


def _limit_this_process() -> None:
    if sys.platform == "win32":
        return  # there, only the caller's time limit holds
    import resource

    limits = {
        resource.RLIMIT_AS: _MEMORY,
        resource.RLIMIT_CPU: _PROCESSOR_SECONDS,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in limits.items():
        with suppress(ValueError, OSError):  # a lower limit is set already
            resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    _limit_this_process()
    sys.stdout.write(json.dumps(_load_sheets(sys.stdin.buffer.read(), json.loads(sys.argv[1]))))
