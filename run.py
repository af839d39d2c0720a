#!/usr/bin/env python3
"""Run wordlekit from a clone, with nothing installed but Python 3.11 or later.

    python3 run.py play     or any other wordle command; none opens the menu
    python3 run.py test     the quick tests; further arguments go to pytest, such as -m slow

The first run makes a virtual environment in .venv, or in $WORDLE_VENV, and installs into it.
"""

import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

# First of all, since an older Python cannot even define the functions below.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"wordlekit needs Python 3.11 or later, and this is {platform.python_version()}.")

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("WORDLE_VENV") or ROOT / ".venv")
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
COMPILED = "numba", "llvmlite", "numpy", "python-calamine"


def environment_works() -> bool:
    """An upgrade takes away its Python, or leaves one that no longer finds its packages."""
    try:
        trial = subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True)
    except OSError:
        return False
    return trial.returncode == 0


def make_environment() -> None:
    """The folder is not emptied, since WORDLE_VENV may name one that holds other things."""
    for stamp in ("installed", "installed[dev]", "installed[plot]"):
        (ENVIRONMENT / stamp).unlink(missing_ok=True)
    if (ENVIRONMENT / "pyvenv.cfg").exists():
        for link in filter(Path.is_symlink, ENVIRONMENT.glob("bin/python*")):
            link.unlink()  # venv would keep a link to the old Python
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")


def install(extras: str) -> bool:
    """Install unless this pyproject.toml has been installed already. True if it did."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    works = environment_works()
    if works and stamp.is_file() and stamp.read_text(encoding="utf-8") == wanted:
        return False
    print(f"Installing into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    try:
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if not works:
            make_environment()
            pip.append("--force-reinstall")  # Windows keeps the packages built for the old Python
        if (
            extras == "[dev]"
        ):  # the tests use few of these modules, and compile those as they import them
            pip.append("--no-compile")
        # Building these from source would fail late, with an error that hides the cause.
        command = [*pip, "--only-binary", ",".join(COMPILED), "--editable", f"{ROOT}{extras}"]
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL, capture_output=True)
        for path in (stamp, stamp.with_name("installed")):
            path.write_text(wanted, encoding="utf-8")
    except subprocess.CalledProcessError as error:
        output = (error.stderr or error.output or b"").decode(errors="replace")
        sys.exit(f"{output[-2000:]}\nThe installation failed. {cause_of_failure(output)}")
    except OSError as error:
        sys.exit(
            f"Cannot write {ENVIRONMENT} ({error.strerror}). WORDLE_VENV names another folder."
        )
    return True


def cause_of_failure(pip_output: str) -> str:
    text = pip_output.lower()
    if "connection" in text or "retrying" in text:
        return "It needs a network."
    for package in COMPILED:
        if f"no matching distribution found for {package}" in text:
            python = (
                f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
            )
            return (
                f"There is no wheel of {package} for {python}. Try an older Python, 3.11 at the "
                "least; on an Intel Mac, 3.13 at the most."
            )
    return "It needs a network, Python's venv module, and a folder that it can write."


def compile_in_background() -> None:
    """So that the solver is ready by the first hint."""
    quiet = subprocess.DEVNULL
    command = [PYTHON, "-m", "wordlekit", "warmup"]
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python many times
        install("[dev]")
        os.chdir(ROOT)
        options = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", "-m", "not slow"]
        command = [PYTHON, "-m", "pytest", *options, *arguments[1:]]
    else:
        wants_a_plot = any(argument.partition("=")[0] == "--plot" for argument in arguments)
        if install("[plot]" if wants_a_plot else "") and sys.stdin.isatty():
            compile_in_background()
        command = [PYTHON, "-m", "wordlekit", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
