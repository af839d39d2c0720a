"""Read a workbook from standard input, and print its sheets as JSON.

This runs as a process of its own, within limits of memory and time. A small workbook can stand for
billions of cells, and the reader aborts the whole process when it cannot allocate them.
"""

import io
import json
import sys
from contextlib import suppress

_MEMORY = 420 * 2**20
_PROCESSOR_SECONDS = 2
_MOST_CELLS = 2_000_000  # in all sheets together, counting empty cells between filled ones
_MOST_CHARACTERS = 20_000_000
_LONGEST_CELL = 100  # a longer cell is neither a word nor a number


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


def _read(content: bytes, wanted: str) -> dict[str, object]:
    import python_calamine as calamine

    try:
        workbook = calamine.load_workbook(io.BytesIO(content))
        names, visible = workbook.sheet_names, calamine.SheetVisibleEnum.Visible
        chosen = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == visible]
        if wanted:
            by_number = {str(number): name for number, name in enumerate(names, 1)}
            found = (by_number | {name.casefold(): name for name in names}).get(wanted.casefold())
            chosen = [] if found is None else [found]
        sheets, cells, characters = {}, 0, 0
        for name in chosen:
            sheet = workbook.get_sheet_by_name(name)
            if sheet.end:
                cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            if cells > _MOST_CELLS:
                raise MemoryError
            rows = sheet.to_python(skip_empty_area=False)
            sheets[name] = [list(map(_cell, row)) for row in rows]
            characters += sum(len(cell) for row in sheets[name] for cell in row)
            if characters > _MOST_CHARACTERS:
                raise MemoryError
    except (calamine.CalamineError, ValueError, OSError):
        return {}
    return {"names": names, "sheets": sheets}


def _cell(value: object) -> str:
    """Excel turns the words TRUE and FALSE into booleans; this turns them back."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:e}"
    return str(value)[:_LONGEST_CELL]


if __name__ == "__main__":
    _limit_this_process()
    sys.stdout.write(json.dumps(_read(sys.stdin.buffer.read(), json.loads(sys.argv[1]))))
