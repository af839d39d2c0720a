"""Excel and OpenDocument workbooks as a table."""

import io
import re
import zipfile
import zlib

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.options import MAX_BYTES, check_size
from wordlekit.files.table import Table, spreadsheet_column, word_columns

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_UNPACKED = 4 * MAX_BYTES
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_UNREADABLE = "it is not a readable workbook. Unpack it, or save it again as .xlsx or CSV."


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_table(content: bytes, sheet: str | None) -> Table:
    """The sheet that was asked for, or else the only visible one that holds words."""
    if content.startswith(_ZIP):
        _check_unpacked_size(content)
    sheets = _read_sheets(content, sheet)
    if len(sheets) > 1:
        sheets = {name: table for name, table in sheets.items() if word_columns(table)}
    if len(sheets) > 1:
        names = ", ".join(map(quoted, sheets))
        raise InputError(f"several sheets hold words: {names}. Choose one with `sheet`.")
    return next(iter(sheets.values()), [])


def _read_sheets(content: bytes, wanted: str | None) -> dict[str, Table]:
    import python_calamine as calamine

    try:
        workbook = calamine.load_workbook(io.BytesIO(content))
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.visible == calamine.SheetVisibleEnum.Visible
        ]
        tables = {}
        for name in [_find_sheet(workbook.sheet_names, wanted)] if wanted else names:
            sheet = workbook.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            check_size(last_row, last_row * last_column)
            tables[name] = [list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in the reader is no Exception
        raise InputError(_UNREADABLE) from None
    return tables


def _find_sheet(names: list[str], wanted: str) -> str:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    found = (by_number | {name.casefold(): name for name in names}).get(wanted.casefold())
    if found is None:
        choices = ", ".join(map(quoted, names))
        raise InputError(f"it has no sheet {quoted(wanted)}. `sheet` takes one of: {choices}.")
    return found


def _cell(value: object) -> str:
    """Excel turns the words TRUE and FALSE into booleans; this turns them back."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:e}"
    return str(value)


def _check_unpacked_size(content: bytes) -> None:
    """The reader sets memory aside for a sheet's whole extent, and aborts if it cannot."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise InputError(f"it unpacks to over {_MAX_UNPACKED // 10**6} MB. Save it as CSV.")
            for name in archive.namelist():
                if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                    _check_extent(archive.read(name))
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        raise InputError(_UNREADABLE) from None


def _check_extent(sheet: bytes) -> None:
    columns, rows = set(), 0
    for cell in _FILLED_CELL.finditer(sheet):
        columns.add(cell[1])
        rows = max(rows, int(cell[2]))
    width = max((spreadsheet_column(letters.decode()) + 1 for letters in columns), default=0)
    check_size(rows - 1, rows * width)
