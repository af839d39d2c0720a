"""The menu of a bare `wordle`, and its settings."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from wordlekit.core.daily import daily_number
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.record import daily_id
from wordlekit.core.wordlist import build_lexicon
from wordlekit.engine.solver import Solver
from wordlekit.play.session import Session
from wordlekit.play.setup import Setup, resume
from wordlekit.render.play import title, turn_label
from wordlekit.solve.helper import Helper
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.helper import helper_screen
from wordlekit.tui.stats import StatsPage


class MenuScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "app.quit", "quit")]

    def __init__(self) -> None:
        super().__init__()
        self._daily = self._unfinished = ""

    def on_screen_resume(self) -> None:
        history, number = self.shell.history, daily_number()
        today, open_game = history.find(daily_id(number)), history.latest(over=False)
        self._daily = f"Our own daily, number {number}"
        if today and today.game.over:
            self._daily += ": done"
        self._unfinished = "No unfinished game"
        if open_game:
            self._unfinished = f"{title(open_game)[:24]}, {turn_label(open_game.game).lower()}"

    def choices(self) -> list[Choice]:
        app, history = self.shell, self.shell.history

        def play(session: Session) -> None:
            app.push_screen(GameScreen(session))

        def solve() -> None:
            helper = Helper(Position(build_lexicon()), Notation(), Solver())
            app.push_screen(helper_screen(helper, app.settings.real_puzzle))

        return [
            Choice("Play", "A new word", lambda: play(Setup().draw(history))),
            Choice("Today's puzzle", self._daily, lambda: play(Setup().daily(history))),
            Choice("Continue", self._unfinished, lambda: play(resume(history))),
            Choice("Help me solve", "For the real Wordle", solve),
            Choice("Real games", "Skill and luck", lambda: app.push_screen(StatsPage(real=True))),
            Choice("Statistics", "Wins and streaks", lambda: app.push_screen(StatsPage())),
            Choice("Settings", "Theme and animation", lambda: app.push_screen(SettingsScreen())),
        ]


class SettingsScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "app.pop_screen", "back")]

    def choices(self) -> list[Choice]:
        app, settings = self.shell, self.shell.settings
        animation = "on" if settings.animation else "off"
        return [
            Choice(
                f"Theme: {settings.theme:13}", "Also Ctrl-T, at any time", app.action_next_theme
            ),
            Choice(
                f"Animation: {animation}",
                "Whether tiles turn over",
                lambda: app.prefer(animation=not settings.animation),
            ),
        ]
