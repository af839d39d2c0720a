"""The lazy group of commands."""

import typer
from support import imported_by, refusal

from wordlekit.cli.app import SUMMARIES, app


def test_each_summary_is_the_first_line_of_its_commands_help():
    commands = typer.main.get_command(app).commands
    for summaries in SUMMARIES.values():
        for name, summary in summaries.items():
            assert commands[name].help.splitlines()[0] == summary


def test_only_the_command_that_runs_is_imported():
    assert not {"wordlekit.play.setup", "rich"} & imported_by("--help")
    assert "wordlekit.play.setup" not in imported_by("past", "show")


def test_a_game_starts_without_the_solver_and_the_reviews():
    later = {"wordlekit.engine.solver", "wordlekit.analysis.review", "wordlekit.journal.service"}
    assert not later & imported_by("play", "--plain")


def test_a_mistyped_command_gets_a_suggestion():
    assert "solve" in refusal("slove")
