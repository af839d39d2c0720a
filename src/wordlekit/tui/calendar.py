"""A calendar of the daily puzzles."""

from calendar import Calendar
from datetime import date, timedelta
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from wordlekit.core.colours import GREEN, GREY, YELLOW
from wordlekit.core.errors import WordleError
from wordlekit.play.daily import FIRST_DAY, daily_number
from wordlekit.play.setup import Setup, find_daily
from wordlekit.real.calendar import today
from wordlekit.render.tiles import stacked
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.shortcuts import Keys

_WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"
_MARKS = {GREEN: "+", GREY: "x", YELLOW: "~", None: " "}
_ROOMY = 24  # lines


class CalendarScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1)", "day", key_display="←→↑↓"),
        Binding("left", "move(-1)"),
        Binding("up", "move(-7)"),
        Binding("down", "move(7)"),
        Binding("pageup", "move(-28)", "4 weeks", key_display="PgUp"),
        Binding("pagedown", "move(28)"),
        Binding("enter,space", "play", "play"),
        Binding("escape,q", "leave", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._day = max(FIRST_DAY, today() - timedelta(days=1))
        self._states: dict[date, str | None] = {}

    def compose(self) -> ComposeResult:
        yield Static(Text("Past puzzles", "bold"), id="heading")
        with Container(id="menu"):
            yield Static(id="month")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    def on_screen_resume(self) -> None:
        self._states.clear()

    def action_move(self, days: int) -> None:
        self._day = max(FIRST_DAY, min(today(), self._day + timedelta(days=days)))
        self.tell("")

    def action_play(self) -> None:
        try:
            self.app.push_screen(
                GameScreen(Setup().daily(self.shell.history, daily_number(self._day)))
            )
        except WordleError as error:
            self.tell(str(error))

    def on_click(self, event: events.Click) -> None:
        if day := event.style.meta.get("day"):
            self._day = date.fromordinal(day)
            self.action_play()

    def redraw(self) -> None:
        is_roomy, day = self.app.size.height >= _ROOMY, self._day
        self.set_class(not is_roomy, "short")
        heading = Text("".join(f" {name}  " for name in _WEEKDAYS), "dim")
        lines = [Text(f"{day:%B %Y}".center(len(heading)), "bold"), heading]
        for week in Calendar().monthdatescalendar(day.year, day.month):
            if is_roomy:
                lines.append(Text())
            lines.append(Text().join(map(self._cell, week)))
        note = (
            f"Daily {daily_number(day)}. + won, x lost, ~ begun. Past days leave the streak alone."
        )
        self.show({"month": stacked(lines), "message": Text(self.message or note)})

    def _cell(self, day: date) -> Text:
        if day.month != self._day.month:
            return Text(" " * 5)
        if not FIRST_DAY <= day <= today():
            return Text(f" {day.day:2}  ", "dim")
        state = self._state(day)
        left, right = ("[", "]") if day == self._day else (" ", " ")
        face = self.shell.palette.face(state) if state else ""
        cell = Text.assemble((left, "bold"), (f"{day.day:2}{_MARKS[state]}", face), (right, "bold"))
        cell.stylize(Style(meta={"day": day.toordinal()}))
        return cell

    def _state(self, day: date) -> str | None:
        if day not in self._states:
            record = find_daily(self.shell.history, daily_number(day))
            if record is None:
                self._states[day] = None
            elif not record.game.over:
                self._states[day] = YELLOW
            else:
                self._states[day] = GREEN if record.game.won else GREY
        return self._states[day]
