"""Showing Rich renderables on the terminal, in the user's theme."""

from functools import cache

from rich.console import Console, RenderableType

from wordlekit.cli import user
from wordlekit.core.alphabet import Alphabet
from wordlekit.core.notation import Notation
from wordlekit.home.settings import ThemeName
from wordlekit.render.theme import Painter, Theme, theme_for


@cache
def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def show(*renderables: RenderableType) -> None:
    for renderable in renderables:
        console().print(renderable)


def users_theme(name: ThemeName | None = None) -> Theme:
    """By default that of the settings."""
    return theme_for(name or user.settings().theme, console())


def painter_for(
    alphabet: Alphabet, notation: Notation | None = None, theme: ThemeName | None = None
) -> Painter:
    return Painter(users_theme(theme), alphabet, notation or Notation())
