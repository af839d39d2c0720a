"""The menu of a bare `wordle`, and the lists that it leads to."""

from functools import partial
from typing import Any

from textual.binding import Binding, BindingType

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.home.failures import despite_failure
from wordlekit.home.settings import HelperWords, ThemeName
from wordlekit.journal.journal import Journal
from wordlekit.journal.stats import daily_kind
from wordlekit.play.daily import daily_number
from wordlekit.play.setup import Setup, find_daily, resume
from wordlekit.play.variant import Variant, stepped
from wordlekit.real.calendar import todays_puzzle
from wordlekit.render.play import title, turn_label
from wordlekit.solve.advising import Adviser, helper_pool
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.batch import BatchPage
from wordlekit.tui.calendar import CalendarScreen
from wordlekit.tui.choices import Choice, ChoiceScreen
from wordlekit.tui.coach import CoachPage
from wordlekit.tui.entry import EntryScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.helper_start import helper_screen
from wordlekit.tui.logs import ImportScreen, StandingsScreen
from wordlekit.tui.real_puzzle import real_puzzle_screen
from wordlekit.tui.review_entry import ReviewEntryScreen
from wordlekit.tui.saved_games import SavedGamesScreen
from wordlekit.tui.shell import Shell
from wordlekit.tui.stats import StatsPage

# The label and the detail of each part of a variant, and of each setting.
_VARIANT_PARTS = {
    "language": ("Language", "The real puzzle stays English"),
    "mode": ("Mode", "Hard keeps the clues; strict obeys all"),
    "length": ("Letters", "In a word"),
    "boards": ("Boards", "Words to find at once"),
    "absurd": ("Absurd", "The word dodges for as long as it can"),
    "words": ("Words", "Add lists with: wordle words import"),
}
_SETTINGS = {
    "theme": ("Theme", "Also Ctrl-T, at any time"),
    "animation": ("Animation", "Whether tiles turn"),
    "timer": ("Timer", "Whether new games are timed"),
    "show_words": ("Suggestions", "With no, the helper only nudges"),
    "guesses": ("Suggest", "Familiar words, or any word"),
    "share_counts": ("Share counts", "Words left, beside the squares"),
    "language": _VARIANT_PARTS["language"],
}
_SETTING_VALUES: dict[str, list[Any]] = {
    "theme": list(ThemeName),
    "guesses": list(HelperWords),
    "language": list(LANGUAGES),
}
_CHANGE_OR_LEAVE: list[BindingType] = [
    Binding("right", "step(1)", "change", key_display="←→"),
    Binding("left", "step(-1)"),
    Binding("escape,q", "leave", "back"),
]


class MenuScreen(ChoiceScreen):
    """The main menu. It opens on the choice that was made last."""

    BINDINGS = [Binding("escape,q", "leave", "quit")]
    HEADINGS = {"1": "Play", "H": "If you play elsewhere", "C": "You"}
    # These details of two choices come from the journal.
    _daily = ""
    _unfinished = ""

    def on_screen_resume(self) -> None:
        journal = self.shell.journal
        open_game = despite_failure(lambda: journal.last_played(finished=False), None)
        self._daily = _daily_detail(journal, Variant(self.shell.home, self.shell.settings.language))
        self._unfinished = "No unfinished game"
        if open_game:
            self._unfinished = f"{title(open_game)[:24]}, {turn_label(open_game.game).lower()}"

    def on_mount(self) -> None:
        self.highlight(self.shell.settings.menu_key)

    def choose(self, key: str) -> None:
        screen = self.by_key[key].action()
        assert isinstance(screen, BaseScreen)
        self.app.push_screen(screen)
        if key != self.shell.settings.menu_key:
            self.shell.prefer(menu_key=key)

    def choices(self) -> list[Choice]:
        journal = self.shell.journal
        language = self.shell.settings.language
        setup = Variant(self.shell.home, language).setup
        if language == ENGLISH:
            new = "New game"
            daily = "Our own daily"
        else:
            new = f"New {LANGUAGES[language].name} game"
            daily = f"{LANGUAGES[language].name} daily"
        stats = partial(StatsPage, daily_kind(language))
        return [
            Choice(new, "Five letters, six guesses", lambda: GameScreen(setup().draw(journal))),
            Choice("Continue", self._unfinished, lambda: GameScreen(resume(journal))),
            Choice(daily, self._daily, lambda: GameScreen(setup().daily(journal))),
            Choice("Today's real puzzle", "Play the Times's word here", self._todays_puzzle),
            Choice("Past puzzles", "Real ones, and our own dailies", CalendarScreen),
            Choice("Other games", "Languages, boards, hard, longer words", self._other_games),
            Choice("Help me solve", "What to play in the real puzzle", self._solve, "H"),
            Choice("Review my game", "After you have played it", ReviewEntryScreen, "R"),
            Choice("Import games", "From a chat, a spreadsheet or a log", ImportScreen, "I"),
            Choice("Friends' standings", "From your group's chat", StandingsScreen, "F"),
            Choice("Coach", "Your habits, and drills to fix them", CoachPage, "C"),
            Choice("Statistics", "Of real games, and of games here", stats, "T"),
            Choice("Saved games", "Open the review of any of them", SavedGamesScreen, "G"),
            Choice("Settings", "Language, theme and spoilers", SettingsScreen, "S"),
        ]

    def _todays_puzzle(self) -> BaseScreen:
        return real_puzzle_screen(self.shell, todays_puzzle(self.shell.home.today))

    def _other_games(self) -> BaseScreen:
        settings = self.shell.settings
        variant = despite_failure(
            lambda: Variant.remembered(self.shell.home, settings),
            Variant(self.shell.home, settings.language),
        )
        return VariantScreen(variant)

    def _solve(self) -> BaseScreen:
        return helper_screen(_helper_for(self.shell, Setup()), self.shell.settings.real_puzzle)


