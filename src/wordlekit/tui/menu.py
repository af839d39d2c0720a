"""The menu of a bare `wordle`, and its settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Container
from textual.widgets import OptionList, Static

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.daily import daily_number
from wordlekit.core.errors import WordleError
from wordlekit.core.grading import Row
from wordlekit.core.record import daily_id
from wordlekit.play.session import Session
from wordlekit.play.setup import Setup, resume
from wordlekit.render.play import title, turn_label
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import BIG_TILE_WIDTHS, stacked, tile_lines
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.pages import StatsPage
from wordlekit.tui.shortcuts import Keys

_LOGO = Row("wordlekit", "gggggg" + "yyy")
_ROOMY = 60, 20


class Choice(NamedTuple):
    label: str
    detail: str
    action: Callable[[], object]


class ChoiceList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j,tab", "cursor_down", "move", key_display="↑↓"),
        Binding("up,k,shift+tab", "cursor_up"),
        Binding("enter,space", "select", "choose"),
    ]


class ChoiceScreen(BaseScreen):
    """A numbered list. Arrows and Enter, a digit or a click choose from it."""

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Container(id="menu"):
            yield Static(id="logo")
            with Center():
                yield ChoiceList(*("" for _ in self.choices()), compact=True)
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_key(self, event: events.Key) -> None:
        options = self.query_one(ChoiceList)
        if event.key in [str(number + 1) for number in range(options.option_count)]:
            options.highlighted = int(event.key) - 1
            options.action_select()

    def on_option_list_option_highlighted(self) -> None:
        self.tell("")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        try:
            self.choices()[event.option_index].action()
        except WordleError as error:
            self.tell(str(error))

    def redraw(self) -> None:
        width, height = self.app.size
        is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
        choices, options = self.choices(), self.query_one(ChoiceList)
        label_width = max(len(choice.label) for choice in choices)
        for place, choice in enumerate(choices):
            marker = ">" if place == options.highlighted else " "
            line = Text(f"{marker} {place + 1}  {choice.label:{label_width}} ")
            if is_roomy:
                line.append(f"  {choice.detail} ", "dim")
            options.replace_option_prompt_at_index(place, line)
        detail = "" if is_roomy else choices[options.highlighted or 0].detail
        painter = Painter(self.shell.palette, Alphabet.of(()))
        logo = tile_lines(_LOGO.tiles(), painter, BIG_TILE_WIDTHS[0] if is_roomy else 0)
        self.show({"logo": stacked(logo), "message": Text(self.message or detail)})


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

        return [
            Choice("Play", "A new word", lambda: play(Setup().draw(history))),
            Choice("Today's puzzle", self._daily, lambda: play(Setup().daily(history))),
            Choice("Continue", self._unfinished, lambda: play(resume(history))),
            Choice("Help me solve", "For the real Wordle", lambda: app.exit("solve")),
            Choice("Autogame", "The solver plays 1,000 games", lambda: app.exit("autogame")),
            Choice("Statistics", "Wins and streaks", lambda: app.push_screen(StatsPage())),
            Choice("Settings", "Theme and animation", lambda: app.push_screen(SettingsScreen())),
        ]


class SettingsScreen(ChoiceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "app.pop_screen", "back")]

    def choices(self) -> list[Choice]:
        app, settings = self.shell, self.shell.settings
        toggled = replace(settings, animation=not settings.animation)
        animation = "on" if settings.animation else "off"
        return [
            Choice(
                f"Theme: {settings.theme:13}", "Also Ctrl-T, at any time", app.action_next_theme
            ),
            Choice(
                f"Animation: {animation}", "Whether tiles turn over", lambda: app.prefer(toggled)
            ),
        ]
