"""Where a proof over all openers runs, where it is kept, and how its progress shows."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice
from wordlekit.core.errors import InputError, WordleError, printable
from wordlekit.engine.verdicts import ProofOptions, ProofProgress
from wordlekit.store.proofs import ProofFile

_LEADERS_SHOWN = 5
_LOG_SECONDS = 30  # between two lines of progress, where there is no terminal for a bar
_CONNECT_SECONDS = 10


def kept_and_shown(bar: ProgressBar) -> ProofOptions:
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

    return ProofOptions(open_ledger=ProofFile, report=report)


@contextmanager
def on_cluster(options: ProofOptions, address: str | None) -> Iterator[ProofOptions]:
    """The options with the Dask scheduler at `address` as their executor, if there is one."""
    if address is None:
        yield options
        return
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError(
            "--scheduler needs Dask. In the clone, run: pip install '.[cluster]'"
        ) from None
    where = f"the scheduler at {printable(address)}"
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise WordleError(f"Cannot reach {where}. Check the address, and that it runs.") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            notice("The scheduler has no worker yet. The proof begins when one joins.")
        try:
            executor = client.get_executor(pure=False)
            yield replace(options, executor=executor, parallel_tasks=max(threads, 4))
        except (CancelledError, KilledWorker, OSError, ImportError) as error:
            raise WordleError(
                f"The work on {where} broke off ({printable(error) or 'it went away'}). Each "
                "of its machines needs this wordlekit. The same command goes on where it was."
            ) from None