class VariantScreen(ChoiceScreen):
    """The list on which the user sets up a variant, and then plays, solves or reviews it."""

    BINDINGS = _CHANGE_OR_LEAVE

    def __init__(self, variant: Variant) -> None:
        super().__init__("Other games")
        self._variant = variant
        self._daily = _daily_detail(self.shell.journal, variant)

    def choices(self) -> list[Choice]:
        variant = self._variant
        setup = variant.setup
        journal = self.shell.journal
        settings = [
            Choice.setting(label, _display_value(variant, name), detail, partial(self._step, name))
            for name, (label, detail) in _VARIANT_PARTS.items()
        ]
        return [
            Choice(
                "Start",
                "Your choices here are remembered",
                lambda: GameScreen(setup().draw(journal)),
            ),
            Choice("Today's daily", self._daily, self._start_daily),
            *settings,
            Choice("Help me solve", "In such a game, played elsewhere", self._solve),
            Choice(
                "Review my game", "Such a game, played elsewhere", lambda: EntryScreen(setup()), "R"
            ),
            Choice("Autogame", "The solver plays 1,000 such games", self._autogame, "A"),
        ]

    def _step(self, name: str, step: int) -> None:
        self._variant = self._variant.stepped(name, step)
        self._daily = _daily_detail(self.shell.journal, self._variant)
        self.shell.prefer(**self._variant.as_settings())

    def _start_daily(self) -> BaseScreen:
        if not self._variant.has_a_daily:
            raise InputError("A daily has five letters and the bundled words, and is not absurd.")
        return GameScreen(self._variant.setup().daily(self.shell.journal))

    def _solve(self) -> BaseScreen:
        return helper_screen(_helper_for(self.shell, self._variant.setup()), is_real=False)

    def _autogame(self) -> None:
        self.app.push_screen(BatchPage(self._variant.setup()))  # so that Esc comes back here


class SettingsScreen(ChoiceScreen):
    """The list of settings. Each change is saved at once."""

    BINDINGS = _CHANGE_OR_LEAVE

    def __init__(self) -> None:
        super().__init__("Settings")

    def choices(self) -> list[Choice]:
        settings = self.shell.settings
        return [
            Choice.setting(label, _display_value(settings, name), detail, partial(self._step, name))
            for name, (label, detail) in _SETTINGS.items()
        ]

    def _step(self, name: str, step: int) -> None:
        values = _SETTING_VALUES.get(name, [False, True])
        value = getattr(self.shell.settings, name) or False  # a question not yet asked is None
        self.shell.prefer(**{name: stepped(values, value, step)})


def _display_value(chosen: object, name: str) -> object:
    """Return the value to show for a field of the settings or of a variant."""
    value = getattr(chosen, name)
    if value is None and name == "show_words":
        return "ask"
    return LANGUAGES[value].name if name == "language" else value


def _helper_for(shell: Shell, setup: Setup) -> HelperSession:
    """Return a helper for a new game with this setup, with the solver that suits it."""
    strategy = "optimal" if setup.rules.absurd else "best"
    has_own_words = setup.source.fingerprint is not None and not setup.lexicon.language
    pool = helper_pool(shell.settings, strategy, has_own_words=has_own_words)
    solver = Solver(strategy, guesses=pool)
    position = Position(setup.lexicon, Game(setup.rules))
    solver.check(position)
    return HelperSession(shell.journal, position, Adviser(solver))


def _daily_detail(journal: Journal, variant: Variant) -> str:
    """Return the text beside a daily in a list: its number, and whether it is done."""
    if not variant.has_a_daily:
        return "There is none of this kind"
    number = daily_number(journal.home.today)
    begun = find_daily(journal, number, variant.language, variant.boards)
    words = "word" if variant.boards == 1 else f"{variant.boards} words"
    done = ": done" if begun and begun.over else ""
    return f"wordlekit's own {words}, number {number}{done}"
