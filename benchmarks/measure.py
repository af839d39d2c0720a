"""Time whole processes, and print the figures as Markdown tables."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

WORDLE = str(Path(sys.executable).with_name("wordle"))
Command = Sequence[str | Path]
# A process inherits its parent's peak memory, so a small one starts the command and measures it.
_GO_BETWEEN = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stderr=subprocess.DEVNULL)
seconds = time.perf_counter() - start
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(seconds, used.ru_maxrss, status, file=sys.stderr)
"""


class Timing(NamedTuple):
    seconds: float
    megabytes: int  # peak memory
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


def use_scratch_home() -> tempfile.TemporaryDirectory[str]:
    """Keep the user's history out of it. The folder lasts as long as the value returned."""
    home = tempfile.TemporaryDirectory()
    os.environ["WORDLE_HOME"] = home.name
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return home


def reference(name: str) -> Path:
    path = Path(os.environ.get("WORDLE_REFERENCE", ""), name).resolve()
    if not path.exists():
        sys.exit(f"Set WORDLE_REFERENCE to a folder with {name}; see docs/benchmarks.md.")
    return path


def run(command: Command, *, one_core: bool = False) -> Timing:
    def pin() -> None:
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    finished = subprocess.run(
        [sys.executable, "-c", _GO_BETWEEN, *command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        cwd=os.environ["WORDLE_HOME"],
        preexec_fn=pin if one_core else None,
    )
    seconds, kilobytes, status = finished.stderr.split()
    if status != "0":
        print(f"Exit status {status}: {' '.join(map(str, command))}", file=sys.stderr)
    return Timing(float(seconds), int(kilobytes) // 1024, finished.stdout)


def median(command: Command, times: int = 5, *, one_core: bool = False) -> Timing:
    timings = sorted(run(command, one_core=one_core) for _ in range(times))
    return timings[len(timings) // 2]


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("\n| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
