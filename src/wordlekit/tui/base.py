"""What every screen has: a message, a bar of its keys, and a way to ask the solver."""

import asyncio
from collections.abc import Callable, Mapping
from typing import TypeVar

from rich.console import RenderableType
from textual import events, getters
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from wordlekit.core.errors import WordleError
from wordlekit.engine.compiling import COMPILING
from wordlekit.engine.solver import Solver
from wordlekit.render.messages import with_options
from wordlekit.tui.shell import Notice, Shell
from wordlekit.tui.shortcuts import ShortcutBar

Answer = TypeVar("Answer")


class BaseScreen(Screen[None]):
    ALLOW_SELECT = False
    # From each number of columns or lines upwards, the screen has this class in app.tcss.
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (60, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (20, "tall")]  # noqa: RUF012
    shell = getters.app(Shell)

    def __init__(self) -> None:
        super().__init__()
        self.message = ""
        self._asked: set[Solver] = set()

    def redraw(self) -> None:
        """Bring the screen up to date with its state, the settings and its size."""
        raise NotImplementedError

    def show(self, parts: Mapping[str, RenderableType]) -> None:
        """Fill the widgets with these ids, and the bar of keys."""
        bindings = [active.binding for active in self.active_bindings.values()]
        for name, content in {**parts, "shortcuts": ShortcutBar(bindings)}.items():
            widget = self.query_one(f"#{name}", Static)
            if widget.content != content:
                widget.update(content)

    def tell(self, message: str) -> None:
        self.message = with_options(message)
        self.redraw()

    def ask(
        self, solver: Solver, job: Callable[[], Answer], then: Callable[[Answer], None]
    ) -> None:
        """Run `job` in the background, then call `then`. The solver's last job is cancelled."""
        self.cancel_question(solver)
        self._asked.add(solver)
        future = solver.submit(job)

        async def await_answer() -> None:
            try:
                answer = await asyncio.wrap_future(future)
                if self.message == COMPILING:
                    self.tell("")
                then(answer)
            except WordleError as error:
                self.question_failed(str(error))

        # Textual's own threads would hold up quitting for as long as a compile takes.
        self.run_worker(await_answer, group=str(id(solver)))  # type: ignore[arg-type]

    def cancel_question(self, solver: Solver) -> None:
        if solver in self._asked:
            self._asked.remove(solver)
            self.workers.cancel_group(self, str(id(solver)))
            solver.cancel()

    def question_failed(self, message: str) -> None:
        self.tell(message)

    def on_notice(self, notice: Notice) -> None:
        self.tell(notice.text)

    def on_mount(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        for solver in list(self._asked):
            self.cancel_question(solver)

    def action_leave(self) -> None:
        self.shell.leave_screen()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_settings_changed(self) -> None:
        self.redraw()


def title_and_turn() -> Horizontal:
    """The heading of a screen with a board."""
    return Horizontal(Static(id="title"), Static(id="turn"), id="heading")


class TypingScreen(BaseScreen):
    """A screen that takes letters as well as commands, each in the order of their keys."""

    AUTO_FOCUS = ""

    def type_character(self, char: str) -> None:
        raise NotImplementedError

    def takes_as_text(self, char: str) -> bool:
        """Whether a character that has a binding is meant as text just now."""
        return False

    async def on_key(self, event: events.Key) -> None:
        # Textual would run a binding later, so that Enter could fall behind the next letters.
        active = self.active_bindings.get(event.key)
        if (
            active
            and active.node is self
            and not (event.character and self.takes_as_text(event.character))
        ):
            event.stop()
            await self.run_action(active.binding.action)
        elif event.character and event.is_printable:
            event.stop()
            self.type_character(event.character)
