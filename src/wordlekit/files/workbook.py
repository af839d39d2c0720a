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

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SECONDS = 3 if sys.platform == "win32" else 30  # elsewhere, the process limits itself
_MEMORY = 420 * 2**20
_PROCESSOR_SECONDS = 2
_MOST_CELLS = 2_000_000  # in all sheets together, counting empty cells between filled ones
_MOST_CHARACTERS = 20_000_000
_LONGEST_CELL = 100  # a longer cell is neither a word nor a number


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def read_sheets(content: bytes, sheet: str | None) -> dict[str, Table]:
    """The sheet that was asked for, or else the visible ones, by labels such as 2 ('April')."""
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


def _read(content: bytes, wanted: str) -> dict[str, Table] | str:
    import python_calamine as calamine

    workbook = calamine.load_workbook(io.BytesIO(content))
    names, visible = workbook.sheet_names, calamine.SheetVisibleEnum.Visible
    labels = {name: f"{number} ({quoted(name)})" for number, name in enumerate(names, 1)}
    chosen = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == visible]
    if wanted:
        chosen = [name for name in names if name.casefold() == wanted.casefold()]
        chosen = chosen or [n for n in names if wanted in (labels[n], labels[n].split()[0])]
        if not chosen:
            return f"it has no sheet {quoted(wanted)}. `sheet` takes: {', '.join(labels.values())}."
    tables, cells, characters = {}, 0, 0
    for name in chosen:
        sheet = workbook.get_sheet_by_name(name)
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if cells > _MOST_CELLS:
            raise MemoryError
        table = [list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
        characters += sum(len(cell) for row in table for cell in row)
        if characters > _MOST_CHARACTERS:
            raise MemoryError
        tables[labels[name]] = table
    return tables


def _cell(value: object) -> str:
    """Excel turns the words TRUE and FALSE into booleans; this turns them back."""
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
    sys.stdout.write(json.dumps(_read(sys.stdin.buffer.read(), json.loads(sys.argv[1]))))
