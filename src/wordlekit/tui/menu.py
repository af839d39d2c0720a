"""The menu of a bare `wordle`, and its settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar, NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.daily import daily_number
from wordlekit.core.errors import WordleError
from wordlekit.core.grading import Row
from wordlekit.core.record import daily_id
from wordlekit.play.setup import Setup, resume
from wordlekit.render.play import title, turn_label
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import BIG_TILE_WIDTHS, stacked, tile_lines
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.pages import StatsPage
from wordlekit.tui.widgets import Keys, shortcut_bar

_LOGO = Row("wordlekit", "gggggg" + "yyy")
_ROOMY = 60, 20


class Choice(NamedTuple):
    label: str
    detail: str
    action: Callable[[], object]


class ChoiceScreen(BaseScreen):
    """A numbered list. Arrows and Enter, a digit or a click choose from it."""

    ESCAPE: ClassVar[str]  # what that key does
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k,shift+tab", "move(-1)"),
        Binding("down,j,tab", "move(1)"),
        Binding("enter,space", "choose"),
        Binding("escape,q", "leave"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._place = 0
        self._message = ""

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Container(id="menu"):
            yield Static(id="logo")
            yield Keys(id="choices")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_key(self, event: events.Key) -> None:
        if event.key in [str(number + 1) for number in range(len(self.choices()))]:
            self._place = int(event.key) - 1
            self.action_choose()

    def action_move(self, step: int) -> None:
        self._place = (self._place + step) % len(self.choices())
        self.tell("")

    def action_choose(self) -> None:
        self._message = ""
        try:
            self.choices()[self._place].action()
        except WordleError as error:
            self._message = str(error)
        self.redraw()

    def tell(self, message: str) -> None:
        self._message = message
        self.redraw()

    def redraw(self) -> None:
        width, height = self.app.size
        is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
        painter, choices = Painter(self.wordle.palette, Alphabet.of(())), self.choices()
        label_width = max(len(choice.label) for choice in choices)
        lines = []
        for place, choice in enumerate(choices):
            is_chosen = place == self._place
            label = f"{'>' if is_chosen else ' '} {place + 1}  {choice.label:{label_width}} "
            line = Text.assemble((label, "bold reverse" * is_chosen))
            line.append(f"  {choice.detail}" * is_roomy, "dim")
            line.stylize(Style(meta={"key": str(place + 1)}))
            lines.append(line)
        shortcuts = [
            ("down", "↑↓", "move"),
            ("enter", "Enter", "choose"),
            ("escape", "Esc", self.ESCAPE),
        ]
        parts = {
            "logo": stacked(tile_lines(_LOGO.tiles(), painter, BIG_TILE_WIDTHS[0] * is_roomy)),
            "choices": stacked(lines),
            "message": Text(self._message or choices[self._place].detail * (not is_roomy)),
            "shortcuts": shortcut_bar(shortcuts, width),
        }
        for name, content in parts.items():
            self.query_one(f"#{name}", Static).update(content)


class MenuScreen(ChoiceScreen):
    ESCAPE = "quit"

    def __init__(self) -> None:
        super().__init__()
        self._daily = self._unfinished = ""

    def on_screen_resume(self) -> None:
        history, number = self.wordle.history, daily_number()
        today, open_game = history.find(daily_id(number)), history.latest(over=False)
        self._daily = f"Our own daily, number {number}" + ": done" * bool(today and today.game.over)
        self._unfinished = "No unfinished game"
        if open_game:
            self._unfinished = f"{title(open_game)[:24]}, {turn_label(open_game.game).lower()}"

    def choices(self) -> list[Choice]:
        app = self.wordle
        return [
            Choice("Play", "A new word", lambda: app.play(Setup().draw(app.history))),
            Choice("Today's puzzle", self._daily, lambda: app.play(Setup().daily(app.history))),
            Choice("Continue", self._unfinished, lambda: app.play(resume(app.history))),
            Choice("Help me solve", "For the real Wordle", lambda: app.exit("solve")),
            Choice("Autogame", "The solver plays 1,000 games", lambda: app.exit("autogame")),
            Choice("Statistics", "Wins and streaks", lambda: app.push_screen(StatsPage())),
            Choice("Settings", "Theme and animation", lambda: app.push_screen(SettingsScreen())),
        ]

    def action_leave(self) -> None:
        self.app.exit()


class SettingsScreen(ChoiceScreen):
    ESCAPE = "back"

    def choices(self) -> list[Choice]:
        app, settings = self.wordle, self.wordle.settings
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

    def action_leave(self) -> None:
        self.app.pop_screen()
