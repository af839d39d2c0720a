"""The manual's examples run, and say the truth."""

import doctest
import os
import re
import runpy
import subprocess
from pathlib import Path

import pytest
from support import ROOT, WORDLE

import wordlekit
from wordlekit.core import grading

PAGES = [ROOT / "README.md", ROOT / "data" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name
)
@pytest.mark.slow
def test_each_command_runs_and_prints_the_lines_shown(page):
    env = os.environ | {"PATH": f"{Path(WORDLE[0]).parent}{os.pathsep}{os.environ['PATH']}"}
    for block in re.findall(r"```console\n(.*?)```", text_of(page), re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = example.splitlines()
            while shown and shown[0].startswith(">"):  # the command goes on
                command += "\n" + shown.pop(0)[2:]
            output = subprocess.check_output(
                command, shell=True, env=env, input="", encoding="utf-8"
            )
            assert set(shown) <= set(map(str.rstrip, output.splitlines())), command


def test_the_python_examples():
    for result in doctest.testfile(str(ROOT / "docs" / "api.md"), False), doctest.testmod(grading):
        assert result.attempted
        assert not result.failed


def test_the_command_reference_is_up_to_date():
    generator = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))
    assert text_of(generator["PAGE"]) == generator["page"]()


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", text_of(page)):
            assert (page.parent / target).exists(), (page, target)


def test_the_public_api_is_whole_and_documented():
    for name in wordlekit.__all__:
        assert getattr(wordlekit, name).__name__ == name
        assert name in text_of(ROOT / "docs" / "api.md")
