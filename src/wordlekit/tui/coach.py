"""The coach's page. It fills in while the games are analysed, the newest first."""

from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.coach.habits import Coaching, Habit, coach, games_to_coach
from wordlekit.core.errors import WordleError
from wordlekit.engine.solver import Solver
from wordlekit.journal.entries import Entry
from wordlekit.render.coach import CoachReport, habits_to_work_on
from wordlekit.store.answers import known_answers
from wordlekit.tui.pages import Page
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.train import TrainScreen


class CoachPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t,T", "train", "train"),
        Binding("1", "example(0)", "example", key_display="1-7"),
        *(Binding(str(number + 1), f"example({number})") for number in range(1, 7)),
    ]

    def __init__(self) -> None:
        super().__init__("Coach")
        self._games: list[Entry] = []
        self._coaching: Coaching | None = None

    def body(self) -> RenderableType:
        if self._coaching is None:
            self._games = games_to_coach()
            self._coaching, solver = coach(self._games), Solver()
            if self._coaching.waiting:
                self.ask(solver, partial(coach, self._games, solver, self._report), self._take)
        report = CoachReport(self._coaching, self.shell.palette)
        status = self.message
        if self._coaching.waiting and not status:
            status = f"Analysing your games, the newest first: {self._coaching.waiting:,} to go."
        return Group(Text(status, "dim"), report) if status else report

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "example" or bool(self._habits)

    @property
    def _habits(self) -> list[Habit]:
        return habits_to_work_on(self._coaching) if self._coaching else []

    def _report(self, done: int, total: int) -> None:
        self.call_later(self._take, coach(self._games))

    def _take(self, coaching: Coaching) -> None:
        self._coaching = coaching
        self.tell("")

    def action_train(self) -> None:
        self.app.push_screen(TrainScreen())

    def action_example(self, place: int) -> None:
        """Open the review of a habit's dearest example, at that turn."""
        if place >= len(self._habits):
            return
        example = self._habits[place].examples[0]
        entry = next(game for game in self._games if game.name == example.game)
        try:
            self.app.push_screen(ReviewPage(entry.played(known_answers()), turn=example.turn - 1))
        except WordleError as error:
            self.tell(str(error))
