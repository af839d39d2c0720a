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
    """Return the shared console, which prints text without markup or highlighting."""
    return Console(markup=False, highlight=False, emoji=False)


def show(*renderables: RenderableType) -> None:
    """Print each renderable on stdout."""
    for renderable in renderables:
        console().print(renderable)


def users_theme(name: ThemeName | None = None) -> Theme:
    """Return the named theme, by default that of the settings, to suit this terminal."""
    return theme_for(name or user.settings().theme, console())


def painter_for(
    alphabet: Alphabet, notation: Notation | None = None, theme: ThemeName | None = None
) -> Painter:
    """Return a painter for an alphabet, by default in the user's theme."""
    return Painter(users_theme(theme), alphabet, notation or Notation())
