"""A program that follows the manual of any release keeps working.

The samples beside this file are taken from those manuals. A release adds to them, and nothing
else edits them. The wording and the figures of output for people are free to change.
"""

import doctest
import inspect
import json
import re
import shlex
import subprocess
import tomllib
from pathlib import Path

import pytest
import typer
from support import ROOT, word_file, wordle

import wordlekit
from wordlekit.cli.app import app

HERE = Path(__file__).parent
LISTED = tomllib.loads((HERE / "listed.toml").read_text(encoding="utf-8"))
_, *SECTIONS = re.split(r"^\[(.*)\]$", (HERE / "commands.txt").read_text("utf-8"), flags=re.M)
PAGES = dict(zip(SECTIONS[::2], SECTIONS[1::2], strict=True))
WORDLE_COMMAND = re.compile(r"(?:(?P<feed>.*) \| )?wordle (?P<arguments>.*?)(?: > (?P<file>\S+))?")


def shell(command):
    return subprocess.check_output(command, shell=True, encoding="utf-8")


def run_example(example):
    """As a shell would, but `wordle` itself starts as quickly as in the other tests."""
    parts = WORDLE_COMMAND.fullmatch(example)
    if not parts:
        shell(re.sub(r"^> ?", "", example, flags=re.M))
        return
    stdin = shell(parts["feed"]) if parts["feed"] else ""
    output = wordle(*shlex.split(parts["arguments"]), stdin=stdin).stdout
    if parts["file"]:
        Path(parts["file"]).write_text(output, encoding="utf-8")


def examples_of(page):
    return [example.strip() for example in re.split(r"^\$ ", PAGES[page], flags=re.M)[1:]]


def is_in_todays_manual(page):
    """If so, tests/test_docs.py runs its examples."""
    today = ROOT / "docs" / page.split()[1]
    text = today.read_text(encoding="utf-8") if today.exists() else ""
    shown = "".join(re.findall(r"```console\n(.*?)```", text, re.S))
    return all(f"$ {example}\n" in shown for example in examples_of(page))


@pytest.mark.parametrize("page", [page for page in PAGES if not is_in_todays_manual(page)])
@pytest.mark.slow
def test_the_console_examples_succeed(page, late_in_2026):
    for example in examples_of(page):
        run_example(example)


def test_the_python_examples_hold():
    result = doctest.testfile(
        str(HERE / "python.txt"), False, optionflags=doctest.IGNORE_EXCEPTION_DETAIL
    )
    assert result.attempted
    assert not result.failed


def test_no_command_loses_an_option():
    root = typer.main.get_command(app)
    for path, listed in LISTED["options"].items():
        command = root
        for name in path.split()[1:]:
            command = command.commands[name]
        options = {name for each in command.params for name in [*each.opts, *each.secondary_opts]}
        assert set(listed.split()) <= options, path


def objects_at(path, report):
    """The JSON objects at a path such as .rows.alternatives, which passes through lists."""
    found = [report]
    for key in filter(None, path.split(".")):
        values = [parent.get(key) for parent in found]
        found = [item for v in values for item in (v if isinstance(v, list) else [v]) if item]
    return found


@pytest.mark.slow
def test_no_command_loses_a_json_key(late_in_2026):
    word_file("rhymes.txt", "bat cat hat cob")
    wordle("play", "--length", 6, stdin=":giveup\n")
    wordle("games", "import", "-", stdin="1700 adieu story comic mooch\n")
    for command, objects in LISTED["json"].items():
        is_impossible = ".corrections" in objects
        report = json.loads(wordle(*command.split(), status=int(is_impossible)).stdout)
        for path, listed in objects.items():
            assert set(listed.split()) <= set().union(*objects_at(path, report)), (command, path)


def test_the_api_keeps_its_names_arguments_and_members():
    assert set(LISTED["api"]["names"].split()) <= set(wordlekit.__all__)
    for name, listed in LISTED["api"]["arguments"].items():
        assert set(listed.split()) <= set(inspect.signature(getattr(wordlekit, name)).parameters)
    lexicon = wordlekit.Lexicon(["bat", "cat", "cob"])
    position, solver = wordlekit.Position(lexicon).after("bat", ".gg"), wordlekit.Solver()
    run, ranking = wordlekit.autogame(lexicon), wordlekit.rank_openers(lexicon)
    review = wordlekit.review_game(lexicon, ["bat", "cat"])
    values = [lexicon, position, position.game, position.game.rules, position.game.rows[0]]
    values += [solver, *solver.suggest(position), run, *run.results, ranking, ranking.best]
    values += [review, *review.rows, wordlekit.GameRecord(["crane"]), wordlekit.Journal()]
    for name, listed in LISTED["api"]["members"].items():
        value = next(value for value in values if isinstance(value, getattr(wordlekit, name)))
        assert [member for member in listed.split() if not hasattr(value, member)] == [], name
