"""A calendar of past puzzles: our own dailies, or the real ones."""

from calendar import Calendar
from datetime import date, timedelta

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Static

from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode
from wordlekit.home.failures import despite_failure
from wordlekit.journal.stats import STANDARD, daily_kind, kind_of
from wordlekit.play.daily import FIRST_DAY as FIRST_DAILY
from wordlekit.play.daily import daily_number
from wordlekit.play.variant import Variant
from wordlekit.real.calendar import FIRST_DAY, puzzle_on
from wordlekit.render.tiles import stacked
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.game import GameScreen
from wordlekit.tui.real_puzzle import real_puzzle_screen

_WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"
_MARKS = {GREEN: "+", GREY: "x", YELLOW: "~", None: " "}
_ROOMY = 24  # lines


class CalendarScreen(BaseScreen):
    """A month of puzzles, with the result of each. Enter or a click plays one."""

    VERTICAL_BREAKPOINTS = [(0, "short"), (_ROOMY, "tall")]
    BINDINGS = [
        Binding("right", "move(1)", "day", key_display="←→↑↓"),
        Binding("left", "move(-1)"),
        Binding("up", "move(-7)"),
        Binding("down", "move(7)"),
        Binding("pageup", "move(-28)", "4 weeks", key_display="PgUp"),
        Binding("pagedown", "move(28)"),
        Binding("left_square_bracket", "move(-364)", "year", key_display="["),
        Binding("right_square_bracket", "move(364)"),
        Binding("enter,space", "play", "play"),
        Binding("tab", "switch", "switch"),
        Binding("h,H", "toggle_hard", "hard"),
        Binding("b,B", "more_boards", "boards"),
        Binding("escape,q", "leave", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._is_real = True
        self._variant = Variant(self.shell.home, self.shell.settings.language)
        self._day = max(self._first_day, self.shell.home.today - timedelta(days=1))
        self._colours_by_puzzle: dict[int, str] = {}

    @property
    def _first_day(self) -> date:
        return FIRST_DAY if self._is_real else FIRST_DAILY

    @property
    def _kind(self) -> str:
        return daily_kind(self._variant.language, self._variant.boards)

    def _puzzle_number(self, day: date) -> int:
        return puzzle_on(day) if self._is_real else daily_number(day)

    def content(self) -> ComposeResult:
        yield Container(Static(id="month"), id="menu")

    def on_screen_resume(self) -> None:
        self._colours_by_puzzle = despite_failure(self._read_colours, {})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "more_boards" and self._is_real)

    def action_switch(self) -> None:
        self._is_real = not self._is_real
        self._set_variant(self._variant.changed("boards", 1))

    def action_toggle_hard(self) -> None:
        is_hard = self._variant.mode is Mode.HARD
        self._set_variant(self._variant.changed("mode", Mode.NORMAL if is_hard else Mode.HARD))

    def action_more_boards(self) -> None:
        self._set_variant(self._variant.stepped("boards", 1))

    def _set_variant(self, variant: Variant) -> None:
        self._variant = variant
        self._colours_by_puzzle = despite_failure(self._read_colours, {})
        self.action_move(0)

    def action_move(self, days: int) -> None:
        day = self._day + timedelta(days=days)
        self._day = max(self._first_day, min(self.shell.home.today, day))
        self.message = ""

    def action_play(self) -> None:
        number = self._puzzle_number(self._day)
        self.message = ""
        if self._is_real:
            self.app.push_screen(real_puzzle_screen(self.shell, number, self._variant.mode))
        else:
            session = self._variant.setup().daily(self.shell.journal, number)
            self.app.push_screen(GameScreen(session))

    async def on_click(self, event: events.Click) -> None:
        if day := event.style.meta.get("day"):
            self._day = date.fromordinal(day)
            await self.run_action("play")

    def redraw(self) -> None:
        is_roomy = self.app.size.height >= _ROOMY
        day = self._day
        heading = Text("".join(f" {name}  " for name in _WEEKDAYS), "dim")
        lines = [Text(f"{day:%B %Y}".center(len(heading)), "bold"), heading]
        for week in Calendar().monthdatescalendar(day.year, day.month):
            if is_roomy:
                lines.append(Text())
            lines.append(Text().join(map(self._cell, week)))
        number = self._puzzle_number(day)
        legend = "+ won, x lost, ~ begun."
        if self._is_real:
            title = "Real puzzles"
            note = f"Wordle {number:,}. {legend}"
        else:
            title = "Our own dailies" + ("" if self._kind == STANDARD else f": {self._kind}")
            note = f"Daily {number}. {legend} Past days leave the streak alone."
        if self._variant.mode is Mode.HARD:
            title += ", hard mode"
        self.show(title=title, month=stacked(lines), message=self.message or note)

    def _cell(self, day: date) -> Text:
        """Return a day's cell, coloured and marked by its result."""
        if day.month != self._day.month:
            return Text(" " * 5)
        if not self._first_day <= day <= self.shell.home.today:
            return Text(f" {day.day:2}  ", "dim")
        colour = self._colours_by_puzzle.get(self._puzzle_number(day))
        left, right = ("[", "]") if day == self._day else (" ", " ")
        face = self.shell.palette.face(colour) if colour else ""
        cell = Text.assemble(
            (left, "bold"), (f"{day.day:2}{_MARKS[colour]}", face), (right, "bold")
        )
        cell.stylize(Style(meta={"day": day.toordinal()}))
        return cell

    def _read_colours(self) -> dict[int, str]:
        """Return each puzzle's colour, by number: green if won, grey if lost, yellow if begun."""
        games = self.shell.journal.played_games()
        if not self._is_real:
            games = [saved for saved in games if kind_of(saved) == self._kind]
            return {saved.daily: _result_colour(saved) for saved in games if saved.daily}
        # A day's real game counts, whatever practice was begun after it.
        begun = [game for game in games if not game.over]
        real = [game for game in self.shell.journal.real_games() if game.over]
        return {
            game.puzzle: _result_colour(game) for game in begun + real if game.puzzle is not None
        }


def _result_colour(game: GameRecord) -> str:
    if not game.over:
        return YELLOW
    return GREEN if game.won else GREY
