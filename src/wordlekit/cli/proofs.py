"""Where a proof over all openers runs, where it is kept, and how its progress shows."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial

from wordlekit.cli import user
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice
from wordlekit.core.errors import InputError
from wordlekit.engine.proof_file import ProofFile
from wordlekit.engine.proof_interface import ProofOptions, ProofProgress

_LEADERS_SHOWN = 5
_LOG_SECONDS = 30  # between two lines of progress, where there is no terminal for a bar


def proof_options(bar: ProgressBar) -> ProofOptions:
    """Return options that keep a proof in the data folder, and show its progress on `bar`."""
    last_line = time.monotonic()

    def report(progress: ProofProgress) -> None:
        nonlocal last_line
        line = f"{progress.done:,} of {progress.total:,} openers"
        if progress.seconds_left is not None:
            line += f", about {timedelta(seconds=round(progress.seconds_left))} left at this pace"
        leaders = [f"{v.word.upper()} {v.cost:,}" for v in progress.leaders[:_LEADERS_SHOWN]]
        bar.details = f"{line}\nBest so far: {', '.join(leaders) or 'none wins every game'}"
        bar.update(progress.done, progress.total)
        if not sys.stderr.isatty() and time.monotonic() > last_line + _LOG_SECONDS:
            last_line = time.monotonic()
            notice(bar.details.replace("\n", ". ") + ".")

    return ProofOptions(open_ledger=partial(ProofFile, user.home()), report=report)


@contextmanager
def on_cluster(options: ProofOptions, address: str | None) -> Iterator[ProofOptions]:
    """Yield the options with the workers of the Dask scheduler at `address`, if one is given."""
    if address is None:
        yield options
        return
    try:
        from wordlekit.cli.cluster import dask_workers
    except ImportError:
        raise InputError(
            "--scheduler needs Dask. In the clone, run: pip install '.[cluster]'"
        ) from None
    with dask_workers(address) as workers:
        yield replace(options, workers=workers)
