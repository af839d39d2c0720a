"""The home that the running command was given, and what is kept there."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wordlekit.home.home import Home
from wordlekit.home.settings import Settings, load_settings, settings_for_a_game

if TYPE_CHECKING:
    from wordlekit.journal.journal import Journal

_home: Home | None = None


@contextmanager
def at_home(given: Home | None) -> Iterator[None]:
    """Give the command within this block its data folder and its clock."""
    global _home
    _home = given
    try:
        yield
    finally:
        _home = None


def home() -> Home:
    """Return the command's data folder and clock: by default, the user's own."""
    return _home or Home.of_user()


def journal() -> "Journal":
    """Return the user's journal."""
    from wordlekit.journal.journal import Journal  # `--help` starts without it

    return Journal(home().folder, home().clock)


def settings(*, in_a_game: bool = False) -> Settings:
    """Return the user's settings. A game goes on with the defaults if they cannot be read."""
    return settings_for_a_game(home()) if in_a_game else load_settings(home())
