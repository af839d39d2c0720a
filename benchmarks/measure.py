"""Time whole processes, and print the figures as Markdown tables."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

WORDLE = str(Path(sys.executable).with_name("wordle"))
Command = Sequence[str | Path]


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


def run(command: Command, stdin: str = "", *, one_core: bool = False) -> Timing:
    def pin() -> None:
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as output:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            stdin=given,
            stdout=output,
            stderr=subprocess.DEVNULL,
            cwd=os.environ["WORDLE_HOME"],
            preexec_fn=pin if one_core else None,
        )
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        return Timing(seconds, usage.ru_maxrss // 1024, output.read())


def median(command: Command, times: int = 5, *, one_core: bool = False) -> Timing:
    timings = sorted(run(command, one_core=one_core) for _ in range(times))
    return timings[len(timings) // 2]


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("\n| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
