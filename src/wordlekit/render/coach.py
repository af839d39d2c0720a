"""The coach's reports: habits, and second guesses."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult, group
from rich.padding import Padding
from rich.text import Text

from wordlekit.coach.habits import (
    FEWEST_FOR_A_TREND,
    FEWEST_GAMES,
    Coaching,
    Example,
    Habit,
    Trend,
    WithoutWords,
)
from wordlekit.coach.second_guesses import SecondGuess, SecondGuesses
from wordlekit.core.errors import counted
from wordlekit.core.grading import Row
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.rules import Mode
from wordlekit.render.review import MISTAKE_NAMES, how_it_adds_up
from wordlekit.render.tables import AsManyAsFit, PlainTable, decimals, percent, section
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import row_line

_WORTH_SHOWING = 0.01  # guesses a game


def habits_to_work_on(coaching: Coaching) -> list[Habit]:
    """Return the habits that cost enough for the report to list them, given enough games."""
    if not coaching.has_enough_games:
        return []
    return [habit for habit in coaching.habits if habit.cost >= _WORTH_SHOWING]


@group()
def coach_report(coaching: Coaching, options: str = "") -> RenderResult:
    """Yield the coach's report: one thing to do, the mean score, the habits and the trend.

    `options` are added to the command that it suggests.
    """
    habits = habits_to_work_on(coaching)
    if not (coaching.games or coaching.waiting or coaching.without_words.games):
        yield Text(_no_games_note(coaching.language))
        return
    yield Text(f"Tomorrow: {_one_thing_to_do(coaching)}", "bold")
    if coaching.mean is not None:
        yield Text()
        yield Text(_mean_sentence(coaching.games, coaching.mean, coaching.typical_mean))
        par = coaching.par or 0
        yield Text(how_it_adds_up(par, coaching.given_away or 0, coaching.luck_cost or 0, places=2))
    if coaching.has_enough_games:
        yield Text()
        if habits:
            yield section("Your habits, in guesses a game", *_habit_entries(habits))
        yield section("Are you improving?", Text(_trend_sentence(coaching.trend)))
    if coaching.without_words.games:
        yield Text()
        yield section("Games without their words", *_wordless_game_notes(coaching.without_words))
    if opener := coaching.usual_opener:
        yield Text()
        command = f"wordle coach --opener {opener}{options}"
        yield Text(f"What to play after {opener.upper()}: {command}")


def _no_games_note(language: str) -> str:
    if language == ENGLISH:
        return "No game to learn from yet. Play one, review one, or import your logs."
    return (
        f"No {LANGUAGES[language].name} game to learn from yet. Play one, or review one. "
        "For your English games: wordle coach --language en"
    )


def _one_thing_to_do(coaching: Coaching) -> str:
    """Return the one piece of advice that leads the report."""
    if habits := habits_to_work_on(coaching):
        return habits[0].advice
    if coaching.has_enough_games:
        return "Play as you do. No habit costs you anything worth fixing."
    return (
        "Save your game with its words. The coach cannot tell your habits yet: "
        f"that takes {FEWEST_GAMES} such games."
    )


def _mean_sentence(games: int, mean: float, typical: float | None, scope: str = "") -> str:
    """Return the player's mean, beside the typical player's if that is known."""
    yours = f"{counted(games, 'game')}, {mean:.2f} guesses a game."
    if not typical:
        return yours
    return f"{yours} A typical player (simulated) takes {typical:.2f}{scope}."


def _wordless_game_notes(wordless: WithoutWords) -> Iterator[Text]:
    """Yield what can be learnt from games that were saved without their words."""
    scope = " on those whose answer is known"
    yield Text(_mean_sentence(wordless.games, wordless.mean or 0, wordless.typical_mean, scope))
    if wordless.stuck:
        grids = counted(wordless.grids, "grid")
        yield Text(
            f"In {wordless.stuck:,} of {grids} you got the same four greens "
            "twice. Outside hard mode, one word can test several letters for the last tile."
        )
    yield Text(
        "To add a game's words, choose it under Saved games in the menu, "
        "or run: wordle review --puzzle N WORD..."
    )


def _habit_entries(habits: list[Habit]) -> Iterator[RenderableType]:
    """Yield each habit's numbered title, followed by its advice and examples."""
    for number, habit in enumerate(habits, 1):
        title = f"{number}. {MISTAKE_NAMES[habit.kind]}: {habit.cost:.2f}"
        yield Text.assemble((title, "bold"), f", in {counted(habit.turns, 'turn')}")
        advice = [Text(habit.advice)] if number > 1 else []  # the first one leads the report
        lines = [*advice, *(Text(_example_line(example), "dim") for example in habit.examples)]
        yield Padding(Text("\n").join(lines), (0, 0, 1, 3), expand=False)


def _example_line(example: Example) -> str:
    game = example.date if example.puzzle is None else f"Puzzle {example.puzzle}"
    return f"{game}, turn {example.turn}: {example.guess.upper()} cost {example.cost:.2f}"


def _trend_sentence(trend: Trend | None) -> str:
    """Return whether the player is improving, with the figures that show it."""
    if trend is None:
        return f"It cannot tell yet: that takes {FEWEST_FOR_A_TREND} games."
    verdict = "No clear change."
    if trend.is_clear:
        verdict = "Yes." if trend.later < trend.earlier else "No, you have slipped."
    return (
        f"{verdict} Your choices cost {trend.earlier:.2f} a game in your first "
        f"{trend.games:,} games, and {trend.later:.2f} in your last {trend.games:,}. "
        f"A change of up to {trend.margin:.2f} could be chance."
    )


_ROWS = 12
_WIDE = 64  # columns from which the opener's tiles fit beside the symbols


@dataclass
class SecondGuessesReport:
    """A table of what to play second after an opener, and the few words worth remembering."""

    result: SecondGuesses
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        result = self.result
        mode = "" if result.mode is Mode.NORMAL else f", {result.mode} mode"
        shown = result.replies[:_ROWS]
        is_wide = options.max_width >= _WIDE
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
        """Return the table's row for one colouring of the opener."""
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
        """Return what to play where no remembered word serves, and what playing so costs."""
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
