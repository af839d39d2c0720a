"""The menu of a bare `wordle`, and the lists that it leads to."""

from dataclasses import asdict
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from wordlekit.core.loader import build_lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.play.daily import daily_number
from wordlekit.play.session import Session
from wordlekit.play.setup import Setup, find_daily, resume
from wordlekit.play.variant import Variant
from wordlekit.real.calendar import todays_puzzle
from wordlekit.render.play import title, turn_label
from wordlekit.solve.helper import Helper
from wordlekit.store.failures import despite_failure
from wordlekit.tui.batch import BatchPage
from wordlekit.tui.calendar import CalendarScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.coach import CoachPage
from wordlekit.tui.game import GameScreen
from wordlekit.tui.puzzle_choice import helper_screen
from wordlekit.tui.real_puzzle import open_real_puzzle
from wordlekit.tui.review_entry import ReviewEntryScreen
from wordlekit.tui.saved_games import SavedGamesScreen
from wordlekit.tui.stats import StatsPage

_VARIANT_PARTS = {
    "mode": ("Mode", "Hard keeps the clues; strict obeys all"),
    "length": ("Letters", "In a word"),
    "boards": ("Boards", "Words to find at once"),
    "absurd": ("Absurd", "The word dodges for as long as it can"),
    "words": ("Words", "Add lists with: wordle words import"),
}


class MenuScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "quit")]

    def __init__(self) -> None:
        super().__init__()
        self._variant = Variant()
        self._daily = self._unfinished = ""

    def on_screen_resume(self) -> None:
        history, number = self.shell.history, daily_number()
        today = find_daily(history, number)
        open_game = despite_failure(lambda: history.latest(over=False), None)
        stored = self.shell.settings.variant
        self._variant = despite_failure(lambda: Variant.remembered(stored), Variant())
        self._daily = f"wordlekit's own word, number {number}"
        if today and today.game.over:
            self._daily += ": done"
        self._unfinished = "No unfinished game"
        if open_game:
            self._unfinished = f"{title(open_game)[:24]}, {turn_label(open_game.game).lower()}"

    def choices(self) -> list[Choice]:
        history, variant, show = self.shell.history, self._variant, self.app.push_screen
        return [
            Choice(
                "Review my game",
                "After you have played the real puzzle",
                lambda: show(ReviewEntryScreen()),
            ),
            Choice("Help me solve", "Nudges while you play the real puzzle", self._solve),
            Choice(
                "Today's real puzzle",
                "Play the Times's word here",
                lambda: open_real_puzzle(self.shell, todays_puzzle()),
            ),
            Choice("Our own daily", self._daily, lambda: self._play(Setup().daily(history))),
            Choice(
                "Play", "A standard game with a new word", lambda: self._play(Setup().draw(history))
            ),
            Choice("Continue", self._unfinished, lambda: self._play(resume(history))),
            Choice("Coach", "Your habits, and drills to mend them", lambda: show(CoachPage())),
            Choice(
                "Past puzzles",
                "Real ones, and our own dailies",
                lambda: show(CalendarScreen(real=True)),
            ),
            Choice("Statistics", "Of real games, and of games here", lambda: show(StatsPage())),
            Choice(
                "Saved games",
                "Open the review of any of them",
                lambda: show(SavedGamesScreen()),
                "G",
            ),
            Choice(
                "Other games",
                "Hard, longer words, boards, autogame",
                lambda: show(VariantScreen(variant)),
                "O",
            ),
            Choice(
                "Settings", "Theme, animation and spoilers", lambda: show(SettingsScreen()), "S"
            ),
        ]

    def _play(self, session: Session) -> None:
        self.app.push_screen(GameScreen(session))

    def _solve(self) -> None:
        helper = Helper(Position(build_lexicon()), Notation(), Solver())
        self.app.push_screen(helper_screen(helper, self.shell.settings.real_puzzle))


class VariantScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", "change", key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("escape,q", "leave", "back"),
    ]

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant

    def choices(self) -> list[Choice]:
        choices = [Choice("Start", "Your choices here are remembered", self._start)]
        for name, (label, detail) in _VARIANT_PARTS.items():
            value = getattr(self._variant, name)
            if isinstance(value, bool):
                value = "yes" if value else "no"
            choices.append(
                Choice(f"{label}: {value}".ljust(16), detail, partial(self._step, name, 1))
            )
        return [*choices, Choice("Autogame", "The solver plays 1,000 such games", self._show_batch)]

    def _show_batch(self) -> None:
        self.app.push_screen(BatchPage(self._variant))

    def action_step(self, step: int) -> None:
        if 1 <= self.highlighted <= len(_VARIANT_PARTS):
            self._step(list(_VARIANT_PARTS)[self.highlighted - 1], step)

    def _step(self, name: str, step: int) -> None:
        self._variant = self._variant.stepped(name, step)
        self.shell.prefer(variant=asdict(self._variant))

    def _start(self) -> None:
        self.app.switch_screen(GameScreen(self._variant.setup().draw(self.shell.history)))


class SettingsScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "back")]

    def choices(self) -> list[Choice]:
        shell, settings = self.shell, self.shell.settings
        toggle = partial(shell.prefer, animation=not settings.animation)
        return [
            Choice(
                f"Theme: {settings.theme:13}", "Also Ctrl-T, at any time", shell.action_next_theme
            ),
            Choice(
                f"Animation: {'on' if settings.animation else 'off'}", "Whether tiles turn", toggle
            ),
            Choice(
                f"Words at once: {'yes' if settings.show_words else 'no'}",
                "Whether help may start with words",
                partial(shell.prefer, show_words=not settings.show_words),
            ),
            Choice(
                f"Share counts: {'yes' if settings.share_counts else 'no'}",
                "Words left, beside the squares",
                partial(shell.prefer, share_counts=not settings.share_counts),
            ),
        ]
