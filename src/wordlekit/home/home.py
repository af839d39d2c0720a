"""Where wordlekit keeps things, and what time it is. No other module asks the system for these."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import platformdirs

from wordlekit.core.loader import bundled_file

_APP = "wordlekit"


@dataclass(frozen=True)
class Home:
    """A data folder and a clock. Whatever stores something or needs the date is given one."""

    folder: Path  # of the history, the settings, imported lists and proofs
    clock: Callable[[], float]  # seconds since 1970

    @classmethod
    def of_user(cls) -> "Home":
        """Return the home of the `wordle` command: the user's data folder and the real time."""
        usual = platformdirs.user_data_path(_APP, appauthor=False)
        return cls(_chosen_folder() or usual, time.time)

    @property
    def today(self) -> date:
        """The date in the local calendar."""
        return date.fromtimestamp(self.clock())

    def owns(self, path: Path) -> bool:
        """Return whether a resolved path is, or would be taken for, stored or bundled data."""
        data = Path(os.path.realpath(self.folder))
        bundled = Path(os.path.realpath(bundled_file("")))
        if path.parent == data:
            return path.name == "settings.json" or (
                path.name.startswith("history") and ".sqlite3" in path.name
            )
        return path.parent in (data / "lists", data / "proofs") or path.is_relative_to(bundled)


def cache_folder() -> Path:
    """Return the folder for what can be made again: the compiled kernels."""
    home = _chosen_folder()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def _chosen_folder() -> Path | None:
    """Return the folder that WORDLE_HOME names, or None if it is not set."""
    home = os.environ.get("WORDLE_HOME")
    return Path(home).expanduser() if home else None
