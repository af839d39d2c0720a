"""The coach's report."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.text import Text

from wordlekit.coach.habits import FEWEST_FOR_A_TREND, FEWEST_GAMES, Coaching, Example, Habit, Trend
from wordlekit.core.colours import YELLOW
from wordlekit.core.errors import counted
from wordlekit.render.mistakes import MISTAKE_NAMES, how_it_adds_up
from wordlekit.render.tables import PlainTable, decimals, section
from wordlekit.render.theme import Theme
from wordlekit.reviews.mistakes import Mistake

_WORTH_SHOWING = 0.01  # guesses a game
_MONTHS_SHOWN = 12
_LONGEST_BAR = 24
_BESIDE_A_BAR = 44  # columns


def habits_to_work_on(coaching: Coaching) -> list[Habit]:
    """Those that the report numbers. Not knowing the past answers is no habit to mend."""
    if not coaching.has_enough_games:
        return []
    dear = [habit for habit in coaching.habits if habit.cost >= _WORTH_SHOWING]
    return [habit for habit in dear if habit.kind is not Mistake.USED_ANSWER]


@dataclass
class CoachReport:
    coaching: Coaching
    theme: Theme

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        found = self.coaching
        if found.mean is None:
            if not found.waiting:
                yield Text("No game to learn from yet. Play one, review one, or import your logs.")
            return
        yield Text(f"{counted(found.games, 'game')}, {found.mean:.2f} guesses a game", "bold")
        yield Text(how_it_adds_up(found.par or 0, found.given_away or 0, found.luck_cost or 0, 2))
        yield Text()
        if not found.has_enough_games:
            yield Text(f"The coach cannot tell your habits yet: that takes {FEWEST_GAMES} games.")
            return
        yield section("Your habits, in guesses a game", *self._habits())
        yield section("By turn", self._by_turn(options))
        yield Text()
        yield section("Are you improving?", Text(_on_the_trend(found.trend)), Text())
        yield self._by_month(options)

    def _habits(self) -> Iterator[RenderableType]:
        habits = habits_to_work_on(self.coaching)
        if not habits:
            yield Text("No habit costs you anything worth mending.")
            yield Text()
        for number, habit in enumerate(habits, 1):
            yield from _habit(f"{number}. {MISTAKE_NAMES[habit.kind]}", habit)
        for habit in self.coaching.habits:
            if habit.kind is Mistake.USED_ANSWER and habit.cost >= _WORTH_SHOWING:
                yield from _habit("Apart: not knowing past answers", habit)

    def _by_turn(self, options: ConsoleOptions) -> PlainTable:
        costs = self.coaching.by_turn
        rows = [
            (str(turn), f"{cost:.2f}", self._bar(cost, max(costs), options))
            for turn, cost in enumerate(costs, 1)
        ]
        return PlainTable(("Turn>", "Given away>", ""), rows)

    def _by_month(self, options: ConsoleOptions) -> PlainTable:
        months = self.coaching.months[-_MONTHS_SHOWN:]
        most = max(month.given_away for month in months)
        rows = [
            (
                month.month,
                f"{month.games:,}",
                f"{month.mean:.2f}",
                decimals(month.skill, 0),
                f"{month.given_away:.2f}",
                self._bar(month.given_away, most, options),
            )
            for month in months
        ]
        headings = "Month", "Games>", "Mean>", "Skill>", "Given away>", ""
        return PlainTable(headings, rows, optional=("", "Skill>"))

    def _bar(self, value: float, most: float, options: ConsoleOptions) -> Text:
        room = max(8, min(_LONGEST_BAR, options.max_width - _BESIDE_A_BAR))
        length = round(room * value / most) if most >= _WORTH_SHOWING else 0
        return Text(("#" if options.ascii_only else "█") * length, self.theme.fill(YELLOW))


def _habit(title: str, habit: Habit) -> Iterator[RenderableType]:
    yield Text.assemble(
        (f"{title}: {habit.cost:.2f}", "bold"), f", in {counted(habit.turns, 'turn')}"
    )
    lines = [Text(habit.advice), *(Text(_example(example), "dim") for example in habit.examples)]
    yield Padding(Text("\n").join(lines), (0, 0, 1, 3), expand=False)


def _example(example: Example) -> str:
    game = example.date if example.puzzle is None else f"Puzzle {example.puzzle}"
    return f"{game}, turn {example.turn}: {example.guess.upper()} cost {example.cost:.2f}"


def _on_the_trend(trend: Trend | None) -> str:
    if trend is None:
        return f"It cannot tell yet: that takes {FEWEST_FOR_A_TREND} games."
    verdict = "No clear change."
    if trend.is_clear:
        verdict = "Yes." if trend.later < trend.earlier else "No, you have slipped."
    return (
        f"{verdict} Your habits cost {trend.earlier:.2f} a game in your first "
        f"{trend.games:,} games, and {trend.later:.2f} in your last {trend.games:,}. "
        f"A change of up to {trend.margin:.2f} could be chance."
    )
