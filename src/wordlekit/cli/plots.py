"""`--plot FILE`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.core.errors import InputError, WordleError, printable
from wordlekit.render.plots import Drawing, picture

Plot = Annotated[
    Path | None, Option("--plot", metavar="FILE", help="Draw a figure, as .png or .svg.")
]
_FORMATS = ".png", ".svg"


def check_plot(path: Path | None, *taken: str | Path | None) -> None:
    """Refuse a figure that cannot be drawn, before any work is done."""
    if path is None:
        return
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"Cannot draw {printable(path)}. End the name of --plot in .png or .svg.")
    check_writable(path, *taken)
    if not find_spec("matplotlib"):
        raise WordleError("--plot needs matplotlib. Install it with: pip install matplotlib")


def write_plot(path: Path, drawing: Drawing) -> None:
    """Draw a figure into a file, in the format that its name says."""
    write_file(path, picture(drawing, path.suffix[1:].lower()))
