"""What each release promised still holds. The JSON files beside this one are never edited."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from release import surface

import wordlekit

RELEASES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).parent.glob("*.json"))
}


def positional(parameters):
    return [name for name, kind, _ in parameters if kind != "KEYWORD_ONLY"]


@pytest.mark.parametrize("commit", RELEASES)
def test_public_names_keep_their_modules_members_and_signatures(commit):
    current = surface.names()
    for name, promised in RELEASES[commit]["names"].items():
        assert getattr(import_module(promised["module"]), name) is getattr(wordlekit, name)
        assert set(promised["members"]) <= set(current[name]["members"]), name
        for function, old in promised["signatures"].items():
            new = current[name]["signatures"][function]
            assert positional(new)[: len(positional(old))] == positional(old), function
            assert all(parameter in new for parameter in old), function
            assert all(parameter in old for parameter in new if parameter[2] == "required")


@pytest.mark.parametrize("part", [surface.options, surface.json_keys], ids=["options", "json"])
@pytest.mark.slow
def test_no_command_loses_an_option_or_a_json_key(part):
    current = part()
    for release in RELEASES.values():
        for command, promised in release[part.__name__].items():
            assert set(promised) <= set(current[command]), command


@pytest.mark.parametrize("part", [surface.seeds, surface.draws, surface.challenges])
@pytest.mark.slow
def test_seeds_dates_and_challenge_codes_keep_their_words(part, nothing_unfit):
    """`tests/core/test_unfit.py` checks that only the draws of unfit words differ from these."""
    current = part()
    promised = [release[part.__name__] for release in RELEASES.values() if part.__name__ in release]
    assert promised
    assert all(words.items() <= current.items() for words in promised)
