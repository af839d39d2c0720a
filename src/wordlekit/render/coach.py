"""The coach's reports: habits, and second guesses."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.text import Text

from wordlekit.coach.habits import FEWEST_FOR_A_TREND, FEWEST_GAMES, Coaching, Example, Habit, Trend
from wordlekit.coach.second_guesses import SecondGuess, SecondGuesses
from wordlekit.core.errors import counted
from wordlekit.core.grading import Row
from wordlekit.core.notation import YELLOW
from wordlekit.core.rules import Mode
from wordlekit.render.review import MISTAKE_NAMES, how_it_adds_up
from wordlekit.render.tables import AsManyAsFit, PlainTable, decimals, percent, section
from wordlekit.render.theme import Painter, Theme
from wordlekit.render.tiles import row_line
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
        most = max(month.given_away or 0 for month in months)
        rows = [
            (
                month.month,
                f"{month.played:,}",
                decimals(month.mean, 2),
                decimals(month.skill, 0),
                decimals(month.given_away, 2),
                self._bar(month.given_away or 0, most, options),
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


_ROWS = 12
_WIDE = 64  # columns from which the opener's tiles fit beside the symbols


@dataclass
class SecondGuessesReport:
    result: SecondGuesses
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        result = self.result
        mode = "" if result.mode is Mode.NORMAL else f", {result.mode} mode"
        shown, is_wide = result.replies[:_ROWS], options.max_width >= _WIDE
        table = PlainTable(
            ["Colours", "Games>", "Best", "Guesses>", "By heart", "Extra>"],
            [self._cells(reply, is_wide) for reply in shown],
            optional=["Extra>", "By heart"],
        )
        yield section(f"After {self.painter.upper(result.opener)}{mode}", table)
        extra = " Extra is what the word known by heart adds." if is_wide else ""
        yield Text(
            f"These colours come in {percent(sum(reply.share for reply in shown))} of games. "
            f"Guesses are those still to come, the best familiar reply included.{extra}",
            "dim",
        )
        yield Text()
        yield section("Words to remember")
        for remembered in result.remember:
            word = (self.painter.upper(remembered.word), "bold")
            label = Text.assemble(word, f" {percent(remembered.share):>4}  mostly on ")
            yield AsManyAsFit(label, list(map(self.painter.notation.write, remembered.feedbacks)))
        yield Text()
        yield Text(self._summary())

    def _cells(self, reply: SecondGuess, is_wide: bool) -> list[str | Text]:
        painter = self.painter
        symbols = painter.notation.write(reply.feedback)
        likeliest = Text(f"({painter.upper(reply.likeliest)})", "dim")
        return [
            row_line(Row(self.result.opener, reply.feedback), painter) if is_wide else symbols,
            percent(reply.share),
            Text(painter.upper(reply.word), "bold"),
            decimals(reply.expected_guesses, 2),
            painter.upper(reply.remembered) if reply.remembered else likeliest,
            decimals(reply.loss, 2, "+"),
        ]

    def _summary(self) -> str:
        result = self.result
        why = "" if result.mode is Mode.NORMAL else "these words are illegal or weak, so "
        is_shown = any(reply.remembered is None for reply in result.replies[:_ROWS])
        where = " (in brackets above)" if is_shown else ""
        otherwise = (
            f"In the other {percent(result.unserved_share)} of games "
            f"{why}guess the likeliest word that fits{where}. "
        )
        return (
            f"{otherwise if result.unserved_share else ''}"
            f"Playing so costs {result.loss:.2f} guesses a game more than the whole table of "
            f"{counted(len(result.replies), 'colouring')}, which averages {result.mean:.2f}. "
            "--json gives the word for each."
        )
