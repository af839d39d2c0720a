"""The manual's examples run, and say the truth."""

import doctest
import importlib
import inspect
import os
import re
import runpy
import shutil
import subprocess
from enum import Enum
from pathlib import Path

import pytest
from support import ROOT, WORDLE

import wordlekit

PAGES = [ROOT / "README.md", ROOT / "data" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCES = {
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(ROOT.glob("src/wordlekit/**/*.py"))
}


def text_of(page):
    return page.read_text(encoding="utf-8")


def first_line_out_of_place(shown, printed):
    """The manual may leave lines out, but not change or reorder them."""
    rest = map(str.rstrip, printed)
    return next((line for line in shown if line not in rest), None)  # `in` uses up `rest`


@pytest.mark.parametrize(("shown", "line"), [("ac", None), ("ca", "a"), ("aa", "a"), ("ad", "d")])
def test_shown_lines_must_come_in_order(shown, line):
    assert first_line_out_of_place(shown, "abc") == line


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
            if "node " in command and not shutil.which("node"):
                pytest.skip("the last example needs Node")
            output = subprocess.check_output(
                command, shell=True, env=env, input="", encoding="utf-8"
            )
            assert first_line_out_of_place(shown, output.splitlines()) is None, (command, output)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```pycon" in text_of(page)], ids=lambda page: page.name
)
def test_the_python_examples(page):
    result = doctest.testfile(str(page), False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", [name for name in SOURCES if ">>> " in text_of(SOURCES[name])])
def test_the_examples_in_docstrings(name):
    public = {name: getattr(wordlekit, name) for name in wordlekit.__all__}
    module = importlib.import_module(name)
    result = doctest.testmod(module, globs=public | vars(module))
    assert result.attempted
    assert not result.failed


def test_each_public_function_and_class_of_the_core_has_an_example():
    core = [importlib.import_module(name) for name in SOURCES if name.startswith("wordlekit.core")]
    has_example = {
        name: ">>> " in (value.__doc__ or "")
        for module in core
        for name, value in vars(module).items()
        if not name.startswith("_")
        and getattr(value, "__module__", None) == module.__name__
        and not (inspect.isclass(value) and issubclass(value, Exception | Enum))
    }
    assert has_example["grade"]
    assert [name for name in has_example if not has_example[name]] == []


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
