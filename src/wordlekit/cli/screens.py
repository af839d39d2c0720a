"""Run the full screen, and leave on the terminal what should outlast it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from typer import Exit

from wordlekit.cli import user
from wordlekit.cli.drawing import console, painter_for
from wordlekit.cli.hangup import on_hangup
from wordlekit.cli.play_lines import show_parting
from wordlekit.cli.streams import notice
from wordlekit.home.settings import Settings

if TYPE_CHECKING:
    from wordlekit.tui.base import BaseScreen


def run_full_screen(
    first_screen: "Callable[[], BaseScreen] | None" = None, settings: Settings | None = None
) -> None:
    """Run the full-screen app, starting at `first_screen` or else at the menu.

    Afterwards, print its warnings and how its game stands.
    """
    from wordlekit.tui.app import WordleApp

    settings = settings or user.settings(in_a_game=True)
    app = WordleApp(first_screen, user.journal(), settings, console())
    with on_hangup(app.pause_game):
        app.run()
    for message in app.warnings:
        notice(message)
    if app.crash:
        raise app.crash
    if app.return_code:
        raise Exit(app.return_code)
    if app.session:
        alphabet = app.session.lexicon.alphabet
        show_parting(app.session, painter_for(alphabet, theme=app.settings.theme))
