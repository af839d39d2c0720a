"""Compiled code is never loaded for other source, or for another Python."""

import ast
import shutil
import sys
from pathlib import Path

import pytest

import wordlekit
from wordlekit.engine.compiling import cache, decorators

PACKAGE = Path(wordlekit.__file__).parent
COMPILERS = {*vars(decorators), "intrinsic", "njit", "jit"}


def files_behind_compiled_code():
    """The files that hold a compiled function, and those that such a function takes a name from."""
    found = set()
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        if "compiling" not in text and "numba" not in text:
            continue
        module = ast.parse(text)
        imported_from = {
            alias.asname or alias.name: PACKAGE.parent.joinpath(*statement.module.split("."))
            for statement in module.body
            if isinstance(statement, ast.ImportFrom) and statement.module.startswith("wordlekit")
            for alias in statement.names
        }
        for function in filter(is_compiled, ast.walk(module)):
            found.add(path)
            names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
            for origin in map(imported_from.get, names & imported_from.keys()):
                found.add(origin / "__init__.py" if origin.is_dir() else origin.with_suffix(".py"))
    return sorted(path.relative_to(PACKAGE) for path in found)


def is_compiled(node):
    names = (ast.unparse(mark).split("(")[0] for mark in getattr(node, "decorator_list", ()))
    return any(name.split(".")[-1] in COMPILERS for name in names)


@pytest.fixture
def folder_name(monkeypatch, tmp_path):
    """Names the cache's folder afresh, away from the kernels that the other tests share."""
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path))
    return lambda: cache._folder.__wrapped__().name


def test_an_edit_to_any_file_behind_compiled_code_starts_a_new_folder(folder_name, monkeypatch):
    copy = shutil.copytree(PACKAGE, Path("copy"), ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(cache, "__file__", str(copy / "engine/compiling/cache.py"))
    files = files_behind_compiled_code()
    assert {"feedback_table.py", "search.py", "vectors.py"} <= {file.name for file in files}
    for file in files:
        before = folder_name()
        with (copy / file).open("a") as source:
            source.write("EDITED = True\n")
        assert folder_name() != before, file


def test_another_abi_starts_a_new_folder(folder_name, monkeypatch):
    usual = folder_name()
    monkeypatch.setattr(sys, "abiflags", "t", raising=False)
    assert folder_name() != usual
