"""Preferences, in a JSON file. A value that makes no sense falls back to its default."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from wordlekit.core.errors import printable
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.home.atomic import write_atomically
from wordlekit.home.failures import despite_failure, failures_of, warn_once
from wordlekit.home.home import data_folder


class ThemeName(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    HIGH_CONTRAST = "high-contrast"
    NO_COLOUR = "no-colour"


@dataclass(frozen=True)
class Settings:
    theme: ThemeName = ThemeName.DARK
    animation: bool = True
    help_step: int = 1  # at which the full-screen helper starts
    real_puzzle: bool | None = None  # whether it takes today's real puzzle; None until asked
    variant: Mapping[str, object] = field(default_factory=dict)  # the menu's last kind of game
    hard: bool = False  # the helper's mode
    show_words: bool = False  # whether a new real puzzle may start with full help
    online: bool | None = None  # whether a game may fetch a real puzzle's word; None until asked
    share_counts: bool = False  # whether a shared result shows the likely words left
    timer: bool = False  # whether new games are timed
    language: str = ENGLISH  # of all but the real puzzle
    menu_key: str = ""  # of the menu's choice that was last used


def load_settings() -> Settings:
    stored = _stored() or {}
    real_puzzle, variant = stored.get("real_puzzle"), stored.get("variant")
    online, menu_key = stored.get("online"), stored.get("menu_key")
    return Settings(
        theme=next((name for name in ThemeName if name == stored.get("theme")), Settings.theme),
        animation=stored.get("animation") is not False,
        help_step=next(
            (n for n in range(1, 5) if n == stored.get("help_step")), Settings.help_step
        ),
        real_puzzle=real_puzzle if isinstance(real_puzzle, bool) else None,
        variant=variant if isinstance(variant, dict) else {},
        hard=stored.get("hard") is True,
        show_words=stored.get("show_words") is True,
        online=online if isinstance(online, bool) else None,
        share_counts=stored.get("share_counts") is True,
        timer=stored.get("timer") is True,
        language=next((code for code in LANGUAGES if code == stored.get("language")), ENGLISH),
        menu_key=menu_key if isinstance(menu_key, str) else "",
    )


def settings_for_a_game() -> Settings:
    return despite_failure(load_settings, Settings())


def save_settings(**changes: object) -> None:
    """Other keys stay as they are, those of a newer release too."""
    stored = _stored()
    with failures_of(_path()):
        if stored is None:
            shutil.copy(_path(), _path().with_name("settings-damaged.json"))
        write_atomically(_path(), json.dumps((stored or {}) | changes, indent=2) + "\n")


def _stored() -> dict[str, object] | None:
    """None if the file is damaged."""
    with failures_of(_path()):
        try:
            stored = json.loads(_path().read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, RecursionError):
            stored = None
    if not isinstance(stored, dict):
        warn_once(f"{printable(_path())} is damaged, so the default settings apply.")
        return None
    return stored


def _path() -> Path:
    return data_folder() / "settings.json"
