"""`--strategy FILE.py:NAME` and `--strategy MODULE:NAME`."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType

from wordlekit.core.errors import InputError, WordleError, printable, quoted
from wordlekit.core.position import Position
from wordlekit.engine.strategies import StrategyLike
from wordlekit.engine.strategy import from_function


def load_strategy(given: str) -> StrategyLike:
    """The user's function, or the name of a built-in strategy unchanged."""
    source, _, name = given.rpartition(":")
    if not source:
        if given.endswith(".py"):
            raise InputError(f"Name the function too: --strategy {printable(given)}:choose")
        return given
    module = _load_file(Path(source)) if source.endswith(".py") else _load_module(source)
    function = getattr(module, name, None)
    if not callable(function):
        raise InputError(f"{printable(source)} has no function {quoted(name)}. Check its name.")

    def choose(position: Position) -> str:
        with _users_code(lambda: f"{printable(given)} failed {position.describe()}"):
            word: str = function(position)
            return word

    return from_function(choose, f"{Path(source).name}:{name}")


def _load_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("users_strategy", path)
    if not (path.is_file() and spec and spec.loader):
        raise InputError(f"There is no file {printable(path)}. Check --strategy.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))  # for the modules beside it
    with _users_code(lambda: f"{printable(path)} cannot be loaded"):
        spec.loader.exec_module(module)
    return module


def _load_module(name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    if not name.replace(".", "_").isidentifier() or not importlib.util.find_spec(
        name.split(".")[0] or "_"
    ):
        raise InputError(f"There is no module {quoted(name)}. For a file, write FILE.py:NAME.")
    with _users_code(lambda: f"{printable(name)} cannot be loaded"):
        return importlib.import_module(name)


@contextmanager
def _users_code(what_happened: Callable[[], str]) -> Iterator[None]:
    """Run the user's code. Its prints go to stderr, and its traceback leaves out our frames."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [
            frame
            for frame in report.stack
            if frame.filename != __file__ and "importlib" not in frame.filename
        ]
        raise WordleError(f"{what_happened()}:\n{''.join(report.format()).rstrip()}") from None
