"""The commands, put together. Only the module of the command that runs is imported."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from wordlekit.cli.streams import is_full_screen_possible
from wordlekit.core.errors import InputError
from wordlekit.core.version import __version__

# Each command is the function of its name in the module of its name, or that module's `app`.
SUMMARIES = {
    "To play": {
        "play": "Play a game.",
        "stats": "Show your games, win rate and streaks.",
        "settings": "Show or change your preferences.",
    },
    "For the real puzzle": {
        "solve": "Get suggestions for a game that you play elsewhere.",
        "games": "List, import and export your real games.",
        "friends": "Show the standings of a group chat.",
        "past": "Keep the record of the real game's answers.",
    },
    "To get better": {
        "review": "See what each guess of a game cost, and why.",
        "coach": "See which of your habits cost you guesses.",
        "train": "Practise on your own mistakes, traps and endgames.",
    },
    "To study the game": {
        "autogame": "Let a strategy play many games, and show how it did.",
        "openers": "Rank first guesses by playing out every answer.",
        "verify": "Replay a strategy file, using the rules alone.",
    },
    "To set things up": {
        "words": "Import, export, search and study word lists.",
        "warmup": "Compile the solver now, so that the first advice need not wait.",
    },
}
_NAMES = [name for commands in SUMMARIES.values() for name in commands]


class _Command(TyperCommand):
    """A command that refuses an option given twice, where the last one would win in silence."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            takes_one_value = isinstance(option, TyperOption) and not option.is_flag
            if takes_one_value and not option.multiple and given.count(option) > 1:
                raise InputError(f"{max(option.opts, key=len)} is given twice. Drop one of them.")
        return super().parse_args(ctx, args)


class _LazyCommands(Mapping[str, Any]):
    """The commands by name. Looking one up imports its module."""

    def __getitem__(self, name: str) -> Any:
        if name not in _NAMES:
            raise KeyError(name)
        module = import_module(f"wordlekit.cli.{name}")
        parent = typer.Typer(rich_markup_mode=None)
        if hasattr(module, "app"):
            for command in module.app.registered_commands:
                command.cls = _Command
            parent.add_typer(module.app, name=name)
        else:
            parent.command(cls=_Command)(getattr(module, name))
        return typer.main.get_group(parent).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


class _LazyGroup(TyperGroup):
    """The `wordle` command, whose help lists the commands without importing them."""

    def __init__(self, **options: Any) -> None:
        options["commands"] = _LazyCommands()
        super().__init__(**options)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for audience, commands in SUMMARIES.items():
            with formatter.section(audience):
                formatter.write_dl([(f"{name:8}", text) for name, text in commands.items()])


app = typer.Typer(
    cls=_LazyGroup,
    help="Wordle in the terminal: play it, get help with the real puzzle, or measure a strategy.",
    epilog="On a terminal, wordle alone opens a menu.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help is quick, and fits a narrow terminal
)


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
        from wordlekit.cli.screens import run_full_screen  # `--help` starts without it

        run_full_screen()
