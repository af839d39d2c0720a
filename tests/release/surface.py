"""Describe what a release promises: python tests/release/surface.py > tests/release/COMMIT.json

Run it in the commit that is released. The tests then compare later code with its description.
"""

import dataclasses
import enum
import hashlib
import inspect
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

import wordlekit
from wordlekit.cli.app import app

WORDLE = str(Path(sys.executable).with_name("wordle"))
SEEDS = 0, 1, 7, 42, 999_999, -5, 2**70
MEMBERS = {
    "Lexicon": "words weights answers length __contains__ __len__ __iter__",
    "Row": "guess feedback is_win",
    "Game": "rows guesses turns_used turns_left outcome over won after given_up",
    "Position": "after candidates allows",
    "Solver": "suggest choose cancel",
    "Run": "wins losses total_guesses mean standard_error to_json",
    "GameResult": "answer to_json",
    "OpenerRanking": "to_json",
    "Review": "skill luck to_json",
    "RowReview": "to_json",
    "Opener": "to_json",
    "Suggestion": "to_json",
}
JSON_COMMANDS = [
    "solve crane=..yg.",
    "solve crane=...g. moist=.y... guano=ggggg",
    "solve crane=..yg.,g.... --boards 2",
    "autogame -n 2",
    "autogame -n 2 --boards 2",
    "openers cat --words rhymes.txt",
    "review crane guano",
    "stats",
    "solve --puzzle 1700 slate=..... --try round",
    "solve --puzzle 1700 slate=..... --hint 2",
    "solve crane=..yg. moist=....g haunt=.ggg.",
    "autogame --puzzles 1700..1701",
    "autogame -n 2 --strategy frequency --strategy entropy",
    "openers --all --words rhymes.txt",
    "review --puzzle 1700 crane fuzzy mooch",
    "games list",
    "past show --puzzle 1700",
    "stats --real",
]
CHALLENGES = "crane", "mooch --hard", "banana --length 6", "crane,moist --boards 2", "sueño"
# Objects whose keys are data, such as a number of guesses or a feedback.
KEYED_BY_DATA = "histogram", "groups", "past_answers", "lexicons"


def run(command, stdin=""):
    arguments = [WORDLE, *command.split()]
    return subprocess.run(arguments, input=stdin, capture_output=True, encoding="utf-8").stdout


def parameters(function):
    """Each parameter as its name, its kind and its default."""
    return [
        [name, parameter.kind.name, _default(parameter)]
        for name, parameter in inspect.signature(function).parameters.items()
    ]


def _default(parameter):
    if parameter.default is parameter.empty:
        return "required"
    is_plain = isinstance(parameter.default, int | str | tuple | None)
    return repr(parameter.default) if is_plain else "optional"


def names():
    described = {}
    for name in wordlekit.__all__:
        value = getattr(wordlekit, name)
        entry = described[name] = {"module": value.__module__, "members": [], "signatures": {}}
        if isinstance(value, enum.EnumType):
            entry["members"] = [f"{member.name}={member.value}" for member in value]
        elif isinstance(value, type) and issubclass(value, Exception):
            entry["members"] = [base.__name__ for base in value.__mro__]
        else:
            entry["signatures"][name] = parameters(value)
            if dataclasses.is_dataclass(value):
                entry["members"] = [field.name for field in dataclasses.fields(value)]
            owner = wordlekit.Lexicon(["cat"]) if name == "Lexicon" else value
            for member in MEMBERS.get(name, "").split():
                entry["members"].append(member)
                if inspect.isfunction(method := getattr(owner, member)):
                    entry["signatures"][member] = parameters(method)
    return described


def options(command=None, path="wordle"):
    command = command or typer.main.get_command(app)
    spellings = [name for p in command.params for name in [*p.opts, *p.secondary_opts]]
    described = {path: [name for name in spellings if name.startswith("-")]}
    for name, child in getattr(command, "commands", {}).items():
        described |= options(child, f"{path} {name}")
    return described


def key_paths(value, path=""):
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, f"{path}[]")}
    if not isinstance(value, dict) or path.endswith(KEYED_BY_DATA):
        return {path}
    return {path}.union(*(key_paths(item, f"{path}.{key}") for key, item in value.items()))


def json_keys():
    Path("rhymes.txt").write_text("bat\ncat\nhat\ncob\n")
    run("play --length 6", ":giveup\n")
    run("games import -", "1700 crane moist mooch\n")
    reports = {command: run(f"{command} --json") for command in JSON_COMMANDS}
    reports["games export"] = run("games export")
    return {command: sorted(key_paths(json.loads(text))) for command, text in reports.items()}


def challenges():
    """The command that each challenge prints, and the words that this command then plays."""
    described = {}
    for challenge in CHALLENGES:
        command = run(f"play --make-challenge {challenge}").strip()
        ending = run(command.removeprefix("wordle"), ":giveup\n").partition("You gave up.")[2]
        described[challenge] = [command, ending.splitlines()[0].strip()]
    return described


def seeds():
    games = [f"--length {length} --seed {seed}" for length in range(4, 9) for seed in SEEDS]
    games.append("--boards 4 --seed 3")
    endings = {
        game: run(f"play {game}", ":giveup\n").partition("You gave up.")[2] for game in games
    }
    return {game: ending.splitlines()[0].strip() for game, ending in endings.items()}


def draws():
    """Digests of all that a seed, a batch or a date can draw."""
    from wordlekit.core.draw import draw_secrets
    from wordlekit.play.daily import daily_word

    drawn = {"dailies": [daily_word(number) for number in range(1, 2300)]}
    for length in range(4, 9):
        lexicon = wordlekit.load_lexicon(length=length)
        drawn[f"{length} letters"] = [draw_secrets(lexicon, seed)[0] for seed in range(20_000)]
    (batch,) = json.loads(run("autogame -n 20 --seed 7 --strategy frequency --json"))["runs"]
    drawn["autogame"] = [game["answer"] for game in batch["results"]]
    return {
        name: hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]
        for name, words in drawn.items()
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WORDLE_HOME"] = scratch
        os.chdir(scratch)
        parts = names, options, json_keys, seeds, draws, challenges
        print(json.dumps({part.__name__: part() for part in parts}, indent=1))
