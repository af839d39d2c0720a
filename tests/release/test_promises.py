"""What each release promised still holds. The JSON files beside this one are never edited."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from release import surface

import wordlekit


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*.json")), ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def positional(parameters):
    return [name for name, kind, _ in parameters if kind != "KEYWORD_ONLY"]


def test_public_names_keep_their_modules_members_and_signatures(released):
    current = surface.names()
    for name, promised in released["names"].items():
        assert getattr(import_module(promised["module"]), name) is getattr(wordlekit, name)
        assert set(promised["members"]) <= set(current[name]["members"]), name
        for function, old in promised["signatures"].items():
            new = current[name]["signatures"][function]
            assert positional(new)[: len(positional(old))] == positional(old), function
            assert all(parameter in new for parameter in old), function
            assert all(parameter in old for parameter in new if parameter[2] == "required")


@pytest.mark.parametrize("part", [surface.options, surface.json_keys], ids=["options", "json"])
@pytest.mark.slow
def test_no_command_loses_an_option_or_a_json_key(released, part):
    current = part()
    for command, promised in released[part.__name__].items():
        assert set(promised) <= set(current[command]), command


@pytest.mark.parametrize("part", [surface.seeds, surface.draws], ids=["seeds", "draws"])
@pytest.mark.slow
def test_seeds_and_dates_keep_their_words(released, part):
    assert released[part.__name__].items() <= part().items()
