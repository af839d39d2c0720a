"""Preferences, in a JSON file. Whatever cannot be read falls back to its default."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from wordlekit.core.errors import printable
from wordlekit.files.atomic import write_atomically
from wordlekit.files.folders import data_folder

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
    help_step: int = 1  # at which the full-screen helper starts
    real_puzzle: bool | None = None  # whether it takes today's real puzzle; None until asked
    variant: Mapping[str, object] = field(default_factory=dict)  # the menu's last kind of game


def load_settings() -> Settings:
    stored = _stored()
    real_puzzle, variant = stored.get("real_puzzle"), stored.get("variant")
    return Settings(
        theme=next((name for name in ThemeName if name == stored.get("theme")), Settings.theme),
        animation=stored.get("animation") is not False,
        help_step=next(
            (n for n in range(1, 5) if n == stored.get("help_step")), Settings.help_step
        ),
        real_puzzle=real_puzzle if isinstance(real_puzzle, bool) else None,
        variant=variant if isinstance(variant, dict) else {},
    )


def save_settings(**changes: object) -> bool:
    """Whether it worked. Other keys stay as they are, those of a newer release too."""
    try:
        write_atomically(_path(), json.dumps(_stored() | changes, indent=2) + "\n")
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
