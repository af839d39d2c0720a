"""Preferences, in a JSON file. A value that makes no sense falls back to its default."""

import json
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from wordlekit.core.errors import printable
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.home.atomic import write_atomically
from wordlekit.home.failures import despite_failure, failures_of, warn_once
from wordlekit.home.home import Home

_FILE = "settings.json"
_Value = TypeVar("_Value")


class ThemeName(StrEnum):
    """The colour themes that a user can choose from."""

    DARK = "dark"
    LIGHT = "light"
    HIGH_CONTRAST = "high-contrast"
    NO_COLOUR = "no-colour"


class HelperWords(StrEnum):
    """The words that the helper suggests."""

    ALL = "all"
    FAMILIAR = "familiar"


@dataclass(frozen=True)
class Settings:
    """The user's preferences, and the choices that are remembered between runs."""

    theme: ThemeName = ThemeName.DARK
    animation: bool = True
    real_puzzle: bool | None = None  # whether it takes today's real puzzle; None until asked
    variant: Mapping[str, object] = field(default_factory=dict)  # the menu's last kind of game
    hard: bool = False  # the helper's mode
    show_words: bool | None = None  # whether the helper suggests or only nudges; None until asked
    guesses: HelperWords = HelperWords.FAMILIAR
    online: bool | None = None  # whether a game may fetch a real puzzle's word; None until asked
    share_counts: bool = False  # whether a shared result shows the likely words left
    timer: bool = False  # whether new games are timed
    language: str = ENGLISH  # of all but the real puzzle
    menu_key: str = ""  # of the menu's choice that was last used


def load_settings(home: Home) -> Settings:
    """Read the settings. A value that is missing or makes no sense gets its default."""
    stored = _read_stored(home.folder / _FILE) or {}
    variant = stored.get("variant")
    menu_key = stored.get("menu_key")

    def chosen(key: str, choices: Iterable[_Value], default: _Value) -> _Value:
        for choice in choices:
            if choice == stored.get(key):
                return choice
        return default

    def yes_or_no(key: str) -> bool | None:
        value = stored.get(key)
        return value if isinstance(value, bool) else None

    return Settings(
        theme=chosen("theme", ThemeName, Settings.theme),
        animation=stored.get("animation") is not False,
        real_puzzle=yes_or_no("real_puzzle"),
        variant=variant if isinstance(variant, dict) else {},
        hard=stored.get("hard") is True,
        show_words=yes_or_no("show_words"),
        guesses=chosen("guesses", HelperWords, Settings.guesses),
        online=yes_or_no("online"),
        share_counts=stored.get("share_counts") is True,
        timer=stored.get("timer") is True,
        language=chosen("language", LANGUAGES, ENGLISH),
        menu_key=menu_key if isinstance(menu_key, str) else "",
    )


def settings_for_a_game(home: Home) -> Settings:
    """Return the settings or, if they cannot be read, the defaults."""
    return despite_failure(lambda: load_settings(home), Settings())


def save_settings(home: Home, **changes: object) -> None:
    """Store changed settings. Other keys stay as they are, those of a newer release too."""
    path = home.folder / _FILE
    stored = _read_stored(path)
    with failures_of(path):
        if stored is None:
            shutil.copy(path, path.with_name("settings-damaged.json"))
        write_atomically(path, json.dumps((stored or {}) | changes, indent=2) + "\n")


def _read_stored(path: Path) -> dict[str, object] | None:
    """Return the file's keys and values: none if it is missing. If damaged, warn and give None."""
    with failures_of(path):
        try:
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, RecursionError):
            stored = None
    if not isinstance(stored, dict):
        warn_once(f"{printable(path)} is damaged, so the default settings apply.")
        return None
    return stored
