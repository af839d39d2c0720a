"""The coach's page. It fills in while the games are analysed, the newest first."""

from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.coach.habits import Coaching, Habit, coach
from wordlekit.coach.rounds import Round, RoundOptions
from wordlekit.core.errors import WordleError
from wordlekit.engine.solver import Solver
from wordlekit.journal.review_cache import game_name
from wordlekit.render.coach import coach_report, habits_to_work_on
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
        self._journal = self.shell.journal
        self._coach = partial(coach, self._journal, language=self.shell.settings.language)
        self._coaching: Coaching | None = None

    def body(self) -> RenderableType:
        if self._coaching is None:
            self._coaching, solver = self._coach(), Solver()
            self.ask(solver, partial(self._coach, solver, self._report), self._take)
        report = coach_report(self._coaching)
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
        self.call_later(self._take, self._coach())

    def _take(self, coaching: Coaching) -> None:
        self._coaching = coaching
        self.tell("")

    def action_train(self) -> None:
        self.app.push_screen(
            TrainScreen(Round(RoundOptions(language=self.shell.settings.language)))
        )

    def action_example(self, place: int) -> None:
        """Open the review of a habit's dearest example, at that turn."""
        if place >= len(self._habits):
            return
        example = self._habits[place].examples[0]
        record = next(game for game in self._journal.games() if game_name(game) == example.game)
        try:
            self.app.push_screen(ReviewPage(record, turn=example.turn - 1))
        except WordleError as error:
            self.tell(str(error))
