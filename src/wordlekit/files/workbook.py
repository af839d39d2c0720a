"""Excel and OpenDocument workbooks as a table."""

import json
import os
import subprocess
import sys
from pathlib import Path

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.sheet import Table, word_columns

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_READER = Path(__file__).with_name("workbook_process.py")
_SECONDS = 3 if sys.platform == "win32" else 30  # elsewhere, the reader limits itself


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_table(content: bytes, sheet: str | None) -> Table:
    """The sheet that was asked for, or else the only visible one that holds words."""
    names, sheets = _read_sheets(content, sheet)

    def listed(some: list[str]) -> str:
        return ", ".join(f"{names.index(name) + 1} ({quoted(name)})" for name in some[:8])

    if sheet and not sheets:
        raise InputError(f"it has no sheet {quoted(sheet)}. `sheet` takes one of: {listed(names)}.")
    if len(sheets) > 1:
        sheets = {name: table for name, table in sheets.items() if word_columns(table)}
    if len(sheets) > 1:
        raise InputError(
            f"several sheets hold words: {listed([*sheets])}. Choose one with `sheet`."
        )
    return next(iter(sheets.values()), [])


def _read_sheets(content: bytes, wanted: str | None) -> tuple[list[str], dict[str, Table]]:
    command = [sys.executable, "-P", str(_READER), json.dumps(wanted or "")]
    same_packages = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        reader = subprocess.run(
            command,
            input=content,
            capture_output=True,
            timeout=_SECONDS,
            env=same_packages,
            check=True,
        )
    except subprocess.SubprocessError:
        raise InputError(
            "it has too many cells for a workbook, or is damaged. Save just the words as CSV."
        ) from None
    found = json.loads(reader.stdout)
    if not found:
        raise InputError(
            "it is a zip archive, or a workbook that is damaged or has too many cells. "
            "Unpack it, or save it as CSV."
        )
    return found["names"], found["sheets"]
