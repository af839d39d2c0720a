"""Preferences, in a JSON file. Whatever cannot be read falls back to its default."""

import json
import logging
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from wordlekit.core.errors import printable
from wordlekit.core.paths import data_folder, write_atomically

_log = logging.getLogger(__name__)


class ThemeName(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    HIGH_CONTRAST = "high-contrast"
    NO_COLOUR = "no-colour"


@dataclass(frozen=True)
class Settings:
    theme: ThemeName = ThemeName.DARK
    animation: bool = True


def load_settings() -> Settings:
    stored = _stored()
    theme = next((name for name in ThemeName if name == stored.get("theme")), Settings.theme)
    return Settings(theme, stored.get("animation") is not False)


def save_settings(settings: Settings) -> bool:
    """Whether it worked. Keys that a newer release wrote are kept."""
    try:
        write_atomically(_path(), json.dumps(_stored() | asdict(settings), indent=2) + "\n")
    except OSError as error:
        _log.info(f"Settings cannot be saved in {printable(data_folder())} ({error.strerror}).")
        return False
    return True


def _stored() -> dict[str, object]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _path() -> Path:
    return data_folder() / "settings.json"
