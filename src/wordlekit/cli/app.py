"""The commands, put together."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wordlekit import __version__
from wordlekit.cli import (
    autogame,
    games,
    openers,
    past,
    play,
    review,
    settings,
    solve,
    stats,
    verify,
    warmup,
    words,
)
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.terminal import is_full_screen_possible

_AUDIENCES = {
    "To play": ("play", "stats", "settings"),
    "For the real puzzle": ("solve", "review", "games", "past"),
    "To study the game": ("autogame", "openers", "verify"),
    "To set things up": ("words", "warmup"),
}


class _ByAudience(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for audience, names in _AUDIENCES.items():
            with formatter.section(audience):
                room = formatter.width - 14
                formatter.write_dl(
                    [(f"{n:8}", self.commands[n].get_short_help_str(room)) for n in names]
                )


app = typer.Typer(
    cls=_ByAudience,
    help="Wordle in the terminal: play it, get help with the real puzzle, or measure a strategy.",
    epilog="On a terminal, wordle alone opens a menu.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help is quick, and fits a narrow terminal
)
for command in (
    play.play,
    solve.solve,
    autogame.autogame,
    openers.openers,
    review.review,
    stats.stats,
    settings.settings,
    verify.verify,
    warmup.warmup,
):
    app.command()(command)
app.add_typer(games.app, name="games")
app.add_typer(past.app, name="past")
app.add_typer(words.app, name="words")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"wordlekit {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _without_a_command(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    if context.invoked_subcommand:
        return
    if not is_full_screen_possible():
        print(context.get_help())
    else:
        run_full_screen()
