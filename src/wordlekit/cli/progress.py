"""A progress bar that appears on a terminal once the work has taken a moment."""

import sys
import threading
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import RenderableType

ANALYSING = "Analysing new games (Ctrl-C keeps what is done)"
_DELAY = 0.7
_REDRAW = 0.1


class ProgressBar:
    """A context manager that draws a bar on stderr while its block runs.

    Any thread may report to it.
    """

    def __init__(self, label: str) -> None:
        self.label = label
        self._done = 0
        self._total = 0
        self.details: RenderableType = ""  # to show below the bar
        self._finished = threading.Event()
        self._painter: threading.Thread | None = None

    def update(self, done: int, total: int) -> None:
        """Record how much of the work is done. A total of 0 means that the length is unknown."""
        self._done = done
        self._total = total

    def __enter__(self) -> "ProgressBar":
        self._finished.clear()
        self._began = time.monotonic()
        self._done = 0
        if sys.stderr.isatty():
            self._painter = threading.Thread(target=self._paint, daemon=True)
            self._painter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        if self._painter:
            self._painter.join()

    def _time_text(self) -> str:
        """Return the time left at the pace so far or, if that is not known, the time spent."""
        from wordlekit.render.tables import duration

        spent = time.monotonic() - self._began
        if not 0 < self._done < self._total:
            return f"{duration(spent)} so far"
        return f"about {duration(1 + spent * (self._total - self._done) / self._done)} left"

    def _paint(self) -> None:
        """Wait a moment, and then redraw the bar until the work is finished."""
        if self._finished.wait(_DELAY):
            return
        from rich import progress
        from rich.console import Console, Group
        from rich.live import Live
        from rich.text import Text

        label = progress.TextColumn("{task.description}", markup=False)
        clock = progress.TextColumn("{task.fields[clock]}")
        percentage = progress.TaskProgressColumn()
        console = Console(file=sys.stderr)
        bar = progress.Progress(label, progress.BarColumn(), percentage, clock, console=console)
        live = Live(console=console, transient=True, auto_refresh=False, redirect_stdout=False)
        with live:
            task = bar.add_task(self.label, total=None, clock="")
            while not self._finished.wait(_REDRAW):
                # At 100% the clock would stop, though a further stage may follow.
                total = self._total + 1e-9 if self._done and self._total else None
                bar.update(task, completed=self._done, total=total, clock=self._time_text())
                details = Text(self.details) if isinstance(self.details, str) else self.details
                live.update(Group(bar, details) if self.details else bar, refresh=True)
