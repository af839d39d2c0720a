"""`--strategy FILE.py:NAME` and `--strategy MODULE:NAME`."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from wordlekit.core.errors import InputError, WordleError, printable, quoted
from wordlekit.core.position import Position
from wordlekit.engine.strategies import StrategyLike
from wordlekit.engine.strategy import add_candidates_note, from_function

_MODULE_NAME = "users_strategy"


def load_strategies(given: Sequence[str]) -> list[StrategyLike]:
    """Load each strategy. Files of the same name are told apart by their folders."""
    names = [Path(text).name for text in given]
    return [
        load_strategy(text, text if names.count(name) > 1 else name)
        for text, name in zip(given, names, strict=True)
    ]


def split_strategy(given: str) -> tuple[str, str]:
    """Split FILE.py:NAME or MODULE:NAME. The first part is empty for a built-in strategy."""
    source, _, name = given.rpartition(":")
    return source, name


def load_strategy(given: str, label: str | None = None) -> StrategyLike:
    """Return the user's function as a strategy, or the name of a built-in one unchanged."""
    source, name = split_strategy(given)
    if not source:
        if given.endswith(".py"):
            raise InputError(f"Name the function too: --strategy {printable(given)}:choose")
        return given
    is_file = source.endswith(".py")
    imports = _OwnImports(Path(source).resolve().parent if is_file else Path.cwd())
    imports.activate()
    module = _load_file(Path(source)) if is_file else _load_module(source)
    function = getattr(module, name, None)
    if not callable(function):
        raise InputError(f"{printable(source)} has no function {quoted(name)}. Check its name.")

    def choose(position: Position) -> str:
        imports.activate()
        with _users_code(lambda: f"{printable(given)} failed {position.describe()}"):
            word: str = function(position)
            return word

    return from_function(choose, label or Path(given).name)


class _OwnImports:
    """The modules that one solver imports from its folder. Only one solver's are visible at a time.

    Python has one module of each name, and two students may each have a `helpers.py`.
    """

    _active: ClassVar["_OwnImports | None"] = None

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._modules: dict[str, ModuleType] = {}
        self._loaded_before = set(sys.modules)

    def activate(self) -> None:
        """Make this solver's folder and modules importable, and hide those of the last one."""
        if _OwnImports._active is self:
            return
        if _OwnImports._active:
            _OwnImports._active._hide()
        self._loaded_before = set(sys.modules)
        sys.modules.update(self._modules)
        sys.path.append(str(self._folder))
        _OwnImports._active = self

    def _hide(self) -> None:
        """Take this solver's modules out of `sys.modules`, and its folder out of `sys.path`."""
        names = [
            name for name in sys.modules.keys() - self._loaded_before if self._is_from_folder(name)
        ]
        self._modules = {name: sys.modules.pop(name) for name in names}
        sys.path = [entry for entry in sys.path if entry != str(self._folder)]

    def _is_from_folder(self, name: str) -> bool:
        package = name.partition(".")[0]
        module = sys.modules.get(package)
        places = [getattr(module, "__file__", None), *getattr(module, "__path__", [])]
        return any(place and Path(place).parent == self._folder for place in places)


def _load_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(_MODULE_NAME, path.resolve())
    if not (path.is_file() and spec and spec.loader):
        raise InputError(f"There is no file {printable(path)}. Check --strategy.")
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = module
    with _users_code(lambda: f"{printable(path)} cannot be loaded"):
        spec.loader.exec_module(module)
    return module


def _load_module(name: str) -> ModuleType:
    package = name.partition(".")[0]
    if not (package.isidentifier() and importlib.util.find_spec(package)):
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
        add_candidates_note(error)
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [
            frame
            for frame in report.stack
            if frame.filename != __file__ and "importlib" not in frame.filename
        ]
        raise WordleError(f"{what_happened()}:\n{''.join(report.format()).rstrip()}") from None
