"""What every screen has: a heading, a message, a bar of its keys, and a way to ask the solver.

An action only changes a screen's state, or raises WordleError. `changing` then draws the result.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from wordlekit.core.errors import WordleError
from wordlekit.engine.compiling import COMPILING
from wordlekit.engine.threads import ThreadPool
from wordlekit.render.messages import with_options
from wordlekit.tui.shell import Notice, Shell
from wordlekit.tui.shortcuts import Keys, ShortcutBar

Answer = TypeVar("Answer")


class BaseScreen(Screen[None]):
    """A screen with a heading, a message and a bar of keys, which can run background jobs."""

    ALLOW_SELECT = False
    # From each number of columns or lines upwards, the screen has this class in app.tcss.
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (60, "wide")]
    VERTICAL_BREAKPOINTS = [(0, "short"), (20, "tall")]
    shell = getters.app(Shell)

    def __init__(self) -> None:
        super().__init__()
        self.message = ""
        self.awaited: set[ThreadPool] = set()  # the pools whose job has yet to end

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(id="title"), Static(id="turn"), id="heading")
        yield from self.content()
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def content(self) -> ComposeResult:
        """Yield the widgets between the heading and the message."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Bring the screen up to date with its state, the settings and its size."""
        raise NotImplementedError

    def show(self, **parts: RenderableType) -> None:
        """Fill the widgets with these ids, and the bar of keys. A string is never markup."""
        bindings = [active.binding for active in self.active_bindings.values()]
        for name, part in {**parts, "shortcuts": ShortcutBar(bindings)}.items():
            widget = self.query_one(f"#{name}", Static)
            content = Text(part) if isinstance(part, str) else part
            if widget.content != content:
                widget.update(content)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Draw the screen after a change. If the change is refused, the message says why."""
        try:
            yield
        except WordleError as error:
            self.message = with_options(str(error))
        self.redraw()

    def tell(self, message: str) -> None:
        """Show a message at once."""
        self.message = with_options(message)
        self.redraw()

    def ask(
        self, pool: ThreadPool, job: Callable[[], Answer], then: Callable[[Answer], None]
    ) -> None:
        """Run `job` in the background, then call `then`. The pool's last job is cancelled."""
        self.cancel_job(pool)
        self.awaited.add(pool)
        future = pool.submit(job)

        async def await_answer() -> None:
            with suppress(WordleError):  # it is shown below
                await asyncio.wrap_future(future)
            if not self.is_running:  # a screen that is closing has already lost its widgets
                return
            self.awaited.remove(pool)
            with self.changing():
                try:
                    answer = future.result()
                except WordleError as error:
                    self.job_failed(error)
                else:
                    if self.message == COMPILING:
                        self.message = ""
                    then(answer)

        # Textual's own threads would hold up quitting for as long as a compile takes.
        self.run_worker(await_answer, group=str(id(pool)))  # type: ignore[arg-type]

    def cancel_job(self, pool: ThreadPool) -> None:
        """Cancel the job that this screen awaits from `pool`, if there is one."""
        if pool in self.awaited:
            self.awaited.remove(pool)
            self.workers.cancel_group(self, str(id(pool)))
            pool.cancel()

    def job_failed(self, error: WordleError) -> None:
        """Handle the failure of a background job. By default it is raised, and so shown."""
        raise error

    def action_leave(self) -> None:
        """Go back to the screen before, or end if there is none."""
        if len(self.app.screen_stack) > 2:  # the first is Textual's own
            self.app.pop_screen()
        else:
            self.app.exit()

    def on_notice(self, notice: Notice) -> None:
        self.tell(notice.text)

    @on(events.Mount)
    @on(events.Resize)
    @on(events.ScreenResume)
    def _come_into_view(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        for pool in list(self.awaited):
            self.cancel_job(pool)
