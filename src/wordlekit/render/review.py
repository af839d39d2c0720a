"""A review: the whole game at a glance, and each turn in detail."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.text import Text

from wordlekit.analysis.review import Review, RowReview
from wordlekit.core.colours import GREEN, YELLOW
from wordlekit.core.errors import counted
from wordlekit.core.grading import Row
from wordlekit.render.tables import AsManyAsFit, PlainTable
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import row_line

_MOST_NAMED = 12
_HEIGHTS, _ASCII_HEIGHTS = "▁▂▃▄▅▆▇█", "_.:-=+*#"


@dataclass
class ReviewReport:
    review: Review
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        review, painter = self.review, self.painter
        yield headline(review, painter)
        yield Text()
        yield overview(review, painter)
        for number, row in enumerate(review.rows, 1):
            yield Text()
            yield Text(f"{number}. {painter.upper(row.guess)}", "bold")
            yield TurnDetail(row, painter)
        yield Text()
        yield Text("The solver's own game", "bold")
        yield solvers_game(review, painter)


def headline(review: Review, painter: Painter) -> Group:
    scores = f"Luck {review.luck}."
    if review.skill is not None:
        scores = f"Skill {review.skill} after the first guess, luck {review.luck}."
    return Group(Text(f"The answer was {painter.upper(review.answer)}.", "bold"), Text(scores))


def overview(review: Review, painter: Painter, marked: int | None = None) -> PlainTable:
    headings = " ", "Your guess", "Likely left>", "Fit>", "Skill>", "Luck>", "Solver", "Cost>"
    rows = [
        (
            ">" if turn == marked else "",
            row_line(Row(row.guess, row.feedback), painter, symbols=marked is None),
            "" if _is_win(row) else f"{len(row.likely_left):,}",
            "" if _is_win(row) else f"{row.remaining:,}",
            str(row.skill),
            str(row.luck),
            painter.upper(row.best),
            f"{row.cost:.2f}",
        )
        for turn, row in enumerate(review.rows)
    ]
    return PlainTable(headings, rows, optional=("Cost>", "Fit>", "Solver", "Likely left>"))


def solvers_game(review: Review, painter: Painter) -> Group:
    lines = [row_line(row, painter) for row in review.solver_rows]
    if not any(row.is_win for row in review.solver_rows):
        lines.append(
            Text("It stops there: it ran out of turns, or no word in its dictionary fits.")
        )
    return Group(*lines)


@dataclass
class TurnDetail:
    row: RowReview
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        row, upper = self.row, self.painter.upper
        yield Text(row.remark)
        if sum(row.groups.values()) > 1:
            yield from self._pictures(options)
        if row.alternatives:
            better = [f"{upper(a.word)} {a.expected_guesses:.2f}" for a in row.alternatives]
            yield AsManyAsFit(Text("Better, in expected guesses: ", "dim"), better)
        if not _is_win(row):
            left = f"{counted(len(row.likely_left), 'likely word')} left, of {row.likely_before:,}"
            if 0 < len(row.likely_left) <= _MOST_NAMED:
                yield Text.assemble((f"{left}: ", "dim"), upper(" ".join(row.likely_left)))
            else:
                yield Text(f"{left}; {row.remaining:,} fit.", "dim")

    def _pictures(self, options: ConsoleOptions) -> Iterator[Text]:
        """A bar for each group of likely words. The group that came up is marked."""
        row, theme = self.row, self.painter.theme
        splits = {row.guess: row.groups, row.best: row.best_groups}
        tallest = max(size for groups in splits.values() for size in groups.values())
        heights = _ASCII_HEIGHTS if options.ascii_only else _HEIGHTS
        for word, groups in splits.items():
            summary = f" {counted(len(groups), 'group')}, largest {max(groups.values())}"
            room = max(1, min(40, options.max_width - len(word) - len(summary) - 2))
            line = Text(f"{self.painter.upper(word)} ")
            for feedback, size in list(groups.items())[:room]:
                came_up = word == row.guess and feedback == row.feedback
                style = (theme.fill(YELLOW) or "reverse") if came_up else theme.fill(GREEN)
                line.append(heights[round((len(heights) - 1) * size / tallest)], style)
            if len(groups) > room:
                line.append("+", "dim")
            yield Text.assemble(line, (summary, "dim"))


def _is_win(row: RowReview) -> bool:
    return Row(row.guess, row.feedback).is_win
