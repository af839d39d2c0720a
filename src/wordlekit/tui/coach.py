"""The coach's page. It fills in while the games are analysed, the newest first."""

from functools import partial

from textual.binding import Binding

from wordlekit.coach.habits import Coaching, coach
from wordlekit.coach.rounds import Round, RoundOptions
from wordlekit.engine.solver import Solver
from wordlekit.journal.review_cache import game_name
from wordlekit.render.coach import coach_report, habits_to_work_on
from wordlekit.tui.pages import Page
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.train import TrainScreen


class CoachPage(Page):
    """The coach's report, which leads to examples of each habit and to training."""

    BINDINGS = [
        Binding("t,T", "train", "train"),
        Binding("1", "example(0)", "example", key_display="1-7"),
        *(Binding(str(number + 1), f"example({number})") for number in range(1, 7)),
    ]

    def __init__(self) -> None:
        super().__init__("Coach", lambda: coach_report(self._coaching))
        self._journal = self.shell.journal
        self._language = self.shell.settings.language
        self._coach = partial(coach, self._journal, language=self._language)
        self._take_coaching(self._coach())

    def on_mount(self) -> None:
        solver = Solver()
        self.ask(
            solver.pool, partial(self._coach, solver, self._report_progress), self._take_coaching
        )

    def _report_progress(self, done: int, total: int) -> None:
        self.call_later(self._take_coaching, self._coach())
        self.call_later(self.redraw)

    def _take_coaching(self, coaching: Coaching) -> None:
        self._coaching = coaching
        self._habits = habits_to_work_on(coaching)
        status = f"Analysing your games, the newest first: {coaching.waiting:,} to go."
        self.message = status if coaching.waiting else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "example" or bool(self._habits)

    def action_train(self) -> None:
        self.app.push_screen(
            TrainScreen(Round(RoundOptions(language=self._language), self._journal))
        )

    def action_example(self, place: int) -> None:
        """Open the review of a habit's costliest example, at that turn."""
        if place >= len(self._habits):
            return
        example = self._habits[place].examples[0]
        record = next(game for game in self._journal.games() if game_name(game) == example.game)
        self.app.push_screen(ReviewPage(record, turn=example.turn - 1))
