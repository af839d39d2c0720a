"""A review, as a table where there is room and row by row where there is not."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from wordlekit.analysis.review import Review
from wordlekit.core.grading import Row
from wordlekit.render.tables import PlainTable
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import row_line

_TABLE_MARGIN = 40  # what the table needs beside a row and a word


@dataclass
class ReviewReport:
    review: Review
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        review, painter = self.review, self.painter
        rows = [
            (
                row_line(Row(row.guess, row.feedback), painter),
                f"{row.before:,}",
                f"{row.remaining:,}",
                painter.upper(row.best),
                f"{row.cost:.2f}",
                str(row.skill),
                str(row.luck),
            )
            for row in review.rows
        ]
        yield Text(f"The answer was {painter.upper(review.answer)}.", "bold")
        if options.max_width >= rows[0][0].cell_len + len(review.answer) + _TABLE_MARGIN:
            headings = "Your guess", "Before>", "After>", "Solver", "Cost>", "Skill>", "Luck>"
            yield Text()
            yield PlainTable(headings, rows)
        else:
            for tiles, before, after, best, cost, skill, luck in rows:
                yield Text()
                yield tiles
                yield Text(f"Words {before} to {after}; solver {best}")
                yield Text(f"Cost {cost}, skill {skill}, luck {luck}")
        for number, row in enumerate(review.rows, 1):
            if row.ignored_clue:
                yield Text(f"Row {number} ignored a clue: {row.ignored_clue}.")
        yield Text(
            "Before, after: words left. Cost: expected guesses lost against the solver.", "dim"
        )
        yield Text()
        yield Text("The solver's own game", "bold")
        yield from (row_line(row, painter) for row in review.solver_rows)
        if not any(row.is_win for row in review.solver_rows):
            yield Text("It stops there: no turn is left, or no word that it knows fits.")
