"""A batch of games, within the menu."""

from rich.console import RenderableType
from textual.binding import Binding

from wordlekit.core.rules import Mode
from wordlekit.engine.solver import Solver
from wordlekit.engine.strategies import STRATEGIES
from wordlekit.play.setup import Setup
from wordlekit.play.variant import stepped
from wordlekit.render.batch import runs_report
from wordlekit.render.theme import Painter
from wordlekit.study.batch import Batch
from wordlekit.study.comparison import Plan
from wordlekit.study.run import Run
from wordlekit.study.secrets import random_secrets
from wordlekit.tui.pages import Page, centred

_GAMES = 1000
_REDRAW_SECONDS = 0.2
_STRATEGIES = [name for name, strategy in STRATEGIES.items() if not strategy.is_exact]


class BatchPage(Page):
    """A page on which a strategy plays a batch of games, and which then shows the results."""

    BINDINGS = [
        Binding("tab,right", "next_strategy", "next strategy", key_display="Tab", priority=True)
    ]

    def __init__(self, setup: Setup) -> None:
        mode = "" if setup.rules.mode is Mode.NORMAL else f", {setup.rules.mode}"
        super().__init__(f"Autogame: {setup.kind}{mode}", self._report)
        self._setup = setup
        self._solver = Solver(_STRATEGIES[0])
        self._run: Run | None = None
        self._played: list[None] = []  # an item for each game; any thread may append to it

    def on_mount(self) -> None:
        self._start()
        self.set_interval(_REDRAW_SECONDS, self._show_progress)

    def _show_progress(self) -> None:
        if self._run is None:
            self.redraw()

    def action_next_strategy(self) -> None:
        self.cancel_job(self._solver.pool)
        self._solver = Solver(stepped(_STRATEGIES, self._solver.strategy, 1))
        self._start()

    def _start(self) -> None:
        solver = self._solver
        lexicon = self._setup.lexicon
        rules = self._setup.rules
        secrets = random_secrets(lexicon, rules, 1 if rules.absurd else _GAMES, seed=0)
        played: list[None] = []
        self._run = None
        self._played = played
        self.message = ""

        def play() -> Run:
            return Batch(solver, lexicon, rules).play(secrets, lambda: played.append(None))

        self.ask(solver.pool, play, self._take_run)

    def _take_run(self, run: Run) -> None:
        self._run = run

    def _report(self) -> RenderableType:
        lexicon = self._setup.lexicon
        strategy = self._solver.strategy
        if self._run is None:
            return centred(f"Strategy {strategy} has played {len(self._played):,} games...")
        rules = self._setup.rules
        plan = Plan(lexicons=[lexicon], rules=rules, games=self._run.games)
        return runs_report([self._run], plan, Painter(self.shell.palette, lexicon.alphabet))
