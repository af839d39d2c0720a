"""`wordle games` and its subcommands."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from wordlekit.cli import options
from wordlekit.cli.drawing import show
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.streams import ask, is_interactive, notice, report_problems, show_json
from wordlekit.core.errors import InputError, counted, printable
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.export import export_history
from wordlekit.journal.game_import import import_logs, players_in, read_logs
from wordlekit.journal.games import real_games
from wordlekit.real.calendar import describe, read_puzzle
from wordlekit.render.imports import import_report
from wordlekit.render.stats import game_list
from wordlekit.store import changes
from wordlekit.store.real_games import remove_games

app = Typer(help="List, import and export your real games.")

_PROBLEMS_SHOWN = 50


@app.callback(invoke_without_command=True)
def _without_a_command(context: Context) -> None:
    if not context.invoked_subcommand:
        print(context.get_help())


@app.command("list")
def list_(as_json: options.Json = False) -> None:
    """Show your real games."""

    games = real_games()
    if as_json:
        show_json({"games": [game.to_json() for game in games]})
    elif games:
        show(game_list(games))
    else:
        print("No real game yet. Use wordle solve --today, or wordle games import.")


@app.command("import")
def import_(
    files: Annotated[list[Path], Argument(metavar="FILE", help="A log; - is standard input.")],
    player: Annotated[
        str | None,
        Option(metavar="NAME", help="Whose games to take, from a chat or a group's table."),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would be saved.")] = False,
    date_order: options.DateOrderOption = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
) -> None:
    """Read logs of games: text, shares, group chats, spreadsheets, browser state, or an export."""

    logs = read_logs(files, ReadOptions(sheet=sheet, encoding=encoding), date_order)
    players = players_in(logs)
    if player is None and len(players) > 1 and is_interactive():
        player = _ask_for_player(players)
    summary = import_logs(logs, player, dry_run=dry_run)
    report_problems(summary.problems, _PROBLEMS_SHOWN)
    lines = import_report(summary, dry_run=dry_run)
    if dry_run and summary.changed:
        show(game_list(summary.changed))
    print(*lines, sep="\n")


def _ask_for_player(players: Counter[str]) -> str | None:
    names = [name for name, _ in players.most_common()]
    for number, name in enumerate(names, 1):
        print(f"{number:3}  {printable(name, 60)} ({counted(players[name], 'game')})")
    typed = ask("Which of them is you? Type a number or a name: ") or None
    return {str(number): name for number, name in enumerate(names, 1)}.get(typed or "", typed)


@app.command()
def undo() -> None:
    """Take back the last import."""
    undone, kept = changes.undo()
    if not (undone or kept):
        raise InputError("There is no import to undo.")
    print(f"Took back {counted(undone['real_games'], 'real game')}.")
    for table, noun in ("games", "played game"), ("past_answers", "answer"), ("drills", "drill"):
        if undone[table]:
            print(f"Took back {counted(undone[table], noun)}.")
    if kept:
        notice(f"{counted(kept, 'entry', 'entries')} changed after the import, and so stayed.")


@app.command()
def export(
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Default: standard output.")
    ] = None,
) -> None:
    """Write the whole history as JSON: real games, played games, added answers and drills."""

    check_writable(output)
    if output:
        holds_something = output.is_file() and output.stat().st_size > 0
        document = export_history(replaces_a_file=holds_something)
        write_file(output, json.dumps(document, indent=1) + "\n")
    else:
        show_json(export_history())


@app.command()
def remove(
    puzzle: Annotated[str | None, options.puzzle_option("Remove this puzzle's game.")] = None,
    everything: Annotated[bool, Option("--all", help="Remove every real game.")] = False,
) -> None:
    """Delete real games."""

    options.at_most_one(puzzle=puzzle, all=everything)
    if puzzle is not None:
        if not remove_games(read_puzzle(puzzle)):
            raise InputError(f"No game of {describe(read_puzzle(puzzle))} is saved.")
        print(f"Removed your game of {describe(read_puzzle(puzzle))}.")
    elif everything:
        print(f"Removed {counted(remove_games(), 'real game')}.")
    else:
        raise InputError("Say which game to remove with --puzzle, or give --all.")
