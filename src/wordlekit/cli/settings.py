"""`wordle settings`."""

from dataclasses import replace
from typing import Annotated

from typer import Option

from wordlekit.core.errors import printable
from wordlekit.files.folders import data_folder
from wordlekit.store.settings import ThemeName, load_settings, save_settings


def settings(
    theme: Annotated[ThemeName | None, Option(help="The colours of every command.")] = None,
    animation: Annotated[
        bool | None, Option("--animation/--no-animation", help="Whether tiles turn over.")
    ] = None,
) -> None:
    """Show or change your preferences."""
    old = load_settings()
    new = replace(old, theme=theme or old.theme)
    if animation is not None:
        new = replace(new, animation=animation)
    if new != old:
        save_settings(theme=new.theme, animation=new.animation)
    print(f"Theme: {new.theme}")
    print(f"Animation: {'on' if new.animation else 'off'}")
    print(f"Data folder: {printable(data_folder())}")
