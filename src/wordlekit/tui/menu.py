"""The menu of a bare `wordle`, and the lists that it leads to."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.loader import build_lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.journal.journal import Journal
from wordlekit.journal.stats import daily_kind
from wordlekit.play.daily import daily_number
from wordlekit.play.session import Session
from wordlekit.play.setup import find_daily, resume
from wordlekit.play.variant import Variant
from wordlekit.real.calendar import todays_puzzle
from wordlekit.render.play import title, turn_label
from wordlekit.solve.helper import Helper
from wordlekit.store.failures import despite_failure
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.batch import BatchPage
from wordlekit.tui.calendar import CalendarScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.coach import CoachPage
from wordlekit.tui.entry import VariantEntryScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.helper import HelperScreen, helper_screen
from wordlekit.tui.logs import ImportScreen, StandingsScreen
from wordlekit.tui.real_puzzle import open_real_puzzle
from wordlekit.tui.review_entry import ReviewEntryScreen
from wordlekit.tui.saved_games import SavedGamesScreen
from wordlekit.tui.stats import StatsPage

_LANGUAGE_DETAIL = "The real puzzle stays English"
_VARIANT_PARTS = {
    "language": ("Language", _LANGUAGE_DETAIL),
    "mode": ("Mode", "Hard keeps the clues; strict obeys all"),
    "length": ("Letters", "In a word"),
    "boards": ("Boards", "Words to find at once"),
    "absurd": ("Absurd", "The word dodges for as long as it can"),
    "words": ("Words", "Add lists with: wordle words import"),
}
_CHANGE_OR_LEAVE: list[BindingType] = [
    Binding("right", "step(1)", "change", key_display="←→"),
    Binding("left", "step(-1)"),
    Binding("escape,q", "leave", "back"),
]


class MenuScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "quit")]

    def __init__(self) -> None:
        super().__init__()
        self._daily = self._unfinished = ""

    def on_screen_resume(self) -> None:
        journal = self.shell.journal
        open_game = despite_failure(lambda: journal.last_played(finished=False), None)
        self._daily = _daily_detail(journal, Variant(self.shell.settings.language))
        self._unfinished = "No unfinished game"
        if open_game:
            self._unfinished = f"{title(open_game)[:24]}, {turn_label(open_game.game).lower()}"

    def on_mount(self) -> None:
        self.highlight(self.shell.settings.menu_key)

    def choose(self, choice: Choice) -> None:
        choice.action()
        if choice.key != self.shell.settings.menu_key:
            self.shell.prefer(menu_key=choice.key)

    def choices(self) -> list[Choice]:
        groups = {
            "Play": self._games(),
            "If you play elsewhere": self._for_games_elsewhere(),
            "You": self._about_the_player(),
        }
        return [
            choice
            for heading, (first, *others) in groups.items()
            for choice in (first._replace(heading=heading), *others)
        ]

    def _games(self) -> list[Choice]:
        journal, language = self.shell.journal, self.shell.settings.language
        new, daily, standard = "New game", "Our own daily", Variant(language).setup
        if language != ENGLISH:
            new, daily = f"New {_language(language)} game", f"{_language(language)} daily"
        return [
            Choice(
                new, "Five letters, six guesses", lambda: self._play(standard().draw(journal)), "1"
            ),
            Choice("Continue", self._unfinished, lambda: self._play(resume(journal)), "2"),
            Choice(daily, self._daily, lambda: self._play(standard().daily(journal)), "3"),
            Choice(
                "Today's real puzzle",
                "Play the Times's word here",
                lambda: open_real_puzzle(self.shell, todays_puzzle()),
                "4",
            ),
            Choice(
                "Past puzzles",
                "Real ones, and our own dailies",
                self._opens(lambda: CalendarScreen(real=True)),
                "5",
            ),
            Choice("Other games", "Languages, boards, hard, longer words", self._other_games, "6"),
        ]

    def _for_games_elsewhere(self) -> list[Choice]:
        return [
            Choice("Help me solve", "Nudges while you play the real puzzle", self._solve, "H"),
            Choice(
                "Review my game", "After you have played it", self._opens(ReviewEntryScreen), "R"
            ),
            Choice(
                "Import games",
                "From a chat, a spreadsheet or a log",
                self._opens(ImportScreen),
                "I",
            ),
            Choice(
                "Friends' standings", "From your group's chat", self._opens(StandingsScreen), "F"
            ),
        ]

    def _about_the_player(self) -> list[Choice]:
        stats = partial(StatsPage, daily_kind(self.shell.settings.language))
        return [
            Choice("Coach", "Your habits, and drills to mend them", self._opens(CoachPage), "C"),
            Choice("Statistics", "Of real games, and of games here", self._opens(stats), "T"),
            Choice(
                "Saved games",
                "Open the review of any of them",
                self._opens(lambda: SavedGamesScreen(ReviewEntryScreen)),
                "G",
            ),
            Choice("Settings", "Language, theme and spoilers", self._opens(SettingsScreen), "S"),
        ]

    def _opens(self, screen: Callable[[], BaseScreen]) -> Callable[[], object]:
        return lambda: self.app.push_screen(screen())

    def _other_games(self) -> None:
        settings = self.shell.settings
        variant = despite_failure(lambda: Variant.remembered(settings), Variant(settings.language))
        self.app.push_screen(VariantScreen(variant))

    def _play(self, session: Session) -> None:
        self.app.push_screen(GameScreen(session))

    def _solve(self) -> None:
        helper = Helper(Position(build_lexicon()), Notation(), Solver())
        self.app.push_screen(helper_screen(helper, self.shell.settings.real_puzzle))


class VariantScreen(ChoiceScreen):
    QUESTION = "Other games"
    BINDINGS: ClassVar[list[BindingType]] = _CHANGE_OR_LEAVE

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant
        self._daily = ""

    def on_screen_resume(self) -> None:
        self._daily = _daily_detail(self.shell.journal, self._variant)

    def choices(self) -> list[Choice]:
        variant, show = self._variant, self.app.push_screen
        choices = [
            Choice("Start", "Your choices here are remembered", self._start),
            Choice("Today's daily", self._daily, self._start_daily),
        ]
        for name, (label, detail) in _VARIANT_PARTS.items():
            value = _language(variant.language) if name == "language" else getattr(variant, name)
            choices.append(Choice.setting(label, value, detail, partial(self._step, name)))
        return [
            *choices,
            Choice("Help me solve", "In such a game, played elsewhere", self._solve),
            Choice("Review my game", "Such a game, played elsewhere", self._review, "R"),
            Choice(
                "Autogame",
                "The solver plays 1,000 such games",
                lambda: show(BatchPage(variant)),
                "A",
            ),
        ]

    def _step(self, name: str, step: int) -> None:
        self._variant = self._variant.stepped(name, step)
        self._daily = _daily_detail(self.shell.journal, self._variant)
        self.shell.prefer(**self._variant.as_settings())

    def _start(self) -> None:
        self.app.switch_screen(GameScreen(self._variant.setup().draw(self.shell.journal)))

    def _start_daily(self) -> None:
        if not self._variant.has_a_daily:
            raise InputError("A daily has five letters and the bundled words, and is not absurd.")
        self.app.switch_screen(GameScreen(self._variant.setup().daily(self.shell.journal)))

    def _review(self) -> None:
        self.app.switch_screen(VariantEntryScreen(self._variant.setup()))

    def _solve(self) -> None:
        setup = self._variant.setup()
        solver = Solver("optimal" if setup.rules.absurd else "best")
        position = Position(setup.lexicon, Game(setup.rules))
        solver.check(position)
        self.app.switch_screen(HelperScreen(Helper(position, Notation(), solver), None))


class SettingsScreen(ChoiceScreen):
    QUESTION = "Settings"
    BINDINGS: ClassVar[list[BindingType]] = _CHANGE_OR_LEAVE

    def choices(self) -> list[Choice]:
        settings = self.shell.settings

        def choice(name: str, label: str, value: object, detail: str) -> Choice:
            return Choice.setting(label, value, detail, partial(self.shell.step_setting, name))

        return [
            choice("theme", "Theme", settings.theme, "Also Ctrl-T, at any time"),
            choice("animation", "Animation", settings.animation, "Whether tiles turn"),
            choice("timer", "Timer", settings.timer, "Whether new games are timed"),
            choice("show_words", "Spoilers", settings.show_words, "Help may name words unasked"),
            choice(
                "share_counts",
                "Share counts",
                settings.share_counts,
                "Words left, beside the squares",
            ),
            choice("language", "Language", _language(settings.language), _LANGUAGE_DETAIL),
        ]


def _language(code: str) -> str:
    return LANGUAGES[code].name


def _daily_detail(journal: Journal, variant: Variant) -> str:
    if not variant.has_a_daily:
        return "There is none of this kind"
    number = daily_number()
    begun = find_daily(journal, number, variant.language, variant.boards)
    words = "word" if variant.boards == 1 else f"{variant.boards} words"
    return f"wordlekit's own {words}, number {number}{': done' if begun and begun.over else ''}"
