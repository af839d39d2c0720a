"""`wordle games` and its subcommands."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from wordlekit.cli import options, user
from wordlekit.cli.logs import LogOptions
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.streams import (
    choose,
    confirm,
    is_interactive,
    notice,
    report_problems,
    show_json,
)
from wordlekit.core.errors import InputError, counted, printable, quoted
from wordlekit.core.record import GameRecord
from wordlekit.files.logs.read_log import players_in
from wordlekit.journal.importing import check_replaceable, import_logs, inferences_in
from wordlekit.journal.stats import kind_of
from wordlekit.journal.undoing import Change
from wordlekit.real.calendar import describe, read_puzzle
from wordlekit.real.game import real_game_json
from wordlekit.render.imports import effects_of, import_report, inference_question

app = Typer(help="List, import and export your real games.")

_PROBLEMS_SHOWN = 50


@app.callback(invoke_without_command=True)
def _without_a_command(context: Context) -> None:
    if not context.invoked_subcommand:
        print(context.get_help())


@app.command("list")
def list_(as_json: options.Json = False) -> None:
    """Show your real games, and the other games that you typed in."""
    journal = user.journal()
    real = journal.real_games()
    typed = journal.typed_games()
    if as_json:
        show_json(
            {
                "games": [real_game_json(game) for game in real],
                "typed": [_typed_game_json(game) for game in typed],
            }
        )
    elif real or typed:
        _show_games(real + typed, journal.disagreements())
    else:
        print("No real game yet. Use wordle solve --today, or wordle games import.")


def _typed_game_json(typed: GameRecord) -> dict[str, object]:
    """Return a game that was typed in as a dictionary for JSON.

    It has no date, or else importing the list would take it for that day's real game.
    """
    return {
        "id": typed.id,
        "answers": typed.answers,
        "guesses": typed.guesses,
        "won": typed.won,
        "score": typed.score,
        "kind": kind_of(typed),
    }


def _show_games(games: list[GameRecord], disagreeing: Collection[int] = ()) -> None:
    from wordlekit.cli.drawing import show  # here, since an import needs no Rich, which is slow
    from wordlekit.render.stats import game_list

    show(game_list(games, disagreeing))


@app.command("import")
@options.with_option_groups
def import_(
    *,
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE", help="A log, a screenshot or a folder of them; - is standard input."
        ),
    ],
    player: Annotated[
        str | None,
        Option(metavar="NAME", help="Whose games to take, from a chat or a group's table."),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would be saved.")] = False,
    yes: options.Yes = False,
    reading: LogOptions,
) -> None:
    """Read games from screenshots, text, shares, chats, spreadsheets or an export."""

    journal = user.journal()
    logs = reading.read(files, journal.answers(), player)
    players = players_in(logs)
    if player is None and len(players) > 1 and is_interactive():
        names = [name for name, _ in players.most_common()]
        player = choose("Which of them is you?", names) or None
    for log in logs:
        notice(log.describe())
    may_ask = is_interactive() and not (yes or dry_run)
    if may_ask and (inferences := inferences_in(journal, logs, player)):
        print(*inferences, sep="\n")
        yes = confirm(inference_question(inferences))
    summary = import_logs(journal, logs, player, yes=yes, dry_run=dry_run)
    if not may_ask:
        report_problems(summary.inferences, len(summary.inferences))
    has_pictures = not all(log.name for log in logs)  # each unread one is worth naming
    report_problems(summary.problems, len(summary.problems) if has_pictures else _PROBLEMS_SHOWN)
    lines = import_report(summary, yes=yes, dry_run=dry_run)
    if dry_run and summary.changed:
        _show_games(summary.changed)
    print(*lines, sep="\n")


@app.command()
def undo() -> None:
    """Take back the last change: an import, a removal, or a game or answer that was saved."""
    _report_change("Took back", user.journal().undo())
    notice("To bring it back: wordle games redo")


@app.command()
def redo() -> None:
    """Bring back the change that undo last took."""
    _report_change("Brought back", user.journal().redo())


def _report_change(verb: str, change: Change) -> None:
    print(f"{verb} {printable(change.description)}: {effects_of(change)}.")
    if change.kept:
        notice(f"{counted(change.kept, 'entry', 'entries')} had changed since, and so stayed.")


@app.command()
def export(
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Default: standard output.")
    ] = None,
    overwrite: Annotated[
        bool, Option("--replace", help="Overwrite the file, whatever it holds.")
    ] = False,
) -> None:
    """Write the whole history as JSON: real games, played games, added answers and drills."""
    check_writable(output)
    journal = user.journal()
    if output is None:
        show_json(journal.export())
        return
    if output.is_file() and not overwrite:
        check_replaceable(output, journal)
    write_file(output, json.dumps(journal.export(), indent=1) + "\n")


@app.command()
def remove(
    puzzle: Annotated[str | None, options.puzzle_option("Remove this puzzle's game.")] = None,
    game: Annotated[
        str | None, Option(metavar="ID", help="Remove this typed game. See: wordle games list")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Remove every real game.")] = False,
) -> None:
    """Delete real games, or a game that you typed in."""
    options.at_most_one(puzzle=puzzle, game=game, all=everything)
    if everything:
        removed = user.journal().remove_all_real_games()
        print(f"Removed {counted(removed, 'real game')}.")
    elif puzzle is not None:
        number = read_puzzle(puzzle)
        removed = user.journal().remove(number)
        if not removed:
            raise InputError(f"No game of {describe(number)} is saved.")
        print(f"Removed your game of {describe(number)}.")
    elif game is not None:
        removed = user.journal().remove(printable(game))
        if not removed:
            raise InputError(f"There is no typed game {quoted(game)}. See: wordle games list")
        print(f"Removed the game {game}.")
    else:
        raise InputError("Say which game to remove with --puzzle or --game, or give --all.")
    if removed:
        notice("To take that back: wordle games undo")
